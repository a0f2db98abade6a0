"""The right of the table: the viewer's goal, hand and buttons."""

from collections.abc import Iterator
from functools import lru_cache

from treasures_nb import kit
from treasures_nb.games._shared import Item
from treasures_nb.games.nobeard.board import art, layout, selection
from treasures_nb.games.nobeard.board.selection import GOAL_SLOT, Held
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import counts
from treasures_nb.games.nobeard.engine.faces import turns
from treasures_nb.games.nobeard.engine.moves import Exchange, Pass
from treasures_nb.games.nobeard.engine.position import HAND, Goal
from treasures_nb.games.nobeard.engine.view import NobeardView, goal_of
from treasures_nb.games.nobeard.engine.words import face_in_words, goal_in_words
from treasures_nb.kit import (
    CANCEL,
    Box,
    Group,
    Rect,
    Setting,
    Shape,
    Spot,
    button,
    counted,
    icon,
    label,
    name_plate,
    palette,
    ring,
    sign,
    wrapped,
)

_TRACK, _HOLDER = "#e4d5b0", "#4d3224"


def right_side(view: NobeardView, held: Held | None, setting: Setting) -> Iterator[Item]:
    goal, shown = goal_of(view, view.seat), counts(view.raw.chart)
    if view.seat is None or goal is None:
        yield from _all_goals(tuple(view.rules.goals.values()), shown)
        return
    yield kit.card(layout.HAND, art.TRAY, palette.WOOD)
    yield from _goal(view, goal, held)
    plate = Box(layout.HAND.x + 6, layout.HAND.y + 5, layout.HAND.w - 12, 24)
    yield name_plate(view.seat, setting.names[view.seat], plate, to_move=view.to_move == view.seat)
    drawn = _just_drawn(view, setting)
    for slot, card in enumerate(view.hand):
        fitting = len(selection.fits(view, *turns(card))) if view.is_my_turn else None
        face = selection.face_of(view, held) if held and held.slot == slot else ""
        copy = view.hand[:slot].count(card)  # of equal cards, the first ones get the tags
        is_seen = copy < view.raw.shown[view.seat].count(card)
        tag = "seen" if is_seen else "new" if copy < drawn.count(card) else ""
        key = f"{card} of seat {view.seat}, copy {copy}"
        yield from _hand_card(slot, face or card, fitting, bool(face), tag, key)
    for slot in range(len(view.hand), HAND):
        yield Rect(*layout.hand_place(slot), "", palette.TABLE_GRAIN, 1.5, 6, dash=5)
    yield from _turning(view, held) if held else _standing_by(view)


def _just_drawn(view: NobeardView, setting: Setting) -> list[str | None]:
    """The cards that the viewer's last turn brought. A hand as it was dealt is no news."""
    if view.seat is None or not view.rules.turns(view.raw)[view.seat]:
        return []
    return [one.thing for one in setting.recent if one.kind == "drew" and one.seat == view.seat]


def _goal(view: NobeardView, goal: Goal, held: Held | None) -> Iterator[Item]:
    shown = counts(view.raw.chart)
    lacking, box = sum(goal.lacks(shown)), layout.GOAL_CARD
    fits = bool(view.rules.goal_moves(view.raw.chart, goal.name))
    is_ready, is_held = fits and view.is_my_turn, bool(held and held.slot == GOAL_SLOT)
    if view.treasure and view.result and view.seat in view.result.winners:
        status = "Treasure found!"
    elif lacking:
        status = f"{counted(lacking, 'symbol')} {'short' if view.is_over else 'to go'}"
    elif view.is_over:
        status = "Both targets met"
    elif fits:
        status = "Lay it and win!" if is_ready else "Ready for your turn"
    else:
        status = "Now it needs a spot"
    yield _goal_panel(goal, shown, status, is_ready or status == "Treasure found!")
    yield art.card_in(selection.face_of(view, held) if held and is_held else goal.face, box)
    if is_held:
        yield ring(box.grown(2), palette.CHOSEN)
    if is_ready:
        yield ring(layout.GOAL.grown(1), palette.GLOW, 9, 4)
    spoken = f"Your goal: {goal_in_words(goal)}. {status}"
    yield Spot(spots.GOAL, layout.GOAL, spoken, is_ready, radius=8, glow=False)


@lru_cache(maxsize=64)
def _goal_panel(goal: Goal, shown: tuple[int, ...], status: str, is_gold: bool) -> Group:
    box = layout.GOAL
    shapes: list[Shape] = [
        kit.card(box, palette.GOLD if is_gold else palette.PAPER),
        label(box.x + 10, box.y + 17, "Secret goal", palette.LARGE, bold=True, serif=True),
    ]
    for row, (symbol, target) in enumerate(
        zip((goal.first, goal.second), goal.targets, strict=True)
    ):
        x, y = box.x + 117, box.y + 43 + 36 * row
        shapes += [
            icon(art.medal(symbol), x - 17, y + 5, 26),
            label(x, y, _progress(shown[symbol], target), palette.BODY, bold=True),
            *_bar(Box(x, y + 10, 70, 8), shown[symbol] / target, art.STRONG[symbol]),
        ]
        if shown[symbol] >= target:
            shapes.append(icon(sign("check", "#1d4f26"), x + 66, y - 1, 12))
    points = palette.LARGE if is_gold else palette.BODY
    shapes.append(
        label(box.centre[0], box.bottom - 17, status, points, align="center", bold=is_gold)
    )
    return Group(tuple(shapes))


def _progress(count: int, target: int) -> str:
    return f"over {target}" if count > target else f"{count} of {target}"


def _bar(box: Box, share: float, colour: str) -> list[Shape]:
    filled = [Rect(*box._replace(w=max(box.h, box.w * min(1, share))), colour, radius=4)]
    return [Rect(*box, _TRACK, radius=4), *(filled if share else [])]


@lru_cache(maxsize=512)
def _hand_card(
    slot: int, face: str, fitting: int | None, is_held: bool, tag: str, key: str
) -> tuple[Group, Spot]:
    """`fitting` counts the card's legal moves. It is None while it is not this seat's turn."""
    box, place = layout.hand_card(slot), layout.hand_place(slot)
    shapes: list[Shape] = [Rect(*place, _HOLDER, radius=6)]
    shapes.append(art.card_in(face, box)._replace(key=key))
    if fitting == 0 and not is_held:
        shapes.append(Rect(*box.grown(1), palette.faded(_HOLDER, 0.62), radius=4))
    spoken, caption = f"Your card with {face_in_words(face)}", [tag] if tag else []
    if fitting is not None:
        caption.append(counted(fitting, "spot") if fitting else "no spot")
        spoken += f": {counted(fitting, 'spot') if fitting else 'fits nowhere'}"
    if tag:
        spoken += ". You have just drawn it" if tag == "new" else ". Everyone has seen it"
    if caption:
        ink = palette.GOLD if tag else palette.PAPER if fitting else palette.PARCHMENT
        words, is_bold = ", ".join(caption), len(caption) == 1 and fitting != 0
        shapes.append(
            label(box.centre[0], box.bottom + 9, words, fill=ink, align="center", bold=is_bold)
        )
    if is_held:
        shapes.append(ring(place, palette.CHOSEN))
    return Group(tuple(shapes)), Spot(
        spots.card(slot), place, spoken, bool(fitting), glow=not is_held
    )


def _turning(view: NobeardView, held: Held) -> Iterator[Item]:
    faces = turns(selection.card_at(view, held.slot))
    for turn, face in enumerate(faces):
        fitting = len(selection.fits(view, face))
        yield from _turn_choice(turn, len(faces), face, fitting, turn == held.turn)
    spoken = "Turn the card (R)" if len(faces) > 1 else "This card looks the same every way"
    yield from button(
        spots.TURN, layout.LEFT_BUTTON, "Turn", spoken, art=sign("turn"), live=len(faces) > 1
    )
    yield from button(CANCEL, layout.RIGHT_BUTTON, "Put back", art=sign("close"))


@lru_cache(maxsize=512)
def _turn_choice(
    turn: int, count: int, face: str, fitting: int, is_held: bool
) -> tuple[Group, Spot]:
    box = layout.turn_choice(turn, count)
    fill, edge = (palette.COLOURS["teal"].dark, palette.CHOSEN) if is_held else (palette.TABLE, "")
    veil: list[Shape] = (
        [] if fitting or is_held else [Rect(*box, palette.faded(art.TRAY, 0.55), radius=6)]
    )
    shapes = (
        Rect(*box, fill, edge, 2.5, 6),
        art.card_in(face, Box(box.x + 5, box.y + 4, 32, 32)),
        *veil,
        label(
            box.centre[0], box.bottom - 9, fitting, fill=palette.PAPER, align="center", bold=True
        ),
    )
    spoken = f"Turned to show {face_in_words(face)}: "
    spoken += counted(fitting, "spot") if fitting else "fits nowhere"
    return Group(shapes), Spot(f"{spots.TURN} {turn}", box, spoken, fitting > 0, glow=not is_held)


def _standing_by(view: NobeardView) -> Iterator[Item]:
    moves = view.legal_moves()
    is_stuck = bool(moves) and isinstance(moves[0], Exchange | Pass)
    if view.is_over:
        return
    if is_stuck:
        advice = "Nothing of yours fits on the map."
    else:
        advice = "Cover 2 or more symbols. Every one must match."
    for row, words in enumerate(wrapped(advice, palette.SMALL, 150, 2)):
        yield label(792, 408 + 15 * row, words, fill=palette.PARCHMENT, align="center")
    name, words, spoken = (
        (spots.PASS, "Pass", "Pass, as there is no card to lay or to draw")
        if is_stuck and isinstance(moves[0], Pass)
        else (
            spots.EXCHANGE,
            "Exchange hand",
            "When nothing fits, show your hand and draw a new one",
        )
    )
    yield from button(
        name, layout.WIDE_BUTTON, words, spoken, art=sign("swap"), live=is_stuck, primary=True
    )


@lru_cache(maxsize=16)
def _all_goals(goals: tuple[Goal, ...], shown: tuple[int, ...]) -> tuple[Item, ...]:
    """An onlooker has no hand, and sees how near each goal of the pack is."""
    panel = layout.GOAL._replace(h=layout.HAND.bottom - layout.GOAL.y)
    shapes: list[Shape] = [
        kit.card(panel),
        label(panel.x + 10, panel.y + 17, "The goals", palette.LARGE, bold=True, serif=True),
        label(panel.x + 10, panel.y + 37, "Each player holds one.", fill=palette.SOFT_INK),
    ]
    goal_spots = []
    for row, goal in enumerate(goals):
        box = Box(panel.x + 10, panel.y + 56 + 70 * row, panel.w - 20, 58)
        shapes.append(art.card_in(goal.face, box._replace(w=box.h)))
        for line, symbol in enumerate((goal.first, goal.second)):
            x, y, target = box.x + 96, box.y + 9 + 29 * line, goal.targets[line]
            shapes += [
                icon(art.medal(symbol), x - 16, y + 5, 24),
                label(x, y, _progress(shown[symbol], target)),
                *_bar(Box(x, y + 8, 78, 6), shown[symbol] / target, art.STRONG[symbol]),
            ]
        spoken = f"{goal_in_words(goal)}: {counted(sum(goal.lacks(shown)), 'symbol')} to go"
        goal_spots.append(Spot(f"goal {row}", box, spoken))
    return Group(tuple(shapes)), *goal_spots
