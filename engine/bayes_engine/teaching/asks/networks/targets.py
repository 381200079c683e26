"""The thing asked of a table that a network has filled."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from bayes_engine.answers import Mistake
from bayes_engine.model.bayes import Ask, Number, Update
from bayes_engine.model.network.events import Conditional, Facts, events_of, together
from bayes_engine.model.network.query import NetworkQuery, TablePlan
from bayes_engine.model.network.working import Summations
from bayes_engine.model.question import Picture
from bayes_engine.model.solution import Step
from bayes_engine.notation import write
from bayes_engine.teaching.asks.evidence import TotalProbability
from bayes_engine.teaching.asks.joint import Joint
from bayes_engine.teaching.asks.networks import lines
from bayes_engine.teaching.asks.networks.mistakes import explaining_away, network_mistakes, reported
from bayes_engine.teaching.asks.networks.steps import NetworkSteps
from bayes_engine.teaching.asks.networks.wording import NetworkWords
from bayes_engine.teaching.asks.number_target import NumberTarget
from bayes_engine.teaching.asks.odds import PosteriorOdds
from bayes_engine.teaching.asks.posterior import Posterior
from bayes_engine.teaching.asks.target import Ending
from bayes_engine.teaching.explanations.counts import Headcount
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.wording import Words

# These misread a rate in the story, so they do not arise where the rates have to be worked out.
_OF_STATED_RATES = {"specificity_swapped", "false_alarm_complement", "likelihood_difference"}
# The network's own mistakes say these in its terms.
_RENAMED = {"independence_assumed"}
_ADVICE = {
    "explaining_away_missed": (
        "leave out {target.other_explanation}",
        "That makes the evidence likelier for another reason, so it says less about the cause in question. "
        "Find the chance of the evidence again, given everything else that is known.",
    ),
    "known_event_ignored": (
        "leave out {target.already_known}",
        "That is known too, and it changes the answer. Use only the cases that fit it.",
    ),
    "hidden_event_assumed": (
        "take as certain {target.assumed}",
        "The evidence only makes that likelier. Take both possibilities, each with its chance, and add.",
    ),
}


class NetworkTarget(NumberTarget):
    """Adds the working that fills the table to the table's own target, of the class `of_table`."""

    of_table: ClassVar[type[NumberTarget]]

    def __init__(self, update: Update, query: NetworkQuery) -> None:
        super().__init__(update)
        self.query = query
        self.plain = (PosteriorOdds if query.in_odds else self.of_table)(update)
        self.unit, self.verb = self.plain.unit, self.plain.verb

    @property
    def plan(self) -> TablePlan:
        return self.query.plan

    @property
    def key(self) -> Number:
        return self.plain.key

    def tell(self, narration: Narration, way: Way) -> Telling:
        return self.plain.tell(narration, way)

    def ladder_working(self) -> str:
        return self.plain.ladder_working()

    def is_counted(self) -> bool:
        return bool(self.plan.signs)

    def from_counts(self, hits: int, others: int, population: int) -> Fraction | None:
        return self.plain.from_counts(hits, others, population)

    @property
    def cases(self) -> list[Facts]:
        """The rows of the table that the answer needs."""
        return self.plan.cases

    def row(self, case: Facts) -> list[Conditional]:
        """Its prior and its likelihoods."""
        return [self.plan.prior(case), *(self.plan.likelihood(sign, case) for sign in self.plan.signs)]

    @property
    def entries(self) -> list[Conditional]:
        """The priors and then the likelihoods, simplified."""
        columns = zip(*map(self.row, self.cases), strict=True)
        return [self.query.network.simplified(entry) for column in columns for entry in column]

    @cached_property
    def sums(self) -> Summations:
        sums = Summations(self.query.network)
        for entry in self.entries:
            sums.add(entry)
        return sums

    def work(self) -> int:
        return 100 + (1 << len(self.query.network.events))

    def asked(self, words: Words) -> str:
        chance = NetworkWords(self.query, words).of(Conditional(self.query.asked, self.query.seen))
        return f"the {'odds' if self.query.in_odds else 'probability'} {chance}"

    def subject(self, words: Words) -> str:
        return self.asked(words) + "," * bool(self.query.seen)

    def mistakes(self) -> tuple[Mistake, ...]:
        is_stated = all(map(self.query.network.is_stated, self.entries))
        unfit = _RENAMED if is_stated else _RENAMED | _OF_STATED_RATES
        return *network_mistakes(self.query), *(
            each for each in self._table_mistakes() if each.id not in unfit
        )

    def _table_mistakes(self) -> Iterable[Mistake]:
        return self.plain.mistakes()

    def _known(self, facts: Facts, otherwise: str) -> str:
        """For the next three properties, which are the fields of `_ADVICE`."""
        return NetworkWords(self.query, Words(self.update)).known(facts) if facts else otherwise

    @property
    def other_explanation(self) -> str:
        return self._known(explaining_away(self.query), "the other cause")

    @property
    def already_known(self) -> str:
        return self._known(self.plan.known, "something that is known")

    @property
    def assumed(self) -> str:
        return self._known(reported(self.query), "an unknown event")

    def hint(self, words: Words) -> str:
        said = NetworkWords(self.query, words)
        start = f"Think only of the {said.those_with(self.plan.known)}. " if self.plan.known else ""
        hidden = {event for each in self.sums.found.values() if not each.is_share for event in each.over}
        if hidden := hidden | events_of(self.cases[0]) - events_of(self.query.asked):
            return (
                f"{start}You are not told {said.about(hidden)}. Take each possibility in turn, "
                "multiply the chances along the arrows, and add."
            )
        return start + self._table_hint(words)

    def _table_hint(self, words: Words) -> str:
        return self.plain.hint(words)

    def surely_has_steps(self) -> bool:
        return True

    def steps(self, words: Words) -> Iterable[Step]:
        if not self.sums.found and self.plan.signs:
            *opening, last = self.plain.steps(words)
            return [*opening, self.last_step(words, last.formula)]
        steps = NetworkSteps(NetworkWords(self.query, words), self.sums, self.entries)
        formula = self._finish(steps)
        return [*steps.steps, self.last_step(words, formula)]

    def _finish(self, steps: NetworkSteps) -> str:
        """Add any steps that the table needs, and return the formula of the answer."""
        return " + ".join(steps.product(self.row(case)) for case in self.cases)

    def ways(self) -> tuple[Way, ...]:
        """Rates that have been worked out make awkward counts, so the formula then comes first."""
        ways = self.plain.ways()
        return tuple(sorted(ways, key=lambda way: way is not Way.FORMULA)) if self.sums.found else ways

    def preface(self, narration: Narration) -> list[str]:
        said, figures = NetworkWords(self.query, narration.words), narration.figures
        opening = [*lines.left_out(said, self.sums), *lines.summed_out(said, self.sums, figures)]
        if self.plan.known and self.plan.signs:
            kept = said.those_with(self.plan.known)
            opening += [f"Keep only the {kept}. Every chance below is among those.", ""]
        return [*opening, *super().preface(narration)]

    def pictures(self) -> tuple[Picture, ...]:
        return Picture.NETWORK, *self.plain.pictures()

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        ending = self.plain.ending(name, observed, count)
        return ending._replace(
            subject=ending.subject + ", with all else that is known" * bool(self.plan.known)
        )


class NetworkPosterior(NetworkTarget):
    of_table = Posterior
    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE

    def _finish(self, steps: NetworkSteps) -> str:
        network, answers = self.query.network, []
        for case in self.cases:
            chance = Conditional(together(case, *self.plan.signs), self.plan.known)
            prompt = f"What is the probability {steps.said.of(chance)}? Multiply the prior by the likelihood."
            answers.append(
                steps.add(Step(prompt, key=network.chance(*chance), formula=steps.product(self.row(case))))
            )
        own, other = answers
        return f"{own} / {other}" if self.query.in_odds else f"{own} / ({own} + {other})"


class NetworkOdds(NetworkPosterior):
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {**PosteriorOdds.advice, **_ADVICE}


class NetworkTotal(NetworkTarget):
    of_table = TotalProbability
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {**TotalProbability.advice, **_ADVICE}


class NetworkJoint(NetworkTarget):
    of_table = Joint
    advice: ClassVar[Mapping[str, tuple[str, str]]] = {**Joint.advice, **_ADVICE}

    @property
    def cases(self) -> list[Facts]:
        return self.plan.cases[:1]

    def ways(self) -> tuple[Way, ...]:
        return (Way.FORMULA,)


class NetworkPrior(NetworkTarget):
    """An answer that needs no update: a row of a table, a certainty, or odds with no evidence to weigh."""

    of_table = Posterior
    advice: ClassVar[Mapping[str, tuple[str, str]]] = _ADVICE

    def _table_mistakes(self) -> Iterable[Mistake]:
        if 0 < (chance := self.update.prior) < 1:
            yield Mistake("complement", self.query.in_unit(1 - chance))
            if self.query.in_odds:
                yield Mistake("probability_as_odds", chance)

    def _table_hint(self, words: Words) -> str:
        return "Follow the arrows. Which of the chances that you are given bear on what is asked?"

    def surely_has_steps(self) -> bool:
        return False

    def steps(self, words: Words) -> Iterable[Step]:
        steps = NetworkSteps(NetworkWords(self.query, words), self.sums, self.entries)
        [entry] = self.entries
        if not steps.steps or (entry == entry.positive and not self.query.in_odds):
            return steps.steps
        chance = self._finish(steps)
        return [
            *steps.steps,
            self.last_step(words, f"{chance} / (1 - {chance})" if self.query.in_odds else chance),
        ]

    def ways(self) -> tuple[Way, ...]:
        return (Way.FORMULA,)

    def tell(self, narration: Narration, way: Way) -> Telling:
        said, [entry] = NetworkWords(self.query, narration.words), self.entries
        chance, rest = (
            narration.figures.percent(each) for each in (self.update.prior, 1 - self.update.prior)
        )
        symbol = said.symbol(entry)
        if entry != entry.positive:
            symbol += f" = 1 − {said.symbol(entry.positive)}"
        if not self.query.in_odds:
            return Telling([], symbol, self.update.prior)
        told = [f"{symbol} {chance.result}", "Set that against the rest:"]
        return Telling(told, f"{chance} : {rest}", chance.value / rest.value)

    def pictures(self) -> tuple[Picture, ...]:
        return (Picture.NETWORK,)

    def ending(self, name: str, observed: str, count: Headcount | None) -> Ending:
        subject = f"{'Odds' if self.query.in_odds else 'Chance'} of {name}"
        return Ending(subject, "from the tables", write(self.key, self.unit))


_TARGETS: dict[Ask, type[NetworkTarget]] = {
    Ask.POSTERIOR: NetworkPosterior,
    Ask.ODDS: NetworkOdds,
    Ask.EVIDENCE: NetworkTotal,
    Ask.JOINT: NetworkJoint,
}


def network_target(update: Update, query: NetworkQuery) -> NetworkTarget:
    # The plan is slow to work out, and a likelihood below 1 already shows that there is evidence.
    has_evidence = any(each != 1 for each in update.observations[0].likelihoods) or query.plan.signs
    return (_TARGETS[update.ask] if has_evidence else NetworkPrior)(update, query)
