"""A question as every format needs it: the words, the blanks, and what to tell the student afterwards."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from bayes_engine import diagrams
from bayes_engine.answers import Calculation, Mistake
from bayes_engine.answers.blanks import Blank, OptionsBlank
from bayes_engine.answers.numbers.estimate import POSTERIOR
from bayes_engine.model.bayes import Update
from bayes_engine.model.question import Part, Picture, Question, Role
from bayes_engine.teaching.explanations.solution import whole_solution
from bayes_engine.teaching.mistakes import feedback, mistake_name

_ON_OWN_NUMBERS = "On your own numbers, what does your first probability become after this evidence?"


@dataclass(frozen=True)
class ExportedPicture:
    """It shows the question's data, and not the answer."""

    update: Update
    kind: Picture

    def png(self) -> bytes:
        return diagrams.draw(self.update, self.kind, solved=False)

    def alt_text(self) -> str:
        return diagrams.alt_text(self.update, self.kind, solved=False)


@dataclass(frozen=True)
class ExportedPart:
    part: Part
    # Such as "(a)". A question's only part has none.
    letter: str
    # The author's note on the question, which follows the last solution.
    note: str

    @property
    def prompt(self) -> str:
        """The bot words the last question on a student's estimates only once it has them."""
        answer = self.part.answer
        is_posterior = isinstance(answer, Calculation) and answer.formula == POSTERIOR
        return _ON_OWN_NUMBERS if is_posterior else self.part.prompt

    @property
    def points(self) -> float:
        return self.part.points if self.part.role is Role.SCORED else 0

    @cached_property
    def blanks(self) -> tuple[Blank, ...]:
        return self.part.answer.blanks()

    @property
    def solution(self) -> str:
        """Empty for an estimate, which is the student's own."""
        texts = (whole_solution(self.part), self.note) if self.part.role is Role.SCORED else ()
        return "\n\n".join(filter(None, texts))

    def feedback(self, mistake: Mistake) -> str:
        """For a student who made this mistake."""
        return feedback(self.part, mistake.id)

    def option_feedback(self, blank: OptionsBlank, index: int) -> str:
        """For a student who picked this option."""
        named = (self.feedback(each) for each in blank.mistakes if each.value == index)
        own = self.part.answer.feedback_on(blank.options[index])
        return " ".join(dict.fromkeys(filter(None, (own, *named))))

    def explained(self, mistake_id: str) -> str:
        """For a list of wrong answers: the mistake's name, and its author's words if there are any."""
        words = next(each.feedback for each in self.part.answer.known_mistakes if each.id == mistake_id)
        return f"{mistake_name(mistake_id)}. {words}" if words else mistake_name(mistake_id)


@dataclass(frozen=True)
class ExportedQuestion:
    question: Question

    @property
    def story(self) -> str:
        return self.question.text

    @cached_property
    def parts(self) -> tuple[ExportedPart, ...]:
        parts = self.question.parts
        return tuple(
            ExportedPart(
                part,
                f"({letters(index)})" if len(parts) > 1 else "",
                self.question.note if part is self.question.final else "",
            )
            for index, part in enumerate(parts)
        )

    @property
    def picture(self) -> ExportedPicture | None:
        update, kind = self.question.final.update, self.question.picture
        return ExportedPicture(update, kind) if update and kind else None


def letters(index: int) -> str:
    """From 0: a, b... z, aa, ab..."""
    before, last = divmod(index, len(ascii_lowercase))
    return (letters(before - 1) if before else "") + ascii_lowercase[last]
