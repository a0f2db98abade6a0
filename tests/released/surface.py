"""Finds what `names.txt` lists, and spells its signature."""

import inspect
from functools import cache, reduce
from hashlib import sha256
from types import SimpleNamespace

import treasures_nb as tnb
from treasures_nb import adapters, kit, study, testing
from treasures_nb.bots import advice
from treasures_nb.core.model.events import Teller
from treasures_nb.ui.game_widget import GameWidget


def find(name):
    first, *others = name.split(".")
    return reduce(getattr, others, _roots()[first])


def signature_of(thing):
    """Without types, which callers cannot depend on. Empty for what is not called."""
    is_error = isinstance(thing, type) and issubclass(thing, Exception)
    if not callable(thing) or (is_error and thing is not tnb.IllegalMove):
        return ""
    if hasattr(thing, "model_rebuild"):  # pydantic spells the keywords only once it is built
        thing.model_rebuild()
    plain = [
        one.replace(annotation=one.empty, default=_default(one))
        for one in inspect.signature(thing).parameters.values()
    ]
    return str(inspect.Signature(plain))


def dealt(name, players, seed):
    """A digest of the start of the game that random bots play from a seed."""
    match = tnb.Match(tnb.GAMES[name](players), seed)
    while not match.state.is_over and len(match.moves) < 300:
        match.play(tnb.random_bot(match.state.view(match.state.to_move), match.bot_rng()))
    return sha256("\n".join(map(str, match.moves)).encode()).hexdigest()[:16]


def _default(parameter):
    is_plain = isinstance(parameter.default, int | float | str | tuple | None)
    return parameter.default if is_plain or parameter.default is parameter.empty else ...


def _by_game(part):
    return SimpleNamespace(**{name: part(game) for name, game in tnb.GAMES.items()})


@cache
def _roots():
    """Modules by their short names, and one of each thing that the package hands out."""
    game = tnb.SilverAndGold()
    match = tnb.Match(game, seed=1)
    while not match.state.is_over:
        match.play(tnb.random_bot(match.state.view(match.state.to_move), match.bot_rng()))
    course = tnb.learn(game)
    widgets = {"widget": tnb.play(game), "course": course, "explorer": tnb.explore(match)}
    for widget in widgets.values():
        widget.close()
    return widgets | {
        "tnb": tnb,
        "kit": kit,
        "study": study,
        "testing": testing,
        "adapters": adapters,
        "advice": advice,
        "games": tnb.games,
        "GameWidget": GameWidget,
        "views": _by_game(lambda kind: kind.view_type),
        "options": _by_game(lambda kind: kind.options_type),
        "positions": _by_game(lambda kind: kind.parts_type),
        "game": game,
        "rule": game.rulebook["mark-single"],
        "state": match.state,
        "result": match.state.result,
        "view": match.state.view(0),
        "match": match,
        "event": match.log(0)[0],
        "tell": Teller(()),
        "step": match.step,
        "attempt": course.attempt,
        "rule_sheet": tnb.rule_sheet(game),
        "proof_sheet": tnb.draw_pack(game),
        "refusal": tnb.IllegalMove("rule", "Sentence."),
    }
