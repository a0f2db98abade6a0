"""Stepping through a scene's live spots with keys."""

from collections.abc import Collection, Mapping
from math import dist

from treasures_nb.scene.model import Scene, Spot
from treasures_nb.scene.shapes import Box

STEPPING_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")


def stepped(scene: Scene, current: str | None, key: str) -> Spot | None:
    """Left and right visit every live spot in order. Up and down jump to the nearest that way."""
    live = [spot for spot in scene.spots if spot.live]
    here = scene.spot(current) if current else None
    if not live:
        return None
    if here is None or key in ("Home", "End"):
        return live[-1 if key in ("ArrowLeft", "ArrowUp", "End") else 0]
    if key in ("ArrowUp", "ArrowDown"):
        x, y = here.box.centre
        way = 1 if key == "ArrowDown" else -1
        ahead = [spot for spot in live if (spot.box.centre[1] - y) * way > 4]
        if ahead:
            return min(ahead, key=lambda s: 2 * abs(s.box.centre[0] - x) + abs(s.box.centre[1] - y))
    index = scene.spots.index(here)
    others = (*scene.spots[index + 1 :], *scene.spots[: index + 1])
    if key in ("ArrowLeft", "ArrowUp"):
        others = (*reversed(others[:-1]), here)
    return next(spot for spot in others if spot.live)


def with_stops(scene: Scene, names: Collection[str]) -> Scene:
    """`scene` with those spots live too."""
    spots = (spot._replace(live=True) if spot.name in names else spot for spot in scene.spots)
    return scene._replace(spots=tuple(spots))


def with_places(scene: Scene, places: Mapping[str, Box]) -> Scene:
    """The live spots, and after them one for each other place."""
    live = [spot for spot in scene.spots if spot.live]
    names, taken = {spot.name for spot in live}, {spot.box for spot in live}
    for name, box in places.items():
        if name not in names and box not in taken:
            taken.add(box)
            live.append(place_spot(scene, name, box))
    return scene._replace(spots=tuple(live))


def place_spot(scene: Scene, name: str, box: Box) -> Spot:
    """It is called by its name, and by what the picture says of it."""
    under = scene.spot(name) or scene.hit(*box.centre)
    if not (under and (under.name == name or dist(under.box.centre, box.centre) < 1)):
        return Spot(name, box, name, live=True)
    title, _, rest = under.label.partition(": ")
    about = rest if rest and title.lower() == name else under.label
    return Spot(name, box, f"{name}: {about}", live=True, radius=under.radius)
