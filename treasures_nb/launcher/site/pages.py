"""The site's own two pages: the front page, and the one that shows a game and no code."""

import json
import re
from pathlib import Path
from string import Template
from urllib.parse import quote

from treasures_nb.core.model.game import Game
from treasures_nb.core.registry import GAMES
from treasures_nb.core.words import players_text
from treasures_nb.launcher.site.contents import Contents, is_notebook
from treasures_nb.scene.icons import CHEST, icon
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape, to_svg
from treasures_nb.ui.start.gallery import small_picture

_TEMPLATES = Path(__file__).with_name("templates")
_HEADING = re.compile(r"^#{1,3} +(.+?)[ #]*$", re.MULTILINE)


def write(site: Path, contents: Contents) -> None:
    pictures = site / "pictures"
    pictures.mkdir()
    _write(pictures / "chest.svg", _chest())
    for game in GAMES.values():
        _write(pictures / f"{game.name}.svg", small_picture(game))
    notebooks = sorted(filter(is_notebook, contents.files))
    own = [name for name in notebooks if name in contents.own]
    ours = [name for name in notebooks if name not in own]
    front = _filled(
        "front.html",
        style=_template("front.css"),
        games="".join(map(_card, GAMES.values())),
        own=_shelf("Notebooks for this class", own, contents),
        ours=_shelf("Notebooks: look inside, write a bot, ask a question", ours, contents),
        credits=" ".join(
            f"<b>{escape(game.title)}:</b> {escape(game.credit)}" for game in GAMES.values()
        ),
    )
    _write(site / "index.html", front)
    play = _filled(
        "play.html",
        style=_template("play.css"),
        script=_template("play.js"),
        titles=escape(json.dumps({game.name: game.title for game in GAMES.values()})),
        version=_stock_version(site / "play" / "index.html"),
    )
    _write(site / "play" / "index.html", play)


def _card(game: type[Game]) -> str:
    return _filled(
        "game.html",
        name=game.name,
        title=escape(game.title),
        tagline=escape(game.tagline),
        players=players_text(game.player_counts),
    )


def _shelf(heading: str, names: list[str], contents: Contents) -> str:
    links = "".join(
        f'<li><a href="lab/index.html?path={quote(name)}">'
        f"{escape(_title(name, contents.files[name]))}</a></li>"
        for name in names
    )
    return f'<section class="shelf"><h2>{heading}</h2><ul>{links}</ul></section>' if names else ""


def _title(name: str, notebook: bytes) -> str:
    """Its first heading, or else its name."""
    for cell in json.loads(notebook)["cells"]:
        if cell["cell_type"] == "markdown" and (found := _HEADING.search(cell["source"])):
            return found[1]
    return name.rpartition(".")[0]


def _chest() -> str:
    return to_svg(Scene((), (icon(CHEST, 12, 12),), width=24, height=24))


def _stock_version(page: Path) -> str:
    """What JupyterLite adds to its scripts' addresses, so that no browser keeps old ones."""
    return str(re.findall(r"bundle\.js\?_=(\w+)", page.read_text(encoding="utf-8"))[0])


def _filled(template: str, /, **values: str) -> str:
    return Template(_template(template)).substitute(values)


def _template(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
