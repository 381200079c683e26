"""A bank's bytes to a Bank."""

import hashlib
from pathlib import Path, PurePath

from bayes_engine.bank import limits
from bayes_engine.bank.compile.fields import BANK
from bayes_engine.bank.compile.layout import layout_fault
from bayes_engine.bank.compile.markup import markup_advice
from bayes_engine.bank.compile.problem import ProblemCompiler, name_fault
from bayes_engine.bank.draw.problem import Bank, Problem
from bayes_engine.bank.draw.values.templates import reflow, within
from bayes_engine.bank.faults import BankError, Faults, LineError, quote
from bayes_engine.bank.parse.nodes import (
    Mapping,
    Misread,
    Node,
    Scalar,
    Sequence,
    fields,
    prose,
    require_fields,
)
from bayes_engine.bank.parse.reader import read_document

EXTENSIONS = (".yaml", ".yml")


def topic_of(file_name: str) -> str:
    """A bank's topic is its file's name, less the extension."""
    return PurePath(file_name).stem


def topic_fault(file_name: str) -> str | None:
    fault = name_fault(topic := topic_of(file_name))
    return fault and f"A file's name is its topic, and {quote(topic)} {fault}. Give the file another name."


def bank_files(folder: Path) -> list[Path]:
    """The banks in a folder, by name. Hidden files are editors' and operating systems' own."""
    files = (path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    return sorted(path for path in files if path.suffix.lower() in EXTENSIONS)


def load_bank(source: bytes, file_name: str) -> Bank:
    """Raises BankError with every fault that can be found without drawing."""
    faults = Faults(file_name)
    bank = read_bank(source, faults)
    if faults.count:
        raise BankError(faults.sorted())
    return bank


def read_bank(source: bytes, faults: Faults) -> Bank:
    """The bank, less any problems with faults. Raises BankError where nothing can be read."""
    topic, version = topic_of(faults.file), hashlib.sha256(source).hexdigest()[:12]
    if fault := topic_fault(faults.file):
        faults.add(1, fault)
    root = read_document(source, faults)
    if not isinstance(root, Mapping):
        raise faults.stop(root.line, "This is not a bank. Start it with 'title: ...' and then 'problems:'.")
    written = fields(root, BANK, "a bank", faults)
    require_fields(written, BANK, "The bank", root.line, faults)
    title = _words(written, "title", limits.MAX_TITLE, faults)
    description = _words(written, "description", limits.MAX_DESCRIPTION, faults)
    lesson = _words(written, "lesson", limits.MAX_LESSON, faults)
    problems: dict[str, Problem] = {}
    with faults:
        problems = _problems(written["problems"], topic, version, faults) if "problems" in written else {}
    texts = (node for node in written.values() if isinstance(node, Scalar) and not faults.count)
    advice = [each for node in texts for each in markup_advice(node)]
    if fault := layout_fault(lesson):
        advice.append((written["lesson"].line, fault))
    return Bank(topic, " ".join(title.split()), description, lesson, version, advice, source, problems)


def _words(written: dict[str, Node], key: str, limit: int, faults: Faults) -> str:
    if key in written:
        with faults:
            node = prose(written[key], key)
            return within(
                reflow(node.text) if len(node.text) < 3 * limit else node.text, limit, key, node.line
            )
    return ""


def _problems(node: Node, topic: str, version: str, faults: Faults) -> dict[str, Problem]:
    if isinstance(node, Misread):
        raise LineError(node.line, node.message)
    if not isinstance(node, Sequence) or not node.items:
        raise LineError(node.line, "'problems' is not a list of problems. Start each one with '- id: ...'.")
    if len(node.items) > limits.MAX_PROBLEMS:
        message = (
            f"The bank has {len(node.items):,} problems; the limit is {limits.MAX_PROBLEMS:,}. Split it."
        )
        raise LineError(node.line, message)
    problems: dict[str, Problem] = {}
    lines: dict[str, int] = {}
    size = 0
    for item in node.items:
        with faults:
            compiler = ProblemCompiler(item, faults)
            if compiler.id and compiler.id.casefold() in lines:
                first = lines[compiler.id.casefold()]
                faults.add(
                    compiler.id_line,
                    f"The id {quote(compiler.id)} is repeated from line {first}. Rename one.",
                )
            elif compiler.id:
                lines[compiler.id.casefold()] = compiler.id_line
            if problem := compiler.compile(topic, version):
                problems[problem.id] = problem
            if (size := size + compiler.size) > limits.MAX_BANK_SIZE:
                limit = f"{limits.MAX_BANK_SIZE:,} numbers, names, signs and placeholders"
                raise faults.stop(item.line, f"The bank passes the limit of {limit}. Split it.")
    return problems
