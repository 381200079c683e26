"""Randomized Bayes questions with exact answers. These are the names that a plugin imports."""
