"""From parts to a position: filling in what was left out."""

from collections import Counter
from itertools import chain
from typing import TYPE_CHECKING

from treasures_nb.games._shared import quoted
from treasures_nb.games.silver_and_gold.engine.fields import AREA, INDEX, WHOLE_MAP, bits_of
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_ROW,
    DEALT,
    DISPLAY,
    HELD,
    NO_MAP,
    NO_PATTERN,
    TROPHIES,
    TURNS_A_ROUND,
    Position,
    Sheet,
)
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.games.silver_and_gold.setup.validation import (
    PICKING,
    SETTING_UP,
    awaits_scoring,
    check_possible,
    need,
)
from treasures_nb.kit import PositionError, counted, entry_for, listed, replaced, unknown

if TYPE_CHECKING:
    from treasures_nb.games.silver_and_gold.setup.parts import SilverParts


def build(parts: "SilverParts", rules: SilverRules) -> Position:
    for name in ("maps", "crossed", "coins", "palms", "trophies", "full_maps", "dealt"):
        need(
            len(getattr(parts, name)) <= rules.players,
            f"{name} has one entry for each seat, and this game has {rules.players}.",
        )
    p = _with_sheets(_with_clock(rules.start(), parts, rules), parts)
    p = _with_maps(_with_patterns(p, parts, rules), parts, rules)
    p = _with_trophies(_with_fields(p, parts, rules))
    check_possible(rules, p)
    return p


def _with_clock(p: Position, parts: "SilverParts", rules: SilverRules) -> Position:
    turn = (parts.round - 1) * TURNS_A_ROUND + parts.turn - 1
    need(turn <= rules.last_turn, f"The game has only {counted(rules.rounds, 'round')}.")
    if parts.step == "over":
        ending = f"The game is over only after turn {TURNS_A_ROUND} of round {rules.rounds}."
        need(turn in (0, rules.last_turn), ending)
        turn = rules.last_turn
    need(not turn or parts.step not in SETTING_UP, "The deal comes before turn 1 of round 1.")
    start = turn % len(p.sheets)
    seat = start if parts.to_move is None else parts.to_move
    need(seat < len(p.sheets), f"There is no seat {seat} to move.")
    need(
        seat == start or parts.step not in ("display", "reveal", "over"),
        f"No seat is to move in the step {parts.step!r}. Leave to_move out.",
    )
    need(parts.step == "mark" or not parts.owed, "Fields are owed only in the step 'mark'.")
    return p._replace(step=parts.step, seat=seat, turn=turn, owed=parts.owed)


def _with_sheets(p: Position, parts: "SilverParts") -> Position:
    sheets = tuple(
        Sheet(
            entry_for(parts.coins, seat, 0),
            entry_for(parts.palms, seat, ()),
            tuple(sorted(entry_for(parts.trophies, seat, ()), reverse=True)),
            entry_for(parts.full_maps, seat, ()),
        )
        for seat in range(len(p.sheets))
    )
    untouched = sheets == p.sheets and not any(parts.crossed)
    need(untouched or p.step not in SETTING_UP, "Nothing is marked or scored during the deal.")
    return p._replace(sheets=sheets)


def _with_patterns(p: Position, parts: "SilverParts", rules: SilverRules) -> Position:
    stack = list(rules.whole_stack)

    def shown(name: str) -> int:
        need(name in rules.pattern_named, unknown("pattern", name, rules.pattern_named))
        kind = rules.pattern_named[name]
        cards = counted(rules.whole_stack.count(kind), "card")
        need(kind in stack, f"A round has only {cards} with the pattern {name!r}.")
        stack.remove(kind)
        return kind

    showing = p.step not in (*SETTING_UP, "reveal")
    need(showing or not parts.pattern, f"No pattern is showing in the step {p.step!r}.")
    before = p.turn % TURNS_A_ROUND
    need(
        len(parts.earlier) <= before,
        f"Turn {before + 1} has {counted(before, 'earlier pattern')}, not {len(parts.earlier)}.",
    )
    for name in parts.earlier:
        shown(name)
    pattern = shown(parts.pattern) if parts.pattern else stack.pop(0) if showing else NO_PATTERN
    return p._replace(pattern=pattern, stack=tuple(stack[before - len(parts.earlier) :]))


def _with_maps(p: Position, parts: "SilverParts", rules: SilverRules) -> Position:
    named = Counter(chain(*parts.maps, *parts.dealt, *parts.full_maps, parts.display))
    del named[NO_MAP]
    for number, count in named.items():
        need(number in p.deck, f"There is no map {number}. The pack has 1 to {len(p.deck)}.")
        need(count == 1, f"Map {number} lies in {count} places.")
    deck = [number for number in p.deck if number not in named]

    def filled(numbers: tuple[int, ...], size: int) -> tuple[int, ...]:
        return (*numbers, *(deck.pop(0) for _ in range(min(size - len(numbers), len(deck)))))

    maps: list[int] = []
    dealt = []
    for seat in range(rules.players):
        held, hand = entry_for(parts.maps, seat, ()), entry_for(parts.dealt, seat, ())
        if p.step == "deal" or (p.step == "keep" and seat >= p.seat):
            need(not any(held), f"Seat {seat} has not kept its maps yet. Give them as dealt.")
            if p.step == "keep" or seat < p.seat:
                hand = filled(hand, DEALT)
                need(len(hand) == DEALT, f"Too few maps are left to deal to seat {seat}.")
            else:
                need(
                    len(hand) < (DEALT if seat == p.seat else 1),
                    f"The deal is at seat {p.seat}, so seat {seat} cannot have {listed(hand)} yet.",
                )
        else:
            need(not hand, f"Seat {seat} has already kept its maps, so it has none dealt.")
            picks = seat == p.seat and p.step in ("pick", "draw") and NO_MAP not in held
            held = filled(held, HELD - picks)
        maps += (*held, NO_MAP, NO_MAP)[:HELD]
        dealt.append(hand)
    display = filled(parts.display, _least_display(p, maps, bool(parts.display)))
    return p._replace(maps=tuple(maps), dealt=tuple(dealt), display=display, deck=tuple(deck))


def _least_display(p: Position, maps: list[int], given: bool) -> int:
    """How many maps the display must hold at this step, while the deck lasts."""
    if p.step in SETTING_UP:
        return 0
    if p.step == "refill":
        return DISPLAY - (HELD if given else 1)
    second_pick = p.step in PICKING and any(maps[2 * p.seat : 2 * p.seat + 2])
    return DISPLAY - (given and second_pick)


def _with_fields(p: Position, parts: "SilverParts", rules: SilverRules) -> Position:
    open_: list[int] = []
    for seat in range(rules.players):
        left, right = (rules.cards[number] for number in p.maps[2 * seat : 2 * seat + 2])
        land = left.land | right.land << AREA
        names = entry_for(parts.crossed, seat, "").replace(",", " ").split()
        for name in names:
            need(
                name in INDEX and land >> INDEX[name] & 1,
                f"Seat {seat} has no field {quoted(name)} on maps {left.number}, {right.number}.",
            )
        land ^= bits_of(names)
        open_ += [land & WHOLE_MAP, land >> AREA]
    return p._replace(open=tuple(open_))


def _with_trophies(p: Position) -> Position:
    """Coin rows that were scored before now get the best trophies that nobody was given."""
    given = [points for sheet in p.sheets for points in sheet.trophies]
    need(len(set(given)) == len(given), "There is only one trophy of each value.")
    left = [points for points in TROPHIES if points not in given]
    for seat, sheet in enumerate(p.sheets):
        due = sheet.coins // COIN_ROW - len(sheet.trophies)
        need(due >= 0, f"Seat {seat} has more trophies than full coin rows.")
        if not awaits_scoring(p, seat):
            won, left = sorted([*sheet.trophies, *left[:due]], reverse=True), left[due:]
            p = p._replace(sheets=replaced(p.sheets, seat, sheet._replace(trophies=tuple(won))))
    if tuple(left) != p.trophies_left:
        raise PositionError(f"Trophies go best first, so the {left[0]} cannot be left.")
    return p
