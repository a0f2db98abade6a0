from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random
from xml.etree import ElementTree

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, DigRules
from treasures_nb.core import limits

QUEST = tnb.TreasureQuest().position()
TOWN = tnb.Keepsakes().position(step="draw")


def place(state):
    return state.view(0).me.place


def pips(state):
    return sum(state.view(0).dice)


def test_two_dice():
    odds = tnb.odds(QUEST, "roll", of=pips)
    assert list(odds.items()) == [(n, Fraction(6 - abs(n - 7), 36)) for n in range(2, 13)]
    assert {type(chance) for chance in odds.values()} == {Fraction}
    assert (odds[13], len(odds)) == (0, 11)
    assert tnb.odds(QUEST.after("roll"), of=pips) == odds


def test_chance_is_followed_through_a_chest_card():
    odds = tnb.odds(QUEST, "roll", of=place)
    assert odds["cave 6"] == Fraction(1, 36) / len(QUEST.view(0).chest)
    assert sum(odds.values()) == 1
    assert list(odds) == [name for name in QUEST.place_names() if name in odds]
    assert ">17%<" in QUEST.svg(marks=[tnb.Heat(odds)])


def test_two_cards_without_putting_back():
    red = Fraction(sum(card.startswith("red") for card in deck(TOWN)))
    size, held = TOWN.view(0).deck_size, reds(TOWN)
    assert tnb.odds(TOWN, "draw", of=reds)[held + 2] == red / size * (red - 1) / (size - 1)


def deck(state):
    return list((Counter(state.view(0).unseen) - Counter(state.view(1).hand)).elements())


def reds(state):
    return sum(card.startswith("red") for card in state.view(0).hand)


def test_a_move_without_chance_is_certain():
    state = tnb.TreasureQuest().position(supplies=[["rope"]])
    assert tnb.odds(state, "sell rope", of=lambda after: after.view(0).me.gold) == {11: 1}


CASES = {
    "a roll": (QUEST, "roll", place),
    "an adventure": (tnb.TreasureQuest().position(places=["cave"]), "go in", place),
    "two cards": (TOWN, "draw", reds),
    "a map card": (
        tnb.Nobeard().position(to_move=1, drawing=1, hands=[["gg/mm"]]),
        None,
        lambda state: "".join(state.view(0).hand).count("g"),
    ),
    "an expedition": (
        tnb.SilverAndGold().position(step="reveal", turn=3),
        None,
        lambda state: state.view(0).pattern.name,
    ),
}


@pytest.mark.parametrize("trials", [400, pytest.param(20_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("case", CASES)
def test_odds_agree_with_matches(case, trials):
    state, move, of = CASES[case]
    odds, start = tnb.odds(state, move, of=of), state.after(move) if move else state
    seen = Counter(of(tnb.Match(start, seed).state) for seed in range(trials))
    assert len(odds) > 2
    assert seen.keys() <= odds.keys()
    for value, chance in odds.items():
        assert abs(seen[value] - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance)) + 1


@pytest.mark.parametrize(
    "game",
    [tnb.SilverAndGold(), tnb.Nobeard(), pytest.param(tnb.Keepsakes(), marks=pytest.mark.slow)],
    ids=str,
)
def test_a_whole_deal_is_refused_after_a_small_part_of_the_work(game, monkeypatch):
    state = game.start()
    while state.to_move is not tnb.CHANCE:
        state = state.after(state.legal_moves()[0])
    applied, apply = [], type(game.rules).apply
    monkeypatch.setattr(type(game.rules), "apply", lambda *step: applied.append(1) or apply(*step))
    with pytest.raises(tnb.UsageError, match="more than 200,000 branches"):
        tnb.odds(state, of=pytest.fail)
    assert len(applied) < limits.ODDS_BRANCHES / 4


def test_chance_that_never_ends_is_refused(monkeypatch):
    state = tnb.Match(Dig(), seed=1).state.after("dig")
    monkeypatch.setattr(DigRules, "apply", lambda self, at, move, tell: at)
    with pytest.raises(tnb.UsageError, match="200 times in a row"):
        tnb.odds(state, of=str)


def test_a_view_may_not_peek():
    assert tnb.odds(QUEST.view(0), "roll", of=pips)[7] == Fraction(1, 6)
    with pytest.raises(tnb.UsageError, match="does not know"):
        tnb.odds(TOWN.view(0), "draw", of=pytest.fail)
    assert sum(tnb.odds(TOWN.view(0).resample(Random(1)), "draw", of=reds).values()) == 1


@pytest.mark.parametrize(
    ("source", "move", "of", "error", "complaint"),
    [
        (QUEST, None, pips, tnb.UsageError, "name a move, such as 'roll'"),
        (QUEST, "rol", pips, tnb.UnreadableMove, "Did you mean 'roll'"),
        (QUEST, "go in", pips, tnb.IllegalMove, "rule"),
        (QUEST, "roll", "place", tnb.UsageError, "function of the state"),
        (QUEST, "roll", lambda state: [1], tnb.UsageError, "dict's key"),
        (tnb.Match(QUEST), "roll", pips, tnb.UsageError, r"match\.state"),
    ],
)
def test_a_mistake_is_named(source, move, of, error, complaint):
    with pytest.raises(error, match=complaint):
        tnb.odds(source, move, of=of)


def test_odds_draw_themselves_as_bars():
    shown = tnb.odds(QUEST, "roll", of=lambda state: f"<{pips(state) == 7}>")._repr_mimebundle_()
    assert shown["text/plain"] == "<False>: 83.3% 5/6\n<True>: 16.7% 1/6"
    svg = ElementTree.fromstring(shown["image/svg+xml"])
    bars = [float(one.get("width")) for one in svg.iterfind("{*}rect[@height='16']")]
    assert bars == [300, 60]
    assert "<True>" in svg.itertext()


def test_a_long_tail_is_one_bar():
    odds = tnb.odds(TOWN, "draw", of=lambda state: state.view(0).hand)
    lines = odds._repr_mimebundle_()["text/plain"].splitlines()
    assert len(lines) == 31
    assert lines[-1].startswith(f"{len(odds) - 30} more")


def test_every_nan_is_one_value_and_comes_last():
    def pips_of_doubles(state):
        one, other = state.view(0).dice
        return one + other if one == other else float("nan")

    found = tnb.odds(tnb.TreasureQuest().position(), "roll", of=pips_of_doubles)
    assert list(found.values()) == [Fraction(1, 36)] * 6 + [Fraction(5, 6)]
