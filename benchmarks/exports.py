"""Seconds to export 30 versions of 20 problems, and ten times as many. Run `python -m benchmarks exports`."""

import time
from itertools import cycle, islice

from bayes_engine.bank import Problem, load_bank
from bayes_engine.exports import FORMATS, ExportOptions, export_questions
from bayes_problems import FOLDER, SYLLABUS

PROBLEMS = 20
VERSIONS = 30


def selections() -> dict[str, list[Problem]]:
    """Only problems with numbers to draw, so that every version is a different question."""
    banks = [load_bank((FOLDER / f"{topic}.yaml").read_bytes(), f"{topic}.yaml") for topic in SYLLABUS]
    every = (problem for bank in banks for problem in bank.problems.values())
    varied = [each for each in every if each.varied and each.draw(0).final.answer.blanks()]
    pictured = [each for each in varied if each.draw(0).picture]
    return {
        "across the syllabus": varied[:: len(varied) // PROBLEMS][:PROBLEMS],
        "all with pictures": list(islice(cycle(pictured), PROBLEMS)),
    }


def time_export(selection: str, problems: list[Problem], name: str, versions: int) -> None:
    cpu, wall = time.process_time(), time.perf_counter()
    files = export_questions(problems, FORMATS[name], ExportOptions(title="Exam", versions=versions, seed=1))
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    size = (len(files.questions) + len(files.marking or b"")) / 1e6
    print(f"{selection:<22}{name:<8}{len(files.exported):>9}{versions:>9}{cpu:>7.1f}{wall:>8.1f}{size:>6.1f}")


def main() -> None:
    print(f"{'Problems':<22}{'Format':<8}{'exported':>9}{'versions':>9}{'CPU s':>7}{'wall s':>8}{'MB':>6}")
    chosen = selections()
    for selection, problems in chosen.items():
        for name in FORMATS:
            time_export(selection, problems, name, VERSIONS)
    time_export("all with pictures", chosen["all with pictures"], "pdf", 10 * VERSIONS)


if __name__ == "__main__":
    main()
