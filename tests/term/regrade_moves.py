"""Staff regrade."""

import re
from copy import deepcopy

import pytest

from bayesbot.course.errors import Refusal
from bayesbot.course.homework import changes, regrading
from bayesbot.course.homework.regrading import Remedy
from tests.term.confirming import Roughly, press_now_or_later, written
from tests.term.model import STUDENTS, Forbidden, has_fallen
from tests.term.term import move


def _regraded(model, number, remedy, position, lower):
    """The model as a regrade would leave it."""
    # Since the preview, it may have been deleted or given fewer questions.
    if number not in model.homework or (position or 0) >= len(model.homework[number].problems):
        raise Forbidden
    after = deepcopy(model)
    homework = after.homework[number]
    if remedy is Remedy.RECOMPUTE:
        if homework.for_mastery and (position is None or not lower):
            raise Forbidden
        for question in after.asked:
            if question.homework == number and position in (None, question.position):
                after.recompute(homework, question, lower)
        if lower:
            homework.rulings.pop(position, None)
    elif position is None or (
        remedy is Remedy.DROP and homework.rulings.get(position) == "credit" and not lower
    ):
        raise Forbidden
    else:
        homework.rulings[position] = "credit" if remedy is Remedy.CREDIT else "drop" if lower else "kind drop"
    if not homework.counted:
        raise Forbidden
    old, new = model.shares(), after.shares()
    if not lower and any(has_fallen(old[each], new[each]) for each in old):
        raise Forbidden
    return after


def _assert_shows(plan, before, after, number):
    """A preview lists each score that would read differently, and no other."""
    expected, up, down = [], 0, 0
    old, new = before.homework[number], after.homework[number]
    for student in filter(new.is_for, sorted(set(STUDENTS) - new.excused)):
        was, will_be = before.share(old, student), after.share(new, student)
        up, down = up + has_fallen(will_be, was), down + has_fallen(was, will_be)
        if (was, was * old.out_of) != pytest.approx((will_be, will_be * new.out_of)):
            expected.append(Roughly(f"{student}: {written(was, old)} → {written(will_be, new)}"))
    assert expected == [re.sub(r" \(\d+%\)(\..*)?", "", line) for line in plan.changes]
    assert re.search(rf"\b{up} scores? up, {down} down", plan.summary)


@move(7)
def regrade(term):
    homework = term.some_homework()
    remedy = term.pick([Remedy.CREDIT, Remedy.DROP, *[Remedy.RECOMPUTE] * 5])
    position = term.pick([None, *range(len(homework.problems)), *homework.rulings])
    options = homework.id, remedy, position, term.chance(0.5)
    term.note("regrade", *options)

    def planned():
        number = None if position is None else position + 1
        return term.staff(
            regrading.plan, term.staff(regrading.request, homework.id, remedy, number, options[3])
        )

    def preview_or_apply(shown=None):
        try:
            after = _regraded(term.model, *options)
        except Forbidden:
            with pytest.raises(Refusal):
                planned()
            return
        outcome = planned()
        if shown:
            term.note("apply", *options)
            outcome = term.staff(regrading.apply, outcome, shown.fingerprint)
        if isinstance(outcome, changes.Receipt):
            _assert_shows(shown, term.model, after, homework.id)
            term.announced.update((homework.id, line.partition(":")[0]) for line in shown.changes)
            term.model = after
            return
        _assert_shows(outcome, term.model, after, homework.id)
        if outcome.changed:
            assert not shown or outcome.fingerprint != shown.fingerprint
            press_now_or_later(term, lambda: preview_or_apply(outcome))
        else:
            assert _progress(after) == _progress(term.model)

    preview_or_apply()


def _progress(model):
    return [(each.key, each.tries, each.solved_at, each.withdrawn) for each in model.asked]
