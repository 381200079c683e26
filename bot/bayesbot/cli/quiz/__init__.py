"""A quiz in the terminal: cards are printed, and typed words stand in for buttons."""
