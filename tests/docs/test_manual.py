"""The manual's examples run, and its links lead somewhere."""

import inspect
import re
import sys
import types
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.ui.person import script
from treasures_nb import adapters, kit, study, testing
from treasures_nb.bots import advice
from treasures_nb.core import registry

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def headings(page):
    prose = re.sub(r"^```.*?^```", "", text_of(page), flags=re.MULTILINE | re.DOTALL)
    return re.findall(r"^(#+) (.*)", prose, re.MULTILINE)


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.stem)
def test_examples_run_as_in_a_notebook(page, tmp_path, monkeypatch):
    if page.stem == "adapters":
        pytest.importorskip("pyspiel")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    cell = types.ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", cell)
    games = dict(tnb.GAMES)
    try:
        for number, example in enumerate(examples(page), 1):
            exec(compile(example, f"{page.name}, example {number}", "exec"), vars(cell))
    finally:
        registry._games.clear()
        registry._games.update(games)


def test_the_class_page_ends_in_a_table_of_what_the_pupil_did(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cell = {}
    for example in examples(ROOT / "docs/class.md"):
        if example.startswith("course.save"):
            script(cell["course"], "go in")
            cell["course"].go("Keys to spare")
            assert [cell["course"].answer(given) for given in (5, "three")] == [False, True]
        exec(example, cell)
    assert (tmp_path / "class.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "pupil,game,lesson,done,tries,help,answer",
        "Ann,treasure_quest,Go in,True,1,,",
        "Ann,treasure_quest,Keys to spare,True,2,,5",
    ]


@every_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            slugs = [
                re.sub(r"[^\w -]", "", words).replace(" ", "-") for _, words in headings(target)
            ]
            assert anchor in map(str.lower, slugs)


def test_every_game_has_a_page_under_the_same_headings():
    pages = [ROOT / f"docs/games/{name}.md" for name in tnb.GAMES]
    outlines = {tuple(words for level, words in headings(page) if level == "##") for page in pages}
    assert len(outlines) == 1


def left_out(names, page):
    """Those that the page does not give as code. The plain word "play" names nothing."""
    prose = re.sub(r"^```.*?^```", "", text_of(ROOT / page), flags=re.MULTILINE | re.DOTALL)
    named = {re.match(r"(?:tnb\.|kit\.)?(\w*)", code)[1] for code in re.findall("`(.+?)`", prose)}
    return [name for name in names if name not in named]


def test_every_public_name_is_in_the_manual():
    assert left_out([*tnb.__all__, "board"], "docs/api.md") == ["board"]
    assert left_out(kit.__all__, "docs/add_a_game.md") == []


def shown_as_positional(text):
    """The keyword-only arguments that a signature gives with their default and no `*` before."""
    owners = (tnb, study, testing, adapters, advice)
    for name, listed in re.findall(r"`(?:\w+\.)*(\w+)\(([^`]*)\)`", text):
        function = next((getattr(one, name) for one in owners if name in one.__all__), None)
        if function and not hasattr(function, "player_counts"):
            for one in inspect.signature(function).parameters.values():
                shown = f"{one.name}={one.default!r}".replace("'", '"')
                if one.kind is one.KEYWORD_ONLY and shown in listed.partition("*")[0]:
                    yield one.name


@every_page
def test_keyword_only_arguments_are_shown_as_such(page):
    wrong = "`tnb.play(source=None, seed=None, **options)`"
    assert list(shown_as_positional(text_of(page) + wrong)) == ["seed"]


@pytest.mark.parametrize(
    "base", [kit.Rules, kit.Parts, kit.Board, kit.Strategy, kit.Encoding, kit.Pack]
)
def test_every_hook_is_in_the_authors_guide(base):
    page = text_of(ROOT / "docs/add_a_game.md")
    hooks = {name for name in vars(base) if not name.startswith(("_", "model_"))}
    named = r"def {0}\(|\b{0} =|`({1}\.)?{0}[`(]"
    assert hooks
    assert {
        hook for hook in hooks if not re.search(named.format(hook, base.__name__), page)
    } == set()


def test_the_architecture_page_lists_the_games_files_truly():
    table = text_of(ROOT / "docs/architecture.md").partition("| In all four | In some |")[2]
    rows = [row.split("|") for row in table.partition("\n\n")[0].splitlines()[2:]]
    games = [game.parent for game in ROOT.glob("treasures_nb/games/*/game.py")]
    assert len(rows) == 5
    for row in rows:
        (folder,), in_all, in_some = ({*re.findall(r"`(\w+)`", cell)} for cell in row[1:4])
        files = [{path.stem for path in (game / folder).iterdir()} for game in games]
        assert in_all == set.intersection(*files) - {"__init__", "__pycache__"}
        assert in_some <= set.union(*files) - in_all
