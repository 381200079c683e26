"""The built-in banks, loaded once for all of these tests."""

from bayes_engine.bank import load_bank
from bayes_problems import FOLDER, SYLLABUS

FILES = {topic: FOLDER / f"{topic}.yaml" for topic in SYLLABUS}
BANKS = {topic: load_bank(file.read_bytes(), file.name) for topic, file in FILES.items()}
PROBLEMS = [problem for bank in BANKS.values() for problem in bank.problems.values()]


def name_of(problem):
    return f"{problem.topic}/{problem.id}"
