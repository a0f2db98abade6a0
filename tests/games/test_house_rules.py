"""A game's numbers are options, and everything that says or uses one follows it."""

import ast
import re
from pathlib import Path
from random import Random

import pytest

import treasures_nb as tnb
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.options import bounds_of, suggested

GAMES = Path(tnb.games.__file__).parent
QUEST = tnb.TreasureQuest(
    start_gold=17,
    start_lives=6,
    pay_day=7,
    supply_price=4,
    store_price=9,
    corner_price=13,
    treasures=2,
)
KEEPSAKES = tnb.Keepsakes(first_hand=3, hand_limit=7, keepsakes=2)
SILVER = tnb.SilverAndGold(rounds=2)
SEVEN = ["blue1", "blue2", "blue3", "red1", "red2", "red3", "red4"]

DEFAULTS_IN_WORDS = {
    "treasure_quest": r"(2|3|10|two|three|ten) gold|(3|three) li(fe|ves)|(4|four) treasures"
    r"|all four",
    "keepsakes": r"(6|six|12|twelve) (\w+ )?cards|(keep|down to|than|dealt|have) (6|six|12|twelve)"
    r"|(4|four) keepsakes",
    "silver_and_gold": r"(4|four) rounds|round (4|four)|fourth round|28 turns"
    r"|(?<!line )(?<!rows )of 4(?! \w)",
}


def said(state, selection=None):
    """All the words that a player could meet in a position."""
    game, view = state.game, state.view(state.to_move)
    scene = game.board.picture(view, selection, Setting(("Ann", "Bo")))
    words = [str(view), game.board.prompt(view, selection), *(spot.label for spot in scene.spots)]
    words += re.findall(r">([^<]+)</text>", state.svg())
    for move in state.legal_moves():
        words += [game.board.describe(view, move), game.strategy.reason(view, move)]
        words += map(str, state.events(move))
    return "\n".join(words)


def refusal(state, move):
    with pytest.raises(tnb.IllegalMove) as refused:
        state.after(move)
    return refused.value.sentence


@pytest.mark.parametrize("name", DEFAULTS_IN_WORDS)
def test_no_default_is_typed_into_a_sentence(name):
    """The lessons play with the defaults, and `terms` spells out each number of treasures."""
    typed = [
        f"{path.name}: {node.value}"
        for path in (GAMES / name).rglob("*.py")
        if path.parent.name != "course" and path.name != "terms.py"
        for tree in [ast.parse(path.read_text(encoding="utf-8"))]
        for docstrings in [{id(one.value) for one in ast.walk(tree) if isinstance(one, ast.Expr)}]
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and id(node) not in docstrings
        if re.search(rf"\b({DEFAULTS_IN_WORDS[name]})\b", str(node.value), re.IGNORECASE)
    ]
    assert typed == []


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (
            QUEST,
            "6 life cards and 17 gold|collect 7 gold|shows for 4 gold|supply for 9 gold"
            "|13 gold takes you|with two treasures|House rules. Treasures to win: 2. Starting",
        ),
        (KEEPSAKES, "3 secret cards|7 cards at most|until you have 7|with 2 keepsakes"),
        (SILVER, "has 2 rounds of 7|House rules. Rounds: 2."),
    ],
    ids=DEFAULTS_IN_WORDS,
)
def test_the_rule_sheet_follows(game, phrases):
    sheet, defaults = tnb.rule_sheet(game), DEFAULTS_IN_WORDS[game.name]
    for text in (sheet.html(), repr(sheet)):
        assert [phrase for phrase in phrases.split("|") if phrase not in text] == []
        assert not re.search(rf"\b({defaults})\b", text, re.IGNORECASE)
    assert re.search(defaults, repr(tnb.rule_sheet(game.name)))
    assert type(game).rulebook == type(game)().rulebook != game.rulebook


@pytest.mark.parametrize("kind", tnb.GAMES.values(), ids=tnb.GAMES)
def test_each_range_is_enforced_and_is_on_the_games_page(kind):
    page = (GAMES.parents[1] / "docs" / "games" / f"{kind.name}.md").read_text(encoding="utf-8")
    for name, usual in suggested(kind.options_type).items():
        if type(usual) is int:
            least, most = bounds_of(kind.options_type, name)
            assert f"| `{name}` | {usual} | {least} to {most:,} |" in page
            for wrong in (least - 1, most + 1):
                with pytest.raises(tnb.UsageError, match=f"from {least} to {most:,}, not {wrong}"):
                    kind(**{name: wrong})


def test_treasure_quest_charges_and_pays_its_own_numbers():
    def gold(*moves, **parts):
        state = QUEST.position(turns=[1], **parts)
        for move in moves:
            state = state.after(move)
        return state.view(0).me.gold

    assert (gold(), QUEST.start().view(0).me.lives) == (17, 6)
    assert gold("roll", "dice 2 6") == 17 + 7
    assert gold("buy key", places=["key"], step="supply space") == 17 - 4
    assert gold("buy key", places=["provision store"], step="provision store") == 17 - 9
    assert gold("travel to cave") == 17 - 13
    assert refusal(QUEST.position(gold=[12]), "travel to cave").startswith("A corner costs 13")
    with pytest.raises(tnb.PositionError, match="enough gold"):
        QUEST.position(places=["key"], step="supply space", gold=[1])


@pytest.mark.parametrize(
    ("parts", "phrases"),
    [
        ({}, "for 7 gold, or with two treasures|pay 13 gold to travel|Pay 13 gold|\n13\n|\n9\n"),
        ({"places": ["key"], "step": "supply space"}, "Buy: 4 gold|a key for 4 gold, or|pays 4"),
        ({"places": ["provision store"], "step": "provision store"}, "Any one for 9|Pay 9 gold"),
        ({"treasures": [["cave", "ocean"]]}, "heads for Pay Day with two treasures"),
        ({"places": ["key"], "step": "supply space", "keys": [0]}, "one of the 4 that you still"),
    ],
)
def test_treasure_quest_says_its_own_numbers(parts, phrases):
    words = said(QUEST.position(**parts))
    assert [phrase for phrase in phrases.split("|") if phrase not in words] == []
    assert not re.search(rf"\b({DEFAULTS_IN_WORDS['treasure_quest']})", words)


@pytest.mark.parametrize("held", range(5))
def test_enough_treasures_win(held):
    treasures = ["ocean", "cave", "desert", "jungle"][:held]
    state = QUEST.position(treasures=[treasures], turns=[1]).after("roll").after("dice 2 6")
    assert (state.result and state.result.reason) == ("two treasures" if held >= 2 else None)


def test_greedy_goes_home_with_enough_treasures_and_buys_keys_however_dear():
    ready = {"places": ["jungle"], "supplies": [["rope", "hatchet", "arrows"] * 2], "gold": [0]}
    for treasures, best in ((["cave"], "go in"), (["cave", "ocean"], "roll")):
        view = QUEST.position(treasures=[treasures], **ready).view(0)
        assert str(tnb.greedy_bot(view, Random(0))) == best
    dear = tnb.TreasureQuest(supply_price=10).position(
        places=["key"], step="supply space", keys=[0]
    )
    assert str(tnb.greedy_bot(dear.view(0), Random(0))) == "buy key"


def test_keepsakes_deals_and_limits_its_own_numbers():
    match = tnb.Match(KEEPSAKES, 1)
    for _ in range(2):
        match.play(match.state.legal_moves()[0])
    assert match.state.view(0).hand_sizes == KEEPSAKES.position().view(0).hand_sizes == (3, 3)
    assert any("3 secret cards" in event.text for event in match.log(0))
    full = KEEPSAKES.position(hands=[SEVEN], step="draw")
    assert "more than 7 cards" in refusal(full, "discard red1")
    over = full.after("draw").after("deal green1").after("deal green1")
    assert refusal(over, "draw") == "You have 9 cards. First discard down to 7."
    for phrase in ("only 7 cards", "You may keep 7. Click 2 cards", "more than 7 cards"):
        assert phrase in said(over).replace("\n", " ")
    assert over.after("discard red1").after("discard red2").to_move == 1
    with pytest.raises(tnb.PositionError, match="the hand limit is 7"):
        KEEPSAKES.position(hands=[[*SEVEN, "red5"]])


def test_a_first_hand_over_the_limit_lasts_until_the_first_draw():
    game = tnb.Keepsakes(first_hand=7, hand_limit=6)
    drawn = game.position(hands=[SEVEN], step="draw").after("draw")
    assert drawn.after("deal green1").after("deal green1").view(0).step == "discard"
    with pytest.raises(tnb.PositionError, match="the hand limit is 6"):
        game.position(hands=[SEVEN], round=2)


def test_a_first_hand_that_the_pack_cannot_deal_is_refused():
    colours = ("blue", "green", "orange", "purple", "red")
    few = [{"colour": colour, "values": [1, 2, 3], "count": 2} for colour in colours]
    with pytest.raises(tnb.UsageError, match=r"needs 41 travel cards for 3 players.* has 30"):
        tnb.Keepsakes(3, first_hand=12, pack={"travel_cards": few})


def test_silver_and_gold_lasts_its_own_rounds():
    last = SILVER.position(round=2, turn=7, pattern="line of 2")
    assert last.view(0).turns_left == 0
    assert said(last).count("Round 2 of 2") == 3  # in words, in the tip and in the picture
    match = tnb.Match(SILVER, 1)
    while not match.state.is_over:
        match.play(match.state.legal_moves()[0])
    assert match.state.turns == (14, 14)
    assert "Round 2 is over, and so is the game." in map(str, match.log(0))
    with pytest.raises(tnb.PositionError, match="only 2 rounds"):
        SILVER.position(round=3)


@pytest.mark.parametrize(
    ("game", "sizes"),
    [
        (tnb.TreasureQuest(), (0, 94, 259, 6028)),
        (tnb.Keepsakes(), (0, 50954, 387, 6002)),
        (tnb.SilverAndGold(), (0, 357, 630, 225)),
    ],
    ids=DEFAULTS_IN_WORDS,
)
def test_the_default_encodings_are_as_released(game, sizes):
    encoding = game.encoding
    observed = len(encoding.observe(game.start().view(0)))
    assert (encoding.version, encoding.actions, observed, encoding.longest_game) == sizes
