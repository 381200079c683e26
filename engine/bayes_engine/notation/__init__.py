"""Read and write single numbers: 9.4%, 7/77, 1 in 11, 1:10."""

from bayes_engine.notation.digits import decimal_places, magnitude, nearest, round_half_up
from bayes_engine.notation.literals import (
    AMBIGUOUS_COMMA,
    AMBIGUOUS_POINT,
    MAX_DIGITS,
    Written,
    read_number,
    read_numeral,
    write_exact,
)
from bayes_engine.notation.rounding import (
    is_written_exactly,
    write,
    write_count,
    write_decimal,
    write_key,
    write_odds,
    write_probability,
)

__all__ = [
    "AMBIGUOUS_COMMA",
    "AMBIGUOUS_POINT",
    "MAX_DIGITS",
    "Written",
    "decimal_places",
    "is_written_exactly",
    "magnitude",
    "nearest",
    "read_number",
    "read_numeral",
    "round_half_up",
    "write",
    "write_count",
    "write_decimal",
    "write_exact",
    "write_key",
    "write_odds",
    "write_probability",
]
