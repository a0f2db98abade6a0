"""The news and the names in a laptop's window."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from treasures_nb.session.seating import assign_seats
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.story.headlines import headlines

pytestmark = [pytest.mark.browser, pytest.mark.slow]

CUT_NAMES = """(root) => [...root.querySelectorAll(".tnb-name")]
  .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""
LINES_WITH_ROOM_TO_GROW = """(news) => [...news.querySelectorAll(".tnb-line:not(.tnb-spare)")]
  .filter((line) => {
    const both = [line, line.nextElementSibling];
    if (!both[1]) return false;
    both.forEach((one) => one.classList.toggle("tnb-spare"));
    const fits = news.scrollHeight <= news.clientHeight + 1;
    both.forEach((one) => one.classList.toggle("tnb-spare"));
    return fits;
  }).map((line) => line.textContent)"""


def wordiest_moment(name, lab):
    """Saves the fullest table's game where the person has the most to read. Gives those lines."""
    game = tnb.GAMES[name]
    seats, _ = assign_seats(["Player 1", *[tnb.greedy_bot] * (game.player_counts[-1] - 1)])
    match, moments = tnb.Match(game(len(seats)), 1, seats=seats), []
    while not match.state.is_over and match.step.depth < 250:
        if match.state.to_move == 0:
            lines = headlines(match.game.board.news(setting_for(match, 0)), 0, match.names)
            moments.append((sum(len(line.brief) for line in lines), match.step, lines))
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    _, step, lines = max(moments, key=lambda moment: moment[0])
    match.go_to(step)
    match.save(lab.server.folder / "news.json")
    return lines


@pytest.mark.parametrize("name", tnb.GAMES)
def test_the_wordiest_news_of_a_full_table_shows_without_scrolling(lab, name):
    lines = wordiest_moment(name, lab)
    news = lab.run('tnb.play("news.json")').painted().root.locator(".tnb-news")
    expect(news.locator(".tnb-line:visible")).to_have_count(len(lines))
    lab.page.wait_for_function(
        "(news) => news.scrollHeight <= news.clientHeight + 1", arg=news.element_handle()
    )
    assert news.evaluate(LINES_WITH_ROOM_TO_GROW) == []
    face = "(line) => getComputedStyle(line, '::before').backgroundImage"
    faces = [one.evaluate(face) for one in news.locator(".tnb-opens:visible").all()]
    assert len(set(faces)) == len({line.seat for line in lines} - {None}) > 1
    assert all(one.startswith('url("data:image/svg+xml') for one in faces)


def test_the_explorer_cuts_no_default_name(lab):
    wordiest_moment("nobeard", lab)
    board = lab.run('tnb.explore("news.json", reveal=True)').painted()
    expect(board.root.locator(".tnb-legend .tnb-name")).to_have_count(6)
    board.root.get_by_role("tab", name="Edit").click()
    expect(board.root.locator(".tnb-seat .tnb-name").first).to_be_visible()
    assert board.root.evaluate(CUT_NAMES) == []
