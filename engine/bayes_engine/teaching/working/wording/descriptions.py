"""A number of the story, in the story's words."""

from dataclasses import replace

from bayes_engine.model.bayes import Update
from bayes_engine.teaching.wording import Words, how_often, listed
from bayes_engine.teaching.working.recognition import Match
from bayes_engine.teaching.working.story_numbers import RIVALS, Meaning, StoryNumber

_AMOUNTS: dict[float, str] = {1: "the share of", 100: "the percentage of"}


class _SomeSignsWords(Words):
    """For only some of the signs, which "this evidence" would not name."""

    @property
    def evidence(self) -> str:
        return listed([self.sign(each) + how_often(each.times) for each in self.update.observations])


def describe(match: Match, update: Update) -> str:
    """A noun phrase, such as "the share of people who have flu"."""
    number = match.number
    w, is_pooled = _words_for(number, update), number.side == RIVALS
    belong = w.others_belong if is_pooled else w.belong(number.side)
    of_side = "of the other hypotheses" if is_pooled else w.of_hypothesis
    after = f"{of_side}, given {w.evidence}" if is_pooled else w.of_hypothesis_given_evidence
    amount = _AMOUNTS.get(match.scale)
    among = f"{amount} all {w.noun}" if amount else f"the number of {w.noun}, out of {match.scale:,.0f},"
    in_percent = ", in percent" if match.scale == 100 else ""
    match number.meaning:
        case Meaning.PRIOR if update.ratios_only:
            return f"the prior probability {of_side}{in_percent}"
        case Meaning.PRIOR:
            return f"{among} {w.who} {belong}"
        case Meaning.RATE:
            chance = "the chance" if match.scale == 1 else "the percent chance"
            return f"{chance} {w.of_evidence_if_false if is_pooled else w.of_evidence_if_true}"
        case Meaning.JOINT:
            return f"{among} {w.who} {belong} and {w.match}"
        case Meaning.EVIDENCE:
            return f"{among} {w.who} {w.match}"
        case Meaning.POSTERIOR:
            return f"the probability {after}{in_percent}"
        case Meaning.PRIOR_ODDS:
            return f"the prior odds {of_side}"
        case Meaning.RATIO:
            upside_down = "" if number.side == update.about else " turned upside down"
            return f"the likelihood ratio of {w.evidence}{upside_down}"
        case Meaning.ODDS:
            return f"the odds {after}"
        case Meaning.ODDS_PLUS_ONE:
            return f"one plus the odds {after}"
        case Meaning.EVERYONE:
            return "the whole" if match.scale == 1 else f"all the {w.noun} together"
        case Meaning.REPEATS:
            return f"the number of times that {w.evidence} came up"
        case Meaning.SIGNS:
            return "the number of pieces of evidence"
        case Meaning.NET_SIGNS:
            return "the number of pieces of evidence left once opposite ones cancel"
        case Meaning.UNANIMOUS:
            return "the likelihood ratio if all the evidence agreed"


def _words_for(number: StoryNumber, update: Update) -> Words:
    """The words of an update about the number's own hypothesis, with only the number's own observations."""
    about = update.about if number.side == RIVALS else number.side
    if about != update.about:
        update = replace(update, about=about)
    if not number.opposite and number.counts in ((), tuple([each.times for each in update.observations])):
        return Words(update)
    signs = tuple(
        replace(sign.flipped if number.opposite else sign, times=times)
        for sign, times in zip(update.observations, number.counts, strict=True)
        if times
    )
    return _SomeSignsWords(replace(update, observations=signs))
