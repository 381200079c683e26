"""The rules of a course, shared by Discord and the terminal."""
