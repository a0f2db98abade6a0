"""Finding the keyed groups of a picture, and lifting them out of it."""

from collections.abc import Iterable, Set
from functools import lru_cache

from treasures_nb.scene.geometry import placed
from treasures_nb.scene.shapes import Group, Shape


def keyed(shapes: Iterable[Shape]) -> list[Group]:
    """Bottom first, each placed as the picture shows it. A key within a key goes with the outer."""
    return [group for shape in shapes if isinstance(shape, Group) for group in _keyed(shape)]


def without(shapes: tuple[Shape, ...], keys: Set[str]) -> tuple[Shape, ...]:
    """What is untouched stays the same object, which the painters have cached."""
    kept: list[Shape] = []
    for shape in shapes:
        if not isinstance(shape, Group) or not any(one.key in keys for one in _keyed(shape)):
            kept.append(shape)
        elif not shape.key:
            kept.append(shape._replace(shapes=without(shape.shapes, keys)))
    return tuple(kept)


def is_named(key: str, thing: str) -> bool:
    return bool(thing) and (key == thing or key.startswith(f"{thing} "))


@lru_cache(maxsize=4096)
def _keyed(group: Group) -> tuple[Group, ...]:
    if group.key:
        return (group,)
    return tuple(
        Group(
            inner.shapes,
            *placed(group, (inner.x, inner.y)),
            inner.scale * group.scale,
            inner.angle + group.angle,
            inner.opacity * group.opacity,
            inner.key,
        )
        for inner in keyed(group.shapes)
    )
