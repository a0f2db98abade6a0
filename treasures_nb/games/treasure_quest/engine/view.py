"""What a player sees of Treasure Quest, which is everything."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat, UsageError, checked_seat
from treasures_nb.games.treasure_quest.engine import terms
from treasures_nb.games.treasure_quest.engine.position import OUT, Player, Position
from treasures_nb.games.treasure_quest.engine.printed import our_name
from treasures_nb.games.treasure_quest.engine.risk import Risk, risk_of
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOODS, KEY, SQUARES, some
from treasures_nb.kit import View, counted, listed, unknown

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.setup.pack import TrailSpace


@dataclass(frozen=True, slots=True)
class Adventurer:
    """One player: where they are, and what they hold."""

    place: str  # "pay day", "square 17", "jungle" (its entrance) or "jungle 3"
    square: int | None  # an index into `view.track`, or None inside an adventure
    adventure: str | None  # the one that they are in, or at the entrance of
    depth: int  # steps from the entrance
    heading: str  # "on" (the outer track), "in", "out" or "either"
    gold: int
    lives: int
    keys: int
    supplies: Mapping[str, int]  # all seven, with 0 for those not held
    cards: tuple[str, ...]  # "escape" and "go directly"
    treasures: tuple[str, ...]
    is_out: bool


def kept_cards(player: Player) -> tuple[str, ...]:
    return ("escape",) * player.escapes + ("go directly",) * player.directs


class QuestView(View[QuestRules, Position]):
    __slots__ = ()

    @property
    def step(self) -> str:
        """What comes now, such as "roll", "supply space" or "time warp"."""
        return self._raw.step

    @property
    def players(self) -> tuple[Adventurer, ...]:
        """Everyone, by seat."""
        return tuple(map(self._adventurer, self._raw.players))

    @property
    def me(self) -> Adventurer:
        """This seat's player. For an onlooker, the one whose turn it is."""
        return self._adventurer(self._raw.players[self._own_seat])

    @property
    def needed(self) -> int:
        """How many treasures win."""
        return self.rules.needed

    @property
    def dice(self) -> tuple[int, ...]:
        """The latest roll: two dice, one, or none yet."""
        return self._raw.dice

    @property
    def track(self) -> tuple[str, ...]:
        """What each of the 44 outer squares is, clockwise from the top left corner."""
        return self.rules.pack.track

    @property
    def trails(self) -> Mapping[terms.Adventure, tuple["TrailSpace", ...]]:
        """Each adventure's spaces from depth 1 on, each with `kind`, `needs` and `story`."""
        return self.rules.pack.trails

    @property
    def chest(self) -> tuple[str, ...]:
        """The chest cards that nobody has seen yet, in no telling order."""
        return tuple(self.rules.draws[card].card for card in self._raw.chest.shuffled)

    @property
    def under(self) -> tuple[str, ...]:
        """The cards that were put under those, in the order in which they will come again."""
        return tuple(self.rules.draws[card].card for card in self._raw.chest.under)

    def risk(self, adventure: str, seat: Seat | None = None) -> Risk:
        """The exact odds of going into an adventure with what `me`, or `seat`, carries now.

        It takes the Secret Passage when it can, leaves the treasure by a kept card if there is
        one, sells nothing, and leaves rivals' Time Warps aside. With `any_time`, a kept card also
        saves its holder from being put out.
        """
        name = our_name(adventure) if isinstance(adventure, str) else ""
        if name not in ADVENTURES:
            raise UsageError(unknown("adventure", adventure, ADVENTURES))
        seat = self._own_seat if seat is None else checked_seat(seat, self.game.players)
        return risk_of(self.rules, self._raw.players[seat], ADVENTURES.index(name))

    def text(self, names: Sequence[str]) -> str:
        raw = self._raw
        lines = [
            f"{names[seat]} {self._describe(player)}" for seat, player in enumerate(raw.players)
        ]
        if raw.dice:
            lines.append(f"Last roll: {listed(raw.dice)}.")
        lines.append(_NOW[raw.step].format(names[raw.seat]))
        mover = raw.players[raw.seat]
        if raw.step == "roll" and self.rules.may_enter(mover.place, mover.treasures):
            lines.append(f"Going in: {self.risk(self.track[mover.place], raw.seat)}.")
        return "\n".join(lines)

    @property
    def _own_seat(self) -> int:
        return self._raw.seat if self._seat is None else self._seat

    def _adventurer(self, player: Player) -> Adventurer:
        space = self.rules.atlas.spaces[player.place]
        return Adventurer(
            place=space.name,
            square=player.place if player.place < SQUARES else None,
            adventure=ADVENTURES[space.adventure] if space.adventure >= 0 else None,
            depth=space.depth,
            heading=player.heading,
            gold=player.gold,
            lives=max(player.lives, 0),
            keys=player.bag[KEY],
            supplies=MappingProxyType(dict(zip(GOODS[:KEY], player.bag, strict=False))),
            cards=kept_cards(player),
            treasures=terms.treasures_in(player.treasures),
            is_out=player.lives == OUT,
        )

    def _describe(self, player: Player) -> str:
        if player.lives == OUT:
            return "is out."
        space = self.rules.atlas.spaces[player.place]
        where = f" ({space.name})" if space.name.startswith("square") else _WAYS[player.heading]
        held = [f"{player.gold} gold", some("life", player.lives)]
        held += [some(good, count) for good, count in zip(GOODS, player.bag, strict=True) if count]
        for count, card in ((player.escapes, "Emergency Escape"), (player.directs, "Go Directly")):
            held += [counted(count, f"{card} card")] if count else []
        treasures = listed(name.title() for name in terms.treasures_in(player.treasures))
        return f"is at {space.title}{where} with {listed(held)}. Treasures: {treasures or 'none'}."


_WAYS = {"on": "", "in": ", heading in,", "out": ", heading out,", "either": ", just sent in,"}

_NOW = {
    "roll": "{} is to roll.",
    "dice": "{} is rolling two dice.",
    "die": "{} is rolling one die.",
    "chest": "{} is drawing a chest card.",
    "direction": "{} chooses whether to head in or out.",
    "supply space": "{} may buy what the space shows.",
    "provision store": "{} may buy one supply.",
    "trading post": "{} may swap one supply.",
    "go directly": "{} chooses an entrance.",
    "time warp": "{} chooses whom to change places with.",
    "secret passage": "{} may take the Secret Passage.",
    "cards": "{} may play a kept card.",
    "danger": "{} cannot pay, and may play a kept card instead of losing a life card.",
    "won": "{} has won.",
    "all out": "Everyone is out, so nobody wins.",
    "turn limit": "The turn limit is reached, so nobody wins.",
}
