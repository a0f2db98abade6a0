"""The explorers on the board. They stand aside, so that their space can still be read."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, degrees

from treasures_nb.games._shared import Point, Seat
from treasures_nb.games.treasure_quest.board import art, cues, layout
from treasures_nb.games.treasure_quest.board.backdrop import making_room
from treasures_nb.games.treasure_quest.engine.atlas import Atlas
from treasures_nb.games.treasure_quest.engine.position import OUT, Position
from treasures_nb.games.treasure_quest.engine.terms import SQUARES, Place
from treasures_nb.kit import Box, Circle, Group, Icon, Path, Shape, icon, palette

_HALO: Icon = (Circle(0, 0, 13.5, palette.faded(palette.GLOW, 0.8), palette.WHITE, 1.5),)


class Pieces:
    def __init__(self, atlas: Atlas, boxes: tuple[Box, ...]) -> None:
        self._atlas, self._boxes = atlas, boxes
        self._beside = lru_cache(maxsize=len(boxes))(self._find_ground)

    def shapes(self, raw: Position, is_over: bool) -> Iterator[Shape]:
        """The mover's piece is on top."""
        crowds: dict[int, list[int]] = {}
        for seat, player in enumerate(raw.players):
            if player.lives != OUT:
                crowds.setdefault(player.place, []).append(seat)
        for place, crowd in crowds.items():
            space, box = self._atlas.spaces[place], self._boxes[place]
            if place < SQUARES:
                yield Group(making_room(space, box.w, box.h, len(crowd)), *box.centre)
            elif space.kind != "free":  # the pieces stand beside it, so mark it as theirs
                collar = _collar(box, crowd[0] if raw.seat not in crowd else raw.seat)
                yield collar._replace(key=f"collar {place}")
            for seat in crowd if space.depth else ():
                heading = raw.players[seat].heading
                for way in ("in", "out") if heading == "either" else (heading,):
                    yield self._pointer(seat, place, way)._replace(key=f"{way} {seat} {place}")
            x, y = self._stand(place, len(crowd))
            step = min(24, 36 / max(len(crowd) - 1, 1))
            for seat in sorted(crowd, key=lambda one: one == raw.seat):
                halo = _HALO if seat == raw.seat and not is_over else ()
                along = step * (crowd.index(seat) - (len(crowd) - 1) / 2)
                piece = (*halo, icon(art.pawn(seat), 0, 0, 24))
                yield Group(piece, x + along, y, 1.15 if space.depth else 1, key=cues.piece(seat))

    def _stand(self, place: Place, pieces: int) -> Point:
        box = self._boxes[place]
        x, y = box.centre
        if place < SQUARES:
            return box.right - 13 if pieces == 1 else x, y - 8.5
        return (x, y - 4) if self._atlas.spaces[place].kind == "free" else self._beside(place)

    def _find_ground(self, place: Place) -> Point:
        neighbours = self._atlas.inward(place, 1), self._atlas.outward(place, 1)[0]
        return layout.beside(place, neighbours, self._boxes)

    def _pointer(self, seat: Seat, place: Place, way: str) -> Group:
        atlas, box = self._atlas, self._boxes[place]
        ahead = atlas.inward(place, 1) if way == "in" else atlas.outward(place, 1)[0]
        (x, y), (far_x, far_y) = box.centre, self._boxes[ahead].centre
        tip = f"M{max(box.w / 2, layout.NODE) + 2:g}-8l13 8l-13 8Z"
        pointer = (Path(tip, palette.SEATS[seat].dark, palette.WHITE, 1.8),)
        return Group(pointer, x, y, angle=round(degrees(atan2(far_y - y, far_x - x))))


def _collar(box: Box, seat: Seat) -> Group:
    reach = box.w / 2 + 2.5
    rims = (
        Circle(0, 0, reach, "", palette.WHITE, 6),
        Circle(0, 0, reach, "", palette.SEATS[seat].dark, 3),
    )
    return Group(rims, *box.centre)
