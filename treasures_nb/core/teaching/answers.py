"""Whether an answer is the expected value, however it is spelled. None is ever run as code."""

import math
import re
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Rational, Real
from typing import Any

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.teaching.spelled_numbers import read_number
from treasures_nb.core.words import narrow, plain

_ROUNDING = Fraction(1, 10**12)  # the share of a value that arithmetic in floats may lose
_TRUTHS = dict.fromkeys(("yes", "y", "true"), True) | dict.fromkeys(("no", "n", "false"), False)
_NOTHING = ("none", "nothing", "nobody", "no one", "no-one")
_ARTICLE = re.compile(r"^(?:the |an? (?=[a-z]{3}))")
_IDLE_SPACE = re.compile(r"(?<!\d) | (?!\d)")  # between digits, a space means something
_LIST_TOKEN = re.compile(r"([][(){}]|[,;&]|\band\b)")


def is_right(answer: object, expected: object, within: float | None = None) -> bool:
    """Whether `answer` means `expected`. Each number in it may be off by `within`.

    Raises UsageError for a wrong `within`, and nothing for any answer.
    """
    margin = checked_margin(within)
    try:
        return _matches(answer, expected, margin)
    except Exception:  # an answer can be any object, whose own methods may raise anything
        return False


def is_number(answer: object, *, bare: bool = False) -> bool:
    """Whether `answer` states one number. Unless `bare`, it may have words around it."""
    try:
        return _number(_unwrapped(answer), bare=bare) is not None
    except Exception:  # as in `is_right`
        return False


def checked_margin(within: object) -> Fraction:
    """`within` as an exact number, with 0 for None. Raises UsageError."""
    margin = Fraction(0) if within is None else _exact(within)
    if margin is None or margin < 0:
        raise UsageError(f"within is a number from 0 up, not {quoted(within)}.")
    return margin


def _matches(answer: Any, expected: Any, margin: Fraction) -> bool:
    answer, expected = _unwrapped(answer), _unwrapped(expected)
    if isinstance(answer, str) and plain(answer) == plain(str(expected)):
        return True
    if isinstance(expected, Mapping) or (_has_labels(expected) and _has_labels(answer)):
        return _same_table(answer, expected, margin)
    if _is_collection(expected):
        return _same_entries(answer, expected, margin)
    if _is_collection(answer):  # such as the one row that a query of a table leaves
        entries = _entries(answer, 2)
        return len(entries) == 1 and _matches(entries[0], expected, margin)
    return _same_value(answer, expected, margin)


def _same_value(answer: Any, expected: Any, margin: Fraction) -> bool:
    if expected is None:
        return answer is None or (isinstance(answer, str) and _words(answer) in _NOTHING)
    if isinstance(answer, bool) or _truth(expected) is not None:
        return _truth(answer) is not None and _truth(answer) == _truth(expected)
    # Between two texts the words count as well: "cave 2" is not "jungle 2".
    target = _number(expected, bare=isinstance(answer, str))
    if target is not None and (number := _number(answer)) is not None:
        return _is_close(number, target, margin, _rounding(answer, expected))
    if isinstance(answer, str) or isinstance(expected, str):
        return _letters(str(answer)) == _letters(str(expected))
    return bool(answer == expected)


def _is_close(number: Fraction, target: Fraction, margin: Fraction, rounding: Fraction) -> bool:
    if number.denominator == target.denominator == 1:
        rounding = Fraction(0)
    return abs(number - target) <= margin + rounding * (abs(target) or 1)


def _rounding(*values: object) -> Fraction:
    """NumPy's short floats hold only about seven digits."""
    is_short = any(getattr(value, "dtype", None) == "float32" for value in values)
    return Fraction(1, 10**6) if is_short else _ROUNDING


def _same_entries(answer: Any, expected: Any, margin: Fraction) -> bool:
    wanted = _entries(expected)
    if isinstance(answer, str):
        if len(wanted) == 1 and _matches(answer, wanted[0], margin):
            return True
        given: list[Any] = _split(answer)
        if len(given) == 1 and len(wanted) > 1:
            given = given[0].split()
    else:
        given = _entries(answer, len(wanted) + 1) if _is_collection(answer) else [answer]
    if len(given) != len(wanted):
        return False
    if not (isinstance(answer, Set) or isinstance(expected, Set)):
        return all(_matches(one, other, margin) for one, other in zip(given, wanted, strict=True))
    fits = [[_matches(one, other, margin) for other in wanted] for one in given]
    return all(map(any, fits)) and all(map(any, zip(*fits, strict=True)))


def _same_table(answer: Any, expected: Any, margin: Fraction) -> bool:
    if isinstance(answer, str):
        given = [entry.split(":", 1) for entry in _split(answer)]
    else:
        given = list(answer.items()) if _has_labels(answer) else []
    return (
        (isinstance(answer, str) or _has_labels(answer))
        and len(given) == len(list(expected.items()))
        and all(
            any(_matches(k, key, Fraction(0)) and _matches(v, value, margin) for k, v in given)
            for key, value in expected.items()
        )
    )


def _split(text: str) -> list[str]:
    """The entries of a typed list. Brackets keep an inner list together."""
    text = _words(text)
    if text in _NOTHING:
        return []
    entries, depth = [""], 0
    for token in _LIST_TOKEN.split(text):
        if token in ("(", "[", "{", ")", "]", "}"):
            depth += 1 if token in "([{" else -1
        elif depth == 0 and _LIST_TOKEN.fullmatch(token):
            entries.append("")
            continue
        entries[-1] += token
    entries = [entry.strip() for entry in entries if entry.strip()]
    if len(entries) == 1 and entries[0][0] + entries[0][-1] in ("()", "[]", "{}"):
        return _split(entries[0][1:-1])
    return entries


def _unwrapped(value: Any) -> Any:
    """NumPy's scalars as Python's. Its floats stay, since their type says how exact they are."""
    if getattr(value, "ndim", None) == 0 and not isinstance(value, Real):
        return value.item()
    return value


def _has_labels(value: object) -> bool:
    return isinstance(value, Mapping) or (hasattr(value, "items") and hasattr(value, "index"))


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _entries(collection: Any, most: int | None = None) -> list[Any]:
    """A DataFrame gives its rows. `most` stops a generator that has no end."""
    return list(islice(collection.to_numpy() if _has_labels(collection) else collection, most))


def _truth(value: object) -> bool | None:
    if isinstance(value, str):
        return _TRUTHS.get(_words(value))
    return value if isinstance(value, bool) else None


def _number(value: object, *, bare: bool = False) -> Fraction | None:
    return read_number(_words(value), bare=bare) if isinstance(value, str) else _exact(value)


def _exact(value: object) -> Fraction | None:
    """A float counts as the decimal that it prints as."""
    if isinstance(value, bool):
        return None
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, Real | Decimal) and math.isfinite(value):
        return Fraction(str(float(value) if isinstance(value, Decimal) else value))
    return None


def _words(text: str) -> str:
    """`text` without its case, stray spaces, quotes and full stop."""
    return plain(narrow(text)).replace("’", "'").rstrip(".!? ").strip("\"'`“”\u2018 ")


def _letters(text: str) -> str:
    return _IDLE_SPACE.sub("", _ARTICLE.sub("", _words(text)).replace("_", " "))
