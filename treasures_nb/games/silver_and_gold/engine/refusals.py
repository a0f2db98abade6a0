"""Why a move is not allowed."""

from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat, quoted
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.cards import Pattern
from treasures_nb.games.silver_and_gold.engine.fields import (
    AREA,
    INDEX,
    WHOLE_MAP,
    Fields,
    bits_of,
    names_of,
)
from treasures_nb.games.silver_and_gold.engine.moves import Draw, Keep, Mark, Take
from treasures_nb.games.silver_and_gold.engine.position import HELD, Position
from treasures_nb.kit import IllegalMove, Move, counted, listed

if TYPE_CHECKING:
    from treasures_nb.games.silver_and_gold.engine.rules import SilverRules


def refusal(rules: "SilverRules", p: Position, move: Move) -> IllegalMove:
    if p.step == "keep":
        dealt = p.dealt[p.seat]
        sentence = f"First keep {HELD} of the maps that you were dealt."
        if isinstance(move, Keep):
            sentence = f"Keep exactly {HELD} of the maps that you were dealt: {listed(dealt)}."
        return IllegalMove("deal", sentence, map(spots.card, dealt))
    if isinstance(move, Keep):
        return IllegalMove("deal", "Maps are kept only at the start of the game.")
    if p.step == "pick":
        return _refuse_pick(p, move)
    if isinstance(move, Mark):
        return _refuse_mark(rules, p, move.fields)
    sentence = "You get a new map only when one of yours is full and everyone has marked."
    return IllegalMove("complete-map", sentence)


def _refuse_pick(p: Position, move: Move) -> IllegalMove:
    display = [spots.card(number) for number in p.display]
    if isinstance(move, Draw):
        return IllegalMove("empty-deck", "The deck is gone. Take a map from the display.", display)
    if isinstance(move, Take):
        sentence = f"Map {move.map} is not in the display, which shows {listed(p.display)}."
        return IllegalMove("complete-map", sentence, display)
    return IllegalMove("complete-map", "First pick a new map in place of your full one.", display)


def _refuse_mark(rules: "SilverRules", p: Position, names: tuple[str, ...]) -> IllegalMove:
    rule = "cross" if p.owed else "mark-pattern" if len(names) > 1 else "mark-single"
    if not names:
        return IllegalMove(rule, "You may not pass. Cross off at least one field.")
    if strange := [name for name in names if name not in INDEX]:
        sentence = (
            f"There is no field {quoted(strange[0])}. "
            "Your left map has a1 to d4, and your right map e1 to h4."
        )
        return IllegalMove(rule, sentence)
    bits = bits_of(names)
    if bits.bit_count() < len(names):
        return IllegalMove(rule, "A field can be crossed off only once.")
    if found := refuse_blocked(rules, p, bits, rule):
        return found
    if p.owed:
        sentence = "A red cross gives you one more field, not a pattern. Cross off one at a time."
    else:
        pattern = rules.patterns[p.pattern]
        sentence = (
            f"These fields do not make the {pattern.name}, however it is turned or mirrored."
            if len(names) == len(pattern.cells)
            else f"The {pattern.name} has {counted(len(pattern.cells), 'field')}. "
            f"Cross off all of it, or just one field, but not {len(names)}."
        )
    return IllegalMove(rule, sentence, spots.fields(p.seat, bits))


def refuse_blocked(
    rules: "SilverRules", p: Position, bits: Fields, rule: str
) -> IllegalMove | None:
    """The refusal for fields that are not all open and on one map."""
    left, right = 2 * p.seat, 2 * p.seat + 1
    land = rules.cards[p.maps[left]].land | rules.cards[p.maps[right]].land << AREA
    crossed = land & ~(p.open[left] | p.open[right] << AREA)
    if wrong := bits & ~land:
        sentence = f"There is no land at {listed(names_of(wrong))}. Cross off fields of an island."
    elif wrong := bits & crossed:
        sentence = f"You have already crossed off {listed(names_of(wrong))}. Choose open fields."
    elif bits & WHOLE_MAP and bits >> AREA and not p.owed:
        wrong, sentence = bits, "The whole pattern must go on one map."
    else:
        return None
    return IllegalMove(rule, sentence, spots.fields(p.seat, wrong))


def refuse_no_room(pattern: Pattern, seat: Seat, bits: Fields) -> IllegalMove:
    """For the beginning of a pattern that cannot be finished."""
    sentence = f"The {pattern.name} cannot cover {listed(names_of(bits))}, whichever way it lies."
    return IllegalMove("mark-pattern", sentence, spots.fields(seat, bits))


def refuse_overboard(pattern: Pattern, seat: Seat, bits: Fields) -> IllegalMove:
    """For a pattern that is held partly off the map."""
    sentence = f"The {pattern.name} would stick out of the map. Turn it, or try another place."
    return IllegalMove("mark-pattern", sentence, spots.fields(seat, bits))
