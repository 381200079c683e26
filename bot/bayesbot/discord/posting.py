"""What the bot needs to post in a channel, and why a post failed."""

import discord

from bayesbot.store.errors import StoreError

# Each permission's name in Discord's settings.
_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NAMES, True))

_UNKNOWN_CHANNEL = 10003
# By Discord's error code.
_CAUSES = {
    _UNKNOWN_CHANNEL: "The channel has been deleted.",
    50001: "I cannot see the channel. Give me View Channel there or, in a private thread, add me to it.",
    50013: "Discord says that I lack a permission in the channel. Check mine in its settings.",
    50083: "The thread is archived. Send a message in it to reopen it.",
    160005: "The thread is locked. Unlock it first.",
}


def why_cannot_post(interaction: discord.Interaction | None, error: Exception | None = None) -> str:
    """A sentence for staff, or nothing if there is no `error` and no permission is missing.

    Ask before posting, since without Embed Links a post arrives empty and raises nothing, and again with
    any error. `interaction` is one from the channel in question, if there is one.
    """
    code = error.code if isinstance(error, discord.HTTPException) else None
    if interaction and not is_deleted(error) and (missing := _missing(interaction)):
        listed = " and ".join(filter(None, (", ".join(missing[:-1]), missing[-1])))
        return f"I need the {listed} permission{'s' * (len(missing) > 1)} here."
    if error is None:
        return ""
    if code in _CAUSES:
        return _CAUSES[code]
    if isinstance(error, StoreError):
        return "I cannot reach my records right now."
    if is_refusal(error):
        return f"Discord refused the message, with error {code}."
    return "Discord is busy or out of reach. Try again in a moment."


def is_deleted(error: Exception | None) -> bool:
    """Whether the channel no longer exists."""
    return isinstance(error, discord.HTTPException) and error.code == _UNKNOWN_CHANNEL


def is_refusal(error: Exception) -> bool:
    """Whether the same request would fail again until somebody changes something."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def _missing(interaction: discord.Interaction) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    needless = "send_messages" if in_thread else "send_messages_in_threads"
    held = interaction.app_permissions
    return [label for name, label in _NAMES.items() if name != needless and not getattr(held, name)]
