"""The rules once everyone has marked: trophies, full maps, picks, and the next turn."""

from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine import narration
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_ROW,
    DISPLAY,
    NO_MAP,
    NO_PATTERN,
    TURNS_A_ROUND,
    Position,
)
from treasures_nb.kit import Teller, replaced

if TYPE_CHECKING:
    from treasures_nb.games.silver_and_gold.engine.rules import SilverRules


def score_from(rules: "SilverRules", p: Position, first: int, tell: Teller | None) -> Position:
    """Trophies and full maps, in turn order from place `first`, until someone must pick."""
    turn, open_, sheets = p.turn, p.open, p.sheets
    for place in range(turn + first, turn + rules.players):
        seat = place % rules.players
        sheet = sheets[seat]
        if sheet.coins // COIN_ROW > len(sheet.trophies):
            p = _award_trophies(p, seat, tell)
        if not (open_[2 * seat] and open_[2 * seat + 1]):
            cleared = _clear_full_maps(rules, p, seat, tell)
            if cleared is not p:
                return replace_maps(rules, cleared, tell)
    return _next_turn(rules, p, tell)


def _award_trophies(p: Position, seat: Seat, tell: Teller | None) -> Position:
    sheet = p.sheets[seat]
    won = p.trophies_left[: sheet.coins // COIN_ROW - len(sheet.trophies)]
    if tell:
        for points in won:
            narration.tell_trophy(tell, seat, points)
    sheet = sheet._replace(trophies=sheet.trophies + won)
    return p._replace(sheets=replaced(p.sheets, seat, sheet))


def _clear_full_maps(
    rules: "SilverRules", p: Position, seat: Seat, tell: Teller | None
) -> Position:
    for place in (2 * seat, 2 * seat + 1):
        if (number := p.maps[place]) and not p.open[place]:
            sheet = p.sheets[seat]._replace(full=(*p.sheets[seat].full, number))
            if tell:
                narration.tell_full_map(tell, seat, rules.cards, sheet)
            maps = replaced(p.maps, place, NO_MAP)
            p = p._replace(seat=seat, maps=maps, sheets=replaced(p.sheets, seat, sheet))
    return p


def replace_maps(rules: "SilverRules", p: Position, tell: Teller | None) -> Position:
    if NO_MAP in p.maps[2 * p.seat : 2 * p.seat + 2]:
        if p.display or p.deck:
            return p._replace(step="pick")
        if tell:
            narration.tell_no_pick(tell, p.seat)
    return refill(rules, p, tell)


def refill(rules: "SilverRules", p: Position, tell: Teller | None) -> Position:
    if len(p.display) < DISPLAY:
        if p.deck:
            return p._replace(step="refill")
        if tell and p.display:
            narration.tell_no_refill(tell)
    return score_from(rules, p, p.place_in_turn(p.seat) + 1, tell)


def _next_turn(rules: "SilverRules", p: Position, tell: Teller | None) -> Position:
    turn = p.turn + 1
    if turn > rules.last_turn:
        if tell:
            narration.tell_end(tell, rules.cards, p.sheets, rules.rounds)
        return p._replace(step="over", seat=p.start_player)
    seat = turn % rules.players
    if tell and rules.players > 1:
        narration.tell_start_player(tell, p.start_player, seat)
    stack = p.stack if turn % TURNS_A_ROUND else rules.whole_stack
    _, _, _, owed, open_, sheets, _, _, maps, display, deck, dealt = p
    return Position(
        "reveal", seat, turn, owed, open_, sheets, NO_PATTERN, stack, maps, display, deck, dealt
    )
