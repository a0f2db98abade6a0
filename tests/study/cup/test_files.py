"""Files as pupils hand them in."""

import sys

import pandas as pd
import pytest

import treasures_nb as tnb
from treasures_nb.study.cup.bot_file import BotFile
from treasures_nb.study.cup.entrants import Field

BOT = "def my_bot(view, rng):\n    return 'Zoë'\n"
RIGHT = "    return 'Zoë'\n"
WRONG = "    return 'no'\n"


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "ann.py").write_bytes(data if isinstance(data, bytes) else data.encode())
        return BotFile.read(tmp_path / "ann.py").load()

    yield load
    for name in [name for name in sys.modules if name.startswith("entrant_")]:
        del sys.modules[name]


@pytest.mark.parametrize(
    "data",
    [
        BOT.encode("utf-8-sig"),
        BOT.replace("\n", "\r\n").encode("cp1252"),
        BOT.replace("\n", "\r\n").encode("utf-16"),
        ("# coding: mac_roman\n" + BOT).encode("mac_roman"),
        "%%writefile ann.py\n%pip install x\nif True:\n    !ls\n" + BOT,
        "get_ipython().run_line_magic('matplotlib', 'inline')\ndisplay(1)\n" + BOT,
        BOT + "if __name__ == '__main__':\n    raise SystemExit\n",
        BOT + "def sparring(view, rng):\n" + WRONG + "for bot in [sparring]:\n    pass\n",
        "class Mine:\n    def __call__(self, view, rng):\n    " + RIGHT + "bot = Mine()\n",
        "def first(view, rng):\n" + WRONG + "def second(view, rng):\n" + RIGHT,
        "def ann(view, rng):\n" + RIGHT + "def other(view, rng):\n" + WRONG,
        "def mine(view, rng):\n" + RIGHT + "def rate(view, move):\n" + WRONG,
        "def mine(v, r):\n    return rate(v, r)[:3]\ndef rate(v, m):\n    return 'Zoë!'\n",
        "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass Plan:\n    steps: int\n" + BOT,
    ],
)
def test_the_bot_is_found(load, data):
    assert load(data)(None, None) == "Zoë"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("", "The file has none"),
        ("def mine(view):\n" + RIGHT, "The file has none"),
        ("def a(x, y):\n" + RIGHT + "def b(x, y):\n" + RIGHT, "It could be a or b"),
    ],
)
def test_a_bot_that_cannot_be_told_is_not_guessed(load, source, words):
    with pytest.raises(tnb.UsageError, match=f"{words}. Call yours my_bot"):
        load(source)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def names(bots):
    return [entrant.name for entrant in Field.of(bots).entrants]


def test_a_folder_gives_each_pupil_once_and_no_litter(tmp_path):
    pupils = ["Ann Lee (2).py", "Bo.PY", "cy.py.txt", "cy.py", "di.v2.py.py", "lent.py"]
    litter = ["._Bo.py", "__init__.py", ".ipynb_checkpoints/Bo.py", "old/Bo.py", "notes.txt"]
    write(tmp_path, dict.fromkeys([*pupils, *litter, "Ed.ipynb"], BOT))
    write(
        tmp_path, {"fay.py": "import os, tools\nfrom lent import *", "tools.py": "", "gus.py": ""}
    )
    assert names(tmp_path) == ["Ann Lee (2)", "Bo", "cy 1", "cy 2", "di.v2", "fay", "gus", "lent"]
    assert Field.of(str(tmp_path)).left_out == ["Ed.ipynb", "notes.txt"]


def test_a_folder_for_each_pupil_and_a_teachers_bot(tmp_path):
    write(tmp_path, dict.fromkeys(["Ann/bot.py", "Bo/a.py", "Bo/b.py", "Cy/bot.docx"], BOT))
    assert names([tmp_path, tnb.greedy_bot]) == ["Ann", "Bo/a", "Bo/b", "greedy_bot"]
    assert Field.of(tmp_path).left_out == ["Cy"]
    assert names({"Zoë": tmp_path / "Ann/bot.py"}) == ["Zoë"]


def test_a_document_is_entered_with_what_is_wrong(tmp_path):
    write(tmp_path, {"ann.py": "{\\rtf1 def my_bot"})
    assert "rich text" in Field.of(tmp_path).entrants[0].code


def test_a_class_list_in_pandas_keeps_the_pupils_names():
    field = Field.of(pd.Series({"Ann": tnb.greedy_bot, "Bo": tnb.easy_bot}))
    assert [entrant.name for entrant in field.entrants] == ["Ann", "Bo"]
