"""The lines of a decision's worked solution. Each is worked from the figures shown above it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from bayes_engine.model.bayes import Ask, Number
from bayes_engine.notation.figures import Figure, Figures
from bayes_engine.teaching.asks.decisions.stakes import Stakes, weighted_sum
from bayes_engine.teaching.asks.posterior import Posterior
from bayes_engine.teaching.explanations.narration import Narration, Way, signed, with_sign
from bayes_engine.teaching.wording import Words, listed


def operand(figure: Figure) -> str:
    """The text, safe to put after a sign."""
    return f"({figure.text})" if figure.text.startswith("−") else figure.text


def weighted(chances: Sequence[Figure], values: Sequence[Figure]) -> tuple[str, Fraction]:
    """A sum of products as it is written, and its value."""
    terms = [f"{chance.text} × {operand(value)}" for chance, value in zip(chances, values, strict=True)]
    return " + ".join(terms), weighted_sum([each.value for each in chances], [each.value for each in values])


class DecisionWorking:
    """Each method adds to `lines`, and returns the figures that later lines go on from."""

    def __init__(self, narration: Narration, stakes: Stakes) -> None:
        self.narration, self.stakes, self.words = narration, stakes, narration.words
        self.lines: list[str] = []

    def amount(self, value: Number) -> Figure:
        return signed(value, Figures(self.narration.figures.digits + 1))

    @cached_property
    def outcomes(self) -> list[list[Figure]]:
        """Those of each action, as they are shown."""
        return [list(map(self.amount, action.outcomes)) for action in self.stakes.actions]

    def chances_now(self) -> list[Figure]:
        """The priors, updated on whatever has been observed."""
        narration = self.narration
        if not narration.update.observations:
            return narration.priors
        if narration.update.ratios_only:
            return self._by_odds()
        self.lines.append("First update the probabilities on the evidence.")
        posteriors = self.updated(narration.priors, narration.likelihoods, "the evidence")[1]
        self.lines.append("")
        return posteriors

    def _by_odds(self) -> list[Figure]:
        update = replace(self.narration.update, ask=Ask.POSTERIOR, about=0)
        words, figures = replace(self.words, update=update), self.narration.figures
        telling = Posterior(update).tell(Narration(update, words, figures), Way.ODDS)
        first = self.narration.share(telling.value)
        second = figures.percent(1 - first.value)
        rest = f"That leaves {second} for {words.mention(1)}."
        self.lines += [*telling.lines, f"{telling.calculation} {first.result}", rest, ""]
        return [first, second]

    def updated(
        self, priors: Sequence[Figure], likelihoods: Sequence[Figure], subject: str
    ) -> tuple[Figure, list[Figure]]:
        """The chance of some evidence, and the posteriors."""
        percent = self.narration.share
        terms, value = weighted(priors, likelihoods)
        total = percent(value)
        self.lines += [f"The chance of {subject}: {terms} {total.result}", "Each one's share of that:"]
        posteriors = []
        for index, (prior, likelihood) in enumerate(zip(priors, likelihoods, strict=True)):
            # Rounding the total must not take a share past certainty.
            quotient = prior.value * likelihood.value / total.value
            share = percent(quotient) if quotient <= 1 else replace(percent(Fraction(1)), exact=False)
            working = f"{prior} × {likelihood} ÷ {total.bracketed} {share.result}"
            self.lines.append(self.narration.bullet(index, working))
            posteriors.append(share)
        return total, posteriors

    def compare(self, chances: Sequence[Figure], truth: Sequence[Number]) -> list[Figure]:
        """The expected value of every action, from the chances as shown. `truth` has the exact values."""
        self.lines.append(f"The expected {self.stakes.word} of each action:")
        values = []
        for action, outcomes, exact in zip(self.stakes.actions, self.outcomes, truth, strict=True):
            if action.is_certain:
                value = outcomes[0]
                working = f"{value} in every case"
            else:
                terms, total = weighted(chances, outcomes)
                # From rounded chances, it keeps no more digits than they do.
                size = self.narration.figures.worked(abs(total), max(exact, -exact))
                value = self.amount(total) if total == exact else with_sign(total, size)
                working = f"{terms} {value.result}"
            self.lines.append(f"• {self.words.heading(action.name)}: {working}")
            values.append(value)
        return values

    def best(self, chances: Sequence[Figure], truth: Sequence[Number]) -> Figure:
        """The expected value of the best action. That is named by the exact values, not the rounded ones."""
        values, leaders = self.compare(chances, truth), self.stakes.leaders(truth)
        verb = "is best" if len(leaders) == 1 else "tie for the best"
        self.lines.append(
            f"{actions_named(self.words, self.stakes, leaders)} {verb}, at {values[leaders[0]]}."
        )
        return values[leaders[0]]

    def with_cost(self, value: Figure) -> tuple[str, Number]:
        """The calculation that counts the cost of the test, and its value."""
        cost = self.amount(self.stakes.cost)
        operator = "+" if self.stakes.are_losses else "−"
        return f"{value} {operator} {cost}", value.value - self.stakes.sign * cost.value


def actions_named(words: Words, stakes: Stakes, indexes: Sequence[int]) -> str:
    return listed([words.quote(stakes.actions[index].name) for index in indexes])
