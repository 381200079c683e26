"""Pictures, which a terminal describes or saves. The code that draws is slow to load, and seldom needed."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from bayes_engine.model.question import Picture
from bayesbot.course.errors import Refusal
from bayesbot.course.questions.solutions import Drawing


def chosen(drawing: Drawing | None, name: str) -> Drawing:
    """The same numbers in the picture with this name, if one is given."""
    from bayes_engine import diagrams

    if drawing is None:
        raise Refusal("There is no picture yet. Most solutions have one.")
    offered = diagrams.suitable(drawing.update) if drawing.solved else (drawing.picture,)
    if name and name not in offered:
        raise Refusal(f"The pictures here are: {', '.join(offered)}.")
    return replace(drawing, picture=Picture(name)) if name else drawing


def described(drawing: Drawing) -> str:
    from bayes_engine import diagrams

    return diagrams.alt_text(drawing.update, drawing.picture, solved=drawing.solved)


def save(drawing: Drawing) -> str:
    """Under a name that is not taken, in the current folder."""
    from bayes_engine import diagrams

    files = (Path(f"{drawing.picture}-{number}.png") for number in count(1))
    file = next(each for each in files if not each.exists())
    return write(file, diagrams.draw(drawing.update, drawing.picture, solved=drawing.solved))


def write(file: Path, picture: bytes) -> str:
    """Returns a line that says so."""
    try:
        file.write_bytes(picture)
    except OSError as error:
        raise Refusal(f"Cannot write {file}: {error.strerror}.") from error
    return f"Saved {file}"
