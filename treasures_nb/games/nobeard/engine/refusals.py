"""Why a move is not allowed, from what the seat to move knows."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import counts, footprint, symbols
from treasures_nb.games.nobeard.engine.faces import CROSS, NOUNS, Cell, turns, upright
from treasures_nb.games.nobeard.engine.moves import Exchange, LayGoal, Pass, Placement
from treasures_nb.games.nobeard.engine.position import Goal, Position
from treasures_nb.games.nobeard.engine.words import cards_in_words, face_in_words, whereabouts
from treasures_nb.kit import IllegalMove, Move, counted, listed

if TYPE_CHECKING:
    from treasures_nb.games.nobeard.engine.rules import NobeardRules


def refusal(rules: "NobeardRules", position: Position, move: Move) -> IllegalMove:
    if not isinstance(move, Placement):
        return _not_stuck(rules, position, move)
    seat = position.turn % rules.players
    if isinstance(move, LayGoal):
        goal = rules.goals[position.goals[seat]]
        found = shortfall(goal, counts(position.chart)) or _not_held(move, (goal.face,))
    else:
        found = _not_held(move, position.hands[seat])
    found = found or misfit(symbols(position.chart), move)
    assert found is not None, f"{move} is legal"
    return found


def shortfall(goal: Goal, shown: tuple[int, ...]) -> IllegalMove | None:
    """Why a goal's targets are not met, if they are not."""
    both = zip((goal.first, goal.second), goal.targets, strict=True)
    short = {symbol: target for symbol, target in both if shown[symbol] < target}
    if not short:
        return None
    needs = listed(counted(target, NOUNS[symbol]) for symbol, target in short.items())
    has = listed(counted(shown[symbol], NOUNS[symbol]) for symbol in short)
    sentence = f"Your goal needs {needs}, and the map shows only {has}."
    return IllegalMove("goal", sentence, map(spots.count, short))


def misfit(on_map: Mapping[Cell, int], lay: Placement) -> IllegalMove | None:
    """Why a card cannot lie there, if it cannot."""
    covering = {cell: symbol for cell, symbol in footprint(lay).items() if cell in on_map}
    clashes = [cell for cell, symbol in covering.items() if symbol not in (CROSS, on_map[cell])]
    if clashes:
        pairs = (f"a {NOUNS[covering[cell]]} on a {NOUNS[on_map[cell]]}" for cell in clashes)
        sentence = f"That puts {listed(dict.fromkeys(pairs))}. Every covered symbol must match."
        return IllegalMove("match", sentence, spots.cells(clashes))
    for cell, symbol in covering.items():
        if symbol == CROSS:
            sentence = f"The X must land on open sea, not on a {NOUNS[on_map[cell]]}."
            return IllegalMove("goal", sentence, spots.cells([cell]))
    if len(covering) < 2:
        covers = "only one symbol" if covering else "no symbol"
        sentence = f"That covers {covers} of the map. A card must cover at least two."
        return IllegalMove("overlap", sentence, spots.cells(covering))
    return None


def _not_held(lay: Placement, cards: tuple[str, ...]) -> IllegalMove | None:
    if any(lay.face in turns(card) for card in cards):
        return None
    mirrored = "/".join(row[::-1] for row in lay.face.split("/"))
    if any(mirrored in turns(card) for card in cards):
        return IllegalMove("rotate", "That is your card in a mirror. Cards turn, but never flip.")
    if isinstance(lay, LayGoal):
        return IllegalMove(
            "goal", f"That is not your goal card, which shows {cards_in_words(cards)}."
        )
    held = f"{counted(len(cards), 'card')}: {cards_in_words(cards)}" if cards else "no map cards"
    return IllegalMove("overlap", f"That card is not in your hand. You hold {held}.")


def _not_stuck(rules: "NobeardRules", position: Position, move: Move) -> IllegalMove:
    seat, legal = position.turn % rules.players, rules.moves(position)[0]
    if isinstance(legal, Exchange):
        return IllegalMove("stuck", "You may pass only with no cards in your hand or the deck.")
    if isinstance(legal, Pass):
        return IllegalMove("stuck", "There are no cards to exchange, so you must pass.")
    assert isinstance(legal, Placement)
    if isinstance(legal, LayGoal):
        card = rules.goals[position.goals[seat]].face
        which, spot = "goal card", spots.GOAL
    else:
        card = upright(legal.face)
        which, spot = (
            f"card with {face_in_words(card)}",
            spots.card(position.hands[seat].index(card)),
        )
    on_map = symbols(position.chart)
    covered = spots.cells(cell for cell in footprint(legal) if cell in on_map)
    action = "exchange your hand" if isinstance(move, Exchange) else "pass"
    where = whereabouts(position.laid, legal)
    if legal.face != card:
        where += " once it is turned"
    sentence = f"You may not {action} while a card fits. Your {which} fits {where}."
    return IllegalMove("stuck", sentence, [spot, *covered])
