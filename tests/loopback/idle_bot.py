"""A bot that replies without doing any work, as the floor for load figures.

Run it with `python -m tests.loopback.idle_bot PORT`. Any command gets a message with an Answer button,
any click gets a modal, and a submitted modal gets its text back.
"""

import logging
import os
import sys

import discord
from discord import InteractionType, ui

from tests.loopback.launch import point_discord_at


class IdleBot(discord.AutoShardedClient):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True))

    async def setup_hook(self) -> None:
        self.buttons = ui.View().add_item(ui.Button(label="Answer", custom_id="answer"))
        self.modal = ui.Modal(title="Answer", custom_id="submit")
        self.modal.add_item(ui.Label(text="Your answer", component=ui.TextInput(custom_id="typed")))
        # Once stopped, they are sent without being stored.
        self.buttons.stop()
        self.modal.stop()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is InteractionType.application_command:
            await interaction.response.send_message("A question.", view=self.buttons, ephemeral=True)
        elif interaction.type is InteractionType.component:
            await interaction.response.send_modal(self.modal)
        elif interaction.type is InteractionType.modal_submit:
            typed = interaction.data["components"][0]["component"]["value"]
            await interaction.response.send_message(f"You typed {typed}.", ephemeral=True)


if __name__ == "__main__":
    point_discord_at(int(sys.argv[1]))
    IdleBot().run(os.environ["DISCORD_TOKEN"], log_level=logging.ERROR)
