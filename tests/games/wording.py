"""Checks that whole games speak in players' words."""

import re
from random import Random

import treasures_nb as tnb
from tests.games.playing import NAMES
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Reader

CODE = re.compile(r"[a-z]\d|\b(die|dice|deal|seat|square|action) \d|[_:]\w|\bNone\b")


def random_steps(game, seed):
    """Each state of one random game, with the move or outcome that follows it."""
    state, rng = game.start(), Random(seed)
    while not state.is_over:
        move = rng.choice(state.legal_moves() or [outcome for outcome, _ in state.chances()])
        yield state, move
        state = state.after(move)


def check_every_step_is_told(game, seed):
    for state, move in random_steps(game, seed):
        events = state.events(move, NAMES)
        assert not any(event.spots for event in events)
        for seat in (None, *range(game.players)):
            told = Reader(seat).read_all(events)
            assert told, f"{move} tells {seat} nothing"
            assert not [event.text for event in told if CODE.search(event.text)]


def check_players_words(game, seed):
    """Outcomes, moves, reasons, labels, prompts, and the refusals of moves seen earlier."""
    board, rng, earlier = game.board, Random(seed), []
    for state, move in random_steps(game, seed):
        view = state.revealed()
        if outcomes := state.chances():
            words = [board.describe_outcome(view, outcome) for outcome, _ in outcomes]
            assert len(set(words)) == len(outcomes)
        else:
            words = [board.describe(view, one) for one in state.legal_moves()]
            assert len(set(words)) == len(words)
            scene = board.picture(view, None, Setting(NAMES[: game.players]))
            words += [spot.label for spot in scene.spots]
            words += [board.prompt(view, None), game.strategy.reason(view, move)]
            earlier.append(move)
            words += _refusals(state, rng.choices(earlier, k=5))
        assert not [text for text in words if CODE.search(text)]


def _refusals(state, moves):
    for move in moves:
        try:
            state.after(move)
        except tnb.IllegalMove as refusal:
            yield refusal.sentence
