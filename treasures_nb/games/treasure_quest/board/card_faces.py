"""The cards in the middle of the board: the last roll, a chest card, the odds of going in."""

from functools import lru_cache

from treasures_nb.games._shared import Seat, naming, quoting, rows_of, seat_badge
from treasures_nb.games.treasure_quest.board import art, cues
from treasures_nb.games.treasure_quest.board.backdrop import face
from treasures_nb.games.treasure_quest.board.layout import ABOVE_MIDDLE, MIDDLE
from treasures_nb.games.treasure_quest.board.panels import CARD_USES
from treasures_nb.games.treasure_quest.engine.atlas import Atlas
from treasures_nb.games.treasure_quest.engine.risk import Risk, percent
from treasures_nb.games.treasure_quest.engine.terms import TREASURE_KEYS, things
from treasures_nb.games.treasure_quest.setup.pack import ChestCard
from treasures_nb.kit import Box, Group, Rect, Shape, card, icon, label, palette, sign

_W, _H = MIDDLE.w, MIDDLE.h
_ROW, _MOST_ROWS = 13, 5  # of a chest card's words
_KEPT_FOR = {"escape": "Keep: leave a trail", "go directly": "Keep: to any corner"}


def _titled(title: str, colour: str) -> list[Shape]:
    return [
        card(Box(0, 0, _W, _H), edge=colour),
        Rect(3, 3, _W - 6, 19, colour, radius=6),
        label(_W / 2, 12.5, title, fill=palette.WHITE, align="center", bold=True, width=_W - 10),
    ]


def _owner(seat: Seat, y: float = _H / 2) -> Group:
    return seat_badge(seat, 0, y, 9)


def _effect(atlas: Atlas, chest_card: ChestCard) -> str:
    if chest_card.sends:
        return f"Go to {atlas.spaces[atlas.places[chest_card.sends]].title}"
    if chest_card.keep:
        return f"Keep it, to jump {CARD_USES[chest_card.keep]}"
    return f"Take {things(chest_card.gives)}"


def in_words(atlas: Atlas, chest_card: ChestCard) -> str:
    return f"{chest_card.name}{quoting(chest_card.wording)}: {_effect(atlas, chest_card)}"


@lru_cache(maxsize=128)
def chest_face(
    atlas: Atlas, chest_card: ChestCard, owner: Seat | None = None, rival: str = ""
) -> Group:
    """In its owner's colour. `rival` is the owner's name, unless the card is the viewer's."""
    shapes = _titled(chest_card.name, "#7a4a22" if owner is None else palette.SEATS[owner].dark)
    picture, words = _pictured(atlas, chest_card)
    if rival:
        words = naming(rival, "'s card", palette.SMALL, _W - 8)
    rows = [words]
    if chest_card.wording:
        rows = rows_of(chest_card.wording, palette.SMALL, _W - 8, _MOST_ROWS)
        rows += [words] if rival and len(rows) < _MOST_ROWS else []
    if owner is not None:
        shapes.append(_owner(owner) if len(rows) < 3 else _owner(owner, 2))
    top = 80 - _ROW * (len(rows) - 1)
    # The picture shrinks to make room for the rows. A space has writing, which cannot shrink.
    if len(rows) <= (1 if chest_card.sends else 3):
        room = top - 30
        shapes.append(Group(picture, _W / 2, 22 + room / 2, room / 50))
    else:
        top = 56 - _ROW * (len(rows) - 1) // 2
    shapes += [label(_W / 2, top + _ROW * n, row, align="center") for n, row in enumerate(rows)]
    return Group(tuple(shapes), MIDDLE.x, MIDDLE.y, key=cues.CHEST_CARD)


def _pictured(atlas: Atlas, chest_card: ChestCard) -> tuple[tuple[Shape, ...], str]:
    """What a card does, drawn around (0, 0), and the words below that."""
    if chest_card.sends:
        space = atlas.spaces[atlas.places[chest_card.sends]]
        return face(space, 52, 42), f"Go to {space.title if space.depth else 'this space'}"
    shown = [chest_card.keep] if chest_card.keep else list(chest_card.gives)
    left = -20 * (len(shown) - 1)
    icons = (icon(art.THINGS[thing], left + 40 * at, 0, 36) for at, thing in enumerate(shown))
    return tuple(icons), _KEPT_FOR[chest_card.keep] if chest_card.keep else "Yours for free"


@lru_cache(maxsize=64)
def odds_card(adventure: str, risk: Risk, has_keys: bool, seat: Seat) -> Group:
    shapes = _titled(f"Into the {adventure.title()}?", art.COLOUR_OF[adventure].dark)
    shapes.append(seat_badge(seat, _W - 2, 24, 9))
    prize = f"{percent(risk.treasure)} to get it" if has_keys else f"Needs {TREASURE_KEYS} keys"
    rows = (
        (art.gem(adventure), prize),
        (art.THINGS["life"], f"{percent(risk.harm)} to lose a life"),
        (sign("close", palette.WRONG), f"{percent(risk.out)} game over"),
    )
    for row, (picture, words) in enumerate(rows):
        y = 36 + 21 * row
        shapes += [icon(picture, 13, y, 17), label(25, y, words, bold=not row)]
    return Group(tuple(shapes), MIDDLE.x, MIDDLE.y)


@lru_cache(maxsize=256)
def roll_card(dice: tuple[int, ...], seat: Seat | None, name: str) -> Group:
    """The last roll, in the colour of the seat that made it, if that is known."""
    if seat is None:
        shapes = _titled("Last roll", palette.SOFT_INK)
    else:
        title = naming(name, " rolled", palette.SMALL, _W - 10, bold=True)
        shapes = [*_titled(title, palette.SEATS[seat].dark), _owner(seat)]
    thrown = _dice(dice, _W / 2 - 28 * (len(dice) - 1), 57, 50, 56)
    return Group((Group(tuple(shapes), key=cues.ROLL_CARD), *thrown), MIDDLE.x, MIDDLE.y)


@lru_cache(maxsize=256)
def roll_tab(dice: tuple[int, ...], seat: Seat | None, name: str) -> Group:
    """The last roll, small enough to sit on top of another card."""
    box, y = ABOVE_MIDDLE, ABOVE_MIDDLE.bottom - 12
    fill = palette.SOFT_INK if seat is None else palette.SEATS[seat].dark
    shapes: list[Shape] = [Rect(*box, fill, palette.WHITE, 1, 7)]
    if seat is not None:
        who = label(box.x + 22, box.y + 9, name, fill=palette.WHITE, bold=True, width=box.w - 25)
        shapes += [seat_badge(seat, box.x + 11, y - 7, 8), who]
    shapes.append(label(box.x + 22, y, "rolled", fill=palette.WHITE))
    tab = Group(tuple(shapes), key=f"{cues.ROLL_CARD} tab")
    return Group((tab, *_dice(dice, box.x + 69, y, 21, 24)))


def _dice(dice: tuple[int, ...], x: float, y: float, size: float, pitch: float) -> list[Group]:
    return [
        icon(art.die(pips), x + pitch * at, y, size)._replace(key=f"{cues.DIE} {at}")
        for at, pips in enumerate(dice)
    ]
