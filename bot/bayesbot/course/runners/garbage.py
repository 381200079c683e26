"""Collecting garbage between rushes of students.

Left to itself, Python collects whenever many objects have been made. That is in the middle of a rush, when
nearly all are still in use, and it then takes a quarter of the bot's time.
"""

import asyncio
import gc
from collections.abc import Sized

# More interactions under way than this are a rush.
_RUSH = 20
# How many new objects are worth a collection, and how many are left uncollected if a rush does not end.
_ENOUGH, _MOST = 10_000, 1_000_000
# Only one collection in so many goes over old objects too, such as cached questions.
_THOROUGH_EVERY = 100
_LOOK_EVERY = 0.05
# After this many looks without a collection, the bot is quiet enough to go over what is exempt.
_QUIET = 12_000


async def collect_between_rushes(under_way: Sized) -> None:
    # What is loaded by now lives for good.
    gc.freeze()
    gc.set_threshold(_MOST)
    looks, exempt = 0, gc.get_freeze_count()
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        new_objects, _, since_thorough = gc.get_count()
        if new_objects > _ENOUGH and len(under_way) <= _RUSH:
            gc.collect(2 if since_thorough >= _THOROUGH_EVERY else 1)
            looks = 0
        # Parsing a bank exempts whatever is alive, and some of that has since become garbage.
        elif (looks := looks + 1) == _QUIET and gc.get_freeze_count() > exempt:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            exempt = gc.get_freeze_count()
