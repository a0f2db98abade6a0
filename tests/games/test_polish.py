"""What a reader of any of our boards would trip over: cut names, clashing signs, bad English."""

import re

import pytest

import treasures_nb as tnb
from tests.games.telling import check_players_never_read, whole_game
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Reader
from treasures_nb.games.keepsakes.board import layout
from treasures_nb.games.keepsakes.board.art import pieces
from treasures_nb.games.keepsakes.board.art.shops import GOODS, front
from treasures_nb.scene import palette
from treasures_nb.scene.geometry import bounds
from treasures_nb.scene.icons import EMBLEMS
from treasures_nb.scene.shapes import Box, Group, Path, Text
from treasures_nb.scene.text import text_box
from treasures_nb.session.seating import BUILT_IN
from treasures_nb.ui.board import curtains

GAMES = list(tnb.GAMES.values())
TABLES = [game(players=players) for game in GAMES for players in game.player_counts]
LONGEST_DEFAULT = max((level.title for level in BUILT_IN.values()), key=len)
TYPED = "Wilhelmina Wolfeschlegelsteinhausenbergerdorff the Younger, " * 3


def leaves(shapes):
    for shape in shapes:
        yield from leaves(shape.shapes) if isinstance(shape, Group) else [shape]


def drawn_words(game, names):
    """All that is written on a whole game's boards and curtains, with the latest marks."""
    steps = whole_game(game)
    for at in {*range(0, len(steps), len(steps) // 25), len(steps) - 1}:
        told = [one for was, move, _ in steps[: at + 1][-4:] for one in was.events(move, names)]
        view = steps[at][2].view(0)
        setting = Setting(names, tuple(Reader(0).read_all(told)))
        shapes = game.board.picture(view, None, setting).shapes
        if view.is_over:
            shapes += curtains.final_score(view, names, print).shapes
            shapes += curtains.cover(view, 0, names[0], print).shapes
        yield from (shape.text for shape in leaves(shapes) if isinstance(shape, Text))


def tables(quick):
    return [pytest.param(one, marks=() if quick(one) else pytest.mark.slow) for one in TABLES]


@pytest.mark.parametrize("game", tables(lambda game: game.players == 2), ids=repr)
def test_no_default_name_is_ever_cut(game):
    for title in {LONGEST_DEFAULT, "Random bot"}:
        names = tuple(f"{title} {seat + 1}" for seat in range(game.players))
        assert {words for words in drawn_words(game, names) if "…" in words} == set()


@pytest.mark.parametrize("players", tnb.GAMES["nobeard"].player_counts)
def test_no_default_name_is_cut_at_a_dead_end_that_all_win(players):
    game = tnb.GAMES["nobeard"](players=players, turn_limit=1)
    match = tnb.Match(game, 1, seats=[LONGEST_DEFAULT] * players)
    while not match.state.is_over:
        match.play(match.state.legal_moves()[0])
    view = match.state.view(0)
    shapes = game.board.picture(view, None, Setting(match.names)).shapes
    shapes += curtains.final_score(view, match.names, print).shapes
    words = [shape.text for shape in leaves(shapes) if isinstance(shape, Text)]
    assert any(one.endswith(" short") for one in words)
    assert [one for one in words if "…" in one] == []


@pytest.mark.parametrize("game", [game() for game in GAMES], ids=repr)
def test_a_long_name_never_pushes_out_the_words_beside_it(game):
    short = set(drawn_words(game, ("Ann",) * game.players))
    long = set(drawn_words(game, (TYPED,) * game.players))
    beside = {words.partition("Ann")[2] for words in short if words.startswith("Ann")}
    assert beside & {" wins!", " rolled"}
    assert {words.partition("…")[2] for words in long if "…" in words} == beside


def test_many_winners_are_counted_when_their_names_do_not_fit():
    game = tnb.GAMES["silver_and_gold"](players=3)
    view = game.position(step="over").view(None)
    assert curtains.verdict(view, ["Ann", "Bo", "Cy"]) == "Ann, Bo and Cy share the win!"
    assert curtains.verdict(view, [TYPED] * 3) == "3 players share the win!"


@pytest.mark.parametrize("game", [game() for game in GAMES], ids=repr)
def test_no_seat_wears_a_shape_that_a_game_uses_for_something_else(game):
    emblems = [seat.emblem for seat in palette.SEATS]
    assert len(set(emblems)) == len(emblems)
    assert not set(emblems) & {colour.emblem for colour in palette.COLOURS.values()}
    scene = game.board.picture(whole_game(game)[-1][2].view(0), None, Setting(("Ann", "Bo")))
    printed = [*scene.backdrop, *(one for part in game.board.components() for one in part.shapes)]
    paths = {shape.d for shape in leaves(printed) if isinstance(shape, Path)}
    assert not paths & {EMBLEMS[name] for name in emblems}


def test_can_pay_leaves_a_shops_picture_and_name_in_sight():
    game = tnb.GAMES["keepsakes"]()
    scene = game.board.picture(
        game.position(hands=[["green1", "green2", "green3", "green4"]]).view(0),
        None,
        Setting(("Ann", "Bo")),
    )
    x, y, w, h = pieces.CAN_PAY[0][:4]
    hung = [one for one in scene.shapes if getattr(one, "shapes", ()) == pieces.CAN_PAY]
    assert hung
    spaces = {space.name: space for space in game.rules.box.spaces}
    for shop in game.pack.shops:
        left, top = layout.building(spaces[shop.name])[:2]
        tags = [Box(one.x + x - left, one.y + y - top, w, h) for one in hung]
        for part in front(shop.look, shop.title):
            if isinstance(part, Text):
                assert not any(tag.meets(text_box(part)) for tag in tags)
            elif getattr(part, "shapes", ()) == GOODS[shop.look]:
                assert not any(tag.meets(bounds(part).grown(-2)) for tag in tags)  # less its pen


BAD_ENGLISH = re.compile(
    "|".join(
        (
            r"\b(put back|pick up|turn up|hand in|cross off|give up) (it|them)\b",
            r"(?<![\w.])1 (?!of )(\w+ ){0,2}"
            r"(cards|steps|maps|fields|points|symbols|keepsakes|turns)\b",
            r"(?<!Turn )(?<!turn )\b[2-9] (card|step|field|point|symbol|keepsake|coin|palm)[.,:]",
            r"\b[Aa] (?!one\b)[aeiou]\w|\b[Aa]n [b-df-gj-np-tv-z]\w",
            r"\b(?P<word>[a-z]+) (?P=word)\b",
            r"  | [.,:!]|[.,:!]{2}|\(\)|\bNone\b|[{}_]",
            r"\d\.\d",  # a child reads no decimals
            r"\bfor nobody\b",
        )
    )
)


@pytest.mark.parametrize(
    "words",
    ["Click to put back it.", "1 green full maps", "a orange map", "Lose about 0.8", "to to go"],
)
def test_bad_english_is_noticed(words):
    assert BAD_ENGLISH.search(words)


@pytest.mark.slow
@pytest.mark.parametrize("game", [game(players=3) for game in GAMES], ids=repr)
def test_players_read_no_bad_english(game):
    check_players_never_read(BAD_ENGLISH, game)
