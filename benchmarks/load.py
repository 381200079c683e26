"""1,000 students at one instant, beside a bot that does no work."""

import asyncio
import os
from collections import defaultdict
from statistics import median

from benchmarks.hall import hall

STUDENTS, REPEATS = 1000, 5
TOPICS = ("medical-tests", "base-rates", "combining-evidence", "total-probability", "many-hypotheses", "odds")


async def waves(room, topic, live):
    students = room.students(STUDENTS)
    asked = await room.practise(students, topic=topic)
    opened = await room.press(asked, "Answer")
    # A choice question has no form; such a wave is a little smaller, and its time is scaled up.
    results = {"/practice": asked, "open the form": opened, "submit": await room.submit(opened)}
    if live:
        controls = await room.ask(room.prof, "round start", topic="medical-tests")
        board = room.gateway.posts(room.guild)[-1]
        forms = await room.gateway.wave([room.gateway.click(each, board, "Answer") for each in students])
        results["answer a round"] = await room.submit(forms)
        await room.gateway.ask(room.gateway.click(room.prof, controls.message, "Reveal"))
        await asyncio.sleep(1)
    room.forget()
    return results


async def measure():
    times, slowest = defaultdict(list), defaultdict(float)
    # BAYESBOT_BENCHMARK_DATABASE may name an empty PostgreSQL database.
    async with (
        hall("tests.loopback.idle_bot") as idle,
        hall(database=os.environ.get("BAYESBOT_BENCHMARK_DATABASE")) as real,
    ):
        for repeat, topic in enumerate(TOPICS[: REPEATS + 1]):
            floor, ours = await waves(idle, topic, False), await waves(real, topic, True)
            for name, wave in ours.items():
                baseline = floor.get(name, floor["submit"])
                scale = len(baseline.exchanges) / len(wave.exchanges)
                if repeat:
                    times[name].append((wave.seconds * scale, baseline.seconds))
                else:
                    print(
                        f"first wave after start, {name}: {wave.seconds * scale:.2f} s, idle {baseline.seconds:.2f} s"
                    )
                slowest[name] = max(slowest[name], wave.slowest_acknowledgement)
    print(f"{'median of ' + str(REPEATS):16} bayesbot    idle   ratio  worst ratio  latest acknowledgement")
    for name, pairs in times.items():
        ours, floor = (median(column) for column in zip(*pairs, strict=True))
        worst = max(each / base for each, base in pairs)
        print(
            f"{name:16} {ours:6.2f} s {floor:5.2f} s {ours / floor:6.1f}x {worst:10.1f}x {slowest[name]:12.2f} s"
        )


def main():
    asyncio.run(measure())
