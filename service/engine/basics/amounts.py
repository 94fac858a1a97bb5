"""Money, and the ranges in which it may be put up."""

from fractions import Fraction
from typing import Final, NamedTuple

Amount = int  # whole hundredths
Multiplier = int | Fraction  # of a stake

ONE: Final[Amount] = 100
LARGEST_AMOUNT: Final[Amount] = 1_000_000_000 * ONE
LARGEST_SUM: Final[Amount] = 1000 * LARGEST_AMOUNT  # of many amounts, as in a tally or a kitty


class Limits(NamedTuple):
    """Both ends are multiples of the step."""

    least: Amount
    most: Amount
    step: Amount

    @property
    def facts(self) -> dict[str, Amount]:
        return {"min": self.least, "max": self.most, "step": self.step}

    def up_to(self, most: Amount) -> "Limits | None":
        """None where not even the least fits."""
        return narrowed(self.least, min(self.most, most), self.step) if most >= self.least else None

    def nearest(self, amount: Amount) -> Amount:
        """Between two steps it rounds down."""
        return min(max(amount - amount % self.step, self.least), self.most)


def narrowed(least: Amount, most: Amount, step: Amount) -> Limits:
    """Where no multiple of the step lies between them, the ends cross."""
    return Limits(least + -least % step, most - most % step, step)
