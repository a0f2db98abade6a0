"""Every name that the board or the log print is read, wherever a name is taken."""

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import pack_with, town
from tests.games.playing import refusal
from tests.games.telling import whole_game
from treasures_nb.games.keepsakes import Action, Choose, Deal, MoveKeepsake, Trade, Travel, Visit
from treasures_nb.games.keepsakes.engine.components.cards import order_on, spoken

GAME = tnb.Keepsakes()


@pytest.mark.parametrize("shop", GAME.pack.shops, ids=lambda shop: shop.name)
@pytest.mark.parametrize("article", ["", "The "])
def test_a_shop(shop, article):
    name, printed = shop.name, article + shop.title
    other = "toys" if name == "pets" else "pets"
    assert town("", "8", step="visit").checked(f"visit {printed}") == Visit(name)
    mover = town("", "8", step="move")
    text = "move keepsake of seat 1 from {} to {}"
    assert mover.checked(text.format(printed, other)) == MoveKeepsake(1, name, other)
    assert mover.checked(text.format(other, printed)) == MoveKeepsake(1, other, name)
    beside = town("red1", mover.view(0).neighbours(name)[0])
    assert beside.checked(f"travel red 1 to {printed}") == Travel(("red1",), name)

    def position(words):
        return town("", words, trunks=[[words]], moved=[{other: words}, {words: other}])

    assert position(printed) == position(name)
    plan = pack_with()["town"]
    roads = [[printed if space == name else space for space in road] for road in plan["roads"]]
    for typed in (roads, [" ".join(road) for road in roads]):
        assert tnb.Keepsakes(pack=pack_with(town=plan | {"roads": typed})) == GAME


def test_every_space():
    for space in GAME.pack.town.spaces:
        kind = "star" if space.kind == "action" else space.kind
        for printed in (space.name.title(), f"Space {space.name}", f"{kind} space {space.name}"):
            assert town("", printed).view(0).place == space.name


def test_stars_and_doormats_in_a_pack():
    plan, printed = pack_with()["town"], {"action": "Star", "shop": "Doormat"}
    spaces = [one | {"kind": printed.get(one["kind"], one["kind"])} for one in plan["spaces"]]
    assert tnb.Keepsakes(pack=pack_with(town=plan | {"spaces": spaces})) == GAME


@pytest.mark.parametrize("one", GAME.pack.characters, ids=lambda one: one.name)
def test_a_character(one):
    for printed in (one.name.title(), f"{one.name.title()} the {one.emblem}", f"the {one.emblem}"):
        assert GAME.start().checked(f"choose {printed}") == Choose(one.name)
        assert GAME.position(characters=[printed]).view(0).characters[0] == one.name


def test_every_travel_card():
    drawing = GAME.position(
        step="deck", owed=1, hands=[[], []], row=["red1", "red2", "red3", "red4", "red5"]
    )
    for card in set(GAME.pack.deck()):
        for printed in (spoken([card]).capitalize(), f"the {spoken([card])}"):
            assert drawing.checked(f"deal {printed}") == Deal(card)
            assert GAME.position(hands=[[printed]]).view(0).hand == (card,)
    assert str(town("", step="draw").checked("take the face-up blue 2")) == "take blue2"


def test_several_cards_as_the_log_lists_them():
    read = set()
    for state, _, _ in whole_game(tnb.Keepsakes(turn_limit=15)):
        for move in state.legal_moves()[::7]:
            if isinstance(move, Travel):
                assert state.checked(f"travel {spoken(move.cards)} to {move.to}") == move
                read.add(len(move.cards))
    assert read >= {1, 2, 3}
    shop = town("blue1 blue2 blue4 orange1", "pets", step="trade")
    assert shop.checked("trade blue 1, blue 2, blue 4 and orange 1") == Trade(shop.view(0).hand)


@pytest.mark.parametrize("card", GAME.pack.action_cards, ids=lambda card: card.name)
def test_an_action_card(card):
    printed = order_on(card.name).capitalize()
    assert town("", "8", step="action").checked(f"action {printed}") == Action(card.name)
    assert town("", used_actions=[printed]).view(0).used_actions == (card.name,)
    if not card.cards:
        game = tnb.Keepsakes(pack=pack_with(action_cards=[{"effect": printed}]))
        assert game.pack.action_cards[0].effect == card.effect


def test_a_name_wins_over_another_shops_title():
    shops = pack_with()["shops"]
    shops[0]["title"] = "Toys"
    game = tnb.Keepsakes(pack=pack_with(shops=shops))
    assert game.pack.town == GAME.pack.town
    assert town("", "8", game=game, step="visit").checked("visit Toys") == Visit("toys")


def test_a_wrong_name_stays_wrong():
    assert "no shop" in refusal(town("", "8", step="visit"), "visit the Fish Shop").sentence
    assert "no card" in refusal(town("green1"), "travel green 13 to 38").sentence


def test_a_title_of_two_words_is_not_a_road():
    plan = pack_with()["town"]
    with pytest.raises(tnb.PackError, match="road 1 has only one space"):
        tnb.Keepsakes(pack=pack_with(town=plan | {"roads": ["Toy Shop", *plan["roads"]]}))
