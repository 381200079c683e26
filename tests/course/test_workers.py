import asyncio
import os
import signal
from collections import Counter
from random import Random

import psutil
import pytest

from bayesbot.course.runners.turns import ASKER, Turns
from bayesbot.course.runners.workers import ProcessPool
from tests.serving.driving import until


async def run_all(turns, jobs, watch=lambda running: None):
    """The order in which jobs of (course, member, kind), all asked for at once, are started."""
    started, running = [], []

    async def run(job):
        ASKER.set(job[:2])
        async with turns.take(job[2]):
            started.append(job)
            running.append(job)
            watch(running)
            await asyncio.sleep(0.001)
            running.remove(job)

    await asyncio.gather(*map(run, jobs))
    return started


@pytest.mark.parametrize(
    ("crowd", "latecomer"),
    [
        ([(1, member, member % 5) for member in range(40)], (2, 0, 0)),
        ([(1, member, "download") for member in range(40)], (1, 99, "grades")),
        ([(1, 1, "download")] * 40, (1, 2, "download")),
    ],
    ids=["another course", "another kind", "another member"],
)
async def test_one_job_does_not_wait_for_a_crowd(crowd, latecomer):
    started = await run_all(Turns(1, 1), [*crowd, latecomer])
    assert started.index(latecomer) == 1 and len(started) == 41


@pytest.mark.parametrize("seed", range(5))
async def test_every_job_runs_within_the_limits(seed):
    rng, most = Random(seed), []
    jobs = [(rng.randrange(4), rng.randrange(5), rng.randrange(3)) for _ in range(80)]

    def watch(running):
        most.append(len(running))
        assert max(Counter(course for course, _, _ in running).values()) <= 2
        assert len({job[:2] for job in running}) == len({job[::2] for job in running}) == len(running)

    assert sorted(await run_all(Turns(4, 2), jobs, watch)) == sorted(jobs)
    assert max(most) == 4


async def test_a_process_is_reused_even_after_an_error_and_replaced_if_killed():
    pool = ProcessPool(Turns(1, 1), idle_limit=60, large_job=60)
    first = await pool.run("", os.getpid)
    with pytest.raises(ValueError, match="seven"):
        await pool.run("", int, "seven")
    assert await pool.run("", os.getpid) == first != os.getpid()
    os.kill(first, signal.SIGKILL)
    second = await pool.run("", os.getpid)
    pool.close()
    assert second != first and not psutil.pid_exists(second)


@pytest.mark.parametrize(("idle_limit", "large_job"), [(0.01, 60), (60, 0)])
async def test_a_process_ends_when_idle_or_after_a_large_job(idle_limit, large_job):
    worker = await ProcessPool(Turns(1, 1), idle_limit, large_job).run("", os.getpid)
    await until(lambda: not psutil.pid_exists(worker))
    assert worker != os.getpid()
