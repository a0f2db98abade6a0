"""Towns as someone might type them, with no word on where the buildings stand."""

from itertools import cycle
from math import cos, pi, sin

from tests.games.keepsakes.tables import pack_with

SHOPS = [shop["name"] for shop in pack_with()["shops"]]
KINDS = ("red", "action", "orange", "green", "blue", "purple")


def town_along(points, shops_at, home_at, *, closed=True):
    """One road through the points."""
    special = dict(zip(shops_at, SHOPS, strict=True)) | {home_at: "home"}
    spaces = [
        {"name": special.get(n, str(n)), "kind": kind, "x": round(x), "y": round(y)}
        for n, ((x, y), kind) in enumerate(zip(points, cycle(KINDS)))
    ]
    for n, name in special.items():
        spaces[n]["kind"] = "home" if name == "home" else "shop"
    names = [space["name"] for space in spaces]
    return {"spaces": spaces, "roads": [names + names[:closed]]}


def turned(change):
    """The standard town, with each space and tree moved by `change(x, y)`."""
    town = pack_with()["town"]
    for thing in (*town["spaces"], *town["scenery"]):
        thing["x"], thing["y"] = change(thing["x"], thing["y"])
    return town


def rim():
    top, side = range(30, 675, 46), range(74, 330, 50)
    points = [*((x, 24) for x in top), *((674, y) for y in side)]
    points += [(704 - x, 400 - y) for x, y in points]
    return town_along(points, (2, 6, 10, 17, 23, 27, 31, 38), 19)


def oval():
    points = [(352 + 215 * cos(n * pi / 12), 200 + 125 * sin(n * pi / 12)) for n in range(24)]
    return town_along(points, range(0, 24, 3), 10)


def snake():
    rows = (range(40, 680, 52), range(664, 30, -52), range(40, 680, 52))
    points = [(x, y) for row, y in zip(rows, (50, 200, 370), strict=True) for x in row]
    return town_along(points, (2, 6, 10, 15, 19, 23, 29, 35), 0, closed=False)


def high_street():
    """The shops are next door to each other, far closer than their buildings can be."""
    return town_along([(x, 200) for x in range(50, 680, 40)], range(4, 12), 0, closed=False)


TOWNS = {
    "upside down": turned(lambda x, y: (x, 400 - y)),
    "rim": rim(),
    "oval": oval(),
    "snake": snake(),
    "high street": high_street(),
}
