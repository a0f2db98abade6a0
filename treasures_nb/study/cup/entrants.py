"""Who takes part: bots from a list, a dict or a folder, ready to be sent to the workers."""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeAlias

from treasures_nb.bots.asking import bot_name
from treasures_nb.bots.simple import Bot
from treasures_nb.core import limits, pyodide
from treasures_nb.core.errors import FileError, UsageError, quoted
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.match.seats import Seat, checked_name, numbered
from treasures_nb.study.cup.bot_file import BotFile
from treasures_nb.study.parcel import Parcel, pack

Entries: TypeAlias = FilePath | Iterable[Bot | FilePath] | Mapping[str, Bot | FilePath]

_ENDINGS = (".py", ".py.txt", ".pyw")  # Notepad adds .txt, and Windows hides it
_MEANT_AS_BOTS = (".ipynb", ".txt", ".zip", ".rtf", ".docx", ".pdf")


class Entrant(NamedTuple):
    name: str
    code: BotFile | Parcel | Bot | str  # or why there is none


class Field(NamedTuple):
    entrants: list[Entrant]
    left_out: list[str]  # files that may have been handed in as bots

    @classmethod
    def of(cls, bots: Entries) -> "Field":
        """Runs none of the bots' code. Raises UsageError for what is no bot, file or folder."""
        if isinstance(bots, str | PathLike):
            bots = [bots]
        if not isinstance(bots, Iterable) or isinstance(bots, bytes):
            raise UsageError(f"The bots are a list, {{name: bot}} or a folder, not {quoted(bots)}.")
        field = cls([], [])
        for name, entry in bots.items() if hasattr(bots, "items") else _unnamed(bots):
            field._enter(entry, None if name is None else str(name))
        seats = numbered(Seat(checked_name(one.name)) for one in field.entrants)
        named = [
            Entrant(seat.name, one.code) for seat, one in zip(seats, field.entrants, strict=True)
        ]
        return cls(named, field.left_out)

    def _enter(self, entry: object, name: str | None) -> None:
        if callable(entry):
            self._add(Entrant(bot_name(entry) if name is None else name, _packed(entry)))
        elif not isinstance(entry, str | PathLike):
            raise UsageError(
                f"A bot is a function of (view, rng), or the path of a file, not {quoted(entry)}."
            )
        elif (path := Path(entry).expanduser()).is_dir() and name is None:
            self._enter_folder(path)
        elif path.is_file():
            self._add(Entrant(_stem(path) if name is None else name, _read(path)))
        else:
            wanted = "folder or file" if name is None else "file"
            raise UsageError(f"There is no {wanted} {quoted(str(entry), 200)} in {Path.cwd()}.")

    def _enter_folder(self, folder: Path) -> None:
        """Its files, or if it has none, those in a folder for each pupil."""
        contents = _listing(folder)
        found = _entrants_among(contents)
        others = (one.name for one in contents if not one.name.lower().endswith(_ENDINGS))
        self.left_out.extend(name for name in others if name.lower().endswith(_MEANT_AS_BOTS))
        for inner in [] if found else filter(Path.is_dir, contents):
            own = _entrants_among(_listing(inner))
            for name, code in own:
                found.append(Entrant(f"{inner.name}/{name}" if own[1:] else inner.name, code))
            if not own:
                self.left_out.append(inner.name)
        if not found:
            raise UsageError(f"There are no .py files in {folder.absolute()}.")
        for entrant in found:
            self._add(entrant)

    def _add(self, entrant: Entrant) -> None:
        if len(self.entrants) == limits.ENTRANTS:
            raise UsageError(f"A tournament has at most {limits.ENTRANTS} bots.")
        self.entrants.append(entrant)


def _unnamed(entries: Iterable[object]) -> Iterator[tuple[None, object]]:
    return ((None, entry) for entry in entries)


def _listing(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "_", "~$"))]
    except OSError as error:
        raise UsageError(f"The folder {folder} cannot be read: {error.strerror}.") from None
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


def _entrants_among(paths: list[Path]) -> list[Entrant]:
    """The Python files, but for those that are only there for another to import."""
    scripts = [path for path in paths if path.name.lower().endswith(_ENDINGS) and not path.is_dir()]
    found = [Entrant(_stem(path), _read(path)) for path in scripts]
    imported = {
        module
        for name, code in found
        if isinstance(code, BotFile)
        for module in code.imports() - {name}
    }
    return [
        Entrant(name, code)
        for name, code in found
        if not (name in imported and isinstance(code, BotFile) and not code.seems_a_bot())
    ]


def _stem(path: Path) -> str:
    name = path.name
    while ending := next((one for one in _ENDINGS if name.lower().endswith(one)), ""):
        name = name[: -len(ending)]
    return name.strip() or path.name


def _read(path: Path) -> BotFile | str:
    try:
        return BotFile.read(path)
    except FileError as error:
        return str(error)


def _packed(bot: Bot) -> Parcel | Bot | str:
    if pyodide.IS_RUNNING:  # it stays in this process
        return bot
    try:
        return pack(bot)
    except UsageError as error:
        return (
            f"It uses something that cannot be sent to another process ({error.__cause__}). "
            "Open a file or make a widget inside the function."
        )
