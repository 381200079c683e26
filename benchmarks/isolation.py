"""Whether one member can slow another: each case is some heavy work, and what others wait meanwhile."""

import asyncio
import os
import sys
import tempfile
import time
from contextlib import closing
from copy import copy
from itertools import cycle
from pathlib import Path
from statistics import median

from bayes_problems import FOLDER, SYLLABUS
from bayesbot.course.records.roster_uploads import MOST_STUDENTS
from bayesbot.store.database import Database
from bayesbot.store.documents import Extension, Mastery, Skill
from bayesbot.store.rows import AdjustmentRow, AssignmentRow, StudentRow
from benchmarks import large_problems
from benchmarks.banks import bank
from benchmarks.hall import hall, student_waits_until
from benchmarks.term import GUILD, fill
from tests.loopback.gateway import STAFF, Upload

STUDENTS, ATTEMPTS, UPLOADED_PROBLEMS = 1000, 500_000, 1000
# The most seconds that a student, and a staff report, may wait behind other people's work.
STUDENT_TARGET, STAFF_TARGET = 0.1, 2
# New students would change whom a close harms, so that it could never be confirmed.
_CLASSMATES = cycle(range(40_000, 40_300))
_TIGHT = """
  - id: tight-{n}
    kind: diagnostic_test
    values: {{prevalence: 0.5% to 20% by 0.1%, sensitivity: 70% to 99%, false_positive: 2% to 20%}}
    require: [{low}% < answer < {high}%]
    text: |
      {{prevalence}} of ward {n} are ill. A test flags {{sensitivity}} of them and {{false_positive}} of the
      rest. How likely is illness in one who is flagged?
"""


def against(seconds, target):
    return f"{seconds * 1000:5.0f} ms, {'within' if seconds <= target else 'OVER'} the target of {target * 1000:.0f}"


async def report_waits_until(room, member, task):
    """How long each /class grades takes, until a task is done."""
    waits = []
    while not task.done():
        await asyncio.sleep(0.3)
        waits.append(await grades(room, member))
    return waits


async def grades(room, member):
    reply = await room.ask(member, "class grades")
    assert any(call.files for call in reply.calls), reply.text
    return reply.answered_after


async def case(room, name, work, reporters=()):
    """`reporters` are labelled staff, who ask for grades meanwhile. Returns the work's result."""
    usual = {label: min([await grades(room, staff) for _ in range(2)]) for label, staff in reporters}
    started, task = time.monotonic(), asyncio.ensure_future(work)
    waits, *reports = await asyncio.gather(
        student_waits_until(room, task, _CLASSMATES),
        *(report_waits_until(room, staff, task) for _, staff in reporters),
    )
    print(f"{name} ({time.monotonic() - started:.1f} s)")
    print(
        f"  {'a student waits at worst':42}{against(max(waits), STUDENT_TARGET)}; median {median(waits) * 1000:.0f}"
    )
    for (label, alone), times in zip(usual.items(), reports, strict=True):
        print(
            f"  {f'/class grades {label} is delayed':42}{against(max(times) - alone, STAFF_TARGET)}; alone {alone * 1000:.0f}"
        )
    return task.result()


async def long_calculations(room):
    signs = {"if_true": ";".join([".999^900"] * 11), "if_false": ";".join([".998^900"] * 11)}
    work = asyncio.gather(*(room.ask(room.prof, "bayes", prior="1%", **signs) for _ in range(4)))
    await case(room, "Four /bayes with eleven signs like .999^900", work)


async def erasure_beside_an_export(room):
    export = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bayesbot", "export", "attempts", "--course", str(GUILD.id)),
        env=os.environ | {"BAYESBOT_DATABASE": room.database},
        stdout=asyncio.subprocess.PIPE,
    )

    async def erase():
        reply = await room.run_through(
            room.prof, "class erase-student", "Erase this student", student=GUILD.member(3)
        )
        # Long enough for the bot to try again to clear the file.
        await asyncio.sleep(6)
        return reply

    try:
        # Nothing more is read, so the pipe fills and the export stops in mid-transaction.
        await export.stdout.readline()
        reply = await case(room, "An erasure while an export is paused in a pipe", erase())
        assert "is erased" in reply.text and export.returncode is None, reply.text
    finally:
        await export.communicate()


async def tight_homework(room):
    problems = "".join(_TIGHT.format(n=n, low=15 + n, high=17 + n) for n in range(25))
    await room.publish("tight", f"title: Tight\nproblems:{problems}".encode())
    await case(room, "Setting 25 questions with a tight `require`", room.set_homework("Tight", "tight 25"))


async def uploads_and_downloads(room):
    reporters = [("here", GUILD.member(2000, STAFF)), ("elsewhere", room.gateway.guilds[1].member(0, STAFF))]
    files = [Upload(f"large-{number}.yaml", bank(UPLOADED_PROBLEMS)) for number in range(2)]

    async def upload():
        return await asyncio.gather(*(room.ask(room.prof, "bank upload", file=file) for file in files))

    samples = await case(room, f"Two uploads of {UPLOADED_PROBLEMS:,} problems", upload(), reporters)
    assert all("No faults" in each.text for each in samples), samples

    async def publish():
        presses = [room.gateway.click(room.prof, each.message, "Publish") for each in samples]
        return [await room.gateway.ask(each) for each in presses]

    assert all("is published" in each.text for each in await case(room, "Publishing them", publish()))

    async def download():
        return await asyncio.gather(
            *(room.run_through(each, "mydata", "Download") for each in room.students(40, 10))
        )

    for reply in await case(room, "40 /mydata downloads", download(), reporters):
        assert any(call.files for call in reply.calls), reply.text


async def large_problems_in_practice(room):
    sources = {
        f"costly-{n}": large_problems.bank(each) for n, each in enumerate(large_problems.SIZES.values())
    }
    for name, source in sources.items():
        await room.publish(name, source)

    async def practise():
        for name, student in zip(sources, room.students(len(sources), 30_000), strict=True):
            # The second question is chosen with the help of a survey.
            await room.run_through(student, "practice", "Solution", "Next", topic=name)

    await case(room, "The first questions from problems near the limits of their kind", practise())


def give_extensions_and_mastery(file):
    mastery = Mastery(skills=dict.fromkeys(SYLLABUS, Skill(known=0.99, questions=9, first_mastered_at=1)))
    with closing(Database(str(file))) as database, database.writing([GUILD.id]) as tx:
        for student in tx.find(StudentRow):
            with tx.change(student):
                student.mastery = mastery
        (row,) = tx.find(AssignmentRow, title="HW 10")
        for number in range(1, 1001):
            tx.add(
                AdjustmentRow(
                    id=row.id + 1,
                    sequence=number,
                    course=GUILD.id,
                    assignment=row.id,
                    author=None,
                    at=time.time(),
                    student=GUILD.member(number).id,
                    change=Extension(days=1 + number % 5),
                )
            )


async def changes_among_extensions(room):
    async def extend():
        for student in room.students(10, 100):
            reply = await room.ask(
                room.prof, "assignment extend", assignment="HW 10", days=1, student=student
            )
            assert "HW 10" in reply.text, reply.text
            await asyncio.sleep(0.1)

    await case(room, "Ten staff changes among 1,000 extensions", extend())


async def staff_case(room, name, says, command, /, *labels, **options):
    reply = await case(room, name, room.run_through(room.prof, command, *labels, **options))
    assert says in reply.text, reply.text


async def changes_for_everyone(room):
    await staff_case(room, "Fewer tries", "Saved", "assignment edit", "Apply", assignment="HW 10", tries=1)
    await staff_case(room, "Closing", "is closed", "assignment close", "Close it", assignment="HW 10")
    await staff_case(
        room,
        f"Credit for mastering {len(SYLLABUS)} topics, which all have mastered",
        "Announced",
        "assignment mastery",
        title="Mastery",
        topics=", ".join(SYLLABUS),
        due="in 7 days",
    )


async def regrades(room):
    regrade = "is regraded", "assignment regrade", "Apply"
    await staff_case(room, "Dropping a question", *regrade, assignment="HW 6", how="drop", question=1)
    source = (FOLDER / "medical-tests.yaml").read_bytes().replace(b"What is the", b"What, then, is the")
    await case(room, "Correcting a bank that every assignment uses", room.publish("medical-tests", source))
    await staff_case(room, "Recomputing an assignment under it", *regrade, assignment="HW 7")


async def a_full_round(room):
    controls = await room.ask(room.prof, "round start", topic="base-rates")
    board = room.gateway.posts(room.guild)[-1]
    await room.submit(
        await room.gateway.wave(
            [room.gateway.click(each, board, "Answer") for each in room.students(STUDENTS)]
        )
    )
    reveal = room.gateway.click(room.prof, controls.message, "Reveal")
    await case(room, f"Revealing a round with {STUDENTS:,} answers", room.gateway.ask(reveal))


async def class_list(room):
    async def upload():
        form = await room.run_through(room.prof, "class roster", "Switch it on", "Upload a class list")
        people = "".join(f"Student {n},s{n}@example.edu\n" for n in range(MOST_STUDENTS))
        file = Upload("class.csv", f"name,email\n{people}".encode())
        preview = await room.gateway.ask(room.gateway.submit(form, file), 300)
        return await room.gateway.ask(room.gateway.click(room.prof, preview.message, "Import"), 300)

    assert "is imported" in (await case(room, f"Importing a class list of {MOST_STUDENTS:,}", upload())).text


async def deleting_an_assignment(room):
    await staff_case(
        room, "Deleting an assignment", "is deleted", "assignment delete", "Delete it", assignment="HW 4"
    )


async def after_a_restart(room):
    """The students who wait are in another server, since this one's need the banks."""
    other = copy(room)
    other.guild = room.gateway.guilds[1]
    await other.practise(other.students(20, 40_000), topic="odds")
    work = room.run_through(GUILD.member(5), "homework", "Start Tight")
    reply = await case(other, "The first use of the large banks after a restart, in another server", work)
    assert "question 1 of 25" in reply.text, reply.text

    form = await room.ask(room.prof, "class erase-course")
    work = room.gateway.ask(room.gateway.submit(form, "erase"), 300)
    assert "is erased" in (await case(other, "Erasing the course, in another server", work)).text


CASES = (
    long_calculations,
    erasure_beside_an_export,
    tight_homework,
    uploads_and_downloads,
    large_problems_in_practice,
    changes_among_extensions,
    changes_for_everyone,
    regrades,
    a_full_round,
    class_list,
    deleting_an_assignment,
)


async def measure(file):
    async with hall(database=file, guilds=2) as room:
        # A problem's first draw samples it, which is no part of any case.
        await room.practise(room.students(300, 40_000), topic="odds")
        await case(room, "Nothing", asyncio.sleep(2))
        for each in CASES:
            await each(room)
        # A clean stop would first rewrite the whole file, to clear out what was erased.
        room.process.kill()
        await room.process.wait()
    async with hall(database=file, guilds=2) as room:
        await after_a_restart(room)


def main():
    with tempfile.TemporaryDirectory() as folder:
        fill(file := Path(folder) / "term.db", STUDENTS, ATTEMPTS)
        give_extensions_and_mastery(file)
        asyncio.run(measure(file))
