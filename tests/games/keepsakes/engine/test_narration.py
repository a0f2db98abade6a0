"""The facts of a game are true, and its words are the players' own."""

import re
from collections import Counter
from itertools import pairwise

import pytest

import treasures_nb as tnb
from tests.games import telling
from tests.games.keepsakes.tables import town
from tests.games.playing import NAMES, play, pointer_at
from tests.games.telling import whole_game
from treasures_nb.core.model.events import Reader

GAMES = [tnb.Keepsakes(2, turn_limit=15), tnb.Keepsakes(4, advanced=True, turn_limit=6)]
CODE = re.compile(
    r"(blue|green|orange|purple|red)\d|\b(deal|seat|action) (\d|draw|swap|move|visit)|\w:\w|_"
)

every_game = pytest.mark.parametrize("game", GAMES, ids=repr)


@every_game
def test_every_step_tells_everyone_something(game):
    telling.check_every_step_is_told(game)


@every_game
def test_places_are_in_the_picture(game):
    telling.check_places_lie_on_their_spots(game)


@every_game
def test_players_read_no_move_codes(game):
    telling.check_players_never_read(CODE, game)


@every_game
def test_no_two_offers_read_alike(game):
    telling.check_no_two_offers_read_alike(game)


@every_game
def test_the_facts_alone_keep_track_of_hands_movers_and_trunks(game):
    seats = range(game.players)
    hands, places, trunks = [Counter() for _ in seats], ["home" for _ in seats], Counter()
    for state, move, after in whole_game(game):
        view = after.revealed()
        known = {*state.place_names(), *view.place_names()}
        for event in state.events(move):
            assert known.issuperset(event.places)
            assert event.kind != "noted" or event.rule in ("shop", "advanced", "reshuffle")
            if event.kind == "drew":
                hands[event.seat][event.thing] += event.amount
            elif event.kind in ("walked", "paid", "discarded"):
                hands[event.seat].subtract(event.thing.split())
            elif (event.kind, event.thing) == ("gained", "keepsake"):
                trunks[event.seat] += event.amount
            if event.kind == "walked":
                assert len(event.places) == event.amount + 1
                assert all(to in view.neighbours(at) for at, to in pairwise(event.places))
            if event.kind == "swapped":
                places[int(event.thing.removeprefix("seat "))] = event.places[0]
            if event.kind in ("walked", "swapped", "jumped") and event.thing != "keepsake":
                assert event.places[0] == places[event.seat]
                places[event.seat] = event.places[-1]
        assert hands == [Counter(hand) for hand in view.raw.hands]
        assert (tuple(places), tuple(trunks[seat] for seat in seats)) == (
            view.places,
            view.collected,
        )


def test_a_trade_tells_each_card_once():
    game = tnb.Keepsakes(3, advanced=True)
    state = town("blue1 blue2 blue4 green1 orange1 red3", "pets", game=game, step="trade")
    events = state.events(state.legal_moves()[0])
    paid = [card for event in events if event.kind == "paid" for card in event.thing.split()]
    assert tuple(sorted(paid)) == state.view(0).hand
    [gain] = [event for event in events if event.kind == "gained"]
    assert gain.places == ("keepsake 0 in pets", "trunk 0")


def test_the_first_deal_names_a_card_only_to_its_owner():
    state = play(tnb.Keepsakes().start(), "choose fern", "choose pip")
    [event] = state.events("deal red2", NAMES)
    assert Reader(0).read(event).text == "Ann is dealt the red 2."
    [other] = state.events("deal blue5", NAMES)
    for seat in (1, None):
        assert Reader(seat).read(event) == Reader(seat).read(other)
        assert Reader(seat).read(event).text == "Ann is dealt a card."


def test_places_lie_where_their_spots_are():
    state = town("green1 green3", "7", "21")
    places, scene = state.game.board.places(state.view(0)), pointer_at(state).scene
    spots = {
        "7": "space:7",
        "toys": "space:toys",
        "shop toys": "shop:toys",
        "deck": "deck",
        "keepsake 1 in pets": "keepsake:pets:1",
        "row 4": "row:4",
        "trunk 1": "trunk:1",
        "hand 0": "hand",
        "green3": "card:green3",
        "action card": "counter",
    }
    for place, spot in spots.items():
        assert places[place] == scene.spot(spot).box
    assert "green3" not in state.view(None).place_names()
