"""A pack's tables as a program gives them, brought to the form and the limits of a file's."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from pydantic import BaseModel

from treasures_nb.core import limits
from treasures_nb.core.errors import PackError, Problem, quoted
from treasures_nb.core.inputs import files
from treasures_nb.core.inputs.arguments import is_missing, plain_scalar
from treasures_nb.core.inputs.lenient_toml import with_plain_keys


def read_tables(tables: Mapping[str, Any], file: str) -> dict[str, Any]:
    """A copy made of dicts and lists, with keys as `read_typed` spells them. Raises PackError."""
    plain_tables: dict[str, Any] = with_plain_keys(_Copier(file).copy(tables, 0), file)
    return plain_tables


def _entry(row: Any) -> dict[object, object]:
    """A row's filled cells. pandas makes floats of the whole numbers in a column with gaps."""
    return {
        key: int(cell) if isinstance(cell, float) and cell.is_integer() else cell
        for key, cell in row.items()
        if not is_missing(cell)
    }


class _Copier:
    """It counts as it goes, since a program's value may hold itself or never end."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._values = self._letters = 0

    def copy(self, value: object, depth: int) -> Any:
        if depth > limits.NESTING:
            raise files.too_deep(self._file, PackError)
        self._values += bool(depth)
        if self._values > limits.VALUES:
            raise files.too_many_values(self._file, PackError)
        if isinstance(value, str | bytes):
            return self._counted(value)
        if isinstance(value, BaseModel):  # an entry of another pack
            value = value.model_dump()
        if hasattr(value, "iterrows"):  # a DataFrame, which would iterate over its columns' names
            value = (_entry(row) for _, row in value.iterrows())
        if isinstance(value, Mapping):
            return {self._key(key): self.copy(item, depth + 1) for key, item in value.items()}
        if not isinstance(value, Iterable) or getattr(value, "ndim", None) == 0:
            return plain_scalar(value)
        items = [self.copy(item, depth + 1) for item in value]
        # A set's order differs from run to run, and the order of cards decides the deal.
        return sorted(items, key=repr) if isinstance(value, Set) else items

    def _key(self, key: object) -> str | bytes:
        if not isinstance(key, str):
            raise PackError(self._file, [Problem("", f"{quoted(key)} is no key", "text in quotes")])
        return self._counted(key)

    def _counted(self, text: str | bytes) -> str | bytes:
        self._letters += len(text)
        if self._letters > limits.PACK_BYTES:
            problem = Problem("", "it is too big", f"at most {limits.PACK_BYTES:,} letters")
            raise PackError(self._file, [problem])
        return text
