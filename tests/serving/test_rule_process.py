"""The process that runs the rules: what passes to it and back, and what happens when either side stops."""

import asyncio
import os
import signal
import time
from contextlib import closing

import pytest

from bayes_engine.bank.faults import LineError
from bayes_engine.errors import EngineError
from bayesbot.course.core.event import Event
from bayesbot.course.errors import Refusal
from bayesbot.course.runners.bot import BotRunner
from bayesbot.course.runners.rule_process import RuleProcess
from bayesbot.store.database import Database
from bayesbot.store.errors import StoreError
from bayesbot.store.rows import AttemptRow
from tests import clinic
from tests.serving import sample_rules
from tests.serving.driving import logged, open_form, rules_process, stored, until


@pytest.fixture
async def runner(database):
    yield (runner := BotRunner(RuleProcess(database, None, sample_rules.set_up)))
    await runner.close()


async def test_each_request_gets_its_own_outcome(runner):
    event = Event.now(1, time.time())
    refusal, fault, bug, unfit, process = await asyncio.gather(
        runner.run(event, sample_rules.fail, Refusal, "Not now."),
        runner.run(event, sample_rules.fail, LineError, 3, "No such value."),
        runner.run(event, sample_rules.fail, KeyError, "lost"),
        runner.run(event, sample_rules.unfit_to_pickle),
        runner.run(event, sample_rules.process_id),
        return_exceptions=True,
    )
    assert (type(refusal), str(refusal)) == (Refusal, "Not now.")
    assert isinstance(fault, EngineError) and str(fault) == "No such value."
    assert "in fail" in str(bug) and "KeyError: 'lost'" in str(bug)
    assert isinstance(unfit, RuntimeError) and process != os.getpid()


async def test_an_events_rows_are_numbered_on_from_one_rule_to_the_next(runner):
    event = Event.now(1, time.time())
    assert [await runner.run(event, sample_rules.next_sequence) for _ in range(3)] == [1, 2, 3]


async def test_a_fault_at_the_start_is_told_to_the_host_and_shared_by_all_who_wait(database, tmp_path):
    rules = RuleProcess(database, tmp_path / "missing", sample_rules.set_up)
    for _ in range(2):
        with pytest.raises(Refusal, match="not a folder"):
            await rules.start()
    failures = await asyncio.gather(
        *(BotRunner(rules).run(Event.now(1, 2e9), sample_rules.process_id) for _ in range(50)),
        return_exceptions=True,
    )
    assert {type(each) for each in failures} == {StoreError}
    assert len({each.__cause__ for each in failures}) == 1
    await rules.close()


async def test_the_bot_goes_on_when_that_process_is_killed(gateway, bot, address, log):
    asked, opened = await open_form(gateway, gateway.guilds[0].member(1))
    typed, process = clinic.right(asked.text), rules_process(bot)
    process.suspend()
    gateway.send(lost := gateway.submit(opened, typed))
    await until(lambda: lost.acknowledged_after is not None)
    process.kill()
    assert "cannot tell whether that was done" in (await lost.answered(20)).text and "has died" in logged(log)
    assert "Correct" in (await gateway.ask(gateway.submit(opened, typed), 30)).text
    assert len(stored(address, AttemptRow)) == 1


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_to_every_process_still_lets_a_waiting_answer_through(gateway, bot, address, number):
    asked, opened = await open_form(gateway, student := gateway.guilds[0].member(1))
    process = rules_process(bot)
    with closing(Database(address)) as other, other.writing([student.guild.id]):
        gateway.send(waiting := gateway.submit(opened, clinic.right(asked.text)))
        await until(lambda: waiting.acknowledged_after is not None)
        process.send_signal(number)
        bot.send_signal(number)
    assert "Correct" in (await waiting.answered(20)).text
    assert await bot.wait() == 0 and not process.is_running()


async def test_a_death_is_no_refusal_which_would_make_a_round_look_cancelled(runner):
    with pytest.raises(StoreError):
        await runner.run(Event.now(1, time.time()), sample_rules.die)
    assert await runner.run(Event.now(1, time.time()), sample_rules.next_sequence) == 1
