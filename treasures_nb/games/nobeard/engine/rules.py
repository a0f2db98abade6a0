"""The engine."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat
from treasures_nb.games.nobeard.engine import narration, refusals, secrecy
from treasures_nb.games.nobeard.engine.chart import Chart, counts, with_card
from treasures_nb.games.nobeard.engine.deck import Decks
from treasures_nb.games.nobeard.engine.faces import SYMBOLS, read_face, turns
from treasures_nb.games.nobeard.engine.fitting import (
    fits,
    is_square,
    placements,
    square_placements,
)
from treasures_nb.games.nobeard.engine.moves import (
    DealGoal,
    Draw,
    Exchange,
    Lay,
    LayGoal,
    Pass,
    Placement,
)
from treasures_nb.games.nobeard.engine.position import (
    DEAD_END,
    GOAL_LAID,
    HAND,
    HIDDEN,
    TURN_LIMIT,
    Goal,
    Position,
)
from treasures_nb.games.nobeard.engine.words import goal_spellings
from treasures_nb.kit import (
    CHANCE,
    Chance,
    IllegalMove,
    Move,
    OptionsWithTurnLimit,
    Outcome,
    Result,
    Rules,
    Teller,
    removed,
    replaced,
)

if TYPE_CHECKING:
    from treasures_nb.games.nobeard.setup.pack import NobeardPack

_EXCHANGE, _PASS = (Exchange(),), (Pass(),)


class NobeardRules(Rules[Position]):
    move_types = (Lay, LayGoal, Exchange, Pass, DealGoal, Draw)

    def __init__(self, options: OptionsWithTurnLimit, pack: "NobeardPack") -> None:
        super().__init__(options, pack)
        self.last_turn = options.turn_limit * options.players
        self.targets = pack.targets
        self.copies = pack.copies()
        self.cards = tuple(self.copies)
        self.card_of = {face: card for card in self.cards for face in turns(card)}
        self.decks = Decks(self.copies)
        self.goals = {
            card.name: Goal(
                card.name,
                read_face(card.face),
                SYMBOLS.index(card.first),
                SYMBOLS.index(card.second),
                pack.targets,
            )
            for card in pack.goals
        }
        self.goal_named = {
            words: name for name, goal in self.goals.items() for words in goal_spellings(goal)
        }
        self.draws = self.decks.draws
        self.deals = tuple(map(DealGoal, self.goals))
        self.placements = square_placements if all(map(is_square, self.cards)) else placements

    def start(self) -> Position:
        empty, deck = ((),) * self.players, self.decks.of(self.copies)
        stock = sum(self.copies.values())
        return Position(CHANCE, Chart(), (), 0, empty, empty, (), deck, stock, (), 0, 0)

    def to_move(self, position: Position) -> Seat | Chance | None:
        return position.mover

    def moves(self, position: Position) -> Sequence[Move]:
        seat, chart = position.turn % self.players, position.chart
        hand = position.hands[seat]
        return (self.goal_moves(chart, position.goals[seat]) + self.placements(chart, hand)) or (
            _EXCHANGE if hand or position.stock or position.under else _PASS
        )

    def goal_moves(self, chart: Chart, name: str) -> tuple[Placement, ...]:
        """Every way to lay a goal card. There is none until the map shows its targets."""
        goal = self.goals[name]
        return placements(chart, (goal.face,)) if goal.is_met(chart) else ()

    def can_lay_goal(self, chart: Chart, name: str) -> bool:
        goal = self.goals[name]
        return goal.is_met(chart) and fits(chart, goal.face)

    def odds(self, position: Position) -> Sequence[tuple[Outcome, int]]:
        if len(position.goals) < self.players:
            return [(deal, 1) for deal in self.deals if deal.goal not in position.goals]
        return self.decks.odds(position.deck)

    def chances(self, position: Position) -> tuple[Sequence[Outcome], list[tuple[Outcome, float]]]:
        if len(position.goals) < self.players:
            return super().chances(position)
        return self.decks.chances(position.deck, position.stock)

    def chance_source(self, position: Position) -> str:
        return "goals" if len(position.goals) < self.players else "deck"

    def apply(self, position: Position, move: Move, tell: Teller | None) -> Position:
        if type(move) is Lay:
            after = self._lay(position, move)
        elif type(move) is Draw:
            after = self._draw(position, move.card)
        elif type(move) is DealGoal:
            after = position._replace(goals=(*position.goals, move.goal))
        elif type(move) is LayGoal:
            after = position._replace(
                mover=None, turn=position.turn + 1, treasure=move, ending=GOAL_LAID
            )
        else:
            after = self._exchange(position)  # with no cards anywhere, that is a pass
        if tell:
            narration.tell_step(self, position, move, after, tell)
        return after

    def _lay(self, position: Position, lay: Lay) -> Position:
        _, chart, laid, twins, hands, shown, goals, deck, stock, under, turn, _, _, _ = position
        seat, card = turn % self.players, self.card_of[lay.face]
        hands = replaced(hands, seat, removed(hands[seat], card))
        if card in shown[seat]:  # of two equal cards, the others can only count on one less
            shown = replaced(shown, seat, removed(shown[seat], card))
        chart, laid, turn = with_card(chart, lay), (*laid, lay), turn + 1
        twins |= self.decks.all_copies[card]
        after = Position(
            CHANCE, chart, laid, twins, hands, shown, goals, deck, stock, under, turn, 1
        )
        return after if stock else self.finish_turn(after)

    def _exchange(self, position: Position) -> Position:
        seat = position.turn % self.players
        after = position._replace(
            mover=CHANCE,
            hands=replaced(position.hands, seat, ()),
            shown=replaced(position.shown, seat, ()),
            under=position.under + position.hands[seat],
            turn=position.turn + 1,
            to_draw=HAND,
        )
        return self.finish_turn(after)

    def _draw(self, position: Position, card: str) -> Position:
        _, chart, laid, twins, hands, shown, goals, deck, stock, under, turn, owed, _, _ = position
        deck, stock = deck - self.decks.one[card], stock - 1
        seat = (turn - 1) % self.players if laid else self.drawer(position)
        if seat is None:
            laid, twins = (Lay(card, 0, 0),), self.decks.all_copies[card]
            chart = with_card(chart, laid[0])
        else:
            hands = replaced(hands, seat, tuple(sorted((*hands[seat], card))))
        mover: Seat | Chance = CHANCE
        if owed:
            owed -= 1
            if not owed and turn < self.last_turn and deck & twins:
                mover = turn % self.players  # what `finish_turn` would find, without a second copy
        after = Position(
            mover, chart, laid, twins, hands, shown, goals, deck, stock, under, turn, owed
        )
        return self.finish_turn(after) if laid and mover is CHANCE else after

    def drawer(self, position: Position) -> Seat | None:
        """Who gets the next card. None when it starts the map."""
        if position.laid:
            return (position.turn - 1) % self.players
        seat = sum(map(len, position.hands)) // HAND
        return seat if seat < self.players else None

    def finish_turn(self, position: Position) -> Position:
        """Finish a turn as far as it needs no luck: draw known cards, and see if the game ends."""
        if position.to_draw and position.stock:
            return position
        if position.to_draw and position.under:
            position = self._draw_from_under(position)
        mover, ending = position.turn % self.players, ""
        if self.is_dead_end(position):
            ending = DEAD_END
        elif position.turn >= self.last_turn:
            ending = TURN_LIMIT
        return position._replace(mover=None if ending else mover, to_draw=0, ending=ending)

    def _draw_from_under(self, position: Position) -> Position:
        seat, cards = (position.turn - 1) % self.players, position.under[: position.to_draw]
        return position._replace(
            hands=replaced(position.hands, seat, tuple(sorted(position.hands[seat] + cards))),
            shown=replaced(position.shown, seat, tuple(sorted(position.shown[seat] + cards))),
            under=position.under[len(cards) :],
        )

    def is_dead_end(self, position: Position) -> bool:
        chart, one, left = position.chart, self.decks.one, position.deck
        for card in chain(*position.hands, position.under):
            left += one[card]
        if left & position.twins:  # a card can lie right on top of its twin
            return False
        if any(fits(chart, draw.card) for draw, _ in self.decks.odds(left)):
            return False
        return not any(self.can_lay_goal(chart, goal) for goal in position.goals)

    def respell(self, words: str) -> str:
        verb, _, goal = words.partition(" ")
        return f"{verb} {self.goal_named[goal]}" if goal in self.goal_named else words

    def rule_in_force(self, position: Position) -> str:
        if position.ending:
            return "goal" if position.treasure else "dead-end"
        if position.mover is CHANCE:
            return "draw" if position.laid else "deal"
        return "overlap"

    def refuse(self, position: Position, move: Move) -> IllegalMove:
        return refusals.refusal(self, position, move)

    def standings(self, position: Position) -> list[tuple[int, int]]:
        """For each seat: the symbols that it lacks, and how many of its two the map shows."""
        shown = counts(position.chart)
        goals = (self.goals[name] for name in position.goals)
        return [(sum(goal.lacks(shown)), shown[goal.first] + shown[goal.second]) for goal in goals]

    def result(self, position: Position) -> Result:
        standings = self.standings(position)
        scores = tuple(sum(self.targets) - lacking for lacking, _ in standings)
        if position.treasure:
            return Result(((position.turn - 1) % self.players,), scores, position.ending)
        best = min(standings, key=lambda standing: (standing[0], -standing[1]))
        winners = tuple(seat for seat, standing in enumerate(standings) if standing == best)
        return Result(winners, scores, position.ending)

    def turns(self, position: Position) -> tuple[int, ...]:
        rounds, extra = divmod(position.turn, self.players)
        return tuple(rounds + (seat < extra) for seat in range(self.players))

    def hide(self, position: Position, seat: Seat | None) -> Position:
        return secrecy.hide(self, position, seat)

    def guess(self, hidden: Position, seat: Seat | None, rng: Random) -> Position:
        return secrecy.guess(self, hidden, rng)

    def census(self, position: Position) -> Mapping[str, int]:
        cards = Counter(self.decks.copies(position.deck))
        cards.update(card for card in chain(position.under, *position.hands) if card != HIDDEN)
        cards.update(self.card_of[lay.face] for lay in position.laid)
        return cards
