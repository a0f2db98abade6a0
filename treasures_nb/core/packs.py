"""A game's cards and boards, read from a TOML file."""

import inspect
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from treasures_nb.core import files, limits
from treasures_nb.core.errors import PackError, Problem, quoted, unknown
from treasures_nb.core.schema import Model, Text, Word, problems_in
from treasures_nb.core.words import plain

STANDARD = "standard"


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
    paths = (Path(inspect.getfile(kind)).parent / "packs").glob("*.toml")
    return {path.stem: path for path in sorted(paths, key=lambda p: (p.stem != STANDARD, p.stem))}


def load_pack(kind: type[P], game: str, source: files.FilePath) -> P:
    """The shipped pack of that name, or else the file at that path."""
    shipped = shipped_packs(kind)
    if isinstance(source, str):
        if plain(source) in shipped or source == STANDARD:
            return _shipped(kind, game, plain(source))
        if source.replace("-", "").replace("_", "").isalnum() and not Path(source[:200]).exists():
            problem = Problem("", unknown("pack", source, shipped), "a name or a file's path")
            raise PackError(source[:200], [problem])
    data = files.read_bytes(source, limits.PACK_BYTES, PackError)
    return read_pack(kind, game, data, str(source))


def read_pack(kind: type[P], game: str, data: bytes, file: str) -> P:
    """The pack in a file's bytes. A table that it leaves out is the standard one."""
    tables = _tables(data, file)
    if not tables:
        raise PackError(file, [Problem("", "the file is empty", f'a first line game = "{game}"')])
    standard = _shipped(kind, game, STANDARD).model_dump(exclude={"game"})
    return checked_pack(kind, game, standard | {"name": Path(file).stem} | tables, file)


def checked_pack(kind: type[P], game: str, tables: Mapping[str, Any], file: str) -> P:
    meant_for = tables.get("game")
    if isinstance(meant_for, str):
        if game_id(meant_for) != game:
            problem = Problem("game", f"this pack is for {quoted(meant_for)}", repr(game))
            raise PackError(file, [problem])
        tables = {**tables, "game": game}
    for name, table in tables.items():
        if isinstance(table, list | tuple) and len(table) > limits.PACK_ENTRIES:
            problem = Problem(
                name, f"it has {len(table)} entries", f"at most {limits.PACK_ENTRIES}"
            )
            raise PackError(file, [problem])
    try:
        return kind.model_validate(tables)
    except ValidationError as error:
        raise PackError(file, problems_in(error, kind)) from None


def game_id(name: str) -> str:
    """'Silver & Gold' as 'silver_and_gold'."""
    return "_".join(name.lower().replace("&", " and ").replace("-", " ").split())


def _shipped(kind: type[P], game: str, name: str) -> P:
    pack = _read_shipped(kind, game, name)
    assert isinstance(pack, kind)
    return pack


@cache
def _read_shipped(kind: type[Pack], game: str, name: str) -> Pack:
    if kind is Pack:
        return Pack(game=game, name="Standard")
    path = shipped_packs(kind)[name]
    if name == STANDARD:
        return checked_pack(kind, game, _tables(path.read_bytes(), path.name), path.name)
    return read_pack(kind, game, path.read_bytes(), path.name)


def _tables(data: bytes, file: str) -> dict[str, Any]:
    text = files.decode(data, file, limits.PACK_BYTES, PackError)
    try:
        tables = _parse(text)
    except RecursionError:
        raise files.too_deep(file, PackError) from None
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        problem = Problem(place.rstrip(")"), cause[:200], 'TOML, such as name = "My box"')
        raise PackError(file, [problem]) from None
    files.check_nesting(tables, file, PackError)
    return _with_plain_keys(tables, file)  # type: ignore[no-any-return]


_WORD_PROCESSOR = str.maketrans({"“": '"', "”": '"', "„": '"', "\xa0": " ", "\u200b": None})


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    # tomllib takes quadratic time over a dotted key, so a long one is refused unread.
    keys = (
        line.partition("=")[0].partition("#")[0] for line in lines if "=" in line or "[" in line
    )
    if any(key.count(".") > 10 * limits.NESTING for key in keys):
        raise RecursionError
    text = _with_plain_headers(lines)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(text.translate(_WORD_PROCESSOR))


def _with_plain_headers(lines: list[str]) -> str:
    """[[Maps]] and [[maps]] must be one table, in the order typed."""
    in_long_text, tidied = False, []
    for line in lines:
        is_header = not in_long_text and line.lstrip().startswith("[") and '"' not in line
        tidied.append(line.lower() if is_header else line)
        in_long_text ^= line.count('"""') % 2 == 1
    return "\n".join(tidied)


def _with_plain_keys(value: Any, file: str) -> Any:
    if isinstance(value, list):
        return [_with_plain_keys(item, file) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if plain(key) in table:
            problem = Problem(plain(key)[:60], "it is given twice, spelled two ways", "it once")
            raise PackError(file, [problem])
        table[plain(key)] = _with_plain_keys(item, file)
    return table
