"""The cards shown in the middle of the board: a chest card, and the odds of an adventure."""

from functools import lru_cache

from treasures_nb.games.treasure_quest import art
from treasures_nb.games.treasure_quest.atlas import Atlas
from treasures_nb.games.treasure_quest.backdrop import face
from treasures_nb.games.treasure_quest.layout import MIDDLE
from treasures_nb.games.treasure_quest.pack import ChestCard
from treasures_nb.games.treasure_quest.risk import Risk, percent
from treasures_nb.games.treasure_quest.terms import things
from treasures_nb.scene import palette
from treasures_nb.scene.furniture import card
from treasures_nb.scene.icons import icon
from treasures_nb.scene.shapes import Box, Group, Rect, Shape
from treasures_nb.scene.text import label

_W, _H = MIDDLE.w, MIDDLE.h


def _titled(title: str, colour: str) -> list[Shape]:
    return [
        card(Box(0, 0, _W, _H), edge=colour),
        Rect(3, 3, _W - 6, 19, colour, radius=6),
        label(_W / 2, 12.5, title, fill=palette.WHITE, align="center", bold=True, width=_W - 10),
    ]


def effect(atlas: Atlas, chest_card: ChestCard) -> str:
    if chest_card.sends:
        return f"Go to {atlas.spaces[atlas.places[chest_card.sends]].title}"
    return "Keep this card" if chest_card.keep else f"Take {things(chest_card.gives)}"


@lru_cache(maxsize=128)
def chest_face(atlas: Atlas, chest_card: ChestCard) -> Group:
    shapes = _titled(chest_card.name, "#7a4a22")
    if chest_card.sends:
        space = atlas.spaces[atlas.places[chest_card.sends]]
        shapes.append(Group(face(space, 52, 42), _W / 2, 47))
        words = f"Go to {space.title if space.depth else 'this space'}"
    else:
        pictured = [chest_card.keep] if chest_card.keep else list(chest_card.gives)
        for at, thing in enumerate(pictured):
            shapes.append(
                icon(art.THINGS[thing], _W / 2 + 40 * at - 20 * (len(pictured) - 1), 47, 36)
            )
        words = "Keep this card" if chest_card.keep else "Yours for free"
    shapes.append(label(_W / 2, 80, words, align="center"))
    return Group(tuple(shapes), MIDDLE.x, MIDDLE.y)


@lru_cache(maxsize=64)
def odds_card(adventure: str, risk: Risk, has_keys: bool) -> Group:
    colour = art.COLOUR_OF[adventure]
    shapes = _titled(f"Into the {adventure.title()}?", colour.dark)
    bar = Box(8, 50, _W - 16, 7)
    shapes += [
        icon(art.gem(adventure), 16, 36, 18),
        label(29, 36, percent(risk.treasure), palette.BODY, bold=True),
        label(_W - 7, 36, "bring it out" if has_keys else "needs keys", align="right"),
        Rect(*bar, "#d9cdb6", radius=2),
        Rect(bar.x, bar.y, round(bar.w * risk.treasure, 1), bar.h, palette.LEAF),
        Rect(
            round(bar.right - bar.w * risk.out, 1),
            bar.y,
            round(bar.w * risk.out, 1),
            bar.h,
            palette.WRONG,
        ),
        label(8, 68, f"About {risk.lives:.1f} lives lost"),
        label(8, 82, f"{percent(risk.out)} to be put out"),
    ]
    return Group(tuple(shapes), MIDDLE.x, MIDDLE.y)
