"""The gateway against discord.py itself: the idle bot as a process, and scripted bots in this one."""

import asyncio
import io
import time
from contextlib import asynccontextmanager

import discord
import pytest
from discord import app_commands, ui

from tests.loopback.gateway import STAFF, TOKEN, Gateway, Upload
from tests.loopback.idle_bot import IdleBot
from tests.loopback.launch import point_discord_at


@pytest.fixture
async def gateway(monkeypatch):
    async with Gateway(guilds=2, shards=2) as gateway:
        point_discord_at(gateway.port, monkeypatch.setattr)
        yield gateway
        assert gateway.rest.unknown_routes == []


@pytest.fixture
def ana(gateway):
    return gateway.guilds[0].member(1)


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@asynccontextmanager
async def connected(gateway, client):
    expected = gateway.shards.identifies + len(client.shard_ids or [0, 1])
    async with client:
        await client.login(TOKEN)
        running = asyncio.create_task(client.connect())
        await until(lambda: gateway.shards.identifies == expected)
        yield client
    await running


@pytest.fixture
async def idle(gateway):
    async with connected(gateway, IdleBot()) as client:
        yield client


class Puppet(discord.AutoShardedClient):
    """Hands each interaction to the test, which answers it."""

    def __init__(self, **options):
        super().__init__(intents=discord.Intents(guilds=True), **options)
        self.received = asyncio.Queue()

    async def on_interaction(self, interaction):
        self.received.put_nowait(interaction)


@pytest.fixture
async def deliver(gateway):
    async with connected(gateway, Puppet()) as client:

        async def deliver(exchange):
            gateway.send(exchange)
            return exchange, await asyncio.wait_for(client.received.get(), 10)

        yield deliver


async def refused_with(request):
    with pytest.raises(discord.HTTPException) as refusal:
        await request
    return refusal.value.code


def button(label):
    return ui.View().add_item(ui.Button(label=label, custom_id=label.lower()))


async def test_waves_across_shards_are_each_answered_once_by_the_idle_process(gateway):
    students = [gateway.guilds[number % 2].member(number) for number in range(200)]
    async with gateway.idle_bot():
        asked = await gateway.wave([gateway.command(student, "practice") for student in students])
        opened = await gateway.wave(
            [gateway.click(each.member, each.message, "Answer") for each in asked.exchanges]
        )
        graded = await gateway.wave([gateway.submit(each, str(each.member.id)) for each in opened.exchanges])
    assert [each.text for each in graded.exchanges] == [f"You typed {student.id}." for student in students]
    for wave in (asked, opened, graded):
        assert wave.missed == wave.unanswered == []
        assert 0 < wave.slowest_acknowledgement <= wave.seconds
        assert {len(each.calls) for each in wave.exchanges} == {1}


async def test_a_killed_bot_can_be_replaced(gateway, ana):
    async with gateway.idle_bot() as process:
        asked = await gateway.ask(gateway.command(ana, "practice"))
        process.kill()
    async with gateway.idle_bot():
        opened = await gateway.ask(gateway.click(ana, asked.message, "Answer"))
    assert opened.modal["title"] == "Answer"


async def test_the_launcher_runs_the_real_command(gateway, tmp_path):
    with (tmp_path / "log").open("wb") as log:
        async with gateway.bayesbot("--help", shards=0, log=log) as process:
            assert await process.wait() == 0
    assert b"Usage" in (tmp_path / "log").read_bytes()


async def test_a_bad_token_cannot_log_in(gateway):
    async with IdleBot() as client:
        with pytest.raises(discord.LoginFailure):
            await client.login("wrong")


async def test_each_connection_gets_only_its_own_guilds(gateway):
    async with (
        connected(gateway, Puppet(shard_ids=[0], shard_count=2)) as even,
        connected(gateway, Puppet(shard_ids=[1], shard_count=2)) as odd,
    ):
        gateway.send(*(gateway.command(guild.member(1), "help") for guild in gateway.guilds))
        for client, guild in zip((even, odd), gateway.guilds, strict=True):
            assert (await client.received.get()).guild.name == f"Class {guild.number}"
            assert client.received.empty()


async def test_a_command_tree_reads_subcommands_options_and_permissions(gateway, ana):
    client, group, seen = Puppet(), app_commands.Group(name="bank", description="Banks"), []

    @group.command(description="Upload")
    async def upload(
        interaction: discord.Interaction,
        file: discord.Attachment,
        who: discord.Member,
        role: discord.Role,
        where: discord.TextChannel,
        topic: str,
        tries: int,
        share: float,
        hidden: bool,
    ):
        seen.extend(
            [file.filename, await file.read(), who.id, role.id, where.id, topic, tries, share, hidden]
        )
        seen.extend([interaction.permissions.manage_guild, role in interaction.user.roles])
        await interaction.response.send_message(str(interaction.created_at.timestamp()))

    @upload.autocomplete("topic")
    async def topics(_, typed):
        return [app_commands.Choice(name=typed + "s", value=typed)]

    tree = app_commands.CommandTree(client)
    tree.add_command(group)
    guild = ana.guild
    staff = guild.member(2, STAFF, roles=(guild.role,))
    options = {"file": Upload("a.yaml", b"x: 1"), "who": ana, "role": guild.role, "where": guild}
    options |= {"topic": "odds", "tries": 3, "share": 0.5, "hidden": True}
    async with connected(gateway, client):
        assert [command.name for command in await tree.sync()] == ["bank"]
        before = time.time()
        exchange = await gateway.ask(gateway.command(staff, "bank upload", **options))
        assert before - 0.002 <= float(exchange.text) <= time.time()
        offered = await gateway.ask(gateway.autocomplete(staff, "bank upload", topic="odd"))
    assert seen == ["a.yaml", b"x: 1", ana.id, guild.role.id, guild.channel, "odds", 3, 0.5, True, True, True]
    assert offered.calls[0].body["data"]["choices"] == [{"name": "odds", "value": "odd"}]


async def test_a_deferral_is_answered_by_its_edit_and_every_call_is_kept(gateway, ana, deliver):
    exchange, interaction = await deliver(gateway.command(ana, "bayes"))
    await interaction.response.defer(ephemeral=True)
    assert exchange.acknowledged_after is not None and not exchange.settled.is_set()
    picture = discord.File(io.BytesIO(b"\x89PNG"), "tree.png")
    edited = await interaction.edit_original_response(content="Drawn", attachments=[picture])
    assert (await exchange.answered()).text == "Drawn"
    assert await edited.attachments[0].read() == b"\x89PNG"
    await interaction.followup.send(embed=discord.Embed(title="More"))
    assert [(call.kind, call.files) for call in exchange.calls] == [
        ("callback", {}),
        ("edit", {"tree.png": b"\x89PNG"}),
        ("follow-up", {}),
    ]
    assert [post["embeds"][0]["title"] for post in gateway.posts(ana.guild)] == [exchange.text] == ["More"]


async def test_a_click_carries_the_message_as_last_sent(gateway, ana, deliver):
    asked, interaction = await deliver(gateway.command(ana, "round"))
    await interaction.response.send_message("First", view=button("Old"))
    await interaction.edit_original_response(content="Second", view=button("New"))
    with pytest.raises(LookupError):
        gateway.click(ana, asked.message, "Old")
    _, click = await deliver(gateway.click(ana, asked.message, "New"))
    assert (click.message.content, click.data["custom_id"]) == ("Second", "new")
    await click.response.defer(ephemeral=True)
    await click.edit_original_response(content="Meant to be private")
    assert [post["content"] for post in gateway.posts(ana.guild)] == ["Meant to be private"]


async def test_discord_py_s_own_modal_reads_a_submit_and_cannot_answer_it_with_another(gateway, ana, deliver):
    class Form(ui.Modal, title="Form"):
        note = ui.TextDisplay("Read this")
        typed = ui.Label(text="Answer", component=ui.TextInput())
        file = ui.Label(text="File", component=ui.FileUpload())

        async def on_submit(self, interaction):
            await refused_with(interaction.response.send_modal(Form()))
            content = await self.file.component.values[0].read()
            await interaction.response.send_message(f"{self.typed.component.value} {content.decode()}")

    opened, interaction = await deliver(gateway.command(ana, "form"))
    await interaction.response.send_modal(Form())
    submitted = await gateway.ask(gateway.submit(opened, "1/3", Upload("a.txt", b"hello")))
    assert (submitted.text, submitted.errors) == ("1/3 hello", [50035])


async def test_an_acknowledgement_is_due_in_three_seconds(gateway, ana, deliver):
    waiting = asyncio.create_task(gateway.wave([gateway.command(ana, "ignored")]))
    late, interaction = await deliver(gateway.command(ana, "slow"))
    with pytest.raises(TimeoutError, match="Not acknowledged"):
        await late.answered()
    assert await refused_with(interaction.response.send_message("Late")) == 10062
    assert await refused_with(interaction.followup.send("Later")) == 10015
    wave = await waiting
    assert (wave.missed, wave.seconds) == (wave.exchanges, float("inf"))


async def test_a_repeated_event_can_be_acknowledged_only_once(gateway, ana, idle):
    exchange = await gateway.ask(gateway.command(ana, "practice"))
    gateway.repeat(exchange)
    await until(lambda: exchange.errors)
    assert exchange.errors == [40060]


async def test_a_resume_replays_only_what_was_missed(gateway, ana, idle):
    before = await gateway.ask(gateway.command(ana, "practice"))
    gateway.drop()
    during = await gateway.ask(gateway.command(ana, "practice"))
    await until(lambda: gateway.shards.resumes == 2)
    assert (len(before.calls), len(during.calls), gateway.shards.identifies) == (1, 1, 2)


async def test_a_refused_resume_loses_what_was_missed(gateway, ana, idle):
    gateway.drop(resumable=False)
    gateway.send(lost := gateway.command(ana, "practice"))
    await until(lambda: gateway.shards.identifies == 4)
    assert (await gateway.ask(gateway.command(ana, "practice"))).text == "A question."
    assert lost.calls == []


@pytest.mark.parametrize(
    ("status", "takes_effect", "errors"),
    [(429, False, [429, None]), (502, False, [502, None]), (502, True, [502, 40060])],
)
async def test_a_failed_callback_is_retried(gateway, ana, idle, status, takes_effect, errors):
    gateway.fail(status, "POST .*/callback", takes_effect=takes_effect)
    exchange = await gateway.ask(gateway.command(ana, "practice"))
    await until(lambda: len(exchange.calls) == 2)
    assert [call.error for call in exchange.calls] == errors


async def test_an_expired_token_edits_nothing(gateway, ana, deliver):
    exchange, interaction = await deliver(gateway.command(ana, "round"))
    await interaction.response.send_message("Open")
    gateway.expire(exchange)
    assert await refused_with(interaction.edit_original_response(content="Closed")) == 50027
    assert exchange.text == "Open"


async def test_channel_messages_and_their_faults(gateway, ana, deliver):
    _, interaction = await deliver(gateway.command(ana, "round"))
    channel, guild = interaction.channel, ana.guild
    message = await channel.send("0 answers", file=discord.File(io.BytesIO(b"x"), "a.png"))
    gateway.fail(429, "PATCH /channels")
    await message.edit(content="5 answers")
    [post] = gateway.posts(guild)
    assert (post["content"], post["attachments"][0]["filename"]) == ("5 answers", "a.png")
    assert [request.method for request in gateway.rest.channel_requests] == ["POST", "PATCH", "PATCH"]
    assert await refused_with(channel.send("x" * 2001)) == 50035
    gateway.forbid(guild)
    assert await refused_with(channel.send("Forbidden")) == 50013
    gateway.forbid(guild, False)
    gateway.delete_message(post)
    assert await refused_with(message.edit(content="Deleted")) == 10008
    gateway.delete_channel(guild)
    assert await refused_with(channel.send("Gone")) == 10003
    await until(lambda: not interaction.guild.channels)
