"""The left of the table: the deck, and what can be seen of each seat."""

from collections.abc import Iterator
from functools import lru_cache

from treasures_nb import kit
from treasures_nb.games._shared import TROPHY, Item, Seat, fitted
from treasures_nb.games.nobeard.board import art, layout
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.position import HIDDEN, Cards, Goal
from treasures_nb.games.nobeard.engine.view import NobeardView, goal_of
from treasures_nb.games.nobeard.engine.words import cards_in_words, goal_in_words
from treasures_nb.kit import (
    Box,
    Group,
    Rect,
    Setting,
    Shape,
    Spot,
    counted,
    icon,
    label,
    name_plate,
    palette,
    ring,
)

_UNDER_COLUMNS, _UNDER_SHOWN = 4, 8


def left_side(view: NobeardView, setting: Setting) -> Iterator[Item]:
    raw, players = view.raw, view.game.players
    stuck = [event for event in setting.recent if event.kind in ("discarded", "passed")]
    marked = {place for event in stuck for place in event.places}
    yield from _deck(view.deck_size, raw.under, spots.UNDER in marked)
    winners = view.result.winners if view.result else ()
    is_dead_end = view.is_over and not view.treasure
    lacking = [short for short, _ in view.rules.standings(raw)] if is_dead_end else []
    for seat, name in enumerate(setting.names):
        box = layout.seat_row(seat, players)
        goal = goal_of(view, seat) or (HIDDEN if seat < len(raw.goals) else None)
        hand = raw.hands[seat]
        if seat == view.seat and not (view.is_revealed or view.is_over):  # as the others see it
            hand = raw.shown[seat] + (HIDDEN,) * (len(hand) - len(raw.shown[seat]))
            goal = goal and HIDDEN
        short = lacking[seat] if lacking else None
        yield from _seat(seat, name, box, hand, goal, raw.mover == seat, seat in winners, short)
        if spots.seat(seat) in marked and not winners:
            yield ring(box, palette.SEATS[seat].main, 8, 3)


@lru_cache(maxsize=64)
def _deck(size: int, under: Cards, is_marked: bool) -> tuple[Item, ...]:
    panel, pile = layout.DECK, layout.pile(bool(under))
    shapes: list[Shape] = [
        kit.card(panel),
        label(panel.x + 10, panel.y + 17, "Deck", palette.LARGE, bold=True, serif=True),
        label(panel.right - 10, panel.y + 17, counted(size, "card"), palette.BODY, align="right"),
        Rect(*pile, "", palette.PAPER_EDGE, 1.5, 6, dash=4),
    ]
    x, y = pile.centre
    for layer in range(min(1 if under else 4, (size + 7) // 8)):
        shapes.append(icon(art.back(False, bool(under)), x - 1.5 * layer, y - 1.5 * layer, pile.w))
    deck_spots = [Spot(spots.DECK, pile, f"The deck holds {counted(size, 'card')}")]
    if under:
        side, rows = (38, 1) if len(under) <= _UNDER_COLUMNS else (33, 2)
        box = layout.UNDER._replace(h=17 + (side + 1.5) * rows + 2 * (rows < 2))
        more = len(under) - _UNDER_SHOWN
        words = f"Under it, with {more} more:" if more > 0 else "Under it, to be drawn last:"
        shapes += _note(box.x + 5, box.y + 8, [words])
        for place, card in enumerate(under[:_UNDER_SHOWN]):
            row, column = divmod(place, _UNDER_COLUMNS)
            left, top = box.x + 4 + (side + 3) * column, box.y + 17 + (side + 1.5) * row
            shapes.append(art.card_in(card, Box(left, top, side, side)))
        spoken = f"Under the deck, in the order of drawing: {cards_in_words(under)}"
        deck_spots.append(Spot(spots.UNDER, box, spoken))
        if is_marked:
            shapes.append(Rect(*box.grown(1), "", palette.RECENT, 2, 5))
    else:
        lines = (
            ["Draw one", "after you lay", "a card."] if size else ["Play on", "without", "drawing."]
        )
        shapes += _note(pile.right + 12, y - 14, lines)
    return Group(tuple(shapes)), *deck_spots


def _note(x: float, y: float, lines: list[str]) -> list[Shape]:
    return [label(x, y + 14 * row, words, fill=palette.SOFT_INK) for row, words in enumerate(lines)]


@lru_cache(maxsize=256)
def _seat(
    seat: Seat,
    name: str,
    box: Box,
    hand: Cards,
    goal: Goal | str | None,
    to_move: bool,
    won: bool,
    short: int | None,
) -> tuple[Group, Spot]:
    """`short` is how many symbols the seat lacks at a dead end."""
    side = 26 if box.h < 60 else 29
    taken = 48 if short is not None else 22 * won  # a winner at a dead end has no room for both
    plate = Box(box.x + 3, box.y + 3, box.w - 6 - taken, box.h - side - 9)
    shapes: list[Shape] = [
        kit.card(box),
        name_plate(seat, name, plate, to_move=to_move),
    ]
    if short is not None:
        shapes.append(label(box.right - 4, plate.centre[1], f"{short} short", align="right"))
    if won:
        x = plate.right + 11 if short is None else box.right + 9
        shapes.append(icon(TROPHY, x, plate.centre[1], 19))
    top = box.bottom - side - 4
    for slot, card in enumerate(hand):
        shapes.append(_small(card, Box(box.x + 6 + (side + 3) * slot, top, side, side), False))
    if goal:
        face = goal.face if isinstance(goal, Goal) else HIDDEN
        shapes.append(_small(face, Box(box.right - side - 6, top, side, side), True))
    known = tuple(card for card in hand if card != HIDDEN)
    spoken = f"{fitted(name, 1, 30)} holds {counted(len(hand), 'card')}"
    spoken += f". You can see {cards_in_words(known)}." if known else "."
    spoken += f" Goal: {goal_in_words(goal) if isinstance(goal, Goal) else 'secret'}"
    return Group(tuple(shapes)), Spot(spots.seat(seat), box, spoken, radius=8)


def _small(face: str, box: Box, is_goal: bool) -> Group:
    return icon(art.back(is_goal), *box.centre, box.w) if face == HIDDEN else art.card_in(face, box)
