"""Numbers that users pass in."""

from decimal import Decimal
from numbers import Integral, Real
from typing import Any, TypeAlias

from treasures_nb.core.errors import UsageError, quoted

SeatNumber: TypeAlias = int
"""A place at the table, from 0. People read seat 0 as Player 1."""


def whole(value: Any) -> Any:
    """NumPy's integers, which a study's table is made of, as plain ints. Anything else as it is."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def is_missing(value: object) -> bool:
    """None, NaN or pandas' NA, which is how a table leaves a cell empty."""
    is_nan = isinstance(value, Real | Decimal) and value != value
    return value is None or is_nan or type(value).__name__ == "NAType"


def plain_scalar(value: Any) -> Any:
    """`whole`, and NumPy's True and False as Python's."""
    return (
        bool(value) if getattr(value, "dtype", None) == "bool" and not value.ndim else whole(value)
    )


def all_whole(value: Any, depth: int = 3) -> Any:
    """`plain_scalar` for keywords, and for the lists in them."""
    if depth and isinstance(value, dict):
        return {key: all_whole(entry, depth - 1) for key, entry in value.items()}
    if depth and (isinstance(value, list | tuple) or getattr(value, "ndim", None) == 1):
        return [all_whole(entry, depth - 1) for entry in value]
    return plain_scalar(value)


def checked_count(value: object, name: str) -> int:
    """`value` as a plain int of at least 1. Raises UsageError."""
    if type(count := whole(value)) is not int or count < 1:
        raise UsageError(f"{name} is a whole number from 1 up, not {quoted(value)}.")
    return count


def checked_seat(value: object, players: int) -> SeatNumber:
    """`value` as a plain int. Raises UsageError if there is no such seat."""
    seat = value if type(value) is int else whole(value)  # every bot's turn comes this way
    if type(seat) is not int or not 0 <= seat < players:
        raise UsageError(f"There is no seat {quoted(seat)}. Seats go from 0 to {players - 1}.")
    return seat
