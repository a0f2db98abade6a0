"""Whole games in the app, with each person in a browser of their own."""

import re
from html import unescape

import psutil
import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.app_pages import APP, Rehearsal, SeatOnPage, kernels, link
from tools.browser import TABLET, eventually
from tools.servers import LAN_NAME, serving
from treasures_nb.session.shared.hosting import find_seat
from treasures_nb.session.shared.shared_session import SharedSession

pytestmark = [pytest.mark.browser, pytest.mark.slow]

NAMES = ["Ann", "Bo"]
STILL = {"reduced_motion": "reduce"}
# With seeds that end them soon, and that are too long to turn up in a frame by chance.
GAMES = {
    "nobeard": (tnb.Nobeard(2), 987654331),
    "keepsakes": (tnb.Keepsakes(2, keepsakes=1), 987654321),
}


@pytest.fixture
def open_link(browser):
    seats = []

    def opened(address, **context):
        seats.append(SeatOnPage.open(browser, address, **STILL, **context))
        return seats[-1]

    yield opened
    for seat in seats:
        seat.page.context.close()


def make_move(screens, seat, points):
    """On the screen of that seat. Waits until all screens show it."""
    stamps = [screen.stamp for screen in screens]
    for point in points:
        screens[seat].finish_film()
        screens[seat].click(point)
    for screen, stamp in zip(screens, stamps, strict=True):
        screen.await_another_position(stamp)


def secrets_now(match, seat):
    """What that seat is told, of the position and in the story, and the other seat is not."""

    def told(viewer):
        lines = match.state.view(viewer).text(match.names).splitlines()
        return {*lines, *(event.text for event in match.log(viewer))}

    return {words for words in told(seat) - told(1 - seat) if NAMES[seat] in words}


def received(screen):
    """All that the page has been sent, as it came and with its markup taken out."""
    raw = screen.html + b"\n".join(screen.frames).decode(errors="replace")
    return raw + unescape(re.sub(r"<[^<>]*>", "", raw))


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_outlasts_a_killed_kernel_and_tells_no_secret(open_link, tmp_path, name):
    game, seed = GAMES[name]
    rehearsal = Rehearsal(game, NAMES, seed, tmp_path / "rehearsal")
    match, secrets, moves = rehearsal.match, [set(), set()], 0
    with serving(tmp_path, APP) as server:
        codes = tnb.host(game, NAMES, seed, server.folder)
        links = [link(server, codes[0]), link(server, codes[1]).replace("127.0.0.1", LAN_NAME)]
        screens = [open_link(address).painted() for address in links]
        assert not screens[1].page.evaluate("isSecureContext")
        while not match.state.is_over:
            for seat in range(2):
                secrets[seat] |= secrets_now(match, seat)
            seat, points = rehearsal.next_move()
            if (moves := moves + 1) == 6:
                old = screens[seat].kernel_id
                (process,) = kernels(server, old)
                psutil.Process(process).kill()
                screens[seat].await_another_kernel(old)
            if match.state.is_over:  # the move that shows all is still to be made on the pages
                heard = [received(screen) for screen in screens]
            make_move(screens, seat, points)

        for screen in screens:
            expect(screen.button("Review")).to_be_visible()
        screens[1].button("Review").click()
        expect(screens[1].button("Back to the game")).to_be_visible()
        assert SharedSession(*find_seat(codes[0], server.folder)).match.state == match.state
        eventually(lambda: len(kernels(server)) == 2, "a kernel for each page")
    rehearsal.close()

    assert moves > 6
    for seat in range(2):
        assert len(secrets[seat]) > 5
        assert {words for words in secrets[seat] if words in heard[1 - seat]} == set()
        # The control: the same search finds every one of them in their owner's frames.
        assert {words for words in secrets[seat] if words in heard[seat]} == secrets[seat]
        for secret in (str(seed), server.token, codes[1 - seat], codes.onlookers):
            assert secret not in heard[seat]
    assert "Traceback" not in (tmp_path / "server.log").read_text()


def test_the_host_invites_and_all_come_back_after_a_restart(open_link, tmp_path):
    game, seed = GAMES["nobeard"]
    rehearsal = Rehearsal(game, NAMES, seed, tmp_path / "rehearsal")
    with serving(tmp_path, APP) as server:
        host = open_link(server.url(), permissions=["clipboard-read", "clipboard-write"])
        host.root.get_by_role("button", name="Nobeard").click()
        expect(host.root.get_by_role("button", name="Nobeard", pressed=True)).to_be_visible()
        host.root.get_by_label("Seat 2").select_option("Person")
        for seat, name in enumerate(NAMES):
            host.root.get_by_label("Name").nth(seat).fill(name)
        host.root.get_by_label("Seed").fill(str(seed))
        host.all_in_view().button("Play on several screens").click()
        expect(host.root).to_contain_text("These links work on this computer only.")

        host.button("Copy link: Onlookers").click()
        expect(host.note).to_contain_text("link is copied")
        television = open_link(host.page.evaluate("navigator.clipboard.readText()"))
        host.button("Show link: Bo").press("Enter")
        code = host.root.get_by_role("img", name="QR code")
        expect(code).to_be_in_viewport(ratio=1)
        expect(host.root.locator(".tnb-invitation")).to_be_in_viewport(ratio=1)
        bo = open_link(host.root.locator(".tnb-copyable").inner_text(), viewport=TABLET)
        expect(code).to_be_hidden()
        with host.page.context.expect_page() as tab:
            host.root.get_by_role("link", name="Sit here: Ann").click()
        ann = SeatOnPage(tab.value)

        screens = [screen.painted() for screen in (ann, bo, television)]
        make_move(screens, *rehearsal.next_move())
        expect(television.root.locator(".tnb-news")).to_contain_text("Ann")
        before = [screen.kernel_id for screen in screens]
    expect(bo.page.get_by_role("alert")).to_contain_text("cannot be reached")

    with serving(tmp_path, APP, again=server):
        for screen, old in zip(screens, before, strict=True):
            screen.await_another_kernel(old)
        make_move(screens, *rehearsal.next_move())
        hands = secrets_now(rehearsal.match, 0) | secrets_now(rehearsal.match, 1)
        watched = received(television)
        assert "Bo lays " in watched
        assert [words for words in hands if words in watched] == []

        # The host comes back on a cookie, since the token is new.
        host.root.get_by_role("button", name="Remove: table").click()
        host.all_in_view().button("Remove for everyone").click()
        expect(bo.notices).to_contain_text("deleted")
        bo.page.reload()
        expect(bo.page.get_by_role("heading")).to_have_text("This link opens no game")
    rehearsal.close()
