"""The queries behind the analysis of a student's guesses."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from bayesbot.store.queries import a, attempts, own_questions, q, questions
from bayesbot.store.rows import StoredQuestion
from bayesbot.store.states import Mode
from bayesbot.store.transaction import Query, Transaction, reader


@dataclass(frozen=True, slots=True)
class GuessedQuestion:
    """A question, and the exact number that was guessed."""

    question: StoredQuestion
    value: str


_guessed = (
    select(q.body, a.value)
    .select_from(questions.join(attempts, a.question == q.id))
    .where(*own_questions, q.mode == Mode.GUESS.value, a.counted)
)
_LATEST = Query(_guessed.order_by(a.id.desc()).limit(bindparam("most")), reader(GuessedQuestion))
_OF_RUN = Query(_guessed.where(q.activity == bindparam("run")).order_by(q.id), reader(GuessedQuestion))


def latest_guesses(tx: Transaction, course: int, student: int, most: int) -> list[GuessedQuestion]:
    return tx.rows(_LATEST, course=course, student=student, most=most)


def guesses_of_run(tx: Transaction, course: int, student: int, run: int) -> list[GuessedQuestion]:
    return tx.rows(_OF_RUN, course=course, student=student, run=run)
