"""A QTI package for Canvas: a quiz with a group for each problem, which picks one of its variants."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bayes_engine.answers.blanks import NumberBlank
from bayes_engine.exports.canvas_items import choice_item, numerical_item
from bayes_engine.exports.description import ExportedPart, ExportedQuestion
from bayes_engine.exports.file_format import ExportOptions, FileFormat, VariantGroup
from bayes_engine.exports.lms import add, marked_blanks, xml_file
from bayes_engine.exports.markup import image_html, lettered, to_html

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_SETTINGS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


@dataclass(frozen=True)
class CanvasVariant:
    """Groups cannot share a draw, so each part is an item that stands alone."""

    parts: Sequence[ExportedPart]
    items: Sequence[Element]
    # By their paths in the package.
    images: dict[str, bytes]


def convert(question: ExportedQuestion) -> CanvasVariant:
    marked = [marked_blanks(part) for part in question.parts]
    text, images, items = to_html(question.story), {}, []
    if picture := question.picture:
        png = picture.png()
        path = f"images/{_digest(png)}.png"
        images[path] = png
        text += image_html(f"$IMS-CC-FILEBASE$/{path}", picture.alt_text())
    for part, blanks in zip(question.parts, marked, strict=True):
        # A part may build on the wording of those before it, so they are shown too.
        text += to_html(lettered(part.letter, part.prompt))
        only = f"Answer only {part.letter} here. The numbers may differ from those in other questions."
        asking = text + (f"<p><strong>{only}</strong></p>" if part.letter else "")
        # An item takes one number, so each variant of a list asks for one of them.
        blank = blanks[question.question.seed % len(blanks)]
        if isinstance(blank, NumberBlank):
            items.append(numerical_item(part, blank, asking))
        else:
            items.append(choice_item(part, blank, asking))
    return CanvasVariant(question.parts, items, images)


def write(groups: Sequence[VariantGroup[CanvasVariant]], options: ExportOptions) -> tuple[bytes, None]:
    # Canvas overwrites whatever it has imported under the same id, so another export needs another.
    contents = [(each.name, each.problem.version, len(each.variants)) for each in groups]
    quiz = f"q{_digest(repr((options.title, options.seed, contents)).encode())}"
    images = {path: png for group in groups for each in group.variants for path, png in each.images.items()}
    files = {
        "imsmanifest.xml": _manifest(quiz, images),
        f"{quiz}/{quiz}.xml": _assessment(quiz, options.title, groups),
        f"{quiz}/assessment_meta.xml": _settings(quiz, options.title, groups),
        **images,
    }
    package = io.BytesIO()
    with ZipFile(package, "w") as archive:
        for path, content in files.items():
            # Unlike a bare name, a ZipInfo is not stamped with the time.
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
    return package.getvalue(), None


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:24]


def _assessment(quiz: str, title: str, groups: Sequence[VariantGroup[CanvasVariant]]) -> bytes:
    root = Element("questestinterop", xmlns=_QTI)
    sections = add(add(root, "assessment", ident=quiz, title=title), "section", ident="root_section")
    for number, group in enumerate(groups, 1):
        for index, part in enumerate(group.variants[0].parts):
            ident = f"{quiz}_{number}_{index + 1}"
            section = add(sections, "section", ident=ident, title=f"{group.name} {part.letter}".rstrip())
            selection = add(section, "selection_ordering/selection")
            add(selection, "selection_number", 1)
            add(selection, "selection_extension/points_per_item", f"{part.points:g}")
            for version, variant in enumerate(group.variants, 1):
                # A problem's id could hint at its answer, and students may see an item's title.
                name = f"Question {number}{part.letter}, version {version}"
                variant.items[index].attrib.update(ident=f"{ident}_{version}", title=name)
                section.append(variant.items[index])
    return xml_file(root)


def _settings(quiz: str, title: str, groups: Sequence[VariantGroup[CanvasVariant]]) -> bytes:
    root = Element("quiz", identifier=quiz, xmlns=_SETTINGS)
    add(root, "title", title)
    add(root, "quiz_type", "assignment")
    add(root, "shuffle_answers", "true")
    add(root, "points_possible", f"{sum(group.problem.points for group in groups):g}")
    return xml_file(root)


def _manifest(quiz: str, images: Iterable[str]) -> bytes:
    root = Element("manifest", identifier=f"{quiz}_manifest", xmlns=_PACKAGE)
    metadata = add(root, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(root, "organizations")
    resources = add(root, "resources")
    questions = add(resources, "resource", identifier=quiz, type="imsqti_xmlv1p2")
    add(questions, "file", href=f"{quiz}/{quiz}.xml")
    add(questions, "dependency", identifierref=f"{quiz}_settings")
    others = [(f"{quiz}_settings", _SETTINGS_TYPE, f"{quiz}/assessment_meta.xml")]
    others += ((f"i{_digest(path.encode())}", "webcontent", path) for path in images)
    for identifier, kind, path in others:
        add(add(resources, "resource", identifier=identifier, type=kind, href=path), "file", href=path)
    return xml_file(root)


FORMAT = FileFormat(
    extension=".zip",
    usual_versions=20,
    advice="In Canvas, open Settings, choose Import Course Content and QTI .zip file, and upload it.",
    convert=convert,
    write=write,
)
