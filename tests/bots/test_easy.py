"""The easy bot: sensible, beatable, and what the start screen calls Easy."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import treasures_nb as tnb
from tests.bots.pig import Pig
from tests.core.dig import Dig
from treasures_nb import kit
from treasures_nb.session.seating import bots_of, missing_bots
from treasures_nb.session.session import Session
from treasures_nb.ui.start.form import StartForm

GAMES = [*(kind() for kind in tnb.GAMES.values() if "treasures_nb" in kind.__module__)]
QUESTS = [tnb.TreasureQuest(), tnb.TreasureQuest(any_time=True)]
FIXTURES = Path(__file__).parents[1] / "released/fixtures"


def decisions(game, seed):
    """Each view and move of a game among easy bots, which must end."""
    match = tnb.Match(game, seed)
    while not match.state.is_over:
        view = match.state.view(match.state.to_move)
        yield view, (move := tnb.easy_bot(view, match.bot_rng()))
        match.play(move)


def ever_played(state):
    view = state.view(state.to_move)
    return {str(tnb.easy_bot(view, Random(seed))) for seed in range(40)}


@pytest.mark.parametrize("game", [*GAMES, Pig(), Dig()], ids=repr)
def test_its_move_follows_from_the_view_and_the_rng(game):
    for number, (view, _) in enumerate(decisions(game, 1)):
        twin = view.resample(Random(number)).view(view.seat)
        assert tnb.easy_bot(view, Random(number)) == tnb.easy_bot(twin, Random(number))


@pytest.mark.parametrize("game", [tnb.Nobeard(), tnb.Keepsakes()], ids=repr)
def test_it_never_passes_up_a_win(game):
    for seed in range(3):
        *earlier, (view, move) = decisions(game, seed)
        assert view.resample(Random(0)).after(move).result.winners == (view.seat,)
        for view, _ in earlier[-12:]:
            state = view.resample(Random(0))
            assert not any(state.after(other).is_over for other in view.legal_moves())


def test_in_keepsakes_it_always_pays_for_a_keepsake():
    hand = ["orange1", "orange2", "orange3", "red1", "red5", "blue2"]
    state = tnb.Keepsakes().position(hands=[hand], places=["bakery"], step="trade")
    assert {move.split()[0] for move in ever_played(state)} == {"trade"}


def test_in_silver_and_gold_one_field_does_for_the_pattern_only_to_fill_a_map():
    singles = 0
    for view, move in decisions(tnb.SilverAndGold(4), 2):
        if view.step == "mark" and len(move.fields) < max(
            len(m.fields) for m in view.legal_moves()
        ):
            singles += 1
            side, bits = view.rules.place_of[move.fields]
            assert view.raw.open[2 * view.seat + side] == bits
    assert singles


@pytest.mark.parametrize("game", QUESTS, ids=repr)
def test_in_treasure_quest_it_keeps_its_things_and_goes_in_with_keys(game):
    made = Counter()
    for view, move in (one for seed in range(3) for one in decisions(game, seed)):
        made[" ".join(str(move).split()[:2])] += 1
        assert not str(move).startswith(("sell", "swap key"))
        assert str(move) != "go in" or view.me.keys >= 2
    assert made["go in"] >= 12 <= made["buy key"]


def test_it_plays_its_card_rather_than_be_put_out():
    state = QUESTS[1].position(places=["jungle 1"], lives=[0], cards=[["escape"]])
    assert ever_played(state.after("roll").after("die 2")) == {"escape"}


def test_it_is_timid_at_an_entrance_but_not_for_ever():
    def at_the_cave(turns):
        return QUESTS[0].position(
            places=["cave"], lives=[1], supplies=[["pick", "rope", "arrows"]], turns=[turns] * 2
        )

    assert str(tnb.greedy_bot(at_the_cave(5).view(0), Random(0))) == "go in"
    assert (ever_played(at_the_cave(5)), ever_played(at_the_cave(200))) == ({"roll"}, {"go in"})


class Higher(kit.Strategy):
    def rate(self, view, moves):
        return [int(str(move).split()[-1]) for move in moves]


def test_with_only_rules_of_thumb_it_keeps_to_the_better_moves_and_favours_the_best():
    class Numbered(tnb.Keepsakes):
        strategy_type = Higher

    state = Numbered().position(hands=[["red1", "green2"]])
    ranked = sorted((int(move.to) for move in state.legal_moves()), reverse=True)
    played = Counter(int(tnb.easy_bot(state.view(0), Random(seed)).to) for seed in range(200))
    assert set(played) == set(ranked[:5]) != set(ranked)
    assert 100 < played[ranked[0]] < 140


def test_it_is_easy_on_the_start_screen_and_in_its_saves():
    form = StartForm(tnb.Nobeard, None)
    form.seats[1].kind.label = "Easy bot"
    session = form.new_session()
    assert session.bots[1] is tnb.easy_bot
    assert tnb.Match.from_json(session.match.to_json()).seats[1] == ("Easy bot", "easy")
    assert "Random bot" not in dict(form.seats[1].kind.options)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/game-*.json")), ids=lambda path: path.stem)
def test_an_older_save_keeps_the_bot_that_it_had(path):
    save = json.loads(path.read_bytes())
    assert bots_of(tnb.Match.load(path).seats) == (None, tnb.greedy_bot)
    save["seats"][1] = {"name": "Easy bot", "bot": "random"}  # as that release wrote its Easy
    match = tnb.Match.from_json(json.dumps(save))
    assert (bots_of(match.seats), match.names[1]) == ((None, tnb.random_bot), "Easy bot")
    assert missing_bots(match.seats) == []
    next_game = StartForm(type(match.game), Session.of(match)).seats[1].kind
    assert (next_game.label, dict(next_game.options)["Easy bot"]) == ("Random bot", tnb.easy_bot)


def share_won(game, rival, games):
    """Of all the games, decided or not."""
    rows = tnb.simulate(game, [tnb.easy_bot, rival], games, seed=70_000, n_jobs=1, progress=False)
    return rows[rows.bot == "easy_bot"].won.mean()


@pytest.mark.slow
@pytest.mark.parametrize("game", [*GAMES, QUESTS[1]], ids=repr)
def test_it_beats_random_and_takes_some_games_from_greedy(game):
    assert share_won(game, tnb.random_bot, 24) >= 0.75
    # The aim of 20 to 35%, with room for the luck of so few games.
    assert 0.17 <= share_won(game, tnb.greedy_bot, 160) <= 0.38


@pytest.mark.slow
@pytest.mark.parametrize("game", [*GAMES, QUESTS[1]], ids=repr)
def test_a_full_table_of_them_finishes(game):
    full = type(game)(**game.options.model_dump() | {"players": game.player_counts[-1]})
    rows = tnb.simulate(full, [tnb.easy_bot] * full.players, 6, seed=0, n_jobs=1, progress=False)
    assert rows.groupby("game").won.any().all()


def test_with_no_rules_of_thumb_it_still_takes_a_win():
    class Unadvised(tnb.Keepsakes):
        strategy_type = kit.Strategy

    state = Unadvised(keepsakes=1).position(
        hands=[["green1", "green2", "red1"]], places=["50"], trunks=[["toys"]]
    )
    assert not all(state.after(move).is_over for move in state.legal_moves())
    assert {state.after(move).result.winners for move in ever_played(state)} == {(0,)}
