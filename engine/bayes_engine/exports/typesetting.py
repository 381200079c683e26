"""Making a PDF with typst. Text reaches the templates only as data, so none of it is ever run."""

import json
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from bayes_engine.diagrams.drawing.font import has_glyph
from bayes_engine.errors import EngineError

if TYPE_CHECKING:
    from typst import Fonts

_TEMPLATES = Path(__file__).parent / "templates"


def require_typst() -> None:
    if not find_spec("typst"):
        raise EngineError(
            "A PDF needs an extra: install bayesbot again, with [pdf] after the name or the dot."
        )


@cache
def _fonts() -> "Fonts":
    """The font of the pictures. The machine's own fonts supply any script that it lacks."""
    from font_source_sans_pro import font_files_ttf  # type: ignore[import-untyped]
    from typst import Fonts

    return Fonts(font_paths=[str(Path(font_files_ttf["SourceSansPro"]).parent)])


def typeset(template: str, data: object, pictures: dict[str, bytes]) -> bytes:
    import typst

    files = {each.name: each.read_bytes() for each in _TEMPLATES.glob("*.typ")} | pictures
    files["data.json"] = json.dumps(data, ensure_ascii=False).encode(errors="replace")
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        return typst.compile(str(Path(folder, template)), format="pdf", font_paths=_fonts())


def unprintable(text: str) -> str:
    """The characters that no font has, which would be printed as boxes."""
    return "".join(each for each in sorted(set(text)) if not (each.isspace() or _is_printable(each)))


@lru_cache(maxsize=8192)
def _is_printable(character: str) -> bool:
    import typst

    if has_glyph(character):
        return True
    try:
        # Unlike plain PDF, the archival kind refuses a character that it cannot draw.
        typst.compile(
            b"#sys.inputs.character",
            sys_inputs={"character": character},
            font_paths=_fonts(),
            pdf_standards="a-2b",
            timestamp=0,
        )
    except typst.TypstError:
        return False
    return True
