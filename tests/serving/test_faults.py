import asyncio
import os
import random
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import psutil
import pytest

from bayesbot.store.database import Database
from bayesbot.store.rows import AttemptRow, PartRow, RoundRow
from tests import clinic
from tests.loopback.gateway import STAFF, TOKEN, Upload
from tests.serving.driving import logged, open_form, rules_process, stored, until


@pytest.fixture
def ana(gateway):
    return gateway.guilds[0].member(1)


@pytest.fixture
def prof(gateway):
    return gateway.guilds[0].member(0, STAFF)


async def test_first_run_prints_the_invite_and_sigterm_finishes_the_work(gateway, bot, log, address):
    students = [gateway.guilds[0].member(number) for number in range(200)]
    asked = await gateway.wave([gateway.command(each, "practice", topic="screen") for each in students])
    opened = await gateway.wave(
        [gateway.click(each.member, each.message, "Answer") for each in asked.exchanges]
    )
    answers = [gateway.submit(each, "99%") for each in opened.exchanges]
    gateway.send(*answers)
    await until(lambda: any(each.message for each in answers))
    bot.terminate()
    assert await bot.wait() == 0
    assert {each.id for each in stored(address, AttemptRow)} == {each.id for each in answers if each.message}
    assert f"permissions={52224 + 2**38}" in logged(log)
    assert TOKEN not in logged(log) and "Traceback" not in logged(log)
    assert {"practice", "bank", "round"} <= {each["name"] for each in gateway.rest.commands}


@pytest.mark.parametrize(
    ("token", "sentence"), [("wrong", "Discord refused DISCORD_TOKEN"), ("", "no bot token")]
)
async def test_a_bad_or_missing_token(gateway, log, token, sentence):
    async with gateway.bayesbot("serve", env={"DISCORD_TOKEN": token}, shards=0, log=log) as process:
        assert await process.wait() == 1
    assert sentence in logged(log) and "Traceback" not in logged(log)


async def test_a_second_process_on_the_same_file(sqlite_only, gateway, bot, log):
    async with gateway.bayesbot("serve", shards=0, log=log) as second:
        assert await second.wait() == 1
    assert "already serving" in logged(log)


async def test_kill_9_twenty_times_loses_no_answer_that_got_a_verdict(gateway, address, log):
    rng, told, forms = random.Random(9), set(), []
    students = [gateway.guilds[0].member(number) for number in range(450)]
    for kill in range(20):
        async with gateway.bayesbot("serve", log=log) as process:
            if not forms:
                asked = await gateway.wave(
                    [gateway.command(each, "practice", topic="screen") for each in students]
                )
                clicks = [gateway.click(each.member, each.message, "Answer") for each in asked.exchanges]
                forms = (await gateway.wave(clicks)).exchanges
            answers = [gateway.submit(each, f"99.{kill + 10}%") for each in forms]
            gateway.send(*answers)
            enough = rng.randrange(1, 200)
            await until(lambda: sum(each.message is not None for each in answers) >= enough)  # noqa: B023
            process.kill()
            await process.wait()
        told |= {each.id for each in answers if "Not right" in each.text}
    attempts = stored(address, AttemptRow)
    assert 20 <= len(told) < 20 * len(students) and told <= {each.id for each in attempts}
    assert max(Counter((each.student, each.typed) for each in attempts).values()) == 1
    assert sum(each.tries for each in stored(address, PartRow)) == len(attempts)
    if "://" not in address:
        with closing(sqlite3.connect(address)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_a_killed_bot_leaves_no_worker_behind(gateway, bot, ana):
    asked = await gateway.ask(gateway.command(ana, "bayes", prior="1%", if_true="90%", if_false="5%"))
    await until(lambda: any(call.files for call in asked.calls))
    workers = psutil.Process(bot.pid).children()
    bot.kill()
    await until(lambda: all(not each.is_running() or each.status() == "zombie" for each in workers))
    assert workers


async def test_a_dropped_gateway_and_repeated_events(gateway, bot, ana, address):
    asked, opened = await open_form(gateway, ana)
    gateway.drop()
    answer = gateway.submit(opened, "99%")
    gateway.send(answer)
    gateway.repeat(answer, answer)
    await until(lambda: stored(address, AttemptRow))
    again = await gateway.ask(gateway.submit(opened, "99%"))
    assert "sent that answer before" in again.text
    assert (gateway.shards.resumes > 0, len(stored(address, AttemptRow))) == (True, 1)
    assert "Correct" in (await gateway.ask(gateway.submit(opened, clinic.right(asked.text)))).text


@pytest.mark.parametrize(("status", "takes_effect"), [(429, False), (502, False), (500, True)])
async def test_discord_refuses_once(gateway, bot, ana, address, status, takes_effect):
    asked, opened = await open_form(gateway, ana)
    fault = gateway.fail(status, "POST .*/callback", takes_effect=takes_effect)
    assert "Correct" in (await gateway.ask(gateway.submit(opened, clinic.right(asked.text)))).text
    assert (fault.times, len(stored(address, AttemptRow))) == (0, 1)


async def test_an_answer_whose_token_expired_is_kept(gateway, bot, ana, log):
    _, opened = await open_form(gateway, ana)
    gateway.fail(10062, "POST .*/callback")
    gateway.send(gateway.submit(opened, "99%"))
    await until(lambda: "Could not answer" in logged(log))
    assert "I read your answer as 99%" in (await gateway.ask(gateway.command(ana, "practice"))).text


async def test_a_locked_database_is_admitted_in_time(gateway, bot, ana, address, log):
    asked, opened = await open_form(gateway, ana)
    typed = clinic.right(asked.text)
    with closing(Database(address)) as other, other.writing([ana.guild.id]):
        refused = await gateway.ask(gateway.submit(opened, typed), within=20)
    assert "was not saved" in refused.text and "was not saved" in logged(log)
    assert stored(address, AttemptRow) == []
    assert "Correct" in (await gateway.ask(gateway.submit(opened, typed))).text


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")
async def test_a_full_disk(sqlite_only, gateway, bot, ana, address):
    asked, opened = await open_form(gateway, ana)
    typed, process = clinic.right(asked.text), rules_process(bot)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (os.stat(f"{address}-wal").st_size + 5000, usual[1]))  # noqa: PTH116
    assert "was not saved" in (await gateway.ask(gateway.submit(opened, typed))).text
    assert (stored(address, AttemptRow), stored(address, PartRow)) == ([], [])
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert "Correct" in (await gateway.ask(gateway.submit(opened, typed))).text


async def test_a_round_loses_its_message_its_permissions_and_its_channel(gateway, bot, ana, prof, address):
    guild = prof.guild
    gateway.forbid(guild)
    assert "Send Messages" in (await gateway.ask(gateway.command(prof, "round start", topic="screen"))).text
    assert stored(address, RoundRow) == []
    gateway.forbid(guild, False)
    controls = await gateway.ask(gateway.command(prof, "round start", topic="screen"))
    opened = await gateway.ask(gateway.click(ana, gateway.posts(guild)[0], "Answer"))
    gateway.delete_message(gateway.posts(guild)[0])
    gateway.forbid(guild)
    assert "Your answer is in" in (await gateway.ask(gateway.submit(opened, "9%"))).text
    spread = await gateway.ask(gateway.click(prof, controls.message, "Show the spread"))
    await until(lambda: "could not show the class" in spread.text)
    gateway.forbid(guild, False)
    await gateway.ask(gateway.click(prof, spread.message, "Vote again"))
    await until(lambda: gateway.posts(guild))
    gateway.delete_channel(guild)
    reveal = await gateway.ask(gateway.click(prof, spread.message, "Reveal"))
    await until(lambda: "could not show the class" in reveal.text)
    assert (
        "Your progress" in (await gateway.ask(gateway.command(gateway.guilds[1].member(1), "progress"))).text
    )


async def test_one_student_hammering_is_slowed_and_the_others_are_not(gateway, bot, ana):
    hammering = [gateway.command(ana, "progress") for _ in range(200)]
    others = [gateway.command(ana.guild.member(number), "progress") for number in range(2, 22)]
    await gateway.wave(hammering + others)
    assert sum("One thing at a time" in each.text for each in hammering) > 100
    assert all("Your progress" in each.text for each in others)


async def test_a_backup_taken_while_serving_restores(gateway, ana, tmp_path, log):
    backup = str(tmp_path / "backup.db")
    async with gateway.bayesbot("serve", log=log):
        asked, opened = await open_form(gateway, ana)
        await gateway.ask(gateway.submit(opened, "99%"))
        command = [sys.executable, "-m", "bayesbot", "backup", backup]
        await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    async with gateway.bayesbot("serve", env={"BAYESBOT_DATABASE": backup}, log=log):
        assert "Correct" in (await gateway.ask(gateway.submit(opened, clinic.right(asked.text)))).text
    assert [each.verdict for each in stored(backup, AttemptRow)] == ["wrong", "correct"]


async def test_a_rush_after_a_restart_waits_for_the_courses_banks(gateway, prof, log):
    async with gateway.bayesbot("serve", log=log):
        sample = await gateway.ask(
            gateway.command(prof, "bank upload", file=Upload("own.yaml", clinic.BANK.encode()))
        )
        await gateway.ask(gateway.click(prof, sample.message, "Publish"))
    async with gateway.bayesbot("serve", log=log):
        wave = await gateway.wave(
            [gateway.command(prof.guild.member(n), "practice", topic="own") for n in range(100)]
        )
    assert all("Clinic · question 1" in each.text for each in wave.exchanges)


async def test_a_late_picture_does_not_overwrite_the_next_question(gateway, bot, ana):
    asked = await gateway.ask(gateway.command(ana, "practice", topic="screen"))
    # The first picture is slow, because its process has to start.
    solved = await gateway.ask(gateway.click(ana, asked.message, "Solution"))
    moved_on = await gateway.ask(gateway.click(ana, solved.message, "Next"))
    other = await gateway.ask(gateway.command(ana, "bayes", prior="1%", if_true="90%", if_false="5%"))
    await until(lambda: any(call.files for call in other.calls))
    assert "question 2 of 5" in moved_on.text and "Solution:" not in moved_on.text
