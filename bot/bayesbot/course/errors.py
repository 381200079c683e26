"""The one error that a course shows to its users."""


class Refusal(Exception):
    """Something that cannot be done, with the reason and the next step in the user's terms."""


class BeingErased(Refusal):
    """A course takes no requests while it is erased, so that nothing new mixes with what is left."""
