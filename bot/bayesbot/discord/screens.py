"""What the bot can answer with: a screen or a form, always within Discord's limits.

No view or modal is ever stored. A button's id says everything, so it works after any restart.
"""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

import discord

from bayesbot.course.text import spelled_out
from bayesbot.discord.markup import clip, escape

Component = dict[str, Any]

FORM_TEXT = 3500
LONGEST_LABEL = 45
_EMBED_TEXT = 4096
_ALL_EMBEDS = 6000
_LISTED_TEXT = 3500
# Discord's numbers for types of component.
_ROW, _TEXT_BOX, _TEXT, _LABEL, _FILE_UPLOAD = 1, 4, 10, 18, 19


class Colour(IntEnum):
    PLAIN = 0x5865F2
    GOOD = 0x009E73
    NEAR = 0xE69F00
    BAD = 0xD55E00
    QUIET = 0x99AAB5


@dataclass(frozen=True, slots=True)
class Image:
    """`draw` runs in another process."""

    draw: Callable[[], bytes]
    alt_text: str


@dataclass(slots=True)
class Panel:
    """An embed. The title and footer are plain text; the body is already escaped."""

    title: str
    body: str
    colour: Colour = Colour.PLAIN
    image: Image | None = None
    footer: str = ""


@dataclass(slots=True)
class Screen:
    panels: list[Panel] = field(default_factory=list)
    rows: list[list[Component]] = field(default_factory=list)
    content: str = ""
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def images(self) -> dict[int, Image]:
        return {index: panel.image for index, panel in enumerate(self.panels) if panel.image}

    def message(self, pictures: dict[int, bytes] | None = None) -> dict[str, Any]:
        """The arguments for sending this. An image that was tried but not drawn is told in words."""
        files = [discord.File(io.BytesIO(data), name) for name, data in self.files.items()]
        embeds, room = [], _ALL_EMBEDS - 100 * len(self.panels)
        for index, panel in enumerate(self.panels):
            body, image = panel.body, panel.image if pictures is not None else None
            embed = discord.Embed(title=clip(escape(panel.title), 256) or None, colour=panel.colour.value)
            if image and pictures and index in pictures:
                name = f"picture{index}.png"
                files.append(
                    discord.File(io.BytesIO(pictures[index]), name, description=clip(image.alt_text, 1024))
                )
                embed.set_image(url=f"attachment://{name}")
            elif image:
                body += f"\n\nThe picture could not be drawn. It shows: {escape(image.alt_text)}"
            if panel.footer:
                embed.set_footer(text=panel.footer)
            room -= len(embed.title or "") + len(panel.footer)
            embed.description = clip(body, max(50, min(_EMBED_TEXT, room)))
            room -= len(embed.description.encode("utf-16-le", "replace")) // 2
            embeds.append(embed)
        return {
            "content": clip(self.content, 2000),
            "embeds": embeds,
            "view": Rows(self.rows),
            "files": files,
        }

    def edit(self, pictures: dict[int, bytes] | None = None) -> dict[str, Any]:
        """The arguments for replacing a message with this."""
        arguments = self.message(pictures)
        arguments["attachments"] = arguments.pop("files")
        return arguments


class Rows(discord.ui.View):
    """Components as plain data, which is several times cheaper than building an Item for each.

    discord.py has no documented way to send those, which is one reason why its version is bounded.
    """

    def __init__(self, rows: Sequence[Sequence[Component]]) -> None:
        super().__init__(timeout=None)
        self._rows = [row[start : start + 5] for row in rows for start in range(0, len(row), 5)]
        self.stop()

    def to_components(self) -> list[Component]:
        return [{"type": _ROW, "components": row} for row in self._rows]


class _PlainModal(discord.ui.Modal):
    """A form's components as plain data, as in `Rows`."""

    def __init__(self, title: str, custom_id: str, components: list[Component]) -> None:
        super().__init__(title=title, custom_id=custom_id)
        self._components = components
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components


@dataclass(frozen=True, slots=True)
class FormField:
    name: str
    label: str
    description: str
    longest: int
    multiline: bool = False
    required: bool = True
    filled: str = ""

    def component(self) -> Component:
        style = discord.TextStyle.paragraph if self.multiline else discord.TextStyle.short
        box: Component = {"type": _TEXT_BOX, "custom_id": self.name, "style": style.value}
        box |= {"max_length": self.longest, "required": self.required}
        return _labelled(self.label, self.description, box | {"value": self.filled} if self.filled else box)


def file_field(name: str, label: str, description: str) -> Component:
    return _labelled(label, description, {"type": _FILE_UPLOAD, "custom_id": name, "required": True})


def _labelled(label: str, description: str, component: Component) -> Component:
    made = {"type": _LABEL, "label": label, "component": component}
    return made | {"description": clip(description, 100)} if description else made


@dataclass(frozen=True, slots=True)
class TextForm:
    """A modal with one field, called "text", and perhaps `more`. `intro` is already escaped."""

    custom_id: str
    title: str
    label: str
    description: str
    longest: int
    intro: str = ""
    multiline: bool = False
    filled: str = ""
    more: tuple[FormField, ...] = ()

    def components(self) -> list[Component]:
        first = FormField(
            "text", self.label, self.description, self.longest, self.multiline, filled=self.filled
        )
        intro = [{"type": _TEXT, "content": clip(self.intro, FORM_TEXT)}] if self.intro else []
        return intro + [each.component() for each in (first, *self.more)]

    def modal(self) -> discord.ui.Modal:
        return _PlainModal(clip(self.title, 45), self.custom_id, self.components())


def lines(texts: Iterable[str]) -> str:
    return escape("\n".join(texts))


def say(text: str, *buttons: Component) -> Screen:
    return Screen(rows=[list(buttons)], content=escape(text))


def listing(
    title: str, entries: Sequence[str], colour: Colour = Colour.PLAIN, room: int = _LISTED_TEXT
) -> Screen:
    """As many entries as fit, and all of them in a file if that is not all."""
    shown: list[str] = []
    for entry in entries:
        line = clip(escape(entry), 900)
        room -= len(line) + 1
        if room < 0:
            break
        shown.append(line)
    if len(shown) == len(entries):
        return Screen([Panel(title, "\n".join(shown), colour)])
    shown.append(f"… and {len(entries) - len(shown):,} more, in the file.")
    return Screen([Panel(title, "\n".join(shown), colour)], files=text_file("\n".join(entries)))


def text_file(text: str) -> dict[str, bytes]:
    return {"details.txt": spelled_out(text).encode(errors="replace")}
