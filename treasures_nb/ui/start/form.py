"""The start screen's questions about one game: seats, options, pack and seed."""

from pathlib import Path
from random import Random
from typing import Any

from ipywidgets import Checkbox, Dropdown, Text

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.packs import STANDARD, shipped_packs
from treasures_nb.core.match.match import Match, checked_seed
from treasures_nb.core.match.seats import Seat
from treasures_nb.core.model.chance import digest, shuffled
from treasures_nb.core.model.game import Game
from treasures_nb.core.words import default_names
from treasures_nb.session.seating import BUILT_IN, LEVELS, STAND_IN, Player
from treasures_nb.session.session import Session
from treasures_nb.ui.controls import badge, box, html, set_shown
from treasures_nb.ui.start.house_rules import HouseRules


class SeatRow:
    def __init__(self, place: int, seat: Seat, player: Player) -> None:
        kinds: dict[str, Any] = {"Person": ""} | {lv.title: lv.bot for lv in LEVELS.values()}
        if callable(player) and player not in kinds.values():
            kinds[BUILT_IN[seat.bot].title if seat.bot in BUILT_IN else seat.name[:30]] = player
        self.kind = Dropdown(
            options=list(kinds.items()),
            value=player if callable(player) else "",
            description=f"Seat {place + 1}",
        )
        self._usual_name = default_names(place + 1)[-1]
        typed = "" if callable(player) or seat.name == self._usual_name else seat.name
        self.name = Text(typed, description="Name", placeholder=self._usual_name)
        self.row = box("tnb-row", html("", badge(place)), self.kind, self.name)
        self.kind.observe(self._follow, "value")
        self._follow()

    @property
    def player(self) -> Player:
        return self.kind.value or self.name.value.strip() or self._usual_name

    def _follow(self, *_: object) -> None:
        set_shown(self.name, not self.kind.value)


class StartForm:
    """Filled in like the game before, if that was the same game."""

    def __init__(self, kind: type[Game], before: Session | None) -> None:
        self.kind = kind
        same = before.match.game if before and type(before.match.game) is kind else None
        counts = kind.player_counts
        wanted = len(before.bots) if before else 2
        self.players = Dropdown(
            options=list(counts),
            value=min(max(wanted, counts[0]), counts[-1]),
            description="Players",
        )
        self.seats = [SeatRow(place, *_sitter(before, place)) for place in range(counts[-1])]
        self.lots = Checkbox(False, description="Draw lots for who goes first", indent=False)
        house_rules = HouseRules(kind.options_type, same.options if same else None)
        self.options = house_rules.controls
        self.pack = _pack_choice(kind, same)
        self.seed = Text(
            description="Seed", placeholder="any", tooltip="The same seed deals the same cards."
        )
        self.widget = box(
            "tnb-beside",
            box("tnb-form", self.players, *(seat.row for seat in self.seats), self.lots),
            box("tnb-form", box("tnb-pairs", self.pack, self.seed), house_rules.widget),
        )
        self.players.observe(self._follow, "value")
        self._follow()

    def new_session(self) -> Session:
        game, players, seed = self.answers()
        session = Session.of(Match(game, seed))
        session.seat(players)
        return session

    def answers(self) -> tuple[Game, list[Player], int]:
        """The game, its players and its seed. Raises UsageError or PackError for a misfit."""
        options = {name: control.value for name, control in self.options.items()}
        game = self.kind(self.players.value, pack=self.pack.value, **options)
        typed = self.seed.value.strip()
        try:
            seed = checked_seed(int(typed) if typed else None)
        except ValueError:
            raise UsageError(f"A seed is a whole number, not {quoted(typed)}.") from None
        players = [seat.player for seat in self.seats[: game.players]]
        if self.lots.value:
            players = shuffled(players, Random(digest(seed, "lots")))
        return game, players, seed

    def _follow(self, *_: object) -> None:
        for place, seat in enumerate(self.seats):
            set_shown(seat.row, place < self.players.value)


def _sitter(before: Session | None, place: int) -> tuple[Seat, Player]:
    if before and place < len(before.bots):
        seat = before.match.seats[place]
        return seat, before.bots[place] or seat.name
    name = default_names(place + 1)[-1]
    return Seat(name), BUILT_IN[STAND_IN].bot if place else name


def _pack_choice(kind: type[Game], same: Game | None) -> Dropdown:
    """The shipped packs, and the TOML files beside the notebook."""
    packs: dict[str, Any] = {name: name for name in shipped_packs(kind.pack_type) or [STANDARD]}
    packs |= {p.name: str(p) for p in sorted(Path().glob("*.toml")) if p.name != "pyproject.toml"}
    if same and same.pack != kind(same.players).pack:
        packs = {f"as before: {same.pack.name[:30]}": same.pack} | packs
    return Dropdown(options=list(packs.items()), description="Pack")
