import linecache
import os
import random
import signal
import subprocess
import sys
import threading
import time
from functools import partial
from xml.etree import ElementTree

import psutil
import pytest
from pandas.testing import assert_frame_equal

import treasures_nb as tnb
from tests.bots.pig import BANK, ROLL, Pig
from treasures_nb import study
from treasures_nb.core import pyodide
from treasures_nb.core.model.rules import Result
from treasures_nb.study.cup.cup import Cup
from treasures_nb.study.cup.reports import Report
from treasures_nb.study.cup.schedule import fixtures, round_robin

tournament = partial(tnb.tournament, progress=False, n_jobs=2)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

MARKUP = "<b>$x$ & co"
SOUND = "def my_bot(view, rng):\n    return view.legal_moves()[-1]\n"


def second_move(*lines):
    """A bot that rolls, and does this when it could bank."""
    body = "".join(f"        {line}\n" for line in lines)
    head = "import os, random, subprocess, sys, time\ndef my_bot(view, rng, kept=[]):\n"
    return f"{head}    if view.raw.pot:\n{body}    return view.legal_moves()[-1]\n"


def folder_of(folder, **sources):
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source)
    return folder


def workers_of(process):
    return [one for one in process.children(True) if "popen_loky" in " ".join(one.cmdline())]


BROKEN = {  # name: (source, fault, words of the message, words of the traceback)
    "typo": ("def my_bot(view, rng)\n", "import", "SyntaxError", 'typo.py", line 1'),
    "needs": ("import no_such_module\n", "import", "no_such_module", 'needs.py", line 1'),
    "empty": ("", "import", "Call yours my_bot", "has none"),
    "raises": (second_move("1 / 0"), "error", "ZeroDivisionError", "1 / 0"),
    "asks": (second_move("input()"), "error", "EOFError", "input()"),
    "stops": (second_move("raise KeyboardInterrupt"), "error", "KeyboardInterrupt", "line 4"),
    "cheats": (second_move("return 'die 6'"), "illegal move", "returned 'die 6'", "not chance"),
    "quits": (second_move("exit(3)"), "exit", "SystemExit: 3", "exit(3)"),
}


@pytest.fixture(scope="module")
def cup(tmp_path_factory):
    sources = {name: source for name, (source, *_) in BROKEN.items()}
    sources["random"] = "import random, tools\nbot = lambda view, rng: tools.any_of(view)\n"
    sources["tools"] = "import random\nany_of = lambda view: random.choice(view.legal_moves())\n"
    sources["careless"] = second_move("print('é'); sys.stdout.close(); random.choice = 3")
    sources["host"] = SOUND + "import treasures_nb as tnb\ntnb.tournament('nobeard', '.')\n"
    folder = folder_of(tmp_path_factory.mktemp("class"), **sources)
    lock = threading.Lock()

    def bold(view, rng):
        print("thinking")
        return BANK if view.raw.pot >= 20 else ROLL

    cell = "def unsaved(view, rng):\n    return view.no_such_field\n"
    linecache.cache["<cell 1>"] = (len(cell), None, cell.splitlines(True), "<cell 1>")
    exec(compile(cell, "<cell 1>", "exec"), notebook := {"__name__": "__main__"})
    bots = {path.stem: path for path in sorted(folder.iterdir()) if path.stem != "tools"}
    bots |= {MARKUP: bold, "locked": lambda view, rng: lock, "unsaved": notebook["unsaved"]}
    return tournament(Pig(), bots, games=4)


def test_the_traceback_of_a_bot_from_a_cell_shows_its_line(cup):
    traceback = cup.faults.groupby("bot").traceback.first()["unsaved"]
    assert '"<cell 1>", line 2, in unsaved\n    return view.no_such_field' in traceback


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_bot_is_told_what_it_did(cup, name):
    _, kind, message, traceback = BROKEN[name]
    fault = cup.faults[cup.faults.bot == name].iloc[0]
    assert fault.fault == kind
    assert message in fault.message
    assert traceback in fault.traceback
    assert "referee" not in fault.traceback
    match = cup.replay(fault)
    assert (match.state, match.seed, match.names[fault.seat]) == (fault.position, fault.seed, name)
    assert f"{name} forfeits" in match.step.comment
    if kind != "import":
        assert fault.position.to_move == fault.seat
        assert fault.position.raw.pot > 0


def test_only_the_broken_are_blamed_and_every_game_has_its_rows(cup):
    assert set(cup.faults.bot) == {*BROKEN, "locked", "unsaved"}
    assert set(cup.standings.games) == {13 * 4}
    assert cup.standings.forfeits.sum() == cup.results.forfeit.sum() == len(cup.faults)
    assert not cup.results[cup.results.forfeit].won.any()
    assert cup.standings.wins["typo"] == 0
    assert cup.cross_table.loc[MARKUP, "typo"] == 1
    assert cup.cross_table.loc["needs", "typo"] == cup.cross_table.loc["typo", "needs"] == 0
    assert cup.results.seed.nunique() == 2


def test_every_finished_game_replays_to_its_rows(cup):
    finished = cup.results.dropna()
    assert finished.game.nunique() >= 6 * 4
    for row in finished.itertuples():
        state = cup.replay(row).state
        assert (state.result.scores[row.seat], state.turns[row.seat]) == (row.score, row.turns)
    for wrong in (-1, len(cup.results), "one", cup.results):
        with pytest.raises(tnb.UsageError, match="replay takes"):
            cup.replay(wrong)


def test_the_summaries_take_the_results_and_give_a_forfeit_no_score(cup):
    rates = study.win_rates(cup.results).win_rate
    assert rates.to_dict() == pytest.approx(cup.standings.win_rate.to_dict())
    scores = cup.results.dropna().groupby("bot").score.mean()
    assert study.scores(cup.results)["mean"].to_dict() == pytest.approx(scores.to_dict())


def test_the_picture_has_the_cross_table_and_names_as_text(cup):
    svg = ElementTree.fromstring(cup._repr_mimebundle_()["image/svg+xml"])
    texts = [one.text for one in svg.iter("{http://www.w3.org/2000/svg}text")]
    assert texts.count(MARKUP) == 2
    cells = [f"{share * 100:.0f}" for share in cup.cross_table.loc[MARKUP].dropna()]
    assert " ".join(cells) in " ".join(texts)
    assert any(text.startswith("typo forfeited 52 games: raised SyntaxError") for text in texts)


def test_a_tournament_that_was_interrupted_at_once_has_empty_tables():
    cup = Cup(Pig().start(), ["Ann", "Bo"], [], ["Cy.ipynb"])
    assert list(cup.standings.games) == [0, 0]
    assert cup.faults.empty
    assert "Left out, with no .py file: Cy.ipynb" in cup.svg()


def test_an_interval_counts_deals_where_the_deal_decides():
    def standings(winner, each=20):
        games = [
            (game, Report(result=Result((winner(number, game),), (0, 0), "race"), turns=(1, 1)))
            for number, game in enumerate(fixtures(round_robin(11, 2), each, 0))
        ]
        return Cup(Pig().start(), list("abcdefghijk"), games, []).standings.loc["a"]

    by_seat = standings(lambda number, game: 0)
    by_deal = standings(lambda number, game: game.bots.index((min, max)[game.seed % 2](game.bots)))
    assert by_seat.win_rate == by_deal.win_rate == 0.5
    assert by_seat.low == pytest.approx(0.431, abs=0.001)  # Wilson's, for 100 of 200
    assert 0.15 < by_deal.low < 0.237  # and 0.237 for 5 of 10
    assert standings(lambda number, game: 0, each=2).low == pytest.approx(0.055, abs=0.001)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": "no/such/class"}, "no folder or file 'no/such/class'"),
        ({"bots": tnb.greedy_bot}, "The bots are a list"),
        ({"bots": [tnb.greedy_bot, 3]}, "not 3"),
        ({"bots": [tnb.greedy_bot]}, "2 seats, but only 1 bot"),
        ({"game": Pig(1)}, "two or more"),
        ({"games": 0}, "games is a whole number"),
        ({"seconds_per_move": float("nan")}, "seconds_per_move is a number above 0"),
        ({"n_jobs": 0}, "n_jobs is a number"),
    ],
)
def test_a_wrong_argument_is_named(arguments, words):
    with pytest.raises(tnb.UsageError, match=words):
        tournament(**{"game": Pig(), "bots": [tnb.greedy_bot] * 2} | arguments)


@pytest.mark.slow
@posix
def test_bots_that_hang_crash_or_eat_memory_are_the_ones_blamed(tmp_path):
    stubborn = ["while True:", "    try: time.sleep(9)", "    except BaseException: pass"]
    culprits = {
        "loops": (["while True: pass"], "time"),
        "prints": (["while True: print('x' * 999); os.write(2, b'x')"], "time"),
        "sleeps": (["time.sleep(999)"], "time"),
        "stubborn": (stubborn, "time"),
        "counts": (["sum(range(10**11))"], "time"),
        "crashes": (["import ctypes; ctypes.string_at(0)"], "exit"),
        "exits": (["os._exit(0)"], "exit"),
    }
    before = workers_of(psutil.Process())
    for name, (lines, kind) in culprits.items():
        bots = [folder_of(tmp_path, **{name: second_move(*lines)}) / f"{name}.py", tnb.random_bot]
        cup = tournament(Pig(), bots, games=1, seconds_per_move=0.2)
        (fault,) = cup.faults.itertuples()
        assert (fault.bot, fault.fault, fault.position.to_move) == (name, kind, fault.seat)
        assert fault.position.raw.pot > 0
        assert name == "exits" or f'{name}.py", line' in fault.traceback
    assert set(workers_of(psutil.Process())) <= set(before)


@pytest.mark.slow
def test_memory_is_counted_for_each_bot(tmp_path):
    smaller = "from treasures_nb.core import limits\nlimits.BOT_MEMORY = 50 * 10**6\n"
    within = smaller + second_move("kept += [] if kept else [b'x' * 35 * 10**6]")
    endless = second_move("kept += [b'x' * 10**7 for _ in range(9)]", "time.sleep(999)")
    folder_of(tmp_path, eats=smaller + endless, holds=within, keeps=within)
    cup = tournament(Pig(), tmp_path, games=1, seconds_per_move=60, n_jobs=1)
    assert cup.faults[["bot", "fault"]].to_numpy().tolist() == [["eats", "memory"]] * 2


@pytest.mark.slow
def test_a_bot_that_always_loops_is_withdrawn_alike_on_any_number_of_cores(tmp_path):
    folder_of(
        tmp_path,
        loops="def my_bot(view, rng):\n    while True: pass\n",
        lucky="import random\nbot = lambda view, rng: random.choice(view.legal_moves())\n",
        sound=SOUND,
    )
    one, two = (tournament(Pig(), tmp_path, seconds_per_move=0.15, n_jobs=n) for n in (1, 2))
    assert list(one.faults.fault) == ["time"] * 10 + ["withdrawn"] * 30
    assert_frame_equal(one.results, two.results)


@pytest.mark.slow
def test_pupils_modules_and_files_of_one_name_stay_apart(tmp_path):
    for name in ("Ann", "Bo"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "name.txt").write_text(name)
        check = f"import tools; assert tools.NAME == open('name.txt').read() == {name!r}"
        folder_of(tmp_path / name, bot=second_move(check), tools=f"NAME = {name!r}")
    cup = tournament(Pig(), tmp_path, games=2, n_jobs=1)
    assert cup.faults.empty
    assert set(cup.standings.index) == {"Ann", "Bo"}


@pytest.mark.slow
def test_a_real_game_for_three_opens_in_the_explorer_with_its_forfeits():
    bots = [tnb.greedy_bot, tnb.greedy_bot, tnb.random_bot, lambda view, rng: "nonsense"]
    cup = tournament(tnb.Nobeard(3), bots, games=3)
    assert list(cup.standings.index[2:]) == ["random_bot", "<lambda>"]
    assert cup.standings.wins.sum() == 4 * 3
    for row in (cup.faults.iloc[0], cup.results.dropna().iloc[0]):
        explorer = tnb.explore(cup.replay(row))
        assert explorer.match.seed == row.seed
        explorer.close()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="pins processes to a core")
def test_waiting_for_a_core_is_not_on_a_bots_clock(tmp_path):
    core = {min(os.sched_getaffinity(0))}
    think = f"""\
import os, time
def my_bot(view, rng, done=[]):
    os.sched_setaffinity(0, {core})
    start, began = time.process_time(), time.monotonic()
    while not done and time.monotonic() < began + 1 and time.process_time() < start + 0.15:
        pass
    done.append(time.monotonic() - began)
    open("seconds", "w").write(str(done[0]))
    return view.legal_moves()[-1]
"""
    spin = f"import os, time\nos.sched_setaffinity(0, {core})\nwhile time.process_time() < 9: pass"
    crowd = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(4)]
    try:
        bots = [folder_of(tmp_path, thinks=think), tnb.random_bot]
        cup = tournament(Pig(), bots, games=1, seconds_per_move=0.3)
    finally:
        for process in crowd:
            process.kill()
            process.wait()
    assert float((tmp_path / "seconds").read_text()) > 0.4
    assert cup.faults.empty


KERNEL = """
import signal, sys, treasures_nb as tnb
from tests.bots.pig import Pig

signal.signal(signal.SIGINT, signal.default_int_handler)
bots = [tnb.greedy_bot, tnb.random_bot, sys.argv[1]]
cup = tnb.tournament(Pig(), bots, games=2, seconds_per_move=999, n_jobs=1, progress=False)
print(len(cup.results), len(cup.standings), len(cup.svg()) > 0, flush=True)
input()
"""


@pytest.mark.slow
@posix
@pytest.mark.parametrize("end", ["SIGINT", "SIGKILL"])
def test_no_process_outlives_an_interrupt_or_the_kernel(tmp_path, pytestconfig, end):
    child = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])"
    folder_of(tmp_path, loops=second_move(child, "open('looping', 'w')", "while True: pass"))
    with subprocess.Popen(
        [sys.executable, "-c", KERNEL, tmp_path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=pytestconfig.rootpath,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as kernel:
        while not (tmp_path / "looping").exists():
            assert kernel.poll() is None
            time.sleep(0.05)
        (worker,) = workers_of(psutil.Process(kernel.pid))
        family = [worker, *worker.children()]
        assert len(family) == 2
        kernel.send_signal(getattr(signal, end))
        if end == "SIGINT":
            assert kernel.stdout.readline().endswith(" 3 True\n")
            assert not worker.is_running()
        _, alive = psutil.wait_procs(family, timeout=20)
        assert [one for one in alive if one.status() != psutil.STATUS_ZOMBIE] == []
        kernel.kill()


@pytest.mark.slow
def test_a_browser_gets_the_same_results_as_worker_processes(monkeypatch):
    def by_the_librarys_luck(view, rng):
        return random.choice(view.legal_moves())

    def illegal(view, rng):
        return "no such move"

    bots = [tnb.greedy_bot, by_the_librarys_luck, illegal]
    on_workers = tnb.tournament("nobeard", bots, games=2, n_jobs=1, progress=False)
    monkeypatch.setattr(pyodide, "IS_RUNNING", True)
    with pytest.warns(UserWarning, match="nothing can stop a bot"):
        in_kernel = tnb.tournament("nobeard", bots, games=2, progress=False)
    assert in_kernel.results.equals(on_workers.results)
    assert in_kernel.faults.equals(on_workers.faults)
