"""A game: its parts put together, with one set of options and one pack."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any, ClassVar

from treasures_nb.core.errors import PackError, PositionError, UsageError, quoted, unknown
from treasures_nb.core.inputs.arguments import all_whole
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.inputs.keywords import checked_keywords
from treasures_nb.core.inputs.packs import (
    IN_CODE,
    STANDARD,
    Pack,
    load_pack,
    pack_of,
    shipped_packs,
)
from treasures_nb.core.model.board import Board
from treasures_nb.core.model.encoding import Encoding
from treasures_nb.core.model.options import Options
from treasures_nb.core.model.parts import Parts
from treasures_nb.core.model.rulebook import Rule
from treasures_nb.core.model.rules import Rules
from treasures_nb.core.model.state import State
from treasures_nb.core.model.strategy import Strategy
from treasures_nb.core.model.view import View

if TYPE_CHECKING:
    from treasures_nb.core.teaching.chapters import Task


class Game:
    """A subclass names the game's parts. An instance is a value: options and a pack."""

    name: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str] = ""  # the game in one short sentence
    credit: ClassVar[str] = ""  # who made it, in a sentence
    player_counts: ClassVar[range] = range(2, 5)
    has_secrets: ClassVar[bool] = False
    rules_version: ClassVar[int] = 1
    rulebook: ClassVar[Mapping[str, Rule]]

    options_type: ClassVar[type[Options]] = Options
    pack_type: ClassVar[type[Pack]] = Pack
    rules_type: ClassVar[type[Rules[Any]]]
    parts_type: ClassVar[type[Parts]]
    view_type: ClassVar[type[View[Any, Any]]]
    board_type: ClassVar[type[Board[Any, Any]]]
    strategy_type: ClassVar[type[Strategy[Any]]] = Strategy
    encoding_type: ClassVar[type[Encoding[Any]] | None] = None

    def __init__(
        self,
        players: int = 2,
        *,
        pack: FilePath | Pack | Mapping[str, Any] = STANDARD,
        **options: Any,
    ) -> None:
        """Raises UsageError for a wrong option, and PackError for a pack that cannot be played."""
        self.options: Any = self._checked_options(all_whole({"players": players, **options}))
        self.players: int = self.options.players
        file = ""
        if isinstance(pack, self.pack_type):
            self.pack: Any = pack
        elif isinstance(pack, Mapping):
            self.pack = pack_of(self.pack_type, self.name, pack, self.title)
            file = IN_CODE
        elif isinstance(pack, str | PathLike):
            self.pack = load_pack(self.pack_type, self.name, pack, self.title)
            file = fspath(pack)
        else:
            raise UsageError(
                f"A pack is a dict of tables, a name or a file's path, not {quoted(pack)}."
            )
        if problems := list(self.pack.problems(self.players)):
            raise PackError(file or self.pack.name, problems)
        self.rules = _rules_for(self.rules_type, self.options, self.pack)

    @classmethod
    def course(cls) -> Sequence["Task"]:
        """The lessons and questions that teach this game, chapter after chapter."""
        return ()

    @classmethod
    def has_course(cls) -> bool:
        """Answered without building the lessons, which takes a moment."""
        return any("course" in vars(base) for base in cls.__mro__ if base is not Game)

    def start(self) -> State:
        """The state before anything is dealt."""
        return State(self, self.rules.start())

    def position(self, /, **parts: Any) -> State:
        """Any position, from readable parts. The rest is filled in. Raises PositionError."""
        return build_position(self, parts)

    @cached_property
    def board(self) -> Board[Any, Any]:
        return self.board_type(self.rules)

    @cached_property
    def strategy(self) -> Strategy[Any]:
        return self.strategy_type(self.rules)

    @cached_property
    def encoding(self) -> Encoding[Any]:
        """The game as numbers. Raises UsageError if it has no `encoding_type`."""
        if self.encoding_type is None:
            raise UsageError(f"{self.title} has no encoding as numbers.")
        return self.encoding_type(self.rules)

    @classmethod
    def _checked_options(cls, options: dict[str, Any]) -> Options:
        names = [*cls.options_type.model_fields, "pack"]
        for name in options:
            if name not in names:
                raise UsageError(f"{cls.title}: {unknown('option', name, names)}")
        counts = cls.player_counts
        if type(options["players"]) is not int or options["players"] not in counts:
            raise UsageError(
                f"{cls.title} is for {counts[0]} to {counts[-1]} players, "
                f"not {quoted(options['players'])}."
            )
        return checked_keywords(cls.options_type, options, UsageError)

    def _pack_argument(self) -> str | Pack:
        """The shortest `pack=` that gives this game's pack. Never a path, as files change."""
        for name in shipped_packs(self.pack_type) or [STANDARD]:
            if load_pack(self.pack_type, self.name, name, self.title) == self.pack:
                return name
        return self.pack  # type: ignore[no-any-return]

    def __setattr__(self, name: str, value: object) -> None:
        """The engine is built once, so a changed option would silently do nothing."""
        if "rules" in vars(self) and name in ("options", "pack", *self.options_type.model_fields):
            call = f"{type(self).__name__}({'' if name == 'options' else f'{name}='}...)"
            raise UsageError(f"A game cannot be changed. Make another with {call}.")
        super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game)
            and type(self) is type(other)
            and (
                self.rules is other.rules
                or (self.options, self.pack) == (other.options, other.pack)
            )
        )

    def __hash__(self) -> int:
        return hash((self.name, self.options))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self.options.model_dump(), self.pack)

    def __repr__(self) -> str:
        options = {"players": self.players} | self.options.model_dump(exclude_defaults=True)
        if (pack := self._pack_argument()) != STANDARD:
            options["pack"] = pack if isinstance(pack, str) else pack.model_dump(mode="json")
        arguments = ", ".join(f"{name}={value!r}" for name, value in options.items())
        return f"{type(self).__name__}({arguments})"


def build_position(game: Game, parts: Mapping[str, Any], names: Sequence[str] = ()) -> State:
    """`game.position(**parts)`. Raises PositionError, which calls the seats by their `names`."""
    given = checked_keywords(game.parts_type, all_whole(dict(parts)), PositionError, names)
    return State(game, given.build(game.rules))


@lru_cache(maxsize=32)
def _rules_for(kind: type[Rules[Any]], options: Options, pack: Pack) -> Rules[Any]:
    """Engines precompute tables, so equal games share one."""
    return kind(options, pack)


def forget_engines() -> None:
    """Let go of the engines that no game holds, and of all that they have cached."""
    _rules_for.cache_clear()


def _rebuild(kind: type[Game], options: dict[str, Any], pack: Pack) -> Game:
    return kind(pack=pack, **options)
