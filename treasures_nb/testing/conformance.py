"""The suite that every game passes."""

from contextlib import suppress
from random import Random
from typing import Any

from treasures_nb.bots.simple import greedy_bot, random_bot
from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.chance import shuffled
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.options import OptionsWithTurnLimit, bounds_of, suggested
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import GAMES, game_type
from treasures_nb.testing import engine, history, looks, motion
from treasures_nb.testing.claims import require

_BRIEF = 12  # turns, for the games at an option's extremes


def check_game(game: Game | type[Game] | str, *, seeds: int = 2) -> None:
    """Raise AssertionError at the first promise that a game breaks.

    A game is checked as it is. A class or a name is checked with its fewest and most players,
    and then with each option at its extremes.
    """
    if isinstance(game, Game):
        games, variants = [game], []
    else:
        kind = game_type(game)
        games = [
            kind(players) for players in sorted({kind.player_counts[0], kind.player_counts[-1]})
        ]
        variants = extremes(kind)
    for one in games:
        for seed in range(seeds):
            match = played(one, seed)
            check_rules(match)
            check_board(match)
        engine.check_secrets(match)
        history.check_other_process(match)
    for one in variants:
        check_briefly(one)


def extremes(kind: type[Game]) -> list[Game]:
    """The game with one option at a time at its least or its most, or switched the other way."""
    options, games = kind.options_type, []
    brief = {"turn_limit": _BRIEF} if issubclass(options, OptionsWithTurnLimit) else {}
    for name in suggested(options):
        default = options.model_fields[name].default
        ends = [not default] if isinstance(default, bool) else list(bounds_of(options, name))
        for value in ends[:1] if name in brief else ends:  # a far turn limit is only slower
            if value not in (None, default):
                chosen: dict[str, Any] = {**brief, name: value}
                with suppress(UsageError):  # a game may forbid it beside the other defaults
                    games.append(kind(kind.player_counts[-1], **chosen))
    return games


def check_briefly(game: Game) -> None:
    match = played(game, seed=0)
    check_rules(match, positions=8)
    check_board(match, positions=4)


def played(game: Game, seed: int) -> Match:
    """A whole game, half greedy so that it gets somewhere and half random so that it strays."""
    match, rng = Match(game, seed), Random(seed)
    while not match.state.is_over:
        require(match.step.depth < limits.MATCH_STEPS - 100, f"{game!r} does not end, seed {seed}")
        seat = match.state.to_move
        assert isinstance(seat, int)
        view, moves = match.state.view(seat), match.state.legal_moves()
        if not moves:
            raise AssertionError(f"Seat {seat} has no move in {match.state!r}")
        if len(game.strategy.rate(view, moves)) != len(moves):
            raise AssertionError(f"`rate` must give one number per move in {match.state!r}")
        bot = greedy_bot if rng.random() < 0.6 else random_bot
        match.play(bot(view, rng))
    return match


def check_rules(match: Match, *, positions: int = 25) -> None:
    """Every step cheaply, and a sample of positions in depth."""
    rng = Random(match.seed)
    engine.check_every_step(match)
    seen = shuffled(dict.fromkeys(match.moves), rng)
    for state in sample(match, positions, rng):
        try:
            engine.check_position(state, seen[:40], rng)
        except Exception as error:
            error.add_note(f"In {state!r}")
            raise
    history.check_undo(match, rng)
    if GAMES.get(match.game.name) is type(match.game):  # a save finds its game by name
        history.check_save(match)


def check_board(match: Match, *, positions: int = 8) -> None:
    """In a sample of positions: the picture is sound, takes marks, and clicks make every move."""
    marked: set[str] = set()
    for state in sample(match, positions, Random(match.seed)):
        try:
            looks.check_pictures(state)
            marked |= looks.check_marks(state.revealed(), marked)
            looks.check_clicks(state)
        except Exception as error:
            error.add_note(f"In {state!r}")
            raise
    names = match.names
    by_kinds = {frozenset(e.kind for e in step.events(names)): step for step in match.step.back()}
    for step in list(by_kinds.values()):
        try:
            motion.check_motion(step)
        except Exception as error:
            error.add_note(f"In the motion of {step.move}, which leads to {step.state!r}")
            raise
    looks.check_components(match.game)


def sample(match: Match, count: int, rng: Random) -> list[State]:
    """The first and last states, one for each rule that was in force, and some more."""
    states = shuffled((step.state for step in match.step.back()), rng)
    rules = match.game.rules
    by_rule = {rules.rule_in_force(state.raw): state for state in states}
    chosen = dict.fromkeys([match.root.state, match.state, *by_rule.values()])
    return list(chosen | dict.fromkeys(states[: max(0, count - len(chosen))]))
