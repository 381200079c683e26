"""The store's errors."""


class StoreError(Exception):
    """The database could not do the work, and nothing of it was kept. The message is for the host."""


class DamagedRecord(StoreError):
    """Something stored is not in the form that this release writes."""


class Interrupted(StoreError):
    """Whatever was doing the work ended without a word, so for once the work may have been kept."""
