"""A program written against a release keeps working. Add lines to `names.txt`; never edit one."""

import inspect
import json
from pathlib import Path

import pytest

from tests.released.surface import dealt, find, signature_of

HERE = Path(__file__).parent
RELEASED = (HERE / "names.txt").read_text(encoding="utf-8").splitlines()
DEALS = json.loads((HERE / "deals.json").read_bytes())


def parameters(signature):
    return list(inspect.signature(eval(f"lambda {signature[1:-1]}: 0", {})).parameters.values())


def still_takes(now, then):
    """Whether every call that fitted `then` means the same with `now`."""
    old, new = parameters(then), parameters(now)
    by_place = [one for one in old if one.kind <= one.VAR_POSITIONAL]
    added = [one for one in new if one not in old]
    return (
        new[: len(by_place)] == by_place
        and all(one in new for one in old)
        and all(one.default is not one.empty for one in added)
    )


def test_every_released_name_is_there_and_takes_what_it_took():
    changed = []
    for line in RELEASED:
        name, bracket, rest = line.partition("(")
        thing = find(name)
        if bracket and not still_takes(signature_of(thing), bracket + rest):
            changed.append(f"{line} is now {signature_of(thing)}")
    assert changed == []


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("(a, b=1, d=0, *, c=2, e=3)", True),
        ("(b, a=1, *, c=2)", False),
        ("(a, *, b=1, c=2)", False),
        ("(a, b=5, *, c=2)", False),
        ("(a, b=1)", False),
        ("(a, b=1, *, c=2, e)", False),
    ],
)
def test_a_signature_may_only_gain_optional_arguments(now, fits):
    assert still_takes(now, "(a, b=1, *, c=2)") is fits


@pytest.mark.parametrize("deal", DEALS)
def test_a_seed_deals_the_game_that_it_dealt(deal):
    name, players, seed = deal.split()
    assert dealt(name, int(players), int(seed)) == DEALS[deal]
