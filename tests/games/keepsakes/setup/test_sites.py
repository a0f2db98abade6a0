"""Buildings find their own ground, and carry their shops' whole names."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import pack_with
from tests.games.keepsakes.towns import SHOPS, TOWNS, town_along, turned
from treasures_nb.games.keepsakes.board.art.shops import front
from treasures_nb.kit import Box
from treasures_nb.scene.shapes import Text
from treasures_nb.testing import looks

TITLES = [
    "The Old Corner Bakery",
    "Toy Shop",
    "Mrs Pennyworth's Books and Curious Maps",
    "Flower Emporium",
    "Musikinstrumentengeschäft",
    "Paws & Claws <Pets>",
    "まちのちいさなえのぐとふでのおみせ",
    "Ice-Cream-and-Lemonade-Parlour",
]
TITLED = [shop | {"title": title} for shop, title in zip(pack_with()["shops"], TITLES, strict=True)]


def places_in(game):
    return game.board.places(game.position().view(0))


def gap(one, other):
    return max(one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom)


@pytest.mark.parametrize("name", TOWNS)
def test_each_building_stands_on_free_ground_near_its_doormat(name):
    game = tnb.Keepsakes(pack={"town": TOWNS[name], "shops": TITLED})
    places = places_in(game)
    buildings = {shop: places[f"shop {shop}"] for shop in SHOPS}
    middles = [Box(space["x"], space["y"], 0, 0) for space in TOWNS[name]["spaces"]]
    assert min(gap(*pair) for pair in combinations(buildings.values(), 2)) >= 0
    for shop, building in buildings.items():
        assert min(building.x, building.y, 704 - building.right, 400 - building.bottom) >= 0
        assert min(gap(building, middle) for middle in middles) >= 12
        assert gap(building, places[shop]) <= (100 if name == "high street" else 30)
    assert all(space.building is None for space in game.pack.town.spaces)
    looks.check_pictures(game.position())


def test_where_all_fit_above_their_doormats_there_they_stand():
    places = places_in(tnb.Keepsakes())
    for shop in SHOPS:
        x, y = places[shop].centre
        assert places[f"shop {shop}"].centre == (x, y - 60)


def test_a_building_that_is_given_stays_and_the_others_make_way():
    town = turned(lambda x, y: (x, y))
    town["spaces"][2]["building"] = [262, 42]  # the bakery, on the toy shop's ground
    places = places_in(tnb.Keepsakes(pack={"town": town}))
    assert places["shop bakery"].centre == (262, 42)
    assert all(gap(places["shop bakery"], places[f"shop {shop}"]) >= 0 for shop in SHOPS[1:])


def test_a_town_with_no_room_is_refused():
    points = [(x, y) for y in range(20, 400, 90) for x in range(20, 700, 130)]
    with pytest.raises(tnb.PackError, match=r"no room was found .* 132×80 of free ground"):
        tnb.Keepsakes(pack={"town": town_along(points, range(1, 9), 0)})


@pytest.mark.parametrize("title", TITLES)
def test_a_sign_has_the_whole_title(title):
    rows = [shape.text for shape in front("toys", title) if isinstance(shape, Text)]
    assert "".join(rows).replace(" ", "") == title.replace(" ", "")


def test_titles_stay_text_and_get_one_article():
    view = tnb.Keepsakes(pack={"shops": TITLED}).position(places=["bakery"]).view(0)
    assert "Paws & Claws <Pets>" in ElementTree.fromstring(view.svg()).itertext()
    assert "at The Old Corner Bakery" in str(view)
