"""A game's cards and boards, read from a TOML file or given as tables."""

import inspect
import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from treasures_nb.core import limits
from treasures_nb.core.errors import PackError, Problem, quoted, unknown
from treasures_nb.core.inputs import files
from treasures_nb.core.inputs.lenient_toml import read_typed
from treasures_nb.core.inputs.schema import MISSING, Model, Text, Word, problems_in
from treasures_nb.core.inputs.tables import read_tables
from treasures_nb.core.words import narrow, plain

STANDARD = "standard"
IN_CODE = "the pack"  # what errors call a pack that has no file
_UNNAMED = "Own pack"


class Pack(Model):
    """The components of one box. A game adds its tables, and ships `packs/*.toml` beside them.

    A save holds the whole pack, so `model_dump()` must validate to an equal pack.
    """

    game: Word
    name: Text

    def problems(self, players: int) -> Iterable[Problem]:
        """Why this pack, though each entry is well formed, cannot be played."""
        return ()


P = TypeVar("P", bound=Pack)


def shipped_packs(kind: type[Pack]) -> dict[str, Path]:
    """The packs that come with a game, the standard one first."""
    if kind is Pack:
        return {}
    beside = Path(inspect.getfile(kind)).parent
    # A game that is split into folders keeps `packs` beside them.
    home = beside if (beside / "packs").is_dir() else beside.parent
    paths = (home / "packs").glob("*.toml")
    return {path.stem: path for path in sorted(paths, key=lambda p: (p.stem != STANDARD, p.stem))}


def load_pack(kind: type[P], game: str, source: files.FilePath, title: str = "") -> P:
    """The shipped pack of that name, or else the file at that path. Raises PackError.

    A file may name its game by `game` or by `title`.
    """
    shipped = shipped_packs(kind)
    if isinstance(source, str):
        if plain(source) in shipped or source == STANDARD:
            return _shipped(kind, game, plain(source), title)
        if source.replace("-", "").replace("_", "").isalnum() and not os.path.lexists(source):
            problem = Problem("", unknown("pack", source, shipped), "a name or a file's path")
            raise PackError(source[:200], [problem])
    data = files.read_bytes(source, limits.PACK_BYTES, PackError)
    return read_pack(kind, game, data, os.fspath(source), title)


def read_pack(kind: type[P], game: str, data: bytes, file: str, title: str = "") -> P:
    """The pack in a file's bytes. A table that it leaves out is standard. Raises PackError."""
    standard = _shipped(kind, game, STANDARD, title).model_dump(exclude={"game"})
    return _typed_pack(kind, game, data, file, standard | {"name": Path(file).stem}, title)


def pack_of(kind: type[P], game: str, tables: Mapping[str, Any], title: str = "") -> P:
    """The pack that a program gives. A table that it leaves out is standard. Raises PackError."""
    given = read_tables(tables, IN_CODE)
    has_standard = kind is Pack or STANDARD in shipped_packs(kind)
    standard = _shipped(kind, game, STANDARD, title) if has_standard else None
    rest = standard.model_dump() if standard else {"game": game, "name": _UNNAMED}
    pack = checked_pack(kind, game, rest | given, IN_CODE, title)
    if "name" in given or pack == standard:
        return pack
    return pack.model_copy(update={"name": _UNNAMED})


def _typed_pack(
    kind: type[P], game: str, data: bytes, file: str, rest: Mapping[str, Any], title: str
) -> P:
    typed = read_typed(data, file)
    if not (typed.tables or typed.slips):
        raise PackError(file, [Problem("", "the file is empty", f'a first line game = "{game}"')])
    try:
        pack = checked_pack(kind, game, {**rest, **typed.tables}, file, title, typed.margins)
    except PackError as error:
        # What a line that could not be read should have given is not missing as well.
        others = (one for one in error.problems if not (typed.slips and one.cause == MISSING))
        raise PackError(file, [*typed.slips, *typed.locate(others)]) from None
    if typed.slips:
        raise PackError(file, typed.slips)
    return pack


def checked_pack(
    kind: type[P],
    game: str,
    tables: Mapping[str, Any],
    file: str,
    title: str = "",
    margins: Mapping[str, int] | None = None,
) -> P:
    """The pack that `tables` describe. Raises PackError."""
    meant_for = tables.get("game")
    if isinstance(meant_for, str):
        if not names_game(meant_for, game, title or game):
            problem = Problem("game", f"this pack is for {quoted(meant_for)}", repr(game))
            raise PackError(file, [problem])
        tables = {**tables, "game": game}
    for name, table in tables.items():
        if isinstance(table, list | tuple) and len(table) > limits.PACK_ENTRIES:
            cause, expected = f"it has {len(table)} entries", f"at most {limits.PACK_ENTRIES}"
            raise PackError(file, [Problem(str(name)[:60], cause, expected)])
    try:
        return kind.model_validate(tables, context={"margins": margins or {}})
    except ValidationError as error:
        raise PackError(file, problems_in(error, kind)) from None


def game_id(name: str) -> str:
    """'Silver & Gold' as 'silver_and_gold'."""
    return "_".join(name.lower().replace("&", " and ").replace("-", " ").split())


def names_game(typed: str, name: str, title: str) -> bool:
    """Whether `typed` is a game's name or title, whatever its case, spaces and punctuation."""
    return _letters(typed) in (_letters(name), _letters(title))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, game_id(plain(narrow(name))).replace("\u02bc", "")))


def _shipped(kind: type[P], game: str, name: str, title: str) -> P:
    pack = _read_shipped(kind, game, name, title)
    assert isinstance(pack, kind)
    return pack


@cache
def _read_shipped(kind: type[Pack], game: str, name: str, title: str) -> Pack:
    if kind is Pack:
        return Pack(game=game, name="Standard")
    path = shipped_packs(kind)[name]
    if name == STANDARD:
        return _typed_pack(kind, game, path.read_bytes(), path.name, {}, title)
    return read_pack(kind, game, path.read_bytes(), path.name, title)
