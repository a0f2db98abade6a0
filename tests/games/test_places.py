"""Places are spelled as moves and views spell them, and each game's page lists them truly."""

import re
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.games.telling import whole_game
from treasures_nb.core.marking.places import Places

DOCS = Path(__file__).parents[2] / "docs/games"
QUEST, TOWN = tnb.TreasureQuest().position(), tnb.Keepsakes().position()
SEA, ISLANDS = tnb.Nobeard().position(), tnb.SilverAndGold().position()

# A page gives one example for all the places that differ only in these.
FAMILIES = {
    "treasure_quest": ["ocean|cave|desert|jungle", "rope|pick|antidote|hatchet|knife|arrows|map"],
    "keepsakes": [
        "|".join(TOWN.view(0).shops),
        "|".join(one.name for one in TOWN.game.pack.characters),
        r"(red|orange|green|blue|purple)\d",
    ],
    "nobeard": ["[grm.]+/[grm./]+"],
    "silver_and_gold": ["[a-h][1-4]"],
}


def family(game, place):
    for letter, members in zip("XYZ", FAMILIES[game], strict=False):
        place = re.sub(rf"\b({members})\b", letter, place)
    return re.sub(r"-?\d+", "N", place)


@pytest.mark.parametrize("name", FAMILIES)
def test_the_page_lists_every_place_and_no_other(name):
    page = (DOCS / f"{name}.md").read_text(encoding="utf-8").partition("## Places")[2]
    rows = re.search(r"\| --- \| --- \|\n((\|.*\n)+)", page)[1].splitlines()
    listed = {code for row in rows for code in re.findall("`(.+?)`", row.split("|")[1])}
    states = [before for before, _, _ in whole_game(tnb.GAMES[name]())]
    if name == "nobeard":
        states.append(SEA.game.position(under=["gg/gg"]))
    real = {place for state in states[::9] + states[-1:] for place in state.place_names()}
    assert {family(name, place) for place in listed} == {family(name, place) for place in real}


def named_by_moves_and_views():
    me = QUEST.view(0).me
    yield QUEST, [me.place, me.square, *QUEST.view(0).trails, *(f"{s} 0" for s in me.supplies)]
    town = TOWN.view(0)
    yield TOWN, [*town.spaces, *town.shops, *town.hand, *town.row, *town.places]
    yield TOWN, [move.to for move in TOWN.legal_moves() if hasattr(move, "to")]
    sea = SEA.view(0)
    lays = [move for move in SEA.legal_moves() if hasattr(move, "face")]
    yield SEA, [*sea.map, *sea.counts, *sea.hand, *(lay.face for lay in lays)]
    yield SEA, [*((lay.x, lay.y) for lay in lays), *(str(lay).split(" at ")[1] for lay in lays)]
    islands = ISLANDS.view(0)
    yield ISLANDS, [field for move in ISLANDS.legal_moves() for field in move.fields]
    yield ISLANDS, [card.number for card in (*islands.display, *islands.players[1].maps)]


@pytest.mark.parametrize(("state", "places"), list(named_by_moves_and_views()), ids=range(7))
def test_what_moves_and_views_name_can_be_marked(state, places):
    assert places
    assert [place for place in places if not Places(state.view(0)).find(place)] == []


@pytest.mark.parametrize(
    ("state", "spelling", "name"),
    [
        (QUEST, "Pay Day", "pay day"),
        (QUEST, "square 11", "cave"),
        (QUEST, 8, "square 8"),
        (TOWN, "the Toy Shop", "toys"),
        (TOWN, 41, "41"),
        (SEA, (-1, 2), "cell -1 2"),
        (SEA, "-1, 2", "cell -1 2"),
        (ISLANDS, "E2", "field 0 e2"),
        (ISLANDS, 1, "map 1"),
    ],
    ids=lambda value: "" if isinstance(value, tnb.State) else str(value),
)
def test_another_spelling_finds_the_same_place(state, spelling, name):
    places = Places(state.view(0))
    assert places.find(spelling) == places.boxes[name]


def test_a_point_is_on_the_smallest_place_there():
    places = Places(ISLANDS.view(0))
    for name in ("b2", "field 1 b2", "deck"):
        assert places.at(places.boxes[name].centre) == name
    assert places.at((1, 1)) is None
