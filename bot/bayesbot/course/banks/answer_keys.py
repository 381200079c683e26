"""A question with its key, solution and known mistakes, for staff."""

from dataclasses import dataclass

from bayes_engine.model.question import Question
from bayes_engine.teaching.mistakes import mistake_name
from bayesbot.course.questions.solutions import Drawing, WorkedSolution, question_drawing, solution_for


@dataclass(frozen=True)
class PartKey:
    # Empty where the question has one part.
    heading: str
    prompt: str
    options: tuple[str, ...]
    worked: WorkedSolution
    mistakes: tuple[str, ...]


@dataclass(frozen=True)
class AnswerKey:
    heading: str
    question: Question
    drawing: Drawing | None
    # One for each scored part.
    parts: tuple[PartKey, ...]


def _part_key(question: Question, index: int) -> PartKey:
    part = question.parts[index]
    mistakes = tuple(
        f"{part.answer.shown_value(each) or 'Any multiple'}: {mistake_name(each.id)}"
        for each in part.answer.known_mistakes
    )
    worked = solution_for(question, index=index)
    return PartKey(question.heading_of(index), part.prompt, part.answer.choices, worked, mistakes)


def answer_key_of(heading: str, question: Question) -> AnswerKey:
    parts = tuple(_part_key(question, index) for index in question.scored)
    return AnswerKey(heading, question, question_drawing(question), parts)
