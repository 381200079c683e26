"""Times as exported files give them."""

from datetime import UTC, datetime
from functools import lru_cache


@lru_cache(maxsize=4096)
def _minute(number: int) -> str:
    return datetime.fromtimestamp(number * 60, UTC).strftime("%Y-%m-%dT%H:%M:")


def timestamp(at: float) -> str:
    """Such as 2027-03-14T17:30:05Z. A long export has many in each minute, which is formatted once."""
    minute, second = divmod(int(at), 60)
    return f"{_minute(minute)}{second:02}Z"
