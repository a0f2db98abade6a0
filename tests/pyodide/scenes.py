"""What a class does in a browser. `test_as_in_pyodide.py` runs these, in this order."""

import asyncio
import random
import subprocess
import sys
import threading
import time
from contextlib import nullcontext
from functools import wraps
from pathlib import Path
from types import SimpleNamespace

import pytest

import treasures_nb as tnb
from tests.ui.explorer.analyst import Analyst, finished
from tests.ui.person import Person, another_kernel, kept_matches
from treasures_nb import study
from treasures_nb.core.pyodide import ON_DEMAND
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.links import open_link

PAIR = [tnb.greedy_bot, tnb.random_bot]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def loader(monkeypatch):
    """Pyodide's, in a browser that lets plain code wait for a download."""
    ffi = SimpleNamespace(can_run_sync=lambda: True, run_sync=lambda _: None)
    loader = SimpleNamespace(ffi=ffi, loadPackage=lambda name, **_: sys.modules.pop(name))
    loader.lockfile = SimpleNamespace(packages=SimpleNamespace(**dict.fromkeys(ON_DEMAND)))
    monkeypatch.setitem(sys.modules, "pyodide.ffi", ffi)
    monkeypatch.setitem(sys.modules, "pyodide_js", loader)
    return loader


def on_the_event_loop(test):
    @wraps(test)
    def run(**arguments):
        asyncio.run(asyncio.wait_for(test(**arguments), 300))

    return run


async def turns_until(condition):
    """How often a click could have been answered meanwhile."""
    turns = 0
    while not condition():
        turns += 1
        await asyncio.sleep(0)
    return turns


def test_threads_processes_and_the_libraries_are_really_missing():
    with pytest.raises(RuntimeError):
        threading.Thread().start()
    with pytest.raises(OSError, match="processes"):
        subprocess.run([sys.executable, "-V"])
    with pytest.raises(ImportError):
        import filelock  # noqa: F401


@pytest.mark.parametrize("name", tnb.GAMES)
@on_the_event_loop
async def test_the_hard_bot_and_the_coach_think_between_clicks_and_a_reload_resumes(
    name, monkeypatch
):
    monkeypatch.setattr(tnb.GAMES[name].strategy_type, "effort", 40)
    person = Person(tnb.play(name, seats=["Ann", tnb.search_bot], seed=7))
    board = person.widget
    while board.state.to_move == 0:
        person.play(wait=False)
    assert await turns_until(lambda: board.state.to_move == 0)
    person.press("Hint")
    assert await turns_until(lambda: person.note.startswith("Hint:"))
    assert person.notices.count("not saved") == 0
    board.close()
    with another_kernel():
        again = open_link(f"play={name}")
        assert kept_matches() == [again.match] == [board.match]
        again.close()


@on_the_event_loop
async def test_a_message_that_takes_many_turns_of_the_loop_does_not_wait_for_a_slice_at_each():
    slices = []

    def work():
        while True:
            time.sleep(0.04)
            yield slices.append("done")

    worker = Worker(SimpleNamespace(is_watched=True, handling=nullcontext))
    worker.start(work(), lambda *_: None)
    await turns_until(lambda: slices)
    for _ in range(40):
        await asyncio.sleep(0)
    worker.cancel()
    assert len(slices) < 20


@on_the_event_loop
async def test_a_lesson_stays_done_over_a_reload():
    lesson = tnb.lessons("nobeard")[0]
    person = Person(tnb.learn([lesson]))
    for move in lesson.solution:
        person.play(move, wait=False)
    assert "1 of 1" in person.widget.summary()
    assert "1 of 1" in Person(tnb.learn([lesson])).widget.summary()


@on_the_event_loop
async def test_the_explorer_weighs_reviews_and_downloads(monkeypatch):
    monkeypatch.setattr(tnb.Nobeard.strategy_type, "effort", 16)
    match = finished("nobeard")
    analyst = Analyst(tnb.explore(match))
    analyst.tab("Review")
    assert await turns_until(lambda: "playing out" not in analyst.text)
    analyst.widget.step = next(s.depth - 1 for s in match.step.back() if s.mover == 0)
    analyst.tab("What if")
    assert await turns_until(lambda: "Refining" not in analyst.text)
    assert "Chance to win" in analyst.text
    files = analyst.downloads()
    for button in ("Picture", "Replay"):
        analyst.press(button)
    assert await turns_until(lambda: len(files) == 2)
    assert {Path(name).suffix for name in files} == {".svg", ".html"}


def test_a_save_is_uploaded_however_it_was_encoded():
    match, person = finished("nobeard"), Person(open_link(""))
    person.send(match.to_json().encode("utf-16"), on="file", name="game.json")
    assert person.widget.match == match


def test_a_full_drive_which_raises_nothing_does_not_cost_the_game_before(monkeypatch):
    person = Person(tnb.play("silver_and_gold", seats=["Ann", "Bo"], seed=7))
    person.play()
    before = kept_matches()
    monkeypatch.setattr(Path, "write_bytes", lambda path, _: path.touch())
    person.play()
    assert "storage may be full" in person.notices
    assert kept_matches() == before != [person.widget.match]
    assert len(list(Path(".treasures_nb").iterdir())) == 1


def test_what_cannot_work_says_why():
    with pytest.raises(tnb.UsageError, match=r"browser: save it as \.svg"):
        tnb.save_picture(tnb.Nobeard().position(), "board.png")
    with pytest.raises(tnb.UsageError, match="browser"):
        tnb.host("nobeard", seats=["Ann", "Bo"])
    with pytest.raises(tnb.UsageError, match="browser"):
        tnb.join("any code")


@pytest.mark.parametrize("trouble", ["cannot wait", "is left out", "download fails"])
def test_a_study_says_what_to_type_if_its_libraries_cannot_be_fetched(loader, trouble):
    if trouble == "cannot wait":
        loader.ffi.can_run_sync = lambda: False
    elif trouble == "is left out":
        loader.lockfile.packages = SimpleNamespace()
    else:
        loader.loadPackage = lambda *_, **__: None
    for owner, name in ((tnb, "simulate"), (tnb, "collect"), (study, "plot_scores")):
        with pytest.raises(ImportError, match="`%pip install pandas matplotlib joblib tqdm cloud"):
            getattr(owner, name)


def test_studies_fetch_what_they_need_and_run_on_one_core(loader, recwarn):
    results = tnb.simulate("nobeard", PAIR, games=4, n_jobs=-1)
    assert len(results) == 8
    assert len(study.sweep("nobeard", PAIR, games=2, turn_limit=[5, 6])) == 8
    assert set(study.events("nobeard", PAIR, games=2).game) == {0, 1}
    assert [str(one.message) for one in recwarn] == []
    assert sys.modules["matplotlib"] is None
    assert study.plot_scores(results).has_data()
    with pytest.warns(UserWarning, match="one core") as told:
        assert tnb.simulate("nobeard", PAIR, games=4, n_jobs=2).equals(results)
    assert told[0].filename == __file__


def test_a_tournament_survives_broken_bots_and_leaves_the_notebook_as_it_was(loader, capsys):
    files = {
        "Ann.py": "import random, helper\nbot = lambda view, rng: helper.pick(view, random)",
        "helper.py": "def pick(view, luck):\n print('hm')\n return luck.choice(view.legal_moves())",
        "Bo.py": "def my_bot(view, rng):\n    raise SystemExit",
        "Cy.py": "def my_bot(view, rng:",
    }
    Path("class").mkdir()
    for name, code in files.items():
        Path("class", name).write_text(code)

    def notebook():
        return Path.cwd(), list(sys.path), sys.stdout, random.getstate(), "helper" in sys.modules

    before = notebook()
    with pytest.warns(UserWarning, match="no limit on its time"):
        cup = tnb.tournament("nobeard", ["class", tnb.greedy_bot], games=2)
    assert notebook() == before
    assert "hm" not in capsys.readouterr().out
    assert set(zip(cup.faults.bot, cup.faults.fault, strict=True)) == {
        ("Bo", "exit"),
        ("Cy", "import"),
    }
    row = cup.results[~cup.results.score.isna()].iloc[0]
    assert cup.replay(row).state.result.scores[row.seat] == row.score
