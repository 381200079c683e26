"""Commands, buttons and messages: translation between Discord and the course."""
