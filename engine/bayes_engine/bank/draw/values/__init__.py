"""The values of one draw: where they come from, and the texts, conditions and arguments that use them."""
