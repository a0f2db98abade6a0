"""Whether a position that was put together from parts could be played."""

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine.position import DISPLAY, NO_MAP, Position
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.kit import PositionError

SETTING_UP = ("deal", "keep", "display")
PICKING = ("pick", "draw", "refill")


def check_possible(rules: SilverRules, p: Position) -> None:
    """Raise PositionError, with the reason, unless play could go on from here."""
    for seat in range(rules.players):
        _check_places(p, seat)
    _check_step(p, rules)


def need(truth: object, reason: str) -> None:
    if not truth:
        raise PositionError(reason)


def awaits_scoring(p: Position, seat: Seat) -> bool:
    if p.step in PICKING:
        return p.place_in_turn(seat) > p.place_in_turn(p.seat)
    return p.step == "mark" and p.has_marked(seat)


def _check_places(p: Position, seat: Seat) -> None:
    for place in (2 * seat, 2 * seat + 1):
        if number := p.maps[place]:
            need(
                p.open[place] or awaits_scoring(p, seat),
                f"Map {number} is full, so by now it belongs in seat {seat}'s full_maps.",
            )
        else:
            picking = seat == p.seat and p.step in ("pick", "draw")
            gone = not (p.deck or p.display or p.step in SETTING_UP)
            need(
                picking or gone or p.step == "deal" or p.dealt[seat],
                f"Seat {seat} cannot have an empty place while there are maps to pick.",
            )


def _check_step(p: Position, rules: SilverRules) -> None:
    mine = slice(2 * p.seat, 2 * p.seat + 2)
    if p.step in ("deal", "keep"):
        need(not p.display, "The display is laid out only after everyone has kept two maps.")
    if p.step in ("display", "refill"):
        need(len(p.display) < DISPLAY, "The display is full, so no map is added to it.")
    if p.step in ("draw", "refill"):
        need(p.deck, "The deck is gone, so no map can come off it.")
    if p.step in ("pick", "draw"):
        need(NO_MAP in p.maps[mine], f"Seat {p.seat} has no empty place for a new map.")
        need(p.deck or p.display, "There is no map left to pick.")
    if p.step == "mark":
        need(any(p.open[mine]), f"Seat {p.seat} has no open field to mark.")
        hit = sum(
            (rules.cards[number].crosses & ~left).bit_count()
            for number, left in zip(p.maps[mine], p.open[mine], strict=True)
        )
        need(p.owed <= hit, f"Seat {p.seat} owes more fields than it has crossed off red crosses.")
