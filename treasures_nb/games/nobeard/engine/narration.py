"""A step in sentences. A secret's veil says the same whatever the secret is."""

from collections import Counter
from typing import TYPE_CHECKING

from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import additions, footprint
from treasures_nb.games.nobeard.engine.faces import NOUNS, in_words, marks, tally, turns, upright
from treasures_nb.games.nobeard.engine.moves import DealGoal, Draw, Exchange, Lay, LayGoal
from treasures_nb.games.nobeard.engine.position import DEAD_END, Cards, Goal, Position
from treasures_nb.games.nobeard.setup.pack import HAND
from treasures_nb.kit import Move, Teller, counted, listed

if TYPE_CHECKING:
    from treasures_nb.games.nobeard.engine.rules import NobeardRules

_TURNS = ("", "a quarter turn", "a half turn", "a quarter turn back")


def goal_in_words(goal: Goal) -> str:
    many, few = goal.targets
    return f"{counted(many, NOUNS[goal.first])} and {counted(few, NOUNS[goal.second])}"


def cards_in_words(cards: Cards) -> str:
    return listed(card.upper() for card in cards)


def tell_step(
    rules: "NobeardRules", before: Position, move: Move, after: Position, tell: Teller
) -> None:
    if before.laid:
        seat = (after.turn - 1) % rules.players
        _tell_move(rules, before, move, after, seat, tell)
        _tell_known_draws(before, move, after, seat, tell)
    else:
        _tell_deal(rules, before, move, after, tell)
    if after.ending and not after.treasure:
        _tell_dead_end(rules, after, tell)


def _tell_deal(
    rules: "NobeardRules", before: Position, move: Move, after: Position, tell: Teller
) -> None:
    if isinstance(move, DealGoal):
        name = tell.names[len(before.goals)]
        text = f"{name}'s secret goal is {goal_in_words(rules.goals[move.goal])}."
        tell("deal", text, len(before.goals), secret=True, veiled=f"{name} gets a secret goal.")
    elif (seat := rules.drawer(before)) is None:
        first = after.laid[0]
        text = f"The top card of the deck starts the map with {in_words(tally(first.face))}."
        tell("deal", text, spots=spots.cells(footprint(first)))
    elif len(after.hands[seat]) == HAND:
        gets = f"{tell.names[seat]} gets {HAND} map cards"
        text = f"{gets}: {cards_in_words(after.hands[seat])}."
        tell("deal", text, seat, secret=True, veiled=f"{gets}.")


def _tell_move(
    rules: "NobeardRules", before: Position, move: Move, after: Position, seat: int, tell: Teller
) -> None:
    name = tell.names[seat]
    if isinstance(move, Lay):
        card, (added,) = upright(move.face), additions(before.chart, [move])
        if quarters := turns(card).index(move.face):
            tell("rotate", f"{name} gives a card {_TURNS[quarters]}.", seat)
        covered = len(marks(card)) - sum(added)
        text = f"{name} lays a card on {covered} matching symbols and adds {in_words(added)}."
        tell("overlap", text, seat, spots=spots.cells(footprint(move)))
    elif isinstance(move, Draw):
        text = f"{name} draws a card with {in_words(tally(move.card))}."
        drawn = [spots.card(after.hands[seat].index(move.card))]
        tell("draw", text, seat, spots=drawn, secret=True, veiled=f"{name} draws a card.")
        if not after.stock and not before.under:
            tell("draw", "The deck is now empty.")
    elif isinstance(move, LayGoal):
        goal = goal_in_words(rules.goals[before.goals[seat]])
        text = f"{name} lays the goal of {goal}, finds the treasure and wins!"
        tell("goal", text, seat, spots=spots.cells(footprint(move)))
    elif not isinstance(move, Exchange):
        tell("stuck", f"{name} has no map cards, and passes.", seat, spots=[spots.seat(seat)])
    elif hand := before.hands[seat]:
        text = f"{name} is stuck, so shows {cards_in_words(hand)}, to go under the deck."
        tell("stuck", text, seat, spots=[spots.seat(seat), spots.UNDER])
    else:
        tell("stuck", f"{name} has no map cards, so takes a new hand.", seat)


def _tell_known_draws(
    before: Position, move: Move, after: Position, seat: int, tell: Teller
) -> None:
    queue = before.under + (before.hands[seat] if isinstance(move, Exchange) else ())
    if drawn := tuple((Counter(queue) - Counter(after.under)).elements()):
        text = f"{tell.names[seat]} draws {cards_in_words(drawn)}, which everyone has seen."
        tell("draw", text, seat)


def _tell_dead_end(rules: "NobeardRules", position: Position, tell: Teller) -> None:
    if position.ending == DEAD_END:
        tell("dead-end", "No map card fits and nobody can lay a goal, so the game ends.")
    else:
        tell("dead-end", "The turn limit is reached, so the game ends.")
    standings, winners = rules.standings(position), rules.result(position).winners
    lacking, shown = standings[winners[0]]
    names, lack = listed(tell.names[seat] for seat in winners), counted(lacking, "symbol")
    if len(winners) > 1:
        text = f"{names} each lack {lack} and have {shown} on the map. They share the win!"
    elif [other for other, _ in standings].count(lacking) > 1:
        text = f"{names} wins a tie at {lack} short, with more symbols on the map: {shown}!"
    else:
        text = f"{names} lacks the fewest symbols, {lacking}, and wins!"
    tell("dead-end", text)
