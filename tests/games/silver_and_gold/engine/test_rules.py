"""The worked examples, and each rule and ruling."""

from itertools import combinations
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.playing import play, refusal
from tests.games.silver_and_gold.tables import boxed, first_maps, table, told
from treasures_nb.games.silver_and_gold import Deal, Keep, Mark, Reveal
from treasures_nb.testing.conformance import played

GAME = tnb.SilverAndGold()
SOLO = tnb.SilverAndGold(1)
LAST_TO_MARK = {"turn": 2, "to_move": 0}
LAST_OF_ALL = {"round": 4, "turn": 7, "to_move": 0}


def test_four_are_dealt_two_kept_and_the_rest_shuffled_back():
    state = play(GAME.start(), *map(Deal, range(1, 9)))
    assert [str(move) for move in state.legal_moves()][::5] == ["keep 1 2", "keep 3 4"]
    for wrong in ("keep 1", "keep 1 2 3", "keep 1 5", "keep 2 2", "mark a1", "draw"):
        assert refusal(state, wrong).rule == "deal"
    state = play(state, "keep 4 2", "keep 5 6")
    assert len(state.chances()) == 43
    state = play(state, "deal 1", "deal 8", "deal 3", "deal 47", "reveal L")
    view = state.view(0)
    assert [one.number for one in view.me.maps + view.display] == [2, 4, 1, 8, 3, 47]
    assert refusal(state, Keep((2, 4))).rule == "deal"


@pytest.mark.parametrize("players", [1, 3])
def test_four_rounds_each_use_seven_of_the_eight_cards(players):
    match = played(tnb.SilverAndGold(players), 2)
    shown = [move.pattern for move in match.moves if isinstance(move, Reveal)]
    assert len(shown) == 28
    for first in range(0, 28, 7):
        cards = ["line of 2", "square", "t", "l", *["line of 3", "corner"] * 2]
        for name in shown[first : first + 7]:
            cards.remove(name)
    assert match.state.turns == (28,) * players
    assert refusal(match.state, "mark a1").rule == "rounds"


def test_a_card_is_as_likely_as_its_share_of_the_stack():
    state = GAME.position(step="reveal", turn=4, earlier=["corner", "L", "T"])
    odds = {outcome.pattern: chance for outcome, chance in state.chances()}
    assert odds == {"line of 2": 0.2, "line of 3": 0.4, "corner": 0.2, "square": 0.2}
    assert refusal(state, "reveal l").rule == "reveal"


@pytest.mark.parametrize("open_stack", [False, True])
def test_earlier_cards_show_only_with_the_open_stack(open_stack):
    game = tnb.SilverAndGold(1, open_stack=open_stack)
    one, other = (game.position(turn=2, pattern="corner", earlier=[name]) for name in "LT")
    assert (one.svg() == other.svg()) == (str(one) == str(other)) == (not open_stack)
    assert "T" in [pattern.name for pattern in one.view(0).patterns_left]
    match = tnb.Match(game, seed=1)
    while match.state.view(0).turn < 7:
        match.play(tnb.greedy_bot(match.state.view(0), Random(0)))
    names = ("the line", "the corner", "the square", "the T", "the L")
    naming = [event for event in match.log(0) if any(name in event.text for name in names)]
    assert len(naming) == (7 if open_stack else 1)


def test_the_l_may_be_turned_and_mirrored_but_not_cut_or_spread():
    state = table([[1, 10]], pattern="L")
    assert state.after("mark a2 a3 b3 c3").view(0).me.maps[0].open == ("b1", "b2", "d2", "d3")
    for wrong, words in [
        ("mark a2 a3 b3", "has 4 fields"),
        ("mark c3 d3 e3 e2", "one map"),
        ("mark a2 a3 b2 b3", "do not make the L"),
        ("mark a1 a2 a3 b3", "no land at a1"),
        ("mark a2 a2 a3 b3", "only once"),
        ("mark a2 a3 b3 z9", "no field 'z9'"),
    ]:
        assert refusal(state, wrong).rule == "mark-pattern"
        assert words in refusal(state, wrong).sentence


def is_congruent(names, cells):
    """Two shapes of up to 4 fields match when the distances between their fields do."""

    def distances(points):
        return sorted((a - c) ** 2 + (b - d) ** 2 for (a, b), (c, d) in combinations(points, 2))

    return distances([(ord(name[0]), int(name[1])) for name in names]) == distances(cells)


@pytest.mark.parametrize("seed", range(2))
def test_the_legal_marks_are_those_of_a_brute_force_search(seed):
    for step in played(GAME, seed).step.back():
        if step.state.raw.step != "mark":
            continue
        view = step.state.view(step.state.to_move)
        cells = view.pattern.cells
        wanted = [(name,) for one in view.me.maps for name in one.open] + [
            names
            for one in view.me.maps
            for names in combinations(one.open, len(cells))
            if not view.owed and is_congruent(names, cells)
        ]
        assert sorted(move.fields for move in view.legal_moves()) == sorted(wanted)


def test_one_field_is_always_allowed_and_passing_never():
    state = table([[1, 10]], "a2 b2 a3 b3", pattern="square")
    assert state.after("mark a2").to_move == 1
    assert refusal(state, Mark(())).rule == refusal(state, "mark b1").rule == "mark-single"
    assert "already crossed off b1" in refusal(state, "mark b1").sentence
    assert refusal(state, "draw").rule == refusal(state, "take 3").rule == "complete-map"


def test_players_mark_from_the_start_player_who_moves_on():
    state, order = tnb.SilverAndGold(3).position(maps=[[1, 2], [3, 4], [6, 7]], turn=3), []
    for move in ("mark b1", "mark b1", "mark b1", "reveal t", "mark b2", "mark b2"):
        order.append(state.to_move)
        state = state.after(move)
    assert order == [2, 0, 1, tnb.CHANCE, 0, 1]


def test_two_crosses_owe_two_fields_and_a_cross_among_them_a_third():
    state = table([[34, 17]], pattern="L").after("mark a2 b2 c2 c1")
    assert (state.to_move, state.view(0).owed) == (0, 2)
    assert refusal(state, "mark e2 e3 e4 f4").rule == "cross"
    state = state.after("mark e1")
    assert state.view(0).owed == 2
    state = play(state, "mark g2", "mark a1")
    assert (state.to_move, state.view(0).me.coins) == (1, 1)


def test_a_cross_lapses_when_no_field_is_open():
    state = table([[4, 9]], "b2 c2 e3", pattern="line of 2").after("mark b2 c2")
    assert "no open field" in told(state, "mark e3", "cross")[-1]
    assert state.after("mark e3").to_move == 1


@pytest.mark.parametrize(("before", "expected"), [(0, 2), (11, 12), (12, 12)])
def test_coins_fill_twelve_boxes(before, expected):
    state = table([[25, 1]], pattern="line of 3", coins=[before]).after("mark b2 c2 d2")
    assert state.view(0).me.coins == expected


@pytest.mark.parametrize(
    ("display", "before", "expected"),
    [
        ([6, 7, 2, 3], [], (3,)),
        ([2, 3, 4, 9], [], (1,)),
        ([6, 7, 2, 3], [1, 1, 2], (1, 1, 2, 3)),
        ([6, 7, 2, 3], [1, 1, 2, 2], (1, 1, 2, 2)),
    ],
)
def test_a_palm_counts_the_display_and_a_fifth_writes_nothing(display, before, expected):
    state = table([[8, 5], [17, 18]], display=display, palms=[before])
    assert state.after("mark a2").view(0).me.palms == expected


@pytest.mark.parametrize(("turn", "expected"), [(1, [(6,), (5,)]), (2, [(5,), (6,)])])
def test_trophies_go_in_turn_order_once_all_have_marked(turn, expected):
    state = table([[2, 10], [26, 11]], coins=[3, 3], turn=turn).after("mark c2")
    assert len(state.view(0).trophies_left) == 6
    assert [one.trophies for one in state.after("mark c2").view(0).players] == expected


def test_a_row_takes_nothing_when_the_trophies_are_gone():
    won = {"coins": [3, 12, 12], "trophies": [[], [6, 4, 2], [5, 3, 1]]}
    state = table([[2, 10]], game=tnb.SilverAndGold(3), **won, **LAST_TO_MARK)
    assert "no trophy is left" in told(state, "mark c2", "trophy")[0]
    assert state.after("mark c2").view(0).me.score.total == 4


def test_a_full_orange_map_scores_12_and_is_replaced_from_the_deck():
    state = table([[24, 1]], "a3 b3", **LAST_TO_MARK).after("mark a3 b3")
    assert state.view(0).me.score.total == 12
    assert refusal(state, "mark f1").rule == refusal(state, "take 40").rule == "complete-map"
    view = play(state, "draw", "deal 40").view(0)
    assert [one.number for one in view.me.maps] == [40, 1]
    assert view.display == state.view(0).display


def test_the_display_is_refilled_only_after_both_picks():
    state = table([[4, 1]], "b2 c2 f1", display=[5, 6, 7, 8], **LAST_TO_MARK)
    state = play(state, "mark b2 c2", "mark f1", "take 6")
    assert [str(move) for move in state.legal_moves()] == ["take 5", "take 7", "take 8", "draw"]
    view = play(state, "take 5", "deal 30", "deal 31").view(0)
    assert [one.number for one in view.display] == [7, 8, 30, 31]


def test_the_next_player_picks_from_a_refilled_display():
    state = GAME.position(
        maps=[[1, 2], [3, 4]],
        crossed=["a2 b2 d2 a3 b3 c3 d3", "c1 a2 b2 c2 a3 c3 a4"],
        display=[5, 6, 7, 8],
    )
    state = play(state, "mark b1", "mark b1", "take 5", "deal 30")
    assert (state.to_move, len(state.view(1).display)) == (1, 4)


def test_without_a_deck_the_display_shrinks():
    state = table([[1, 2]], "b1", game=first_maps(8), **LAST_TO_MARK).after("mark b1")
    assert refusal(state, "draw").rule == "empty-deck"
    view = state.after("take 5").view(0)
    assert (len(view.display), view.step) == (3, "reveal")


def test_with_nothing_to_pick_a_player_ends_up_skipped():
    state = table([[1, 0], [2, 3]], "b1", game=first_maps(8), full_maps=[[4, 5, 6, 7, 8]])
    state = state.after("mark b1")
    assert told(state, "mark a1", "empty-deck") == ["No map is left for Ann to pick."]
    state = play(state, "mark a1", "reveal t")
    assert told(state, "mark b1", "mark-single")[-1] == "Ann has no map and is skipped."
    assert play(state, "mark b1", "reveal l").to_move == 1


def test_a_game_ends_though_every_map_is_used_up():
    match = played(boxed(maps=[{"colour": "gray", "grid": "ox"}] * 8), 1)
    assert sum(match.state.result.scores) == 16


def test_a_pick_happens_in_the_last_turn_too():
    state = table([[1, 2]], "b1", **LAST_OF_ALL).after("mark b1")
    assert state.view(0).step == "pick"
    assert play(state, "draw", "deal 40").result.scores == (8, 0)


def test_seals_count_full_maps_and_only_from_full_maps():
    score = GAME.position(maps=[[10, 26]], full_maps=[[22, 24, 25]]).view(0).me.score
    assert (score.maps, score.seals, score.total) == (34, 4, 38)


def test_the_total_adds_all_five_sources():
    parts = {"coins": [9], "palms": [[2, 3]], "full_maps": [[11, 36]], "crossed": ["b1"]}
    state = SOLO.position(step="over", **parts)
    assert state.view(0).me.score == (9, 11, 5, 22, 2)
    assert (state.result.scores, state.result.winners) == ((49,), (0,))


@pytest.mark.parametrize(
    ("piles", "coins", "winners", "reason"),
    [
        ([[1], [12]], [0, 0], (1,), "most points"),
        ([[12], [1]], [0, 2], (1,), "tie broken by full maps"),
        ([[1, 12], [2, 24]], [2, 0], (0,), "tie broken by full maps"),
        ([[36], [24]], [0, 2], (1,), "tie broken by full maps"),
        ([[], [36]], [3, 0], (1,), "most points"),
        ([[1, 12], [2, 13]], [1, 1], (0, 1), "shared win"),
    ],
)
def test_ties(piles, coins, winners, reason):
    result = GAME.position(step="over", full_maps=piles, coins=coins).result
    assert (result.winners, result.reason) == (winners, reason)
