"""Grade an answer to a part, together with its working."""

import re
from dataclasses import replace
from math import isclose

from bayes_engine.answers import Outcome, Quantity, Slip, SlipKind, Verdict
from bayes_engine.answers.answer import Earlier
from bayes_engine.answers.grading.misses import KEEP_MORE_DIGITS
from bayes_engine.answers.numbers.numeric import NumericAnswer
from bayes_engine.model.bayes import Ask, Update
from bayes_engine.model.parts.follow_through import EarlierParts, with_follow_through
from bayes_engine.model.question import Part
from bayes_engine.teaching.working import Diagnosis, Finding, read_working, rounding_explains
from bayes_engine.teaching.working.asks import is_readable

_TWO_NUMBERS = re.compile(r"\d(?:[^\d.,]|[.,](?!\d))+[.,]?\d")
_LONE_PAIR = re.compile(r"\D*([\d.,]+) ?(?:[/:]|in|to|out of) ?[\d.,]+\D*")


def grade_part(
    part: Part,
    typed: str,
    *,
    working: str = "",
    earlier: Earlier = (),
    earlier_parts: EarlierParts = (),
    graded: bool = False,
) -> Verdict:
    """The verdict on what was typed as the answer. Arithmetic in it is read as working too.

    `earlier` has the values of the estimates or steps that lead up to the part. An answer that follows from
    the student's own answers to `earlier_parts` is credited.

    In `graded` work, an answer that may cost no try learns nothing from its working, a wrong one does not
    learn how near it is, and a slip is told in its safe words.
    """
    verdict = part.answer.grade(typed, earlier)
    if earlier_parts:
        verdict = with_follow_through(part, typed, verdict, earlier_parts)
    if verdict.outcome is Outcome.CLOSE and not verdict.gap_explained:
        verdict = _near_miss(part, verdict, graded)
    if not working and not _holds_working(typed, verdict):
        return verdict
    if graded:
        return _with_graded_working(part, verdict, typed, working)
    return _with_diagnosis(part, verdict, _diagnose(part, verdict, typed, working))


def can_check_set_up(part: Part) -> bool:
    """Whether working for this part is compared with its key. In any other, only a false "=" is found."""
    return _known_update(part) is not None


def _near_miss(part: Part, verdict: Verdict, graded: bool) -> Verdict:
    # A study's share is one division of whole counts, with nothing to round on the way.
    update = _known_update(part) if part.update and is_readable(part.update) else None
    if update and verdict.value is not None and rounding_explains(update, verdict.value):
        return replace(verdict, note=KEEP_MORE_DIGITS, gap_explained=True)
    return _as_wrong(verdict) if graded else verdict


def _as_wrong(verdict: Verdict, mistakes: tuple[str, ...] = (), slip: Slip | None = None) -> Verdict:
    return Verdict(Outcome.WRONG, verdict.read_as, verdict.value, mistakes, values=verdict.values, slip=slip)


def _holds_working(typed: str, verdict: Verdict) -> bool:
    """A quick test that spares plain answers the reader. A wrong 102/176 is working, but 1 in 11 is not.

    Nor is a fraction that a known mistake gives: 83/100 is how some write the story's 83%.
    """
    if not _TWO_NUMBERS.search(typed):
        return False
    pair = _LONE_PAIR.fullmatch(typed)
    return not pair or (verdict.outcome is not Outcome.CORRECT and pair[1] != "1" and not verdict.mistakes)


def _known_update(part: Part) -> Update | None:
    """The part's update, if the reader knows the sound routes from it to this part's key."""
    update, answer = part.update, part.answer
    if update and update.ask is Ask.PREDICTIVE_VALUE:
        # It is the posterior, in a population that is the study.
        update = replace(update, ask=Ask.POSTERIOR, parameters=None)
    if update and isinstance(answer, Quantity) and is_readable(update):
        return update if answer.unit is update.target.unit and answer.key == update.answer else None
    return None


def _diagnose(part: Part, verdict: Verdict, typed: str, working: str, *, graded: bool = False) -> Diagnosis:
    answer = part.answer
    if not isinstance(answer, NumericAnswer):
        return read_working(None, "" if answer.choices else working)
    # An answer that follows from an earlier slip has another key than the update's.
    update = None if verdict.follows else _known_update(part)
    tolerance = answer.tolerance if isinstance(answer, Quantity) else None
    lines, last = (working, typed) if working.strip() else (typed, "")
    return read_working(update, lines, answer=last, tolerance=tolerance, graded=graded)


def _with_graded_working(part: Part, verdict: Verdict, typed: str, working: str) -> Verdict:
    if verdict.outcome is Outcome.UNREADABLE:
        return verdict
    if verdict.outcome is Outcome.CLOSE:
        if not _is_fault(_diagnose(part, verdict, typed, working)):
            return verdict
        verdict = _as_wrong(verdict)
    diagnosis = _diagnose(part, verdict, typed, working, graded=verdict.outcome is Outcome.WRONG)
    told = _with_diagnosis(part, verdict, diagnosis)
    # A rounding slip is found here only in a set-up that is right to three digits, which no guess is.
    if told.outcome is Outcome.CLOSE:
        return replace(told, slip=None)
    return replace(told, slip=replace(told.slip, message=told.slip.safe_message)) if told.slip else told


def _is_fault(diagnosis: Diagnosis) -> bool:
    """Whether the working has a slip that more digits would not mend."""
    return diagnosis.slip is not None and diagnosis.slip.kind is not SlipKind.ROUNDING


def _with_diagnosis(part: Part, verdict: Verdict, diagnosis: Diagnosis) -> Verdict:
    """Working outranks a coincidence of value, but never takes credit away."""
    slip = diagnosis.slip
    if verdict.outcome in (Outcome.CORRECT, Outcome.UNREADABLE):
        return replace(verdict, slip=slip) if _is_fault(diagnosis) else verdict
    if slip and not _is_fault(diagnosis):
        return replace(
            verdict, outcome=Outcome.CLOSE, mistakes=(), note=KEEP_MORE_DIGITS, gap_explained=True, slip=slip
        )
    if slip:
        return _as_wrong(verdict, _mistakes_made(part, diagnosis), slip)
    if diagnosis.finding in (Finding.NO_WORKING, Finding.SOUND) or verdict.gap_explained:
        return verdict
    made = _mistakes_made(part, diagnosis)
    if made:
        return _as_wrong(verdict, made)
    return replace(verdict, mistakes=(), no_repair_fits=diagnosis.finding is Finding.UNEXPLAINED)


def _mistakes_made(part: Part, diagnosis: Diagnosis) -> tuple[str, ...]:
    """Those that the reader names, and any other whose exact value the set-up comes to."""
    slip, value, known = diagnosis.slip, diagnosis.value, part.answer.known_mistakes
    if value is None:
        return ()
    exact = [
        each.id for each in known if isclose(given := float(each.value), value) or isclose(given * 100, value)
    ]
    if not slip:
        return tuple(exact)
    # The reader has already judged the catalogue's mistakes, apart from those that only a kind can derive.
    # It does not know those of a study's table, such as adding along the wrong side.
    update = part.update
    is_judged = exact and update and update.ask is not Ask.PREDICTIVE_VALUE
    judged = {each.id for each in update.target.solution().mistakes} if update and is_judged else set()
    return tuple(each.id for each in known if each.id == slip.mistake or each.id in set(exact) - judged)
