"""The static site, built from the wheel and visited by one pupil. The tests run in order."""

import shutil
import subprocess
import sys
import zipfile
from contextlib import chdir

import nbformat
import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools import sites
from tools.browser import LAPTOP, TABLET

pytestmark = [pytest.mark.slow, pytest.mark.browser]

FIRST, *OTHERS = tnb.GAMES.values()
MOVES = "[str(move) for move in w.match.moves]"
TEACHERS_CELL = """import treasures_nb as tnb
w = tnb.play("nobeard", pack="packs/ours.toml", seats=["Ann", tnb.greedy_bot], seed=1)
w"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder]
    subprocess.run([*command, sites.REPOSITORY], check=True, capture_output=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def host(browser, wheel, tmp_path_factory):
    home = tmp_path_factory.mktemp("teacher")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(home / "installed")
    (home / "class/packs").mkdir(parents=True)
    with chdir(home / "class"):
        tnb.copy_pack("nobeard", "packs/ours.toml")
        title = nbformat.v4.new_markdown_cell("# Week 1: <b>maps</b> & more")
        cells = [title, nbformat.v4.new_code_cell(TEACHERS_CELL)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), "week 1 & 2.ipynb")
    site = home / "www/treasures"
    sites.build(site, home / "class", package=home / "installed")
    shutil.copy(wheel, site)
    with sites.hosting(site) as serving:
        yield serving


@pytest.fixture(scope="module")
def pupil(browser, host):
    with sites.visiting(browser, host, reduced_motion="reduce") as visitor:
        yield visitor


@pytest.fixture(autouse=True)
def no_request_goes_elsewhere(pupil):
    yield
    strays, pupil.strays[:] = list(pupil.strays), []
    assert strays == []


@pytest.fixture(scope="module")
def game_tab(pupil, host):
    tab = pupil.open(host.url)
    tab.page.get_by_role("link", name=f"Play {FIRST.title}").click()
    expect(tab.page.get_by_role("heading", name=FIRST.title)).to_be_visible()
    return tab.opened()


@pytest.fixture(scope="module")
def notebook_tab(pupil, host):
    tab = pupil.open(host.url)
    tab.page.get_by_role("link", name="Week 1: <b>maps</b> & more").click()
    tab.run_notebook()
    tab.board.canvas.wait_for()
    return tab


def play_against_the_bot(tab):
    tab.board.painted()
    bots_moves = "sum(s.to_move == 1 - w.playing.session.people[0] for s in w.match.states[:-1])"
    while tab.ask(bots_moves) < 3:
        tab.play_turn()


@pytest.mark.parametrize("window", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_the_front_page_shows_every_way_in(pupil, host, window):
    with pupil.open(host.url).page as page:
        page.set_viewport_size(window)
        for game in tnb.GAMES.values():
            for way in ("Play", "Learn"):
                expect(page.get_by_role("link", name=f"{way} {game.title}")).to_be_in_viewport()
            expect(page.locator("footer")).to_contain_text(game.credit)
        assert page.evaluate("[...document.images].map((one) => one.naturalWidth > 0)") == [1] * 5
        assert page.evaluate("document.documentElement.scrollWidth") == window["width"]


def test_play_leads_to_a_board_with_no_code_in_sight(game_tab):
    game_tab.board.painted().all_in_view()
    assert "import" not in game_tab.page.locator("body").inner_text()
    assert game_tab.page.title() == FIRST.title
    play_against_the_bot(game_tab)
    game_tab.board.prompt.click(button="right")
    assert game_tab.page.locator(".lm-Menu").count() == 0  # which would offer to clear the console


def test_a_request_from_the_kernel_to_another_address_would_be_noticed(game_tab, pupil):
    address = f"http://{pupil.fence}/elsewhere"
    game_tab.run(f"import js\nawait js.fetch({address!r}).catch(lambda error: None)")
    assert pupil.strays.pop() == address


def test_the_coach_the_explorer_and_a_download(game_tab):
    board = game_tab.board
    board.button("Hint").click()
    expect(board.note).to_contain_text("Hint:")
    board.button("Explore").click()
    expect(board.root.locator(".tnb-timeline")).to_be_visible()
    board.painted().button("Back to the game").click()
    expect(board.button("New game")).to_be_visible()
    with game_tab.page.expect_download() as download:
        board.button("Save").click()
    assert list(map(str, tnb.Match.load(download.value.path()).moves)) == game_tab.ask(MOVES)


def test_a_reload_goes_on_with_the_game(game_tab):
    moves = game_tab.ask(MOVES)
    game_tab.page.reload()
    assert game_tab.opened().ask(MOVES) == moves
    game_tab.play_turn()


@pytest.mark.parametrize("game", OTHERS, ids=lambda game: game.name)
def test_each_other_game_is_played_from_the_start_screen(game_tab, host, game):
    board = game_tab.board
    board.button("New game").click()
    card = board.root.locator(".tnb-game", has_text=game.title)
    card.click()
    expect(card).to_have_attribute("aria-pressed", "true")
    board.button("Start").click()
    game_tab.until(f"w.match.game.name == {game.name!r}")
    play_against_the_bot(game_tab)
    expect(game_tab.page).to_have_url(f"{host.url}play/?play={game.name}")  # for a reload


def test_a_lesson_is_kept_even_over_a_forced_reload_and_handed_in(pupil, host, tmp_path):
    tab = pupil.open(host.url)
    tab.page.get_by_role("link", name=f"Learn {FIRST.title}").click()
    tab.opened().board.painted().all_in_view()
    assert tab.ask("type(w.lessons[w.place]).__name__") == "Lesson"
    for step in range(tab.ask("len(w.lesson.solution)")):
        tab.play(f"w.lesson.solution[{step}]")
        tab.until(f"len(w.attempt.moves) > {step}")
    expect(tab.board.note).to_contain_text("Lesson done!")
    tab.until("w.progress.marks[0].done")
    with tab.page.expect_navigation():
        pupil.context.new_cdp_session(tab.page).send("Page.reload", {"ignoreCache": True})
    expect(tab.opened().board.note).to_contain_text("Welcome back!")
    assert tab.ask("w.place") == 1
    tab.board.button("My work").click()
    tab.board.root.get_by_label("Your name").fill("Ann")
    with tab.page.expect_download() as download:
        tab.board.button("Download for my teacher").click()
    download.value.save_as(tmp_path / "ann.json")
    assert list(tnb.collect(tmp_path).query("done").pupil) == ["Ann"]
    tab.page.close()


def test_a_teachers_notebook_has_the_package_its_pack_and_the_same_saves(notebook_tab):
    notebook_tab.board.painted()
    notebook_tab.play_turn()
    notebook_tab.run("from treasures_nb.session.kept_games import kept_games")
    assert notebook_tab.ask("{kept.glance.game.name for kept in kept_games()}") == set(tnb.GAMES)
    notebook_tab.run(f"course = tnb.learn({FIRST.name!r}, pupil='Ann')\ncourse.progress.recall()")
    assert notebook_tab.ask("course.progress.marks[0].done")


def test_a_game_goes_on_when_another_tab_deletes_its_file(game_tab, notebook_tab):
    notebook_tab.run("for kept in kept_games(): kept.path.unlink()")
    game_tab.page.bring_to_front()
    game_tab.play_turn()
    kept = notebook_tab.ask("[list(map(str, tnb.Match.load(k.path).moves)) for k in kept_games()]")
    assert kept == [game_tab.ask(MOVES)]
    game_tab.board.button("New game").click()
    expect(game_tab.board.button("Start")).to_be_visible()
    game_tab.page.close()


def test_the_wheel_installs_with_pip(notebook_tab, host, wheel):
    notebook_tab.run("""import importlib, micropip, os, sys
micropip.uninstall("treasures-nb")
for name in [name for name in sys.modules if name.startswith("treasures_nb")]:
    del sys.modules[name]
importlib.invalidate_caches()""")
    assert not notebook_tab.ask("os.path.exists(tnb.__file__)")
    notebook_tab.run(f"%pip install {host.url}{wheel.name}")
    notebook_tab.run("import treasures_nb as tnb")
    legal = "len(tnb.Match(tnb.Nobeard(2), 1).state.legal_moves())"
    assert notebook_tab.ask(legal) == eval(legal)
    notebook_tab.page.close()


@pytest.mark.parametrize("missing", ["bundle.js", "pyodide.mjs"])
def test_a_game_that_cannot_load_says_so(browser, host, missing):
    host.broken.add(missing)
    with sites.visiting(browser, host, service_workers="block") as visitor:
        page = visitor.open(f"{host.url}play/?play={FIRST.name}").page
        expect(page.locator("#door [role=status]")).to_contain_text("could not be loaded")
        expect(page.get_by_role("button", name="Try again")).to_be_visible()
        if missing == "pyodide.mjs":
            expect(page.get_by_role("alert")).to_contain_text("cannot keep games")
    host.broken.clear()
    assert visitor.strays == []
