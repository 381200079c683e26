"""Banks and their problems, ready to draw questions from."""

import zlib
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from bayes_engine.answers import Answer
from bayes_engine.bank.draw.redrawing import Redrawing
from bayes_engine.bank.draw.survey import Survey
from bayes_engine.bank.draw.values.cache import DrawCache
from bayes_engine.bank.draw.values.scope import Scope
from bayes_engine.bank.draw.variants.generator import Generator, Variant
from bayes_engine.bank.draw.variants.part import PartGenerator, SolvedPart
from bayes_engine.bank.faults import BankError, Fault, LineError, quote
from bayes_engine.model.estimates import estimate_parts
from bayes_engine.model.question import Part, Question
from bayes_engine.model.solution import Step
from bayes_engine.model.solving import coarse_answers

# A class works on one topic at a time, so the same picks come round again and again.
# This holds about 2,000 usual variants.
_RECENT = DrawCache(300_000)


@dataclass(frozen=True, eq=False)
class Problem:
    topic: str
    id: str
    # That of its last part.
    kind: str
    level: int
    version: str
    file: str = field(repr=False)
    # What compiling it found that `check` should pass on: a line and a message.
    advice: list[tuple[int, str]] = field(repr=False)
    generator: Generator = field(repr=False)

    def draw(self, seed: int) -> Question:
        """The question for this seed, which is the same in any process."""
        try:
            variant = self._survey.best_variant(Random(self.own_seed(seed)))
        except LineError as error:
            raise self._failure(error.line, error.message) from None
        return self.question(variant, seed)

    def redraw(self, question: Question) -> Question:
        """This problem, solved with what was drawn for an earlier question. May raise BankError."""
        try:
            return self.question(Redrawing(self.generator, question).variant(), question.seed)
        except LineError as error:
            raise self._failure(error.line, error.message) from None

    @property
    def points(self) -> float:
        return float(sum(part.points for part in self.generator.parts))

    @cached_property
    def varied(self) -> bool:
        """Whether one student's answer is unlikely to be right for another, in every part."""
        return all(self.varied_parts)

    @property
    def varied_parts(self) -> tuple[bool, ...]:
        """The same for each scored part, in order."""
        return self._survey.varied_parts

    @property
    def mistake_ids(self) -> frozenset[str]:
        """The mistakes that its questions can expose, going by a few of them."""
        return self._survey.mistake_ids

    @property
    def combinations(self) -> int:
        return self.generator.combinations

    @cached_property
    def _survey(self) -> Survey:
        return Survey(self.generator, self.own_seed(0), _RECENT)

    def question(self, variant: Variant, seed: int) -> Question:
        parts: list[Part] = []
        random = None
        for generator, solved in zip(self.generator.parts, variant.parts, strict=True):
            solution = solved.solution
            answer = generator.answer(solved, coarse_answers(solution.update) if solution.update else ())
            if solution.choices:
                # Only random() is promised to be the same in every version of Python.
                random = random or Random(self.own_seed(~seed))
                answer = answer.shuffled(random.random)
            if solution.estimates:
                parts += estimate_parts(solution, generator.tolerance, solved.text)
            parts.append(_scored_part(generator, solved, answer, variant.scope))
        return Question(
            topic=self.topic,
            problem=self.id,
            version=self.version,
            seed=seed,
            text=variant.text,
            values=variant.scope.stored(),
            parts=tuple(parts),
            hint=variant.hint,
            note=variant.note,
            picture=self.generator.picture,
        )

    def own_seed(self, seed: int) -> int:
        """With the id mixed in, so that problems with the same ranges do not draw the same numbers."""
        return seed << 32 | zlib.crc32(self.id.encode())

    def _failure(self, line: int, message: str) -> BankError:
        return BankError([Fault(self.file, line, f"Problem {quote(self.id)}: {message}")])


def _scored_part(generator: PartGenerator, solved: SolvedPart, answer: Answer, scope: Scope) -> Part:
    solution = solved.solution
    return Part(
        prompt=solved.text,
        answer=answer,
        points=float(generator.points),
        kind=generator.kind.name,
        update=solution.update,
        steps=tuple(map(Step.as_guided_step, solution.steps)),
        solution=solution.text,
        hint=solved.hint,
        formula=generator.formula_at(scope),
    )


@dataclass(frozen=True, eq=False)
class Bank:
    topic: str
    title: str
    description: str
    lesson: str
    version: str
    advice: list[tuple[int, str]] = field(repr=False)
    source: bytes = field(repr=False)
    problems: dict[str, Problem] = field(repr=False)
