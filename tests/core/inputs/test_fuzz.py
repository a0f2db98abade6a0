"""Seeded fuzzing of all that we parse: only our own errors may come out.

Whatever is accepted is then played and drawn. FUZZ_SEED=7 tries other input.
"""

import copy
import json
import os
from contextlib import contextmanager, suppress
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest

import treasures_nb as tnb
from treasures_nb.core.inputs.grids import tidy_grid
from treasures_nb.core.inputs.packs import shipped_packs

SEED = os.environ.get("FUZZ_SEED", "0")
SCRAPS = [
    *"\"'[]{},=.#/\\-+$&<: \t\n0159oxPG",
    "",
    '"""',
    "\0",
    "é",
    "İ",
    "²",
    "李",
    "\ud800",
    "9" * 30,
]
ODDITIES = [None, True, -1, 0, 1, 2, 7, 99, 10**9, 10**30, 0.5, float("nan"), "", "x", [], [[]], {}]

every_game = pytest.mark.parametrize("kind", tnb.GAMES.values(), ids=tnb.GAMES)


@pytest.fixture(params=[1, pytest.param(6, marks=pytest.mark.slow)], ids=["quick", "long"])
def effort(request):
    return request.param


@pytest.fixture
def rng(request):
    return Random(f"{SEED} {request.node.name}")


@contextmanager
def trying(what):
    try:
        yield
    except Exception as error:
        error.add_note(f"The input was {what!r}")
        raise


@cache
def played(kind, players):
    match, rng = tnb.Match(kind(players), seed=1), Random(1)
    while not match.state.is_over and match.step.depth < 600:
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), rng))
    return match


def some_step(kind, rng):
    players = rng.choice([kind.player_counts[0], kind.player_counts[-1]])
    return rng.choice(list(played(kind, players).step.back()))


def garbled(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        scrap = rng.choice(SCRAPS) if rng.random() < 0.8 else text[other : other + 8]
        text = text[:at] + scrap + text[at + rng.choice([0, 1, 1, 5]) :]
    return text


def any_place(data, rng):
    """A list or table somewhere inside `data`, and one of its keys."""
    while True:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if not (data[key] and isinstance(data[key], dict | list) and rng.random() < 0.75):
            return data, key
        data = data[key]


def mutated(original, rng):
    """JSON data with a value or two changed, mostly to something that looks right."""
    data = copy.deepcopy(original)
    for _ in range(rng.choice([1, 1, 2, 3])):
        if not data:
            break
        holder, key = any_place(data, rng)
        value, luck = holder[key], rng.random()
        if luck < 0.15:
            del holder[key]
        elif luck < 0.3:
            holder[key] = copy.deepcopy(rng.choice(ODDITIES))
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int):
            holder[key] = value + rng.choice([-3, -1, 1, 1, 2, 10, 100])
        elif isinstance(value, list):
            holder[key] = copy.deepcopy(rng.choice([value[:1], value[1:], value[::-1], value * 2]))
        elif isinstance(value, str) and luck < 0.6:
            holder[key] = garbled(value, rng)
        else:
            source, other = any_place(holder, rng)
            holder[key] = copy.deepcopy(source[other])
    return data


def exercise(match, rng, decisions=12):
    """What was accepted must work: no error at all may come out of this, not even ours."""
    ElementTree.fromstring(match.state.svg())
    match.go_to(match.play_chance_from(match.step))
    for _ in range(decisions):
        if match.state.is_over:
            break
        bot = rng.choice([tnb.random_bot, tnb.greedy_bot])
        match.play(bot(match.state.view(match.state.to_move), rng))
    view = match.state.view(0)
    ElementTree.fromstring(view.svg())
    assert view.resample(rng).view(0) == view
    assert all(map(str, match.log(0)))
    assert match.state.is_over == (match.state.result is not None)
    assert tnb.Match.from_json(match.to_json()).state == match.state


@every_game
def test_move_text(kind, rng, effort):
    for _ in range(60 * effort):
        step = some_step(kind, rng)
        state = (step.parent or step).state
        text = garbled(rng.choice([step, step, some_step(kind, rng)]).text, rng)
        with trying((state, text)), suppress(tnb.IllegalMove, tnb.UnreadableMove):
            state.after(text)
            assert state.checked(text) in [*state.legal_moves(), *dict(state.chances())]


def test_grids(rng, effort):
    for _ in range(500 * effort):
        text = garbled("o o .\n$ x P\n. . o", rng)
        with trying(text):
            try:
                grid = tidy_grid(text, "o$xP")
            except ValueError as error:  # pydantic turns this into a PackError
                grid, complaint = None, str(error)
            assert tidy_grid(grid, "o$xP") == grid if grid else "Expected" in complaint


@every_game
def test_positions(kind, rng, effort):
    accepted = 0
    for _ in range(25 * effort):
        state = some_step(kind, rng).state
        parts = state.parts()
        if rng.random() < 0.4:  # a few parts, as in a lesson
            parts = {name: value for name, value in parts.items() if rng.random() < 0.4}
        if rng.random() < 0.5:  # a part from another moment of the game
            other = rng.choice(list(played(kind, state.game.players).step.back())).state
            whole = kind.parts_type(**other.parts()).model_dump(mode="json")
            parts |= dict([rng.choice(list(whole.items()))])
        if rng.random() < 0.7:
            parts = mutated(parts, rng)
        with trying((state.game, parts)):
            try:
                position = state.game.position(**parts)
            except tnb.PositionError:
                continue
            exercise(tnb.Match(position, seed=1), rng)
            accepted += 1
    assert accepted


@every_game
def test_saves(kind, rng, effort):
    match = tnb.Match(kind(), seed=1)
    for _ in range(10):
        match.play(tnb.random_bot(match.state.view(match.state.to_move), rng))
    match.undo()
    match.play(match.state.legal_moves()[-1])
    match.annotate(match.step, "A comment.")
    text = match.to_json()
    for _ in range(15 * effort):
        save = (
            garbled(text, rng) if rng.random() < 0.3 else json.dumps(mutated(json.loads(text), rng))
        )
        with trying(save):
            try:
                loaded = tnb.Match.from_json(save)
            except tnb.SaveError:
                continue
            exercise(loaded, rng, 4)


@every_game
def test_packs(kind, rng, effort, tmp_path):
    for _ in range(10 * effort):
        name, path = rng.choice(list(shipped_packs(kind.pack_type).items()))
        if rng.random() < 0.3:
            pack = tmp_path / "box.toml"
            typed = garbled(path.read_text("utf-8"), rng)
            pack.write_bytes(typed.encode(errors="surrogatepass"))
        else:
            pack = typed = mutated(kind(pack=name).pack.model_dump(mode="json"), rng)
        with trying(typed):
            try:
                game = kind(rng.choice(kind.player_counts), pack=pack)
            except tnb.PackError:
                continue
            ElementTree.fromstring(tnb.draw_pack(game).svg())
            exercise(tnb.Match(game, seed=1), rng, 25)
