"""The one error that a course shows to its users."""


class Refusal(Exception):
    """Something that cannot be done, with the reason and the next step in the user's terms."""
