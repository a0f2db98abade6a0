"""What a guest, a stranger and the host can reach, by ordinary requests to a running app."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from websocket import ABNF, WebSocketBadStatusException

import treasures_nb as tnb
from tools.app_pages import APP, LightPage, channels, client, kernels, link
from tools.browser import eventually
from tools.servers import serving
from treasures_nb.session.shared.hosting import find_seat

pytestmark = pytest.mark.slow

PRIVATE = "words that no page may read"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("app"), APP, ["--debug"]) as server:
        for name in ("private.png", "private.toml", "private.json"):
            (server.folder / name).write_text(f"{PRIVATE!r} = {PRIVATE}")
        yield server


@pytest.fixture(scope="module")
def codes(app):
    return tnb.host("nobeard", ["Ann", "Bo"], folder=app.folder)


@pytest.fixture(scope="module")
def host(app):
    return LightPage(app, app.url()).connect().show()


@pytest.fixture(scope="module")
def ann(app, codes):
    # None of this may choose the template, or reach the kernel as code.
    query = quote("');open('ran','w');('")
    address = f"{link(app, codes[0])}?template=../..&theme={query}&seat={query}"
    return LightPage(app, address).connect().show()


@pytest.fixture(scope="module")
def bo(app, codes, host):
    """In the host's own browser, and typed by hand."""
    return LightPage(app, link(app, codes[1].upper() + "/"), host.session).connect().show()


def answers(app, session, kernel_id):
    """To a look at a kernel, a socket to it, and both ways to end it."""
    kernel, xsrf = f"{app.root}/api/kernels/{kernel_id}", session.cookies.get("_xsrf", "")
    with pytest.raises(WebSocketBadStatusException) as refusal:
        channels(app, session, kernel_id)
    assert app.token.encode() not in (refusal.value.resp_body or b"")
    return [
        session.get(kernel).status_code,
        refusal.value.status_code,
        session.delete(kernel, headers={"X-XSRFToken": xsrf}).status_code,
        session.post(f"{app.root}/voila/api/shutdown/{kernel_id}", {"_xsrf": xsrf}).status_code,
    ]


def is_answering(page):
    asked = page.send("kernel_info_request", {})
    return page.wait_for(lambda message: message["parent_header"].get("msg_id") == asked)


def test_a_link_opens_a_seat_and_no_start_screen(app, host, ann, bo):
    def buttons(page):
        return {state.get("description") for state in page.widgets.values()}

    assert {"Start", "Play on several screens"} <= buttons(host)
    for guest in (ann, bo):
        assert "Undo" in buttons(guest)
        assert not buttons(guest) & {"Start", "New game", "Open", "Save", "Explore"}
    assert not (app.folder / "ran").exists()


def test_a_link_earns_neither_the_token_nor_the_hosts_cookie(app, codes, host, ann):
    assert {one.name for one in ann.session.cookies} == {"_xsrf", "treasures-browser"}
    before = kernels(app)
    for path in ("", f"?token={codes[0]}", "login", "logout", "api/kernels", "voila/api/themes/no"):
        answer = ann.session.get(f"{app.root}/{path}")
        assert app.token not in answer.text + str(answer.headers)
        assert "kernelId" not in answer.text
    assert "/login" in ann.session.get(app.root).url
    assert app.token not in ann.response.text + json.dumps(ann.widgets)
    assert kernels(app) == before


def test_no_page_reaches_the_kernel_of_another_browser(app, host, ann, bo):
    for session, other in [
        (ann.session, host),
        (ann.session, bo),
        (host.session, ann),
        (client(), ann),
        (client(), host),
    ]:
        assert answers(app, session, other.kernel_id) == [403] * 4
    for page in (host, ann, bo):
        assert page.session.get(f"{app.root}/api/kernels/{page.kernel_id}").ok
        assert is_answering(page)
        assert page.session.get(f"{app.root}/api/kernels").status_code == 404


def test_another_site_cannot_use_a_guests_cookie(app, ann):
    with pytest.raises(WebSocketBadStatusException):
        channels(app, ann.session, ann.kernel_id, origin="http://elsewhere.invalid")
    assert ann.session.post(f"{app.root}/voila/api/shutdown/{ann.kernel_id}").status_code == 403


@pytest.mark.parametrize(
    ("protocols", "count"),
    [
        (None, (1000).to_bytes(4)),
        (["v1.kernel.websocket.jupyter.org"], (1000).to_bytes(8, "little")),
    ],
)
def test_a_garbled_frame_closes_its_own_socket(app, ann, protocols, count):
    socket = channels(app, ann.session, ann.kernel_id, protocols=protocols)
    socket.send_binary(count)
    while (frame := socket.recv_frame()).opcode != ABNF.OPCODE_CLOSE:
        pass
    assert int.from_bytes(frame.data[:2]) == 1007
    assert is_answering(ann)


def test_a_wrong_code_gets_a_sentence_and_no_kernel(app, codes, host):
    removed = tnb.host("nobeard", ["Ann", "Bo"], folder=app.folder)[0]
    find_seat(removed, app.folder)[0].delete()
    near = codes[0][:-1] + ("1" if codes[0].endswith("0") else "0")
    before = kernels(app)
    for code in (near, removed, codes[0][:-1], codes[0][:4], "", "..%2F..", "%00", "x" * 5000):
        for session in (stranger := client(), host.session):
            answer = session.get(link(app, code))
            assert (answer.status_code, answer.history) == (404, [])
            assert "This link opens no game" in answer.text
        assert not stranger.cookies
    assert kernels(app) == before


def test_a_damaged_table_is_named_and_starts_no_kernel(app):
    code = tnb.host("nobeard", ["Ann", "Bo"], folder=app.folder)[0]
    find_seat(code, app.folder)[0].file.write_text("scribble" * 100)
    before, answer = kernels(app), client().get(link(app, code))
    assert (answer.status_code, kernels(app)) == (503, before)
    assert "damaged" in answer.text
    assert str(app.folder) not in answer.text


@pytest.mark.parametrize("who", ["host", "ann"])
def test_no_page_runs_code(app, who, request):
    page = request.getfixturevalue(who)
    code = f"open({str(app.folder / 'ran')!r}, 'w')"
    refused = {
        "execute_request": {"code": code, "silent": False},
        "complete_request": {"code": "open('priv", "cursor_pos": 10},
        "inspect_request": {"code": "os", "cursor_pos": 2, "detail_level": 1},
        "history_request": {"hist_access_type": "tail", "n": 9, "output": False, "raw": True},
        "debug_request": {"type": "request", "seq": 1, "command": "debugInfo"},
        "create_subshell_request": {},
        "shutdown_request": {"restart": True},
    }
    heard = set()
    for channel in ("shell", "control"):
        for kind, content in refused.items():
            page.send(kind, content, channel)
        last = page.send("kernel_info_request", {}, channel)  # they are answered in turn
        while (message := page.receive())["parent_header"].get("msg_id") != last:
            heard.add(message["parent_header"].get("msg_type"))
    assert not heard & set(refused)
    assert not (app.folder / "ran").exists()


@pytest.mark.parametrize("who", ["host", "ann"])
def test_no_page_fetches_a_file(app, who, request):
    session = request.getfixturevalue(who).session
    whole = str(app.folder / "private.png")
    climbing = quote("../" * 20 + whole.lstrip("/"), safe="")
    places = ["", "files/", "voila/files/", "api/contents/", "voila/api/contents/", "voila/render/"]
    places += ["voila/static/", "voila/templates/lab/static/", "voila/labextensions/"]
    for place in [*places, "voila/api/themes/"]:
        for name in ("private.png", "Treasures.ipynb", climbing, quote(whole, safe="")):
            answer = session.get(f"{app.root}/{place}{name}")
            assert not answer.ok, answer.url
            assert PRIVATE not in answer.text
    assert session.get(f"{app.root}/voila/static/voila.js").ok


def test_the_start_screen_takes_no_path_from_a_message(app, host):
    outside = app.folder / "outside.json"
    tnb.Match(tnb.Nobeard(), 1, seats=["Outsider", "Bo"]).save(outside)
    (app.folder / "outside").mkdir()
    for path in (outside, Path("../outside.json"), app.folder / "private.json", "../../outside"):
        for action in ("resume kept", "explore kept", "table links", "choose game"):
            host.tell(on="action", action=[action, str(path)])
        for action in ("ask to delete", "delete kept", "ask to remove", "remove table"):
            host.tell(on="action", action=[action, str(path)])
    last, heard = host.send("kernel_info_request", {}), ""
    while (message := host.receive())["parent_header"].get("msg_id") != last:
        heard += str(message)
    assert "That game has been deleted" in heard
    assert not re.search(f"Outsider|{PRIVATE}", heard)
    assert outside.exists()
    assert (app.folder / "outside").exists()


def test_codes_stay_out_of_the_log_and_of_referrers(app, codes, ann, bo):
    for path in ("jion/", "join//", "api/kernels/none/", "?seat=", "voila/static/none?"):
        client().get(f"{app.root}/{path}{codes[0]}")
    client().post(link(app, codes[0]))
    client().head(link(app, codes[0]))  # as a chat does, to show a preview
    assert ann.response.headers["Referrer-Policy"] == "origin"
    log = (app.folder.parent / "server.log").read_text().lower()
    assert "404 from nopage" in log
    assert [code for code in codes.values() if code[5:] in log] == []


def test_a_page_that_is_left_while_it_loads_leaves_no_kernel(app, codes):
    before = kernels(app)
    loading = client().get(link(app, codes.onlookers), stream=True)
    assert len(kernels(app) - before) == 1
    loading.close()
    eventually(lambda: kernels(app) == before, "its kernel to end")


def test_the_limit_is_told_and_keeps_a_page_for_the_host(tmp_path):
    with serving(tmp_path, APP, ["--pages", "2"]) as app:
        codes = tnb.host("nobeard", ["Ann", "Bo"], folder=app.folder)
        ann = LightPage(app, link(app, codes[0])).connect()
        for _ in range(5):
            refusal = client().get(link(app, codes[1]))
            assert refusal.status_code == 503
        assert "holds 2 pages at once" in refusal.text
        LightPage(app, app.url()).connect()
        assert client().get(app.url()).status_code == 503
        assert len(kernels(app)) == 2

        ann.socket.close()  # a page that has lost its connection gives way
        eventually(lambda: client().get(link(app, codes[1])).ok, "a place")
        eventually(lambda: not kernels(app, ann.kernel_id), "the lost page's kernel to end")
        assert len(kernels(app)) == 2
