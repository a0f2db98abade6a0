"""Workers play the code that the kernel has, or the study refuses."""

import importlib
import shutil
import sys
import threading
from functools import partial
from pathlib import Path

import cloudpickle
import joblib
import pytest

import treasures_nb as tnb
from tests.bots import pig
from tests.bots.pig import Pig
from tests.core import dig
from treasures_nb import study

simulate = partial(tnb.simulate, games=8, progress=False)

BOT = """
{top}
def bot(view, rng):
    {inside}
    return "bank" if view.raw.pot >= {limit} else "roll"
"""
HELPER = """
import functools
LIMIT = {limit}
def limit():
    return LIMIT
@functools.cache
def cached(depth=1):
    return cached(depth - 1) if depth else {limit}
@functools.singledispatch
def dispatched(value):
    return {limit}
class Rule:
    @functools.cached_property
    def limit(self):
        return {limit}
"""
WAYS_TO_A_HELPER = {
    "a constant": ("from helper import LIMIT", "", "LIMIT"),
    "a module": ("import helper", "", "helper.limit()"),
    "a cached function": ("from helper import cached", "", "cached()"),
    "a generic function": ("from helper import dispatched", "", "dispatched(0)"),
    "an object": ("import helper\nRULE = helper.Rule()", "", "RULE.limit"),
    "an import in the bot": ("", "import helper", "helper.limit()"),
    "a package": ("", "import club.helper", "club.helper.limit()"),
    "a relative import": ("", "from . import helper", "helper.limit()"),
}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a module in the user's folder, and returns it as the kernel has it."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # it would hide an edit within a second
    names = set()

    def write(name, text):
        path = tmp_path / f"{name.replace('.', '/')}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        names.update([name, name.partition(".")[0]])
        importlib.invalidate_caches()
        return importlib.import_module(name)

    yield write
    for name in names:
        del sys.modules[name]


def as_on_one_core(game, bot):
    results = simulate(game, [bot, tnb.random_bot], n_jobs=2)
    assert results.equals(simulate(game, [bot, tnb.random_bot], n_jobs=1))
    return list(results.score)


def test_a_bot_that_is_edited_and_then_reloaded(write):
    mine = write("mine", BOT.format(top="", inside="", limit=2))
    old = mine.bot
    first = as_on_one_core(Pig(), mine.bot)
    write("mine", BOT.format(top="", inside="", limit=15))
    assert as_on_one_core(Pig(), mine.bot) == first
    importlib.reload(mine)
    assert as_on_one_core(Pig(), mine.bot) != first
    assert as_on_one_core(Pig(), old) == first
    assert cloudpickle.list_registry_pickle_by_value() == set()


@pytest.mark.parametrize("way", WAYS_TO_A_HELPER)
def test_a_helper_that_is_edited_and_then_reloaded(write, way):
    def write_helpers(limit):
        return [write(name, HELPER.format(limit=limit)) for name in ("helper", "club.helper")]

    top, inside, limit = WAYS_TO_A_HELPER[way]
    write_helpers(2)
    mine = write("club.mine", BOT.format(top=top, inside=inside, limit=limit))
    first = as_on_one_core(Pig(), mine.bot)
    helpers = write_helpers(15)
    assert as_on_one_core(Pig(), mine.bot) == first
    for module in (*helpers, mine):
        importlib.reload(module)
    assert as_on_one_core(Pig(), mine.bot) != first


def test_a_setting_that_the_kernel_or_the_bot_changes(write):
    helper = write("helper", HELPER.format(limit=2))
    reads = write("reads", BOT.format(top="import helper", inside="", limit="helper.limit()"))
    sets = write(
        "sets", BOT.format(top="import helper", inside="helper.LIMIT = 2", limit="helper.limit()")
    )
    first = as_on_one_core(Pig(), reads.bot)
    helper.LIMIT = 15
    assert as_on_one_core(Pig(), reads.bot) != first
    assert as_on_one_core(Pig(), sets.bot) == first


def test_a_game_that_is_edited_and_then_reloaded(write):
    source = Path(pig.__file__).read_text()
    mine = write("mine", source)
    first = as_on_one_core(mine.Pig(), tnb.greedy_bot)
    write("mine", source.replace("GOAL = 20", "GOAL = 50"))
    assert as_on_one_core(mine.Pig(), tnb.greedy_bot) == first
    importlib.reload(mine)
    assert max(as_on_one_core(mine.Pig(), tnb.greedy_bot)) >= 50


def test_a_pack_class_that_is_edited_and_then_reloaded(write, tmp_path):
    shutil.copytree(Path(dig.__file__).with_name("packs"), tmp_path / "packs")
    source = Path(dig.__file__).read_text() + "\nDigPack.edition = lambda pack: 'EDITION'\n"

    def played():
        def telling(view, rng):
            return type(view.game)().pack.edition()

        with pytest.raises(study.BotFailure) as caught:
            simulate(mine.Dig(), [telling] * 2, games=1, n_jobs=2)
        assert caught.value.state.game == mine.Dig()
        return str(caught.value)

    mine = write("mine", source.replace("EDITION", "first"))
    write("mine", source.replace("EDITION", "second"))
    assert "returned 'first'" in played()
    importlib.reload(mine)
    assert "returned 'second'" in played()
    as_on_one_core(mine.Dig(), tnb.random_bot)


def test_a_module_that_the_bot_finds_by_its_name_is_refused(write, tmp_path):
    write("helper", HELPER.format(limit=2))
    inside = f"sys.path.append({str(tmp_path)!r})"
    limit = "importlib.import_module('helper').LIMIT"
    mine = write("mine", BOT.format(top="import importlib, sys", inside=inside, limit=limit))
    with pytest.raises(tnb.UsageError, match="imported 'helper' from its file"):
        simulate(Pig(), [mine.bot] * 2, n_jobs=2)


class Stranded:
    """Can be packed, and not unpacked."""

    def __call__(self, view, rng):
        return "roll"

    def __reduce__(self):
        return importlib.import_module, ("a_library_that_workers_lack",)


def locked_bot():
    lock = threading.Lock()

    def locked(view, rng):
        with lock:
            return tnb.random_bot(view, rng)

    return locked


def assert_both_are_refused():
    with pytest.raises(tnb.UsageError, match=r"cannot be sent.*_thread\.lock.*n_jobs=1"):
        simulate(Pig(), [locked_bot()] * 2, n_jobs=2)
    with pytest.raises(tnb.UsageError, match=r"cannot rebuild.*a_library_that_workers_lack"):
        simulate(Pig(), [Stranded()] * 2, n_jobs=2)
    assert len(simulate(Pig(), [locked_bot()] * 2, n_jobs=1)) == 16


def test_a_bot_that_cannot_travel_is_refused():
    assert_both_are_refused()


@pytest.mark.slow
@pytest.mark.parametrize("processes", [True, False])
def test_on_dask_too(write, processes):
    distributed = pytest.importorskip("distributed")
    mine = write("mine", BOT.format(top="", inside="", limit=2))
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=processes,
            host="127.0.0.1",
            protocol="tcp",
            dashboard_address=None,
        ) as cluster,
        distributed.Client(cluster),
        joblib.parallel_config(backend="dask"),
    ):
        first = as_on_one_core(Pig(), mine.bot)
        importlib.reload(write("mine", BOT.format(top="", inside="", limit=15)))
        assert as_on_one_core(Pig(), mine.bot) != first
        if processes:
            assert_both_are_refused()
    assert sys.modules["mine"] is mine


def test_threads_play_the_kernels_own_bots():
    with joblib.parallel_config(backend="threading"):
        as_on_one_core(Pig(), locked_bot())


def test_the_multiprocessing_backend_is_refused():
    with joblib.parallel_config(backend="multiprocessing", n_jobs=2):
        with pytest.raises(tnb.UsageError, match=r'MultiprocessingBackend.*"loky"'):
            simulate(Pig(), [tnb.random_bot] * 2)
        assert len(simulate(Pig(), [tnb.random_bot] * 2, n_jobs=1)) == 16
