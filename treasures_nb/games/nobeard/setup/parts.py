"""The keywords of `Nobeard.position`."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from random import Random
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from treasures_nb.games._shared import cells, if_any, limits, quoted, read_move, tidy_grid
from treasures_nb.games.nobeard.engine.chart import Chart, counts, footprint, symbols, with_card
from treasures_nb.games.nobeard.engine.faces import LETTERS, Cell, read_face, turns, upright
from treasures_nb.games.nobeard.engine.moves import Lay, LayGoal, Placement
from treasures_nb.games.nobeard.engine.position import GOAL_LAID, HAND, Cards, Position
from treasures_nb.games.nobeard.engine.refusals import misfit, shortfall
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.setup import jigsaw
from treasures_nb.games.nobeard.setup.pack import MOST_CARDS
from treasures_nb.kit import (
    CHANCE,
    Parts,
    PositionError,
    Word,
    counted,
    per_seat,
    shuffled,
    unknown,
)

_MAP_SIDE = 60

Short = Annotated[str, StringConstraints(max_length=80)]
Hand = Annotated[tuple[Short, ...], Field(max_length=HAND)]


class NobeardParts(Parts):
    map: str = Field(
        default="",
        max_length=4 * _MAP_SIDE**2,
        description="The map as a grid, such as 'G R / M M', with its top left corner at 0, 0. "
        "Cards that make it are found for you. Give this or `laid`.",
    )
    laid: tuple[Short, ...] = Field(
        default=(),
        max_length=MOST_CARDS,
        description="The map card by card, bottom first, each like 'gr/mm at 0, 0'.",
    )
    hands: tuple[Hand, ...] = per_seat(
        "Each seat's map cards, turned any way. Seats left out get four.", seats=6
    )
    goals: tuple[Word, ...] = per_seat(
        "Each seat's goal, such as 'groves and rivers': 20 groves and 10 rivers.", seats=6
    )
    shown: tuple[Hand, ...] = per_seat("The cards in each hand that everyone has seen.", seats=6)
    deck: tuple[Short, ...] | None = Field(
        default=None,
        max_length=MOST_CARDS,
        description="The shuffled cards. Unless given, all that lie nowhere else. If given, "
        "cards that lie nowhere are out of the game.",
    )
    under: tuple[Short, ...] = Field(
        default=(),
        max_length=MOST_CARDS,
        description="The known cards under the deck, the next to be drawn first.",
    )
    to_move: int = Field(
        default=0, ge=0, le=5, strict=True, description="The seat whose turn comes next."
    )
    rounds: int = Field(
        default=0,
        ge=0,
        le=limits.TURN_LIMIT,
        strict=True,
        description="How many whole rounds were played.",
    )
    drawing: int = Field(
        default=0,
        ge=0,
        le=HAND,
        strict=True,
        description="How many cards the seat before `to_move` has still to draw.",
    )
    dealing: bool = Field(
        default=False, description="The deal is not over, so goals and hands are not filled in."
    )
    treasure: Short = Field(
        default="",
        description="The goal card with which the seat before `to_move` has won, "
        "like 'gg/rx at 3, 1'.",
    )

    def build(self, rules: NobeardRules) -> Position:
        players = rules.players
        if max(len(self.hands), len(self.goals), len(self.shown), self.to_move + 1) > players:
            raise PositionError(f"This game has only {players} seats, from 0 to {players - 1}.")
        turn = self.rounds * players + self.to_move
        if turn > rules.last_turn:
            raise PositionError(f"The game stops after {rules.last_turn // players} rounds.")
        box = _Box(rules)
        hands = [tuple(sorted(box.take(hand))) for hand in self.hands]
        under = box.take(self.under)
        deck = None if self.deck is None else box.take(self.deck)
        laid = self._laid(box)
        while len(hands) < players:
            hands.append(() if self.dealing else tuple(sorted(box.take_any(HAND))))
        left = box.left if deck is None else Counter(deck)
        position = Position(
            mover=CHANCE,
            chart=_chart(laid),
            laid=laid,
            twins=sum({rules.decks.all_copies[lay.face] for lay in laid}),
            hands=tuple(hands),
            shown=self._shown(rules, hands),
            goals=self._goals(rules),
            deck=rules.decks.of(left),
            stock=left.total(),
            under=under,
            turn=turn,
            to_draw=self.drawing,
        )
        if self.dealing:
            return self._in_deal(position)
        if len(hands[self.to_move - 1]) + self.drawing > HAND:
            raise PositionError(f"Drawing {self.drawing} would make a hand of more than {HAND}.")
        return self._won(rules, position) if self.treasure else rules.finish_turn(position)

    @classmethod
    def of(cls, rules: NobeardRules, position: Position) -> Self:
        deck = tuple(Counter(rules.decks.copies(position.deck)).elements())
        return cls(
            laid=tuple(_write(lay) for lay in position.laid),
            hands=position.hands if position.laid or any(position.hands) else (),
            goals=position.goals,
            shown=if_any(position.shown),
            deck=None if rules.census(position) == rules.copies else deck,
            under=position.under,
            to_move=position.turn % rules.players,
            rounds=position.turn // rules.players,
            drawing=position.to_draw,
            dealing=not position.laid,
            treasure=_write(position.treasure) if position.treasure else "",
        )

    def _laid(self, box: "_Box") -> tuple[Placement, ...]:
        if self.map and self.laid:
            raise PositionError("Give the map as a grid or as `laid` cards, not both.")
        if self.map:
            laid = _cards_for(self.map, box)
        elif self.laid or self.dealing:
            laid = tuple(_placement(Lay, text) for text in self.laid)
        else:
            return (Lay(box.take_any(1)[0], 0, 0),)
        box.take(lay.face for lay in laid)
        return laid

    def _goals(self, rules: NobeardRules) -> Cards:
        goals = [_goal(rules, text) for text in self.goals]
        for seat, goal in enumerate(goals):
            if goal in goals[:seat]:
                raise PositionError(f"Two seats have the goal {goal!r}, and there is only one.")
        spare = () if self.dealing else (goal for goal in rules.goals if goal not in goals)
        return (*goals, *spare)[: rules.players]

    def _shown(self, rules: NobeardRules, hands: list[Cards]) -> tuple[Cards, ...]:
        shown = [tuple(sorted(_card(rules, text) for text in cards)) for cards in self.shown]
        for seat, cards in enumerate(shown):
            if strays := Counter(cards) - Counter(hands[seat]):
                raise PositionError(f"Seat {seat} has shown {min(strays)!r} but does not hold it.")
        return (*shown, *[()] * (rules.players - len(shown)))

    def _in_deal(self, position: Position) -> Position:
        played = (position.laid, position.under, position.turn, self.drawing, self.treasure)
        if any(chain(played, position.shown)):
            raise PositionError("While dealing, only goals, hands and the deck can be given.")
        sizes = [len(hand) for hand in position.hands]
        in_order = [min(HAND, max(0, sum(sizes) - HAND * seat)) for seat in range(len(sizes))]
        if sizes != in_order or (any(sizes) and len(position.goals) < len(sizes)):
            raise PositionError("All goals are dealt first, then one whole hand after another.")
        if sum(sizes) + position.stock <= HAND * len(sizes):
            raise PositionError("The deck has too few cards to finish the deal.")
        return position

    def _won(self, rules: NobeardRules, position: Position) -> Position:
        lay, goal = (
            _placement(LayGoal, self.treasure),
            rules.goals[position.goals[self.to_move - 1]],
        )
        if self.drawing or not position.turn:
            raise PositionError("The treasure is found in a turn just taken, with no card to draw.")
        if lay.face not in turns(goal.face):
            raise PositionError(f"The winner's goal card is {goal.face!r}, not {quoted(lay.face)}.")
        chart = position.chart
        if refusal := shortfall(goal, counts(chart)) or misfit(symbols(chart), lay):
            raise PositionError(f"The treasure cannot lie there. {refusal.sentence}")
        return position._replace(mover=None, treasure=lay, ending=GOAL_LAID)


class _Box:
    """The map cards that have not been put anywhere yet."""

    def __init__(self, rules: NobeardRules) -> None:
        self._rules = rules
        self.left = Counter(rules.copies)

    def take(self, faces: Iterable[str]) -> Cards:
        cards = tuple(_card(self._rules, face) for face in faces)
        for card in cards:
            if not self.left[card]:
                copies = counted(self._rules.copies[card], "copy", "copies")
                raise PositionError(
                    f"The pack has only {copies} of {card!r}, however it is turned."
                )
            self.left[card] -= 1
        return cards

    def take_any(self, count: int) -> Cards:
        """Mixed cards, the same every time, or as many as are left."""
        if count == 1 and not self.left.total():
            raise PositionError("No card is left to start the map.")
        return self.take(shuffled(self.left.elements(), Random(1))[:count])


def _goal(rules: NobeardRules, text: str) -> str:
    if text not in rules.goal_named:
        raise PositionError(unknown("goal", text, rules.goals))
    return rules.goal_named[text]


def _card(rules: NobeardRules, text: str) -> str:
    if read_face(text) not in rules.card_of:
        raise PositionError(unknown("map card", read_face(text), rules.cards))
    return upright(read_face(text))


def _placement(kind: type[Placement], text: str) -> Placement:
    lay = read_move(f"{kind.form.split()[0]} {text}", [kind])
    if not isinstance(lay, Placement):
        raise PositionError(f"{quoted(text)} is no card and place. Write it like 'gr/mm at 0, 0'.")
    return lay


def _write(lay: Placement) -> str:
    return str(lay).partition(" ")[2]


def _cards_for(text: str, box: _Box) -> tuple[Placement, ...]:
    try:
        grid = tidy_grid(text, LETTERS, _MAP_SIDE)
    except ValueError as error:
        raise PositionError(f"map: {error}.") from None
    wanted = {(x, y): LETTERS.index(letter) for x, y, letter in cells(grid)}
    if laid := jigsaw.cards_for(wanted, +box.left):
        return tuple(laid)
    raise PositionError(
        "No way was found to make this map by the rules from the cards that lie nowhere else. "
        "Change it, or give its cards as `laid`."
    )


def _chart(laid: tuple[Placement, ...]) -> Chart:
    if laid and max(abs(laid[0].x), abs(laid[0].y)) > _MAP_SIDE:
        raise PositionError(f"The first card must lie within {_MAP_SIDE} cells of 0, 0.")
    chart = Chart()
    on_map: dict[Cell, int] = {}
    for lay in laid:
        if on_map and (refusal := misfit(on_map, lay)):
            raise PositionError(f"{_write(lay)!r} cannot be laid. {refusal.sentence}")
        on_map |= footprint(lay)
        chart = with_card(chart, lay)
    return chart
