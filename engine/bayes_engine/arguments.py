"""Types for a kind's parameters, beyond Python's own."""

from fractions import Fraction
from typing import Annotated

# A bank checks that such an argument lies in 0 to 1, and converts odds that are passed whole.
Probability = Annotated[Fraction, "probability"]
