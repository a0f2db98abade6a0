"""The fields of the two large maps: what a click on each would do, and what shows it."""

from collections.abc import Iterator

from treasures_nb.games._shared import Item
from treasures_nb.games.silver_and_gold.board import layout, news, overlays
from treasures_nb.games.silver_and_gold.board.selection import (
    Hand,
    drops,
    legal_marks,
    pinned_at,
    reachable,
)
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.cards import Card
from treasures_nb.games.silver_and_gold.engine.effects import effects
from treasures_nb.games.silver_and_gold.engine.fields import AREA, NAMES, Fields, names_of
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.kit import Setting, Shape, Spot, counted, listed, palette, ring

_GLOWS = [ring(box, palette.GLOW, 10, 2) for box in layout.MAPS]
_SYMBOLS = {
    "": "open.",
    "coin": "a coin, which fills a coin box.",
    "cross": "a red cross, which gives one more field.",
    "palm": "a palm, which is worth {} now, if it is one of the first four.",
}


def own_fields(view: SilverView, hand: Hand, setting: Setting) -> Iterator[Item]:
    seat, marks = view.seat or 0, legal_marks(view)
    landings = drops(marks, hand.held) if hand.held else {}
    live = sum(1 << index for index in landings) if hand.held else reachable(marks, hand.touched)
    pins = sum(1 << at for at, bits in landings.items() if bits == pinned_at(hand.held, at))
    # While every open field is a choice, the whole map glows and its sand stays in view.
    narrowed = hand.touched or hand.held
    yield from overlays.tiles(overlays.OFFERED if narrowed else overlays.OPEN, live & ~hand.touched)
    yield from overlays.tiles(overlays.TOUCHED, hand.touched)
    yield from overlays.tiles(overlays.PINNED, pins)
    for side in (0, 1):
        card = view.rules.cards[view.raw.maps[2 * seat + side]]
        left = view.raw.open[2 * seat + side]
        if not card.number:
            continue
        if marks and left:
            yield _GLOWS[side]
        yield from _what_symbols_did(view, card, card.land & ~left, side, setting)
        for index in range(side * AREA, (side + 1) * AREA):
            if index in landings:
                words = _landing(view, landings[index])
            elif hand.touched >> index & 1:
                words = f"{NAMES[index]}: chosen. Click to let go."
            else:
                words = f"{NAMES[index]}: {_state(view, card, left, index % AREA)}"
            name, box = spots.field(seat, NAMES[index]), layout.FIELDS[index]
            yield Spot(name, box, words, bool(live >> index & 1), 9, glow=False)


def _state(view: SilverView, card: Card, left: Fields, at: int) -> str:
    if left >> at & 1:
        symbol = card.symbol_at(at)
        return _SYMBOLS[symbol].format(counted(view.palm_points, "point"))
    return "crossed off." if card.land >> at & 1 else "sea."


def _landing(view: SilverView, fields: Fields) -> str:
    gains = listed(effects(view, fields).phrases())
    words = f"Drop the pattern on {listed(names_of(fields))}."
    return f"{words} This {gains}." if gains else words


def _what_symbols_did(
    view: SilverView, card: Card, crossed: Fields, side: int, setting: Setting
) -> Iterator[Shape]:
    seat, recent = view.seat or 0, setting.recent
    coins, palms = news.gains(recent, seat, "coin"), news.gains(recent, seat, "palm")
    crosses = news.gains(news.since_last_mark(recent), seat, "cross")  # the others are spent
    fresh = news.fields_in([*coins, *palms, *crosses], seat) & crossed << side * AREA
    points = [palm.amount or 0 for palm in palms]
    owed = view.owed if view.raw.seat == seat else 0
    yield from overlays.symbol_tags(card, fresh, news.total(coins), points, owed, "#b33f00")
