"""Cards, goals and parts of the map, in the words of someone who looks at the table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from treasures_nb.games._shared import BLANK
from treasures_nb.games.nobeard.engine.chart import footprint
from treasures_nb.games.nobeard.engine.faces import LETTERS, NOUNS, size
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.games.nobeard.engine.position import Cards, Goal
from treasures_nb.kit import counted, listed

_NOUN_OF = dict(zip(LETTERS, NOUNS, strict=True)) | {BLANK: "gap", "x": "red X"}
_PARTS_OF_THE_MAP = (
    ("at the top left", "at the top", "at the top right"),
    ("on the left", "in the middle", "on the right"),
    ("at the bottom left", "at the bottom", "at the bottom right"),
)


def goal_in_words(goal: Goal) -> str:
    many, few = goal.targets
    return f"{counted(many, NOUNS[goal.first])} and {counted(few, NOUNS[goal.second])}"


def goal_spellings(goal: Goal) -> tuple[str, ...]:
    """Its name, the same in the singular, and what the board prints."""
    return goal.name, f"{NOUNS[goal.first]} and {NOUNS[goal.second]}", goal_in_words(goal)


@lru_cache(maxsize=1024)
def face_in_words(face: str) -> str:
    """Row by row, from the left: 'a grove and a river above 2 mountains'."""
    return " above ".join(map(_row_in_words, face.split("/")))


def _row_in_words(row: str) -> str:
    runs = [(len(list(run)), _NOUN_OF[letter]) for letter, run in groupby(row)]
    return listed(f"a {noun}" if count == 1 else counted(count, noun) for count, noun in runs)


def cards_in_words(cards: Cards) -> str:
    return "; ".join(map(face_in_words, cards))


def whereabouts(laid: tuple[Placement, ...], lay: Placement) -> str:
    """Where the middle of a card would lie: 'at the top left of the map'."""
    (across, down), (columns, rows) = _spans(laid), size(lay.face)
    column, row = _third(lay.x + columns / 2, across), _third(lay.y + rows / 2, down)
    return f"{_PARTS_OF_THE_MAP[row][column]} of the map"


def name_spots(laid: tuple[Placement, ...], lays: Iterable[Placement]) -> dict[Placement, str]:
    """The whereabouts of one face's spots. Those that share them are counted in reading order."""
    near: dict[str, list[Placement]] = {}
    for lay in sorted(lays, key=lambda lay: (lay.y, lay.x)):
        near.setdefault(whereabouts(laid, lay), []).append(lay)
    return {
        lay: where if len(group) == 1 else f"{where} (spot {number} of {len(group)} there)"
        for where, group in near.items()
        for number, lay in enumerate(group, 1)
    }


@lru_cache(maxsize=16)
def _spans(laid: tuple[Placement, ...]) -> Sequence[range]:
    """The map's columns, and its rows."""
    cells = [cell for lay in laid for cell in footprint(lay)]
    return [range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True)]


def _third(at: float, span: range) -> int:
    return max(0, min(2, int(3 * (at - span.start) / len(span))))
