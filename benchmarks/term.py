"""Every feature on an empty database, a usual class, and 1,000 students with 500,000 attempts."""

import asyncio
import itertools
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from bayesbot.course.core import settings
from bayesbot.course.core.bank_cache import BankCache
from bayesbot.course.core.context import Context, Resources
from bayesbot.course.core.event import Caller, Event
from bayesbot.course.homework import changes
from bayesbot.course.homework import staff as assignments
from bayesbot.course.homework import student as homework
from bayesbot.course.homework.staff import Terms
from bayesbot.course.practice import quiz
from bayesbot.course.questions import asking
from bayesbot.store.database import Database
from bayesbot.store.documents import Quiz
from bayesbot.store.rows import AttemptRow, ExposureRow, PartRow, QuestionRow, StudentRow
from benchmarks.hall import hall, rng, typed
from benchmarks.startup import seconds
from benchmarks.strain import steady_student
from tests.loopback.gateway import Guild

GUILD = Guild(0)
MODELS = 20
HOMEWORK = "medical-tests 4, base-rates 3, total-probability 3"


def fill(file, students, attempts):
    """Twenty students really do ten assignments and practise; the others are copies of them."""
    database, resources, events = (
        Database(str(file)).upgrade(),
        Resources(BankCache(), rng),
        itertools.count(1 << 40),
    )
    with database.writing([GUILD.id]) as tx:

        def run(number, rule, *args):
            caller = Caller(user=GUILD.member(number).id, name=f"student {number}", manages=not number)
            event = Event(course=GUILD.id, id=next(events), at=time.time(), caller=caller)
            return rule(Context(tx, resources, event), *args)

        def work_through(number, card, advance):
            sent = 0
            while isinstance(card, asking.Card) and sent < attempts / students:
                for _ in range(3 if advance is homework.advance else 2):
                    if card.prompt:
                        card = run(
                            number,
                            asking.answer,
                            card.question,
                            card.prompt.place,
                            rng.choice(card.prompt.options or [typed()]),
                        )
                        sent += 1
                card = run(number, advance, card.question)
            return sent

        settings.register(tx, GUILD.id, "bench")
        run(0, settings.set_up, "UTC")
        for week in range(11 if attempts else 1):
            run(
                0,
                assignments.create,
                HOMEWORK,
                Terms(f"HW {week}", "in 7 days", tries=20 if week == 0 else 3),
            )
        for number in range(1, MODELS + 1 if attempts else 0):
            sent = 0
            for week in range(1, 11):
                sent += work_through(number, run(number, homework.resume, f"HW {week}"), homework.advance)
            while sent < attempts / students:
                sent += work_through(number, run(number, quiz.start, "", 10), quiz.advance)
        # As in a real term, all but the latest have closed.
        for week in range(1, 10 if attempts else 0):
            run(0, changes.confirm, run(0, assignments.close, f"HW {week}").draft)
        _copy_models(tx, students if attempts else 0, events)
    database.close()


def _copy_models(tx, students, events):
    def copies(row):
        model = (row.student - GUILD.member(0).id) >> 22
        return (
            [GUILD.member(number).id for number in range(model + MODELS, students + 1, MODELS)]
            if model
            else []
        )

    for row in tx.find(StudentRow):
        for student in copies(row):
            tx.add(replace(row, student=student, quiz=Quiz()))
    for row in tx.find(ExposureRow):
        for student in copies(row):
            tx.add(replace(row, id=next(events), student=student))
    for row in tx.find(QuestionRow):
        attempts = tx.find(AttemptRow, question=row.id)
        parts = tx.find(PartRow, question=row.id)
        for student in copies(row):
            tx.add(question := replace(row, id=next(events), student=student))
            for each in parts:
                tx.add(replace(each, student=student, question=question.id))
            for each in attempts:
                tx.add(replace(each, id=next(events), student=student, question=question.id))


async def student_waits(room):
    waits = {"/practice": [], "/homework": [], "/progress": [], "grade practice": [], "grade homework": []}
    gateway = room.gateway
    for student in room.students(100, 21):
        listed = await room.ask(student, "homework")
        asked = await room.ask(student, "practice", topic="medical-tests")
        started = await gateway.ask(gateway.click(student, listed.message, "Start HW 0"))
        waits["/homework"].append(listed)
        waits["/practice"].append(asked)
        waits["/progress"].append(await room.ask(student, "progress"))
        for name, shown in (("grade practice", asked), ("grade homework", started)):
            form = await gateway.ask(gateway.click(student, shown.message, "Answer"))
            waits[name].append(await gateway.ask(room.gateway.submit(form, typed())))
    return {name: median(each.answered_after for each in done) for name, done in waits.items()}


async def staff_waits(room):
    press, student = room.run_through, room.guild.member(3)
    # New students would change whom a close harms, so that it could never be confirmed.
    classmates = itertools.cycle(range(21, 121))
    for name, work in {
        "/class report": lambda: press(room.prof, "class report"),
        "/assignment report": lambda: press(room.prof, "assignment report", assignment="HW 5"),
        "/class grades": lambda: press(room.prof, "class grades"),
        "/assignment view": lambda: press(room.prof, "assignment view", assignment="HW 5", student=student),
        "/assignment extend": lambda: press(room.prof, "assignment extend", assignment="HW 5", days=3),
        "/assignment regrade, applied": lambda: press(
            room.prof, "assignment regrade", "Apply", assignment="HW 6", how="drop", question=1
        ),
        "/assignment regrade, recomputing": lambda: press(room.prof, "assignment regrade", assignment="HW 7"),
        "/assignment edit": lambda: press(room.prof, "assignment edit", "Apply", assignment="HW 10", tries=1),
        "/assignment close": lambda: press(room.prof, "assignment close", "Close it", assignment="HW 10"),
        "/assignment list": lambda: press(room.prof, "assignment list"),
        "/assignment delete": lambda: press(room.prof, "assignment delete", "Delete it", assignment="HW 4"),
        "/class student": lambda: press(room.prof, "class student", student=student),
        "/mydata erase": lambda: press(room.guild.member(4), "mydata", *["Erase my practice"] * 2),
        "/mydata download": lambda: press(student, "mydata", "Download"),
        "/class erase-student": lambda: press(
            room.prof, "class erase-student", "Erase this student", student=student
        ),
    }.items():
        task = asyncio.ensure_future(work())
        others = await steady_student(room, task, classmates)
        print(f"  {name:30} {task.result().answered_after:5.2f} s; meanwhile a student waits {others}")


async def measure(folder):
    empty = {}
    for students, attempts in ((200, 0), (200, 100_000), (1000, 500_000)):
        file = Path(folder) / f"{attempts}.db"
        fill(file, students, attempts)
        print(f"{students:,} students, {attempts:,} attempts, {file.stat().st_size / 1e6:.0f} MB")
        async with hall(database=file) as room:
            waits = await student_waits(room)
            empty = empty or waits
            for name, wait in waits.items():
                print(f"  {name:30} {wait * 1000:5.1f} ms {wait / empty[name]:4.1f}x")
            if attempts:
                await staff_waits(room)
        roster = Path(folder) / "roster.csv"
        roster.write_text(
            "name,email\n" + "".join(f"Student {n},s{n}@example.edu\n" for n in range(students))
        )
        commands = (f"roster import {roster}", "export grades", "export attempts", f"backup {file}.copy")
        for command in commands if attempts else ():
            print(f"  bayesbot {command.split(' /')[0]:21} {seconds(command.split(), file):5.2f} s")


def main():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(folder))
