"""Every name that the rules or the board print is read, wherever a name is taken."""

import pytest

import treasures_nb as tnb
from tests.games.treasure_quest.tables import ALL, at, me, pack_with, refused, sending_to
from treasures_nb.games.treasure_quest import Buy, Draw, Escape, GoDirectly, Sell, Swap, Travel
from treasures_nb.games.treasure_quest.board.backdrop import face
from treasures_nb.games.treasure_quest.engine.terms import GOODS, some

GAME = tnb.TreasureQuest()
SUPPLIES = [
    *[(good, some(good)) for good in GOODS],
    *[(good, some(good, 2).removeprefix("2 ")) for good in GOODS],
    *[("pick", "Pick and Shovel"), ("antidote", "Poison Antidote"), ("map", "Treasure Map")],
    *[("arrows", "Quiver of Arrows"), ("arrows", "quivers of arrows")],
    ("antidote", "poison antidotes"),
]


@pytest.mark.parametrize(("good", "printed"), SUPPLIES)
def test_a_supply(good, printed):
    store = at("provision store", step="provision store", supplies=[GOODS[:7]])
    assert store.checked(f"Buy {printed}") == Buy(good)
    assert store.checked(f"Sell {printed}") == Sell(good)
    post = at("trading post", step="trading post", supplies=[GOODS[:7]])
    other = "rope" if good == "knife" else "knife"
    assert post.checked(f"swap {printed} for a {other}") == Swap(good, other)
    assert post.checked(f"swap a {other} for {printed}") == Swap(other, good)

    def game_with(name):
        track = [name if kind == good else kind for kind in GAME.pack.track]
        cave = [{}, {"needs": [] if good == "key" else [name]}, {"kind": "The Treasure"}]
        chest = [{"name": "Gift", "gives": [name, "a life card"]}]
        return tnb.TreasureQuest(pack=pack_with(track=track, cave=cave, chest=chest))

    assert game_with(printed) == game_with(good)
    if good != "key":
        assert at("cave", supplies=[[printed]]) == at("cave", supplies=[[good]])


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("form", ["{}", "The {}", "the {} entrance", "the {} corner"])
def test_an_adventure(name, form):
    printed, state = form.format(name.title()), at("square 7", cards=[["go directly"]])
    assert state.checked(f"travel to {printed}") == Travel(name)
    assert state.checked(f"Go Directly to {printed}") == GoDirectly(name)
    assert me(at("go directly", step="go directly").after(f"jump to {printed}")).place == name
    assert me(at(printed)).place == name
    assert me(at("cave", treasures=[[printed]])).treasures == (name,)
    assert state.view(0).risk(printed) == state.view(0).risk(name)
    track = [printed if kind == name else kind for kind in GAME.pack.track]
    assert tnb.TreasureQuest(pack=pack_with(track=track)) == GAME


@pytest.mark.parametrize("name", ALL)
def test_a_treasure_is_both_a_thing_and_the_end_of_its_trail(name):
    printed = f"the {name.title()} treasure"
    player = me(at(printed, treasures=[[printed]]))
    assert (player.place, player.treasures) == (f"{name} {len(GAME.pack.trails[name])}", (name,))


def test_every_space_by_its_title_and_by_the_words_on_its_tile():
    atlas = GAME.rules.atlas
    for space in atlas.spaces:
        printed = [space.title]
        if not space.depth:
            printed += [shape.text for shape in face(space, 55, 45) if hasattr(shape, "text")]
        for words in printed:
            sends = tnb.TreasureQuest(pack=sending_to(words)).pack.chest[0].sends
            found = atlas.spaces[atlas.places[me(at(words)).place]]
            assert found.title == atlas.spaces[atlas.places[sends]].title == space.title
    assert at("Collect Five Gold") == at("five gold")
    assert at("chest", step="Treasure Chest") == at("chest", step="chest")


@pytest.mark.parametrize("card", GAME.pack.chest, ids=lambda card: card.name)
def test_a_chest_card(card):
    for printed in (card.name, f"the {card.name} card"):
        assert at("chest", step="chest").checked(f"draw {printed}") == Draw(card.name.lower())
        assert at("cave", under=[printed]).view(0).under == (card.name.lower(),)
        if card.keep:
            assert me(at("cave", cards=[[printed]])).cards == (card.keep,)


def test_the_passage_and_the_escape():
    state = at("cave 4", step="the Secret Passage", supplies=[["map"]], cards=[["escape"]])
    assert state.after("take the Secret Passage") == state.after("take passage")
    assert state.checked("Emergency Escape") == Escape()


def test_a_wrong_name_stays_wrong():
    store = at("provision store", step="provision store")
    assert "no supply 'poison'" in refused(store, "buy poison", "provision-store")
    assert "never bought" in refused(store, "buy a life card", "provision-store")
