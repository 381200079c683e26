"""A part's worked solution and its picture. Whether someone may see them is not decided here."""

from dataclasses import dataclass, replace

from bayes_engine import diagrams
from bayes_engine.model.bayes import Update
from bayes_engine.model.question import Part, Picture, Question
from bayes_engine.teaching.explanations import Way, ways, worked_solution


@dataclass(frozen=True, slots=True)
class Drawing:
    update: Update
    picture: Picture
    solved: bool


@dataclass(frozen=True, slots=True)
class WorkedSolution:
    """A part's worked solution, and the other ways to tell and draw it."""

    answer: str
    text: str
    way: Way | None = None
    ways: tuple[Way, ...] = ()
    pictures: tuple[Picture, ...] = ()
    drawing: Drawing | None = None
    # Which part it solves, counting from 1, where there are several.
    number: int | None = None

    @property
    def title(self) -> str:
        return f"Solution to part {self.number}" if self.number else "Solution"


def question_drawing(question: Question) -> Drawing | None:
    update = question.final.update
    return Drawing(update, question.picture, False) if update and question.picture else None


def solution_of(
    part: Part, way: Way | None = None, *pictures: Picture | None, note: str = ""
) -> WorkedSolution:
    """Told in that way, and drawn as the first of those pictures, as far as they suit the part."""
    update = part.update
    tellings = ways(update) if update else ()
    suitable = diagrams.suitable(update) if update else ()
    way = way if way in tellings else next(iter(tellings), None)
    picture = next((each for each in (*pictures, *suitable) if each in suitable), None)
    text = "\n\n".join(filter(None, (worked_solution(part, way), note)))
    drawing = Drawing(update, picture, True) if update and picture else None
    return WorkedSolution(part.answer.shown_key(), text, way, tellings, suitable, drawing)


def solution_for(
    question: Question, way: Way | None = None, picture: Picture | None = None, index: int = -1
) -> WorkedSolution:
    """That of the part at `index`. The author's note comes with the last."""
    part = question.parts[index]
    note = question.note if part is question.final else ""
    worked = solution_of(part, way, picture, question.picture, note=note)
    several = len(question.scored) > 1
    return replace(worked, number=question.number_of(index % len(question.parts))) if several else worked
