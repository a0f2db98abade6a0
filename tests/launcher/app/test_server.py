"""The app's settings. It never listens here, and the computer's interfaces are made up."""

import os
import signal
import socket
from types import SimpleNamespace

import psutil
import pytest

from treasures_nb import launcher
from treasures_nb.launcher.app import network, restarts
from treasures_nb.launcher.app.server import App

HOME = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}


@pytest.fixture
def interfaces(monkeypatch):
    def have(addresses, down=()):
        entries = {
            name: [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=address),
            ]
            for name, address in addresses.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    have(HOME)
    return have


@pytest.fixture
def start(tmp_path, monkeypatch, interfaces):
    """Runs the command up to where it would listen, and returns the app."""
    monkeypatch.chdir(tmp_path)
    for name in ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.delenv("JUPYTER_TOKEN", raising=False)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    ready = []
    monkeypatch.setattr(App, "listen", lambda app: ready.append(app))

    def run(*flags):
        App.clear_instance()
        launcher.main(["games", "--app", *flags, f"--Voila.connection_dir_root={tmp_path}"])
        return ready.pop()

    yield run
    App.clear_instance()
    assert not ready


def test_without_the_flag_only_this_computer_is_served(start):
    app = start()
    assert (app.ip, app.links().shared) == ("127.0.0.1", ["http://127.0.0.1:8866/join/"])
    assert app.links().reach == "this computer"
    assert "Only this computer" in app.reach()


def test_with_the_flag_it_says_who_can_reach_it(start):
    app = start("--network", "--port", "9000")
    assert (app.ip, app.links().reach) == ("0.0.0.0", "network")
    assert app.links().shared == ["http://192.168.1.20:9000/join/", "http://172.17.0.1:9000/join/"]
    assert "Every device" in app.reach()
    assert "http://192.168.1.20:9000/" in app.reach()
    token = app.identity_provider.token
    assert len(token) >= 32
    assert app.display_url == f"http://127.0.0.1:9000/?token={token}"
    assert token not in app.reach() + str(app.links())


def test_the_links_follow_the_computer_off_the_network(start, interfaces):
    app = start("--network")
    interfaces(HOME, down=["wlan0", "docker0"])
    assert app.links() == (["http://127.0.0.1:8866/join/"], "/join/", "no network found")


@pytest.mark.parametrize(
    ("flags", "root"),
    [
        ("--Voila.ip=10.0.0.5", "http://10.0.0.5:8866/"),
        ("--base_url=/games/", "http://192.168.1.20:8866/games/"),
        ("--Voila.custom_display_url=https://games.invalid/", "https://games.invalid/"),
    ],
)
def test_the_links_follow_the_servers_own_flags(start, flags, root):
    assert start("--network", flags).links().shared[0] == f"{root}join/"


@pytest.mark.parametrize(
    "flag", ["--token=", "--Voila.token=", "--Voila.auto_token=False", "--App.auto_token=False"]
)
def test_on_the_network_no_flag_switches_the_token_off(start, flag):
    with pytest.raises(SystemExit, match="the token stays on"):
        start("--network", flag)


def test_nor_does_a_file_of_settings(start, tmp_path):
    (tmp_path / "voila.json").write_text('{"Voila": {"token": ""}}')
    with pytest.raises(SystemExit, match="the token stays on"):
        start("--network")


def test_no_flag_takes_the_guards_away(start):
    app = start(
        "--Voila.identity_provider_class=jupyter_server.auth.IdentityProvider",
        "--Voila.authorizer_class=jupyter_server.auth.AllowAllAuthorizer",
        "--progressive_rendering=True",
    )
    guards = [type(one).__name__ for one in (app.identity_provider, app.authorizer)]
    assert guards == ["HostOrGuest", "OwnKernelOnly"]
    assert not app.voila_configuration.progressive_rendering


@pytest.mark.parametrize("address", ["0.0.0.0", "", "::", "192.168.1.20"])
def test_no_other_flag_opens_it_to_the_network(start, address):
    with pytest.raises(SystemExit, match="add --network"):
        start(f"--Voila.ip={address}")


def test_a_home_network_comes_before_tunnels_and_containers(interfaces):
    interfaces(
        {
            "vEthernet (WSL)": "192.168.80.1",
            "tun0": "10.8.0.2",
            "en5": "169.254.3.3",
            "eth1": "192.168.9.9",
            "Wi-Fi": "10.0.0.5",
            "lo": "127.0.0.1",
        },
        down=["eth1"],
    )
    assert network.own_addresses() == ["10.0.0.5", "192.168.80.1", "10.8.0.2", "169.254.3.3"]


def test_a_restart_keeps_the_port_and_the_hosts_cookie(start, tmp_path):
    first = start("--port=9000")
    first.announce(wanted_port=9000)
    second = start()
    assert (second.port, second.cookie_secret) == (9000, first.cookie_secret)
    assert second.identity_provider.token != first.identity_provider.token
    assert restarts.cookie_secret(tmp_path / "other") != first.cookie_secret
    assert list((tmp_path / "games").iterdir()) == []
    if os.name == "posix":
        assert {one.stat().st_mode & 0o077 for one in tmp_path.glob("*RUNTIME*/*")} == {0}


def test_a_port_that_is_taken_is_told_of_and_tried_again(start, capsys):
    start("--port=9000").announce(wanted_port=9000)
    second = start()
    second.port = 9001
    second.announce(wanted_port=9000)
    assert "port 9001, and links from before have 9000" in capsys.readouterr().out
    assert start().port == 9000
