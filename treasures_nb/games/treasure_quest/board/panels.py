"""What each player holds, at a glance."""

from collections.abc import Container, Iterator, Mapping
from functools import lru_cache

from treasures_nb.games._shared import TROPHY, Item, Seat, quoting
from treasures_nb.games.treasure_quest.board import art, layout
from treasures_nb.games.treasure_quest.engine.position import OUT, Player
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOODS, KEPT_CARDS, some
from treasures_nb.kit import (
    Box,
    Group,
    Rect,
    Shape,
    Spot,
    card,
    counted,
    icon,
    label,
    name_plate,
    palette,
    text_width,
)

CARD_USES = {
    "escape": "from inside a trail to its corner",
    "go directly": "from anywhere to any corner",
}


@lru_cache(maxsize=4)
def slots(seat: Seat) -> dict[str, Box]:
    """The box of each thing in a seat's panel."""
    x, y, _, _ = layout.panel(seat)
    return {
        "player": Box(x + 4, y + 3, 122, 22),
        "gold": Box(x + 129, y + 2, 54, 24),
        "lives": Box(x + 183, y + 2, 46, 24),
        **{good: Box(x + 4 + 28 * at, y + 27, 28, 28) for at, good in enumerate(GOODS)},
        **{
            f"{name} treasure": Box(x + 4 + 26 * at, y + 56, 26, 24)
            for at, name in enumerate(ADVENTURES)
        },
        **{kept: Box(x + 132 + 48 * at, y + 56, 48, 24) for at, kept in enumerate(KEPT_CARDS)},
    }


def panel(
    seat: Seat,
    name: str,
    player: Player,
    status: str,
    live: Container[str],
    action: str,
    wordings: Mapping[str, str | None],
) -> Iterator[Item]:
    """`status` is "to move", "won" or empty. `action` is what a click on a live supply does."""
    boxes = slots(seat)
    yield from _shapes(seat, name, player._replace(place=0, heading="on", turns=0), status)

    def spot(thing: str, words: str) -> Spot:
        is_live = f"{thing} {seat}" in live
        said = f"{action} {some(thing)}" if is_live else f"{name} {words}"
        return Spot(f"{thing} {seat}", boxes[thing], said, is_live)

    yield spot(
        "player", "is out" if player.lives == OUT else f"has had {counted(player.turns, 'turn')}"
    )
    yield spot("gold", f"has {player.gold} gold")
    yield spot("lives", f"has {some('life', max(player.lives, 0))}")
    for good, count in zip(GOODS, player.bag, strict=True):
        yield spot(good, f"has {some(good, count)}")
    for number, adventure in enumerate(ADVENTURES):
        verb = "holds" if player.treasures >> number & 1 else "has not won"
        yield spot(f"{adventure} treasure", f"{verb} the {adventure.title()} treasure")
    for kept, count in zip(KEPT_CARDS, (player.escapes, player.directs), strict=True):
        if count:
            title = KEPT_CARDS[kept] + quoting(wordings[kept])
            yield spot(kept, f"keeps {count} {title}: {CARD_USES[kept]}")


@lru_cache(maxsize=64)
def _shapes(seat: Seat, name: str, player: Player, status: str) -> tuple[Shape, ...]:
    boxes, is_out = slots(seat), player.lives == OUT
    shapes: list[Shape] = [
        card(layout.panel(seat), "#d9cdb6" if is_out else palette.PAPER),
        name_plate(seat, name, boxes["player"], to_move=bool(status)),
        _counter("gold", _short(player.gold, 999), boxes["gold"]),
    ]
    if is_out:
        shapes.append(label(*boxes["lives"].centre, "Out", palette.BODY, align="center", bold=True))
    else:
        shapes.append(_counter("life", _short(player.lives, 99), boxes["lives"]))
    shapes += [
        _supply(good, count, boxes[good]) for good, count in zip(GOODS, player.bag, strict=True)
    ]
    for number, adventure in enumerate(ADVENTURES):
        gem = art.gem(adventure, held=bool(player.treasures >> number & 1))
        shapes.append(icon(gem, *boxes[f"{adventure} treasure"].centre, 21))
    for kept, count in zip(KEPT_CARDS, (player.escapes, player.directs), strict=True):
        if count:
            x, y, w, h = boxes[kept]
            shapes.append(Rect(x + 1, y + 1, w - 2, h - 2, palette.PARCHMENT, palette.WOOD, 1, 4))
            shapes.append(_counter(kept, str(count), Box(x + 3, y, w, h)))
    if status == "won":
        shapes.append(icon(TROPHY, boxes["escape"].x - 12, boxes["escape"].centre[1], 21))
    return tuple(shapes)


def _short(count: int, most: int) -> str:
    return str(count) if count <= most else f"{most}+"


def _counter(thing: str, count: str, box: Box) -> Group:
    y = box.centre[1]
    number = label(
        box.x + 21, y, count, palette.BODY if len(count) < 3 else palette.SMALL, bold=True
    )
    return Group((icon(art.THINGS[thing], box.x + 10, y, 19), number))


@lru_cache(maxsize=512)
def _supply(good: str, count: int, box: Box) -> Group:
    x, y = box.centre
    if not count:
        return icon(art.THINGS[good], x, y, 20)._replace(opacity=0.16)
    words = _short(count, 99)
    width = text_width(words, palette.SMALL, True) + 5
    tag = Box(box.right - width, box.bottom - 13, width, 13)
    return Group(
        (
            Rect(*box.grown(-0.5), palette.PARCHMENT, radius=5),
            icon(art.THINGS[good], x - 1.5, y - 1.5, 23),
            Rect(*tag, palette.INK, radius=5),
            label(*tag.centre, words, fill=palette.WHITE, align="center", bold=True),
        )
    )
