import asyncio

import aiohttp
import simcord

from bayesbot.course.runners.bot import BotRunner
from bayesbot.course.runners.rules import RuleRunner
from bayesbot.discord.demo import run_demo
from bayesbot.store.database import Database


async def test_a_click_that_arrives_while_the_clock_moves_is_answered(address, monkeypatch):
    moving, advance = asyncio.Event(), simcord.Env._advance_to

    async def slowly(*arguments):
        moving.set()
        await asyncio.sleep(0.3)
        await advance(*arguments)

    monkeypatch.setattr(simcord.Env, "_advance_to", slowly)
    ready = asyncio.get_running_loop().create_future()
    demo = asyncio.create_task(
        run_demo(BotRunner(RuleRunner(Database(address).upgrade())), None, ready.set_result, True)
    )
    try:
        origin, capability = (await asyncio.wait_for(ready, 60)).split("/#")
        async with aiohttp.ClientSession(origin, headers={"X-Simcord-Capability": capability}) as browser:
            page = await (await browser.post("/api/pages", json={})).json()
            action = {
                **{"protocol_version": 3, "sequence": 1, "request_id": "one", "kind": "refresh"},
                **{"generation": page["context"]["generation"], "bot_generation": page["botGeneration"]},
            }
            moving.clear()
            await moving.wait()
            context = {"X-Simcord-Context": page["context"]["id"]}
            reply = await browser.post("/api/action", json=action, headers=context)
            assert (reply.status, (await reply.json()).get("settlement")) == (200, "settled")
    finally:
        demo.cancel()
        await asyncio.wait([demo])
