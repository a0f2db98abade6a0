"""All that a match is, as it passes to and from a save."""

from typing import NamedTuple

from treasures_nb.core.match.seats import Seat
from treasures_nb.core.match.tree import Step


class Record(NamedTuple):
    root: Step
    step: Step
    seed: int
    seats: tuple[Seat, ...]
    notice: str = ""
