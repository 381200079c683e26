"""The bot under strain: a slow disk, pictures, 5,000 at once, a hammering student, an upload, a long day."""

import asyncio
from collections import Counter
from statistics import median

from bayesbot.store.rows import AttemptRow
from benchmarks.banks import bank
from benchmarks.hall import hall, student_waits_until
from tests.loopback.gateway import Upload
from tests.serving.driving import stored


def deadlines(*waves):
    missed = sum(len(wave.missed) for wave in waves)
    latest = max(each.acknowledged_after or 0 for wave in waves for each in wave.exchanges)
    return f"{missed} missed, latest acknowledgement {latest:.2f} s"


async def quiz(room, students, topic="medical-tests"):
    asked = await room.practise(students, topic=topic)
    opened = await room.press(asked, "Answer")
    return asked, opened, await room.submit(opened)


async def slow_disk():
    async with hall("benchmarks.slow_disk") as room:
        print(f"1,000 at once, 5 ms more a sync: {deadlines(*await quiz(room, room.students(1000)))}")


async def pictures(room):
    await room.publish("drawn", bank(10))
    asked = await room.practise(room.students(300), topic="drawn")
    solved = await room.press(asked, "Solution")
    bystanders = await room.practise(room.students(300, 301), topic="odds")
    count, last = await room.pictures(solved)
    print(f"300 solutions: {deadlines(solved, bystanders)}; the last of {count} pictures after {last:.1f} s")


async def five_thousand(room):
    room.forget()
    forms = []
    for first in range(10_000, 15_000, 1000):
        forms += (
            await room.press(await room.practise(room.students(1000, first), topic="medical-tests"), "Answer")
        ).exchanges
    wave = await room.gateway.wave([room.gateway.submit(each, "99.9%") for each in forms], 60)
    await asyncio.sleep(5)
    kept = Counter(each.id for each in stored(room.database, AttemptRow))
    lost = sum(kept[each.id] != 1 for each in wave.exchanges)
    after = await room.practise(room.students(1000), topic="combining-evidence")
    print(
        f"{len(forms):,} answers at once: {lost} lost or doubled, {deadlines(wave)}; then 1,000 in {after.seconds:.2f} s"
    )


async def steady_student(room, until, *numbers):
    waits = await student_waits_until(room, until, *numbers)
    return f"median {median(waits) * 1000:.0f} ms, worst {max(waits) * 1000:.0f} ms"


async def neighbours(room):
    print(f"a student alone: {await steady_student(room, asyncio.ensure_future(asyncio.sleep(3)))}")
    pest, sent = room.guild.member(77_777), []

    async def hammer():
        for _ in range(300):
            sent.append(room.gateway.command(pest, "progress"))
            room.gateway.send(sent[-1])
            await asyncio.sleep(0.01)

    waits = await steady_student(room, asyncio.ensure_future(hammer()))
    served = sum("Your progress" in each.text for each in sent)
    print(f"... beside one who sends 100 commands a second ({served} of 300 served): {waits}")
    for size in (50, 1000):
        upload = asyncio.ensure_future(
            room.ask(room.prof, "bank upload", file=Upload("big.yaml", bank(size)))
        )
        waits = await steady_student(room, upload)
        assert "No faults" in upload.result().text, upload.result().text
        print(
            f"... while {size:,} uploaded problems are checked ({upload.result().answered_after:.1f} s): {waits}"
        )


async def long_day():
    async with hall() as room:
        sent, sizes, students = 0, [], room.students(1000)
        while sent < 100_000:
            waves = await quiz(room, students, ("medical-tests", "base-rates", "odds")[len(sizes) % 3])
            await room.pictures(await room.press(await room.practise(students[:20]), "Solution"))
            sent += sum(len(wave.exchanges) for wave in waves) + 40
            sizes.append(room.megabytes())
            room.forget()
        marks = ", ".join(f"{sizes[len(sizes) * quarter // 4 - 1]:.0f}" for quarter in (1, 2, 3, 4))
        print(f"memory with workers after each quarter of {sent:,} interactions: {marks} MB")


async def measure():
    await slow_disk()
    async with hall() as room:
        await pictures(room)
        await neighbours(room)
        await five_thousand(room)
    await long_day()


def main():
    asyncio.run(measure())
