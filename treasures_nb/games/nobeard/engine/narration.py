"""A step as facts and in sentences. A secret's veil says the same whatever the secret is."""

from collections import Counter
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import additions, footprint
from treasures_nb.games.nobeard.engine.faces import in_words, marks, tally, turns, upright
from treasures_nb.games.nobeard.engine.moves import DealGoal, Draw, Exchange, Lay, LayGoal
from treasures_nb.games.nobeard.engine.position import DEAD_END, Position
from treasures_nb.games.nobeard.engine.words import cards_in_words, face_in_words, goal_in_words
from treasures_nb.kit import Move, Teller, counted, listed

if TYPE_CHECKING:
    from treasures_nb.games.nobeard.engine.rules import NobeardRules

_TURNS = ("", "a quarter turn", "a half turn", "a quarter turn back")


def tell_step(
    rules: "NobeardRules", before: Position, move: Move, after: Position, tell: Teller
) -> None:
    seat = (after.turn - 1) % rules.players
    match move:
        case DealGoal():
            _tell_goal_dealt(rules, move, len(before.goals), tell)
        case Draw() if not before.laid:
            _tell_card_dealt(move, rules.drawer(before), after, tell)
        case Draw(card):
            _tell_secret_card("draw", "draws", card, seat, tell)
            if not after.stock and not before.under:
                tell("draw", "The deck is now empty.", places=[spots.DECK])
        case Lay():
            _tell_lay(before, move, seat, tell)
        case LayGoal():
            _tell_treasure(rules, after, move, seat, tell)
        case _:
            _tell_stuck(before, move, seat, tell)
    _tell_known_draws(before, move, after, seat, tell)
    if after.ending and not after.treasure:
        _tell_dead_end(rules, after, tell)


def _tell_goal_dealt(rules: "NobeardRules", deal: DealGoal, seat: Seat, tell: Teller) -> None:
    tell(
        "deal",
        f"{tell.names[seat]}'s secret goal is {goal_in_words(rules.goals[deal.goal])}.",
        seat,
        secret=True,
        veiled=f"{tell.names[seat]} gets a secret goal.",
        kind="gained",
        thing=deal.goal,
        places=[spots.seat(seat)],
        public=["places"],
    )


def _tell_card_dealt(draw: Draw, seat: Seat | None, after: Position, tell: Teller) -> None:
    if seat is not None:
        _tell_secret_card("deal", "is dealt", draw.card, seat, tell)
        return
    symbols, cells = tally(draw.card), spots.cells(footprint(after.laid[0]))
    text = f"The top card of the deck starts the map with {in_words(symbols)}."
    tell("deal", text, kind="placed", thing=draw.card, amount=sum(symbols), places=cells)


def _tell_secret_card(rule: str, verb: str, card: str, seat: Seat, tell: Teller) -> None:
    gets = f"{tell.names[seat]} {verb} a card"
    tell(
        rule,
        f"{gets} with {in_words(tally(card))}.",
        seat,
        secret=True,
        veiled=f"{gets}.",
        kind="drew",
        thing=card,
        places=[spots.DECK, spots.seat(seat)],
        public=["places"],
    )


def _tell_lay(before: Position, lay: Lay, seat: Seat, tell: Teller) -> None:
    name, card, (added,) = tell.names[seat], upright(lay.face), additions(before.chart, [lay])
    if quarters := turns(card).index(lay.face):
        text = f"{name} gives a card {_TURNS[quarters]}."
        tell("rotate", text, seat, kind="chose", thing=lay.face, amount=quarters)
    covered, cells = len(marks(card)) - sum(added), spots.cells(footprint(lay))
    which = "the turned card" if quarters else "a card"
    text = f"{name} lays {which} on {covered} matching symbols and adds {in_words(added)}."
    tell("overlap", text, seat, kind="placed", thing=card, amount=sum(added), places=cells)


def _tell_treasure(
    rules: "NobeardRules", after: Position, lay: LayGoal, seat: Seat, tell: Teller
) -> None:
    name, goal = tell.names[seat], rules.goals[after.goals[seat]]
    text = f"{name} lays the goal of {goal_in_words(goal)}."
    tell("goal", text, seat, kind="placed", thing=goal.name, places=spots.cells(footprint(lay)))
    text, places = f"{name} finds the treasure and wins!", [spots.seat(seat)]
    tell("goal", text, seat, kind="ended", thing=after.ending, places=places, aside=True)


def _tell_stuck(before: Position, move: Move, seat: Seat, tell: Teller) -> None:
    name, hand, own = tell.names[seat], before.hands[seat], spots.seat(seat)
    if not isinstance(move, Exchange):
        tell("stuck", f"{name} has no map cards, and passes.", seat, kind="passed", places=[own])
    elif hand:
        cards = counted(len(hand), "card")
        text = f"{name} is stuck, so shows {cards}, to go under the deck: {cards_in_words(hand)}."
        tell("stuck", text, seat, kind="discarded", amount=len(hand), places=[own, spots.UNDER])
    else:
        text = f"{name} has no map cards, so takes a new hand."
        tell("stuck", text, seat, kind="chose", places=[spots.DECK])


def _tell_known_draws(
    before: Position, move: Move, after: Position, seat: Seat, tell: Teller
) -> None:
    queue = before.under + (before.hands[seat] if isinstance(move, Exchange) else ())
    places = [spots.UNDER, spots.seat(seat)]
    for earlier, card in enumerate((Counter(queue) - Counter(after.under)).elements()):
        text = f"{tell.names[seat]} draws a card that everyone has seen: {face_in_words(card)}."
        tell("draw", text, seat, kind="drew", thing=card, places=places, aside=earlier > 0)


def _tell_dead_end(rules: "NobeardRules", position: Position, tell: Teller) -> None:
    if position.ending == DEAD_END:
        text = "No map card fits and nobody can lay a goal, so the game ends."
    else:
        text = "The turn limit is reached, so the game ends."
    tell("dead-end", text, kind="ended", thing=position.ending)
    standings, winners = rules.standings(position), rules.result(position).winners
    lacking, shown = standings[winners[0]]
    names, lack = listed(tell.names[seat] for seat in winners), counted(lacking, "symbol")
    if len(winners) > 1:
        text = f"{names} each lack {lack} and have {shown} on the map. They share the win!"
    elif [other for other, _ in standings].count(lacking) > 1:
        text = f"{names} wins a tie at {lack} short, with more symbols on the map: {shown}!"
    else:
        text = f"{names} lacks the fewest symbols, {lacking}, and wins!"
    places = map(spots.seat, winners)
    tell("dead-end", text, kind="ended", thing="lacking", amount=lacking, places=places)
