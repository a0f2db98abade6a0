"""The keywords of `Keepsakes.position`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from treasures_nb.games._shared import AnyCase, Pile, Seat, digest, if_any, limits
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import (
    HIDDEN,
    ROW,
    Cards,
    without,
)
from treasures_nb.games.keepsakes.engine.components.town import Place
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position, Step
from treasures_nb.games.keepsakes.engine.printed import spelled_cards
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.engine.secrecy import still_held
from treasures_nb.games.keepsakes.setup.options import LARGEST_HAND
from treasures_nb.games.keepsakes.setup.pack import MOST_GIFT, SHOPS, Colour, Printed
from treasures_nb.games.keepsakes.setup.validation import check_possible
from treasures_nb.kit import Parts, PositionError, Word, entry_for, per_seat, unknown

Card = Annotated[Word, AfterValidator(lambda card: spelled_cards(card).replace(" ", ""))]
Hand = Annotated[tuple[Card, ...], Field(max_length=LARGEST_HAND + MOST_GIFT)]
History = Annotated[tuple[Card, ...], Field(max_length=500)]
Trunk = Annotated[tuple[Printed, ...], Field(max_length=SHOPS)]
Moved = Annotated[dict[Printed, Printed], Field(max_length=SHOPS)]


class KeepsakesParts(Parts):
    """A list by seat may stop early. The seats that it leaves out are filled in."""

    memory = ("shown", "held", "since")

    hands: tuple[Hand, ...] = per_seat(
        "Each seat's cards, such as 'green3'. A seat left out is dealt a first hand."
    )
    places: tuple[Printed, ...] = per_seat(
        "The space that each seat stands on: 'home', a shop's name or a number."
    )
    trunks: tuple[Trunk, ...] = per_seat(
        "The keepsakes that each seat has, each named by the shop where it began."
    )
    moved: tuple[Moved, ...] = per_seat(
        "Each seat's moved keepsakes: the shop where one began, and where it is now."
    )
    characters: tuple[Printed, ...] = per_seat(
        "Each seat's character. At the step 'choose', those picked so far."
    )
    to_move: int = Field(default=0, ge=0, le=3, strict=True, description="Whose turn it is.")
    step: Annotated[Step, AnyCase] = Field(
        default="travel", description="What comes next in the turn."
    )
    round: int = Field(
        default=1,
        ge=1,
        le=limits.TURN_LIMIT,
        strict=True,
        description="Which of their turns the player is taking, from 1.",
    )
    travelled: Annotated[Literal["", Colour], AnyCase] = Field(
        default="", description="The colour played this turn, until its bonus is drawn."
    )
    owed: int = Field(
        default=0,
        ge=0,
        le=MOST_GIFT,
        strict=True,
        description="At the steps 'gift' and 'deck', how many cards are still to come.",
    )
    row: tuple[Card, ...] | None = Field(
        default=None, max_length=ROW, description="The face-up cards. Left out, five are dealt."
    )
    discards: tuple[Card, ...] = Field(
        default=(), max_length=200, description="The discard pile, with the newest card last."
    )
    deck: tuple[Card, ...] | None = Field(
        default=None,
        max_length=200,
        description="The deck, in no order. Left out, it is all the other cards. If it is given, "
        "the other cards lie under the discards.",
    )
    used_actions: tuple[Word, ...] = Field(
        default=(),
        max_length=1000,
        description="The action cards put under their pile, oldest first, such as 'draw 2'.",
    )
    shown: tuple[Hand, ...] = per_seat(
        "The cards in each hand that everyone saw it take. One that it does not hold is forgotten."
    )
    held: tuple[Hand, ...] = per_seat(
        "The other cards of each hand when the discards were last shuffled. They are forgotten "
        "unless `since` leads from them to the hand."
    )
    since: tuple[History, ...] = per_seat(
        "What each hand did after that shuffle, in order: '?' for a card from the deck, and "
        "each card that it gave up and had not shown."
    )

    def build(self, rules: KeepsakesRules) -> Position:
        box, players = rules.box, rules.players
        for name in ("hands", "places", "trunks", "moved", "characters", *self.memory):
            if len(getattr(self, name)) > players:
                raise PositionError(f"{name} has more entries than the game's {players} seats.")
        if self.to_move >= players:
            raise PositionError(f"to_move is {self.to_move}, but the last seat is {players - 1}.")
        hands, row, deck, discards = self._cards(box, players)
        places = [
            box.printed.space(entry_for(self.places, seat, "home")) for seat in range(players)
        ]
        keepsakes = (
            _keepsakes(box, entry_for(self.trunks, seat, ()), entry_for(self.moved, seat, {}))
            for seat in range(players)
        )
        shown, held, since = zip(
            *(self._memory_of(box, seat, hand) for seat, hand in enumerate(hands)), strict=True
        )
        position = Position(
            step=self.step,
            seat=self.to_move,
            round=self.round,
            owed=self.owed,
            travelled=self.travelled,
            hands=hands,
            deck=box.as_deck(deck),
            row=row,
            discards=discards,
            places=tuple(_number("space", name, box.town.names) for name in places),
            keepsakes=tuple(keepsakes),
            actions=self._actions(box),
            characters=self._characters(box, players),
            shown=shown,
            held=held,
            since=since,
        )
        check_possible(rules, position)
        return position

    @classmethod
    def of(cls, rules: KeepsakesRules, position: Position) -> Self:
        box, names = rules.box, rules.box.town.names
        pairs = [list(zip(box.shops, own, strict=True)) for own in position.keepsakes]
        trunks = tuple(tuple(names[first] for first, at in own if at == TRUNK) for own in pairs)
        moved = tuple(
            {names[first]: names[at] for first, at in own if at not in (first, TRUNK)}
            for own in pairs
        )
        return cls(
            hands=position.hands,
            places=tuple(names[place] for place in position.places),
            trunks=if_any(trunks),
            moved=if_any(moved),
            characters=tuple(box.pack.characters[n].name for n in position.characters),
            to_move=position.seat,
            step=position.step,
            round=position.round,
            travelled=position.travelled,
            owed=position.owed,
            row=position.row,
            discards=position.discards,
            used_actions=tuple(box.action_names[card] for card in position.actions.under),
            shown=if_any(position.shown),
            held=if_any(position.held),
            since=if_any(position.since),
        )

    def _cards(self, box: Box, players: int) -> tuple[tuple[Cards, ...], Cards, Cards, Cards]:
        """The hands, the row, the deck and the discards."""
        given = sum(self.hands, (self.row or ()) + self.discards + (self.deck or ()))
        _check_supply("card", given, box.cards)
        rest = _mix(without(tuple(box.cards.elements()), given))

        def dealt(count: int) -> Cards:
            cards = () if self.step in ("choose", "deal") else tuple(rest[:count])
            del rest[: len(cards)]
            return cards

        row = dealt(ROW) if self.row is None else self.row
        hands = (*self.hands, *(dealt(box.first_hand) for _ in range(players - len(self.hands))))
        hands = tuple(tuple(sorted(hand)) for hand in hands)
        if self.deck is None:
            return hands, row, tuple(rest), self.discards
        return hands, row, self.deck, (*rest, *self.discards)

    def _memory_of(self, box: Box, seat: Seat, hand: Cards) -> tuple[Cards, Cards, Cards]:
        """What the hand belies is dropped, so that a state's parts still take other hands."""
        shown: Cards = entry_for(self.shown, seat, ())
        held: Cards = entry_for(self.held, seat, ())
        since: Cards = entry_for(self.since, seat, ())
        played = [card for card in since if card != HIDDEN]
        for card in dict.fromkeys((*shown, *held, *played)):
            _number("card", card, list(box.cards))
        shown = tuple(sorted((Counter(shown) & Counter(hand)).elements()))
        secret = Counter(without(hand, shown))
        kept, out_of_nowhere = still_held(held, since)
        adds_up = len(held) + since.count(HIDDEN) - len(played) == secret.total()
        if held and adds_up and not out_of_nowhere and Counter(kept) <= secret:
            return shown, tuple(sorted(held)), since
        return shown, (), ()

    def _actions(self, box: Box) -> Pile:
        names = box.action_names
        used = [box.printed.action(card) for card in self.used_actions]
        _check_supply("action card", used, Counter(names[n] for n in box.action_cards))
        under = tuple(map(names.index, used))
        return Pile(tuple(sorted((Counter(box.action_cards) - Counter(under)).elements())), under)

    def _characters(self, box: Box, players: int) -> tuple[int, ...]:
        names = [one.name for one in box.pack.characters]
        picked = [box.printed.character(one) for one in self.characters]
        _check_supply("character", picked, Counter(names))
        free = (name for name in names if name not in picked)
        seated = self.to_move if self.step == "choose" else players
        filled = (*picked, *(next(free) for _ in range(seated - len(picked))))
        return tuple(map(names.index, filled))


def _number(kind: str, name: str, names: Sequence[str]) -> int:
    if name not in names:
        raise PositionError(unknown(kind, name, names))
    return names.index(name)


def _check_supply(kind: str, given: Sequence[str], supply: Mapping[str, int]) -> None:
    for name, count in Counter(given).items():
        _number(kind, name, list(supply))
        if count > supply[name]:
            raise PositionError(
                f"The {kind} {name!r} is used {count} times, but the box has only {supply[name]}."
            )


def _keepsakes(box: Box, trunk: Sequence[str], moved: Mapping[str, str]) -> tuple[Place, ...]:
    shops, name_of = [shop.name for shop in box.pack.shops], box.printed.space
    for words in (*trunk, *moved, *moved.values()):
        _number("shop", name_of(words), shops)
    _check_supply("keepsake from", [name_of(words) for words in (*trunk, *moved)], Counter(shops))
    now = {name_of(began): box.town.numbers[name_of(at)] for began, at in moved.items()}
    now |= {name_of(began): TRUNK for began in trunk}
    return tuple(now.get(shop, box.town.numbers[shop]) for shop in shops)


def _mix(cards: Cards) -> list[str]:
    """The cards in an order that looks shuffled and is always the same."""

    def copies() -> Iterator[tuple[int, int, str]]:
        for card, count in Counter(cards).items():
            yield from ((copy, digest(card, copy), card) for copy in range(count))

    return [card for *_, card in sorted(copies())]
