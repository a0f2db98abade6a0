"""Numbers that users pass in."""

from treasures_nb.core.errors import UsageError, quoted


def checked_count(value: object, name: str) -> int:
    """`value` as a plain int of at least 1. NumPy's integers count too."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value.__index__() < 1:
        raise UsageError(f"{name} is a whole number from 1 up, not {quoted(value)}.")
    return int(value.__index__())
