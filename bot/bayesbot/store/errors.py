"""The store's one error."""


class StoreError(Exception):
    """The database could not do the work, and nothing of it was kept. The message is for the host."""
