"""The facts of a game are true, and its words are the players' own."""

import re
from collections import Counter

import pytest

import treasures_nb as tnb
from tests.games import telling
from tests.games.playing import play, pointer_at
from tests.games.telling import whole_game
from tests.games.treasure_quest.tables import at
from treasures_nb.kit import Attempt, Lesson

GAMES = [tnb.TreasureQuest(2, turn_limit=40), tnb.TreasureQuest(4, short=True, turn_limit=15)]
CODE = re.compile(r"\b(die|dice|seat|square) \d|\b(gold|lives|key|treasure) \d|\w:\w|_")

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


def holdings(player):
    things = {"gold": player.gold, "life": player.lives, "key": player.keys, **player.supplies}
    return Counter(things) + Counter(
        [*player.cards, *(f"{one} treasure" for one in player.treasures)]
    )


@pytest.mark.parametrize("seed", range(4))
@every_game
def test_the_facts_alone_keep_track_of_pieces_and_holdings(game, seed):
    start = game.start().view(None)
    held, places = list(map(holdings, start.players)), [one.place for one in start.players]
    kept = {card.name.lower(): card.keep for card in game.pack.chest if card.keep}
    known = set(start.place_names())
    for state, move, after in whole_game(game, seed):
        for event in state.events(move):
            assert known.issuperset(event.places)
            assert event.kind != "noted" or event.rule in (
                "challenge",
                "kept-cards",
                "setup",
                "short-game",
            )
            if event.kind == "gained" and event.thing != "turn":
                held[event.seat][event.thing] += event.amount
            elif event.kind in ("paid", "lost", "discarded") and event.thing != "game":
                held[event.seat][event.thing] -= event.amount
            elif event.kind == "drew" and event.thing in kept:
                held[event.seat][kept[event.thing]] += event.amount
            elif event.kind in ("walked", "jumped", "swapped"):
                assert event.places[0] == places[event.seat]
                places[event.seat] = event.places[-1]
            if event.kind == "swapped":
                places[int(event.thing.removeprefix("seat "))] = event.places[0]
        players = after.view(None).players
        assert (held, places) == (list(map(holdings, players)), [one.place for one in players])


@pytest.mark.parametrize(
    ("start", "heading", "roll", "route"),
    [
        ("square 43", "on", "dice 1 3", ["ocean", "square 1", "square 2", "pay day"]),
        ("jungle 9", "in", "die 5", ["jungle 10", "jungle 11"]),
        ("cave 2", "out", "die 4", ["cave 1", "cave", "square 12", "square 13"]),
    ],
)
def test_a_walk_has_its_whole_route(start, heading, roll, route):
    rolled, walked, *_ = at(start, headings=[heading]).after("roll").events(roll)
    assert (rolled.kind, rolled.amount) == ("rolled", sum(map(int, roll.split()[1:])))
    assert (walked.kind, walked.amount, walked.places) == ("walked", len(route), (start, *route))


def test_one_roll_is_one_act_of_its_rule_however_many_facts_it_has():
    lesson = Lesson("Roll", ["roll"], at("square 7"), "Roll.", "roll", "Roll.", ["roll"])
    attempt = Attempt(lesson)
    attempt.play("roll")
    assert [event.kind for event in attempt.events][:3] == ["chose", "rolled", "walked"]
    assert attempt.happened("roll") == 1


def test_outcomes_are_told_as_the_picture_shows_them():
    def words(state, outcome):
        return state.game.board.describe_outcome(state.revealed(), state.checked(outcome))

    assert words(at("cave 2").after("roll"), "die 2") == "roll a 2"
    assert words(at("cave").after("roll"), "dice 3 4") == "roll 3 and 4"
    assert (
        words(play(at("square 12"), "roll", "dice 2 4"), "draw diver's bag") == "draw Diver's Bag"
    )


def test_places_lie_where_their_spots_are():
    state = at("square 7", cards=[["escape"]])
    places, scene = state.game.board.places(state.view(0)), pointer_at(state).scene
    for name in ("pay day", "square 8", "cave", "gold 1", "lives 0", "cave treasure 1", "escape 0"):
        assert places[name] == scene.spot(name).box
    assert places["cave 3"].centre == scene.spot("cave 3").box.centre
