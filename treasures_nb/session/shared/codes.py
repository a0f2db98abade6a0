"""A code names a table in its first group of letters, and opens a seat there with the rest."""

import re
from secrets import choice
from unicodedata import category, normalize

from treasures_nb.core.errors import UsageError, quoted

_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's base 32: none is mistaken for another
_LOOKALIKES = str.maketrans("oil", "011")
_GROUP, _GROUPS = 4, 5  # the secret has 80 bits
_MOST_PASTED = 2_000  # letters

TABLE_NAME = re.compile(f"[{_LETTERS}]{{{_GROUP}}}")
_WORD = re.compile(rf"(?<![a-z0-9-]){'-'.join([f'[a-z0-9]{{{_GROUP}}}'] * _GROUPS)}(?![a-z0-9])")


class Codes(dict[int, str]):
    """Each person's code by seat. `onlookers` is the code for all who only watch."""

    def __init__(self, by_seat: dict[int, str], onlookers: str) -> None:
        super().__init__(by_seat)
        self.onlookers = onlookers


def new_table_name() -> str:
    return _new_group()


def new_code(table_name: str) -> str:
    return "-".join([table_name, *(_new_group() for _ in range(_GROUPS - 1))])


def table_name_in(code: str) -> str:
    return code[:_GROUP]


def read_code(pasted: object) -> str:
    """The code as it was made, however it was typed, or from a link or a line that holds it.

    Raises UsageError.
    """
    if not isinstance(pasted, str):
        given = "all of a table's codes" if isinstance(pasted, dict) else quoted(pasted)
        raise UsageError(f"A seat is joined by its code, such as codes[0], not by {given}.")
    if len(pasted) <= _MOST_PASTED:
        text = "".join(map(_plain, normalize("NFKC", pasted).lower()))
        found = set(_WORD.findall(text)) or {text}
        if len(found) > 1:
            raise UsageError("That is several codes. Give one.")
        letters = re.sub(r"[\W_]", "", found.pop()).translate(_LOOKALIKES)
        if len(letters) == _GROUP * _GROUPS and set(letters) <= set(_LETTERS):
            return "-".join(TABLE_NAME.findall(letters))
    raise UsageError("That is not a code. A code has five groups of four letters and digits.")


def _new_group() -> str:
    return "".join(choice(_LETTERS) for _ in range(_GROUP))


def _plain(letter: str) -> str:
    """Mail and chat change dashes, and add marks that nobody sees."""
    return {"Pd": "-", "Cf": ""}.get(category(letter), letter)
