"""A film as the JSON that motion.js plays. It holds strokes and times, and no key."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache

from treasures_nb.scene.motion.film import FADE, Cut, Film, Sprite
from treasures_nb.scene.shapes import Box, Text
from treasures_nb.scene.text import BASELINE, SANS, SERIF, text_width
from treasures_nb.ui.canvas.strokes import Stroke, damage, showing, strokes
from treasures_nb.ui.canvas.tiles import EVERYTHING, boxes, tiles

_spelled = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def reel(film: Film, painted: list[Stroke] | None) -> bytes:
    """The browser starts from a copy of its canvas, which shows `painted` if that is given."""
    numbers: dict[Stroke, int] = {}

    def numbered(some: Iterable[Stroke]) -> list[int]:
        return [numbers.setdefault(stroke, len(numbers)) for stroke in some]

    def sprite(one: Sprite) -> dict[str, object]:
        poses = [[_short(value) for value in pose] for pose in one.poses]
        faces = [numbered(strokes(face)) for face in one.faces]
        return {"faces": faces, "poses": poses, "calm": one.calm}

    rest = {
        "patches": [
            {"at": at, "boxes": within, "strokes": numbered(some)}
            for at, within, some in _patches(film.cuts, painted)
        ],
        "sprites": list(map(sprite, film.sprites)),
        "settles": film.settles,
        "fade": FADE,
        "ends": film.ends,
    }
    return f'{{"strokes":[{",".join(map(_stroke, numbers))}],{_spelled(rest)[1:]}'.encode()


def _patches(
    cuts: Iterable[Cut], painted: list[Stroke] | None
) -> Iterator[tuple[float, list[Box], list[Stroke]]]:
    """For each cut, where to repaint and with what."""
    revealed, shapes, picture = 0, None, list[Stroke]()
    for cut in cuts:
        if cut.shapes is not shapes:
            shapes, picture = cut.shapes, strokes(cut.shapes)
        if cut.within:
            region = tiles(*cut.within)
            revealed |= region
            yield cut.at, [cut.within], showing(picture, region)
        else:
            region = EVERYTHING if painted is None else damage(painted, picture) | revealed
            painted, revealed = picture, 0
            yield cut.at, list(boxes(region)), showing(picture, region)


@lru_cache(maxsize=8192)
def _stroke(stroke: Stroke) -> str:
    shape, frame = stroke.shape, [round(value, 4) for value in stroke.frame]
    if not isinstance(shape, Text):
        return _spelled([frame, type(shape).__name__, *map(_short, shape)])
    font = f"{'bold ' if shape.bold else ''}{shape.size:g}px {SERIF if shape.serif else SANS}"
    room = text_width(shape.text, shape.size, shape.bold) + 1
    place = shape.x, shape.y + BASELINE * shape.size, room
    return _spelled([frame, "Text", shape.text, *map(_short, place), font, shape.align, shape.fill])


def _short(value: object) -> object:
    return round(value, 3) if isinstance(value, float) else value
