"""Whole random games, for tests of what a game tells and how it words it."""

from functools import cache
from random import Random

import treasures_nb as tnb
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Reader
from treasures_nb.core.pointer import Pointer
from treasures_nb.scene.model import HEIGHT, WIDTH
from treasures_nb.scene.shapes import Box

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@cache
def whole_game(game, seed=1):
    """Each step as (before, move, after). Some moves are greedy, so that things get finished."""
    match, rng = tnb.Match(game, seed), Random(seed)
    while not match.state.is_over:
        bot = tnb.greedy_bot if rng.random() < 0.5 else tnb.random_bot
        match.play(bot(match.state.view(match.state.to_move), rng))
    return [(step.parent.state, step.move, step.state) for step in match.root.onward() if step.move]


def viewers(game):
    return (None, *range(game.players))


def read(state, move, seat):
    return Reader(seat).read_all(state.events(move, NAMES[: state.game.players]))


def facts(events):
    return [(event.kind, event.thing, event.amount, event.places) for event in events]


def check_every_step_is_told(game):
    """Each viewer reads something of each step, about places in that viewer's own picture."""
    for before, move, after in whole_game(game):
        for seat in viewers(game):
            events = read(before, move, seat)
            assert events, move
            assert not any(event.spots for event in events)
            strays = {place for event in events for place in event.places}
            for state in (after, before):
                if strays:
                    strays -= set(state.view(seat).place_names())
            assert not strays


def check_places_lie_on_their_spots(game):
    scene_box = Box(0, 0, WIDTH, HEIGHT)
    for _, _, state in whole_game(game)[::7]:
        for view in map(state.view, viewers(game)):
            places = game.board.places(view)
            scene = game.board.picture(view, None, Setting(NAMES[: game.players]))
            assert all(scene_box.holds(*box.centre) for box in places.values())
            for spot in scene.spots:
                assert spot.box.holds(*places.get(spot.name, spot.box).centre), spot


def check_players_never_read(pattern, game):
    for state, move, _ in whole_game(game):
        assert list(filter(pattern.search, all_a_player_reads(state, move))) == []


def check_no_two_offers_read_alike(game):
    for state, _, _ in whole_game(game):
        words = offers_in_words(state)
        assert len(set(words)) == len(words)


def offers_in_words(state):
    """What the board calls each legal move, or each outcome."""
    board, view = state.game.board, state.revealed()
    outcomes = [board.describe_outcome(view, outcome) for outcome, _ in state.chances()]
    return outcomes + [board.describe(view, move) for move in state.legal_moves()]


def all_a_player_reads(state, move):
    """The log, the hint, the prompts, the labels, and the answers to wrong clicks."""
    game = state.game
    yield from offers_in_words(state)
    yield from (event.text for seat in viewers(game) for event in read(state, move, seat))
    if state.to_move is tnb.CHANCE:
        return
    view = state.view(state.to_move)
    yield game.strategy.reason(view, move)
    pointer = Pointer(view, Setting(NAMES[: game.players]))
    for name in pointer.clicks_for(move):
        selection, spots = pointer.selection, pointer.scene.spots
        yield game.board.prompt(view, selection)
        yield from (spot.label for spot in spots)
        for spot in spots[state.turns[0] % 9 :: 9]:
            try:
                if made := pointer.press(spot.name):
                    state.checked(made)
            except tnb.IllegalMove as refusal:
                yield refusal.sentence
            pointer.selection = selection
        pointer.press(name)
