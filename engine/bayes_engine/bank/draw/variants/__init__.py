"""From one draw of the values to a variant, solved and worded."""
