"""For someone who types in their own box: a pack to start from, and a sheet to check it by."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from treasures_nb.core.errors import PackError, UsageError, unknown
from treasures_nb.core.inputs import files
from treasures_nb.core.inputs.packs import STANDARD, shipped_packs
from treasures_nb.core.model.board import Component
from treasures_nb.core.model.game import Game
from treasures_nb.core.registry import game_type
from treasures_nb.core.words import plain
from treasures_nb.scene import palette
from treasures_nb.scene.model import WIDTH, Scene
from treasures_nb.scene.shapes import Group, Rect, Shape
from treasures_nb.scene.svg import to_svg
from treasures_nb.scene.text import label, text_width, wrapped

MARGIN, GAP = 16, 8
ROOM = WIDTH - 2 * MARGIN
CAPTION_LINE, CAPTION_LINES, NARROWEST = 15, 8, 90


def copy_pack(game: Game | type[Game] | str, path: files.FilePath, pack: str = STANDARD) -> Path:
    """Copy a shipped pack to a new file, to edit and then pass as `pack=`. Never overwrites.

    Raises UsageError for an unknown game or pack, and PackError if it cannot be written.
    """
    kind = game_type(game)
    shipped = shipped_packs(kind.pack_type)
    if not shipped:
        raise UsageError(f"{kind.title} has no pack.")
    if not isinstance(pack, str) or plain(pack) not in shipped:
        raise UsageError(f"{kind.title}: {unknown('pack', pack, shipped)}")
    files.write_new(path, shipped[plain(pack)].read_text(encoding="utf-8"), PackError)
    return Path(path)


def draw_pack(game: Game | type[Game] | str) -> "ProofSheet":
    """Every card and board of a game's pack, to hold against the box.

    Raises UsageError for an unknown game.
    """
    return ProofSheet(game if isinstance(game, Game) else game_type(game)())


class ProofSheet:
    """A pack's components, table by table. It draws itself in a notebook."""

    def __init__(self, game: Game) -> None:
        self._title = f"{game.title}: {game.pack.name}"
        self._tables: dict[str, list[Component]] = {}
        for component in game.board.components():
            self._tables.setdefault(component.table, []).append(component)

    def svg(self) -> str:
        shapes: list[Shape] = [_heading(self._title, 30, palette.TITLE)]
        top = 52.0
        for table, components in self._tables.items():
            shapes.append(_heading(table, top + 16, palette.LARGE))
            top += 36
            for row in _rows(components):
                cells = [_cell(component, left, top) for left, component in row]
                shapes += [shape for shape, _ in cells]
                top += max(height for _, height in cells) + MARGIN
        paper = Rect(0, 0, WIDTH, round(top), palette.PARCHMENT)
        return to_svg(Scene((paper,), tuple(shapes), height=round(top)), self._title)

    def __repr__(self) -> str:
        lines = [self._title]
        for table, components in self._tables.items():
            lines += [table, *(f"  {component.caption}" for component in components)]
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        return self.svg()


def _heading(words: str, y: float, size: float) -> Shape:
    return label(MARGIN, y, words, size, bold=True, serif=True, width=ROOM)


def _width(component: Component) -> float:
    """A small piece gets more room than it needs, so that its caption fits."""
    caption = text_width(component.caption, palette.SMALL)
    return min(ROOM, max(component.width, min(caption + 1, NARROWEST), caption / 3))


def _rows(components: Iterable[Component]) -> Iterator[list[tuple[float, Component]]]:
    row: list[tuple[float, Component]] = []
    left: float = MARGIN
    for component in components:
        if row and left + _width(component) > WIDTH - MARGIN:
            yield row
            row, left = [], MARGIN
        row.append((left, component))
        left += _width(component) + GAP
    yield row


def _cell(component: Component, left: float, top: float) -> tuple[Shape, float]:
    """A component above its caption, and the height of both."""
    width = _width(component)
    scale = min(1, width / component.width)
    height = component.height * scale + 6
    shapes: list[Shape] = [Group(component.shapes, (width - component.width * scale) / 2, 0, scale)]
    for line in wrapped(component.caption, palette.SMALL, width, CAPTION_LINES):
        shapes.append(label(width / 2, height + CAPTION_LINE / 2, line, align="center"))
        height += CAPTION_LINE
    return Group(tuple(shapes), left, top), height
