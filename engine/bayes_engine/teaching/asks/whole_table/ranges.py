"""The probability or the odds that a parameter has one value, or lies in a range."""

from collections.abc import Iterator
from fractions import Fraction

from bayes_engine.model.bayes import Number
from bayes_engine.model.columns import Columns
from bayes_engine.model.solution import Step
from bayes_engine.notation.captions import exact
from bayes_engine.notation.figures import Figure
from bayes_engine.notation.units import Unit
from bayes_engine.teaching.asks.whole_table.table_target import Slips, TableNumber
from bayes_engine.teaching.explanations.narration import Narration, Telling, Way
from bayes_engine.teaching.explanations.rows import Products
from bayes_engine.teaching.mistakes.values import is_unlike_its_odds
from bayes_engine.teaching.steps.by_rows import RowSteps
from bayes_engine.teaching.steps.openings import literal
from bayes_engine.teaching.wording import Words


class AboutRows(TableNumber):
    """It sets some neighbouring rows against one other, or against all the rest."""

    @property
    def marked(self) -> range:
        return range(*self.inference.rows)

    @property
    def claim(self) -> str:
        """Such as "p = 0.5", "p ≥ 0.6" or "0.4 ≤ p ≤ 0.6"."""
        first, last, name = self.marked[0], self.marked[-1], self.inference.parameter.name
        if first == last:
            return self.rows().claim(first)
        if last == len(self.inference.parameter.candidates) - 1:
            low, is_inside = self._bound(first, first - 1)
            return f"{name} {'≥' if is_inside else '>'} {low}"
        high, is_inside = self._bound(last, last + 1)
        upper = f"{name} {'≤' if is_inside else '<'} {high}"
        if not first:
            return upper
        low, is_inside = self._bound(first, first - 1)
        return f"{low} {'≤' if is_inside else '<'} {upper}"

    def _bound(self, inside: int, outside: int) -> tuple[str, bool]:
        """The shorter way to name an end, and whether the range has it: "> 0.5" in place of "≥ 0.501"."""
        own, next_to_it = (exact(self.inference.parameter.candidates[row]) for row in (inside, outside))
        return (next_to_it, False) if "." in own and len(next_to_it) < len(own) else (own, True)

    @property
    def rival_claim(self) -> str:
        first, *others = self.rival_rows
        return "the other candidates" if others else self.rows().claim(first)

    @property
    def rival_rows(self) -> list[int]:
        rival, marked = self.inference.rival, self.marked
        every_row = range(len(self.inference.parameter.candidates))
        return [row for row in every_row if row not in marked] if rival is None else [rival]

    def sides(self, columns: Columns) -> tuple[Number, Number]:
        (own, others), rival = columns.split(self.marked), self.inference.rival
        return own, others if rival is None else columns.joints[rival]

    def products(self, narration: Narration) -> Products:
        rivals = self.rival_rows
        featured = [self.marked[0], self.marked[-1], *(rivals if len(rivals) == 1 else ())]
        return self.rows(narration.words).products(narration, featured)

    def side_lines(self, narration: Narration, products: Products, count: int = 2) -> list[Figure]:
        """Adds a line with the sum for the rows asked about and then, if wanted, one for their rivals."""
        rows, figures = self.rows(narration.words), []
        sides = zip((self.claim, self.rival_claim), (self.marked, self.rival_rows), strict=True)
        for (claim, members), value in list(zip(sides, self.sides(self.columns), strict=True))[:count]:
            shown = [products.shown[row] for row in members if row in products.shown]
            if len(members) == 1:
                text, figure = shown[0].text, shown[0]
            else:
                text, figure = rows.sum_of(value, shown, narration.figures)
            products.lines.append(f"{'For' if len(members) == 1 else 'The sum for'} {claim}: {text}")
            figures.append(figure)
        return figures


class RangeChance(AboutRows):
    then = "Then take the share of the total that belongs to the candidates asked about."

    def read(self, columns: Columns) -> Number:
        return self.from_sides(*self.sides(columns))

    def from_sides(self, own: Number, others: Number) -> Number:
        return own / (own + others)

    def asked(self, words: Words) -> str:
        return f"the {self.rows(words).belief} probability that {self.claim}"

    def method(self) -> str:
        return "its share of the total"

    def slips(self) -> Slips:
        columns, (own, others) = self.columns, self.sides(self.columns)
        yield from self.from_wrong_tables()
        if own:
            yield "complement", self.from_sides(others, own)
        if self.inference.rival is None:
            yield from self._miscounted()
        if others and is_unlike_its_odds(*Fraction(own / (own + others)).as_integer_ratio()):
            is_odds = self.unit is Unit.ODDS
            yield (
                ("probability_as_odds", own / (own + others))
                if is_odds
                else ("odds_as_probability", own / others)
            )
        if self.rows().has_data and columns.scale == 1 and self.unit is Unit.PROBABILITY:
            yield "joint", own
            if len(self.marked) == 1:
                yield "inverse", columns.likelihoods[self.marked.start]

    def _miscounted(self) -> Iterator[tuple[str, Number]]:
        """A range with a candidate more, or one fewer, at either of its inner ends."""
        start, stop, count = self.marked.start, self.marked.stop, len(self.columns)
        moved = [range(start + step, stop) for step in (-1, 1) if start]
        moved += [range(start, stop + step) for step in (-1, 1) if stop < count]
        right = self.sides(self.columns)
        for rows in moved if len(self.marked) > 1 and all(right) else ():
            own, others = self.columns.split(rows)
            # Moving past a candidate that is all but ruled out changes nothing, in any draw.
            if own and others and not 0.8 < (own / others) / (right[0] / right[1]) < 1.25:
                yield "boundary_miscounted", self.from_sides(own, others)

    def steps(self, words: Words) -> list[Step]:
        steps = RowSteps(self.rows(words))
        if not steps.rows.has_data and len(self.marked) == 1:
            return []  # The first step would be the question itself.
        own, total = self._own_and_total(steps)
        return [*steps.steps, self.last_step(words, f"{own} / {total}")]

    def _own_and_total(self, steps: RowSteps) -> tuple[str, str]:
        row = max(self.marked, key=self.columns.joints.__getitem__)
        product = steps.product(row)
        total = steps.total(row, product)
        is_known = len(self.marked) == 1 and (steps.is_plain or row == self.columns.likeliest)
        if is_known or not steps.rows.has_data:
            return product if is_known else literal(self.sides(self.columns)[0]), total
        prompt = f"How much of that sum comes from {'the rows with ' * (len(self.marked) > 1)}{self.claim}?"
        return steps.add(prompt, self.sides(self.columns)[0] / steps.divisor, steps.unit), total

    def tell(self, narration: Narration, way: Way) -> Telling:
        products = self.products(narration)
        (own,), total = self.side_lines(narration, products, 1), products.total
        if not self.rows().has_data:
            # The priors add up to 1, so the last line already gives the answer.
            *lines, last = products.lines
            return Telling(lines, last.removesuffix(f" = {own}"), own.value)
        calculation = f"Its share of the total: {own.bracketed} ÷ {total.bracketed}"
        return Telling(products.lines, calculation, own.value / total.value)


class RangeOdds(RangeChance):
    unit = Unit.ODDS
    verb = "are"
    then = "Then set the sum for the candidates asked about against that for the other side."

    def from_sides(self, own: Number, others: Number) -> Number:
        return own / others

    def asked(self, words: Words) -> str:
        against = "" if self.inference.rival is None else f" against {self.rival_claim}"
        return f"the {self.rows(words).belief} odds of {self.claim}{against}"

    def method(self) -> str:
        return f"its probability against that of {self.rival_claim}"

    def steps(self, words: Words) -> list[Step]:
        steps = RowSteps(self.rows(words))
        own, total = self._own_and_total(steps)
        formula = f"{own} / ({total} - {own})" if self.inference.rival is None else ""
        return [*steps.steps, self.last_step(words, formula)]

    def tell(self, narration: Narration, way: Way) -> Telling:
        products = self.products(narration)
        own, others = self.side_lines(narration, products)
        return Telling(products.lines, f"Odds: {own} : {others}", own.value / others.value)
