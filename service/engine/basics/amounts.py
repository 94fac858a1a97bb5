"""Money, and the ranges in which it may be put up."""

from fractions import Fraction
from typing import Final, NamedTuple

Amount = int  # whole hundredths
Multiplier = int | Fraction  # of a stake

ONE: Final[Amount] = 100
LARGEST_AMOUNT: Final[Amount] = 1_000_000_000 * ONE
LARGEST_SUM: Final[Amount] = 1000 * LARGEST_AMOUNT  # of many amounts, as in a tally or a kitty


class Limits(NamedTuple):
    """The amounts that may be put up. Both ends are multiples of the step."""

    least: Amount
    most: Amount
    step: Amount

    @property
    def facts(self) -> dict[str, Amount]:
        return {"min": self.least, "max": self.most, "step": self.step}

    def up_to(self, most: Amount) -> "Limits | None":
        """These limits, cut off at `most`. It is None if not even the least amount fits."""
        if most < self.least:
            return None
        return narrowed(self.least, min(self.most, most), self.step)

    def nearest(self, amount: Amount) -> Amount:
        """The nearest amount that is allowed. Between two steps it rounds down."""
        return min(max(amount - amount % self.step, self.least), self.most)


def narrowed(least: Amount, most: Amount, step: Amount) -> Limits:
    """The multiples of `step` in a range. If there are none, `least` ends up above `most`."""
    rounded_up = least + -least % step
    rounded_down = most - most % step
    return Limits(rounded_up, rounded_down, step)
