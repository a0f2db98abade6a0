"""Input beyond each limit, built to be as slow to refuse as can be: {name: (make, refusal)}."""

import json

from tests.core.dig import match_after
from treasures_nb.core import limits

HEAD = 'game = "dig"\n'
STEPS = limits.MATCH_STEPS


def save_with(**changes):
    return json.dumps(json.loads(match_after().to_json()) | changes, separators=(",", ":"))


def keys(count):
    return {f"k{number}": 0 for number in range(count)}


PACKS = {
    "bytes": (lambda: "#" * (limits.PACK_BYTES + 1), "too big"),
    "nested lists": (lambda: "a = " + "[" * 100_000, "nested too deeply"),
    "nested a little": (lambda: "a = " + "[" * 22 + "]" * 22, "nested too deeply"),
    "dotted key": (lambda: "a" + ".a" * 100_000 + " = 1", "nested too deeply"),
    "quoted dotted key": (lambda: 'x = {"="' + '."#"' * 60_000 + " = 1}", "nested too deeply"),
    "entries": (lambda: HEAD + "[[coins]]\n" * 19_000, "at most 500"),
    "values": (lambda: HEAD + "a = [" + "0," * 125_000 + "]", "too many values"),
    "mistakes": (lambda: HEAD + "".join(f"{key}=0\n" for key in keys(19_000)), "18,900 more"),
    "slips": (lambda: HEAD + "a = x\n" * 40_000, "line 2"),
    "digits": (lambda: "a = " + "9" * 200_000, "limit"),
    "name": (lambda: HEAD + f'name = "{"x" * 200_000}"', "at most 500 characters"),
}
SAVES = {
    "bytes": (lambda: " " * (limits.SAVE_BYTES + 1), "too big"),
    "nested lists": (lambda: "[" * 900_000, "nested too deeply"),
    "nested position": (lambda: save_with(position=json.loads("[" * 30 + "]" * 30)), "too deeply"),
    "tiny entries": (lambda: "[" + "[]," * 2_600_000 + "0]", "too many entries"),
    "moves": (lambda: save_with(moves=["dig"] * 9 * STEPS), "at most 100,000"),
    "steps": (
        lambda: save_with(variations=[{"after": 0, "moves": ["a", "b"]}] * (STEPS - 1)),
        "at most 100,000",
    ),
    "bad moves": (lambda: save_with(moves=[0] * STEPS), "moves 1:"),
    "keys in an entry": (lambda: save_with(comments=[keys(6 * STEPS)]), "too many values"),
    "values": (lambda: save_with(position=keys(6 * STEPS)), "too many values"),
    "digits": (lambda: "9" * 1_000_000, "too long"),
    "comment": (lambda: save_with(comments=[{"at": 0, "text": "x" * 7_000_000}]), "at most 5000"),
    "move": (lambda: save_with(moves=["x" * 7_000_000]), "not a move"),
}
