"""The start screen's list of unfinished tables, and the way to make one."""

from collections.abc import Sequence

from treasures_nb.core.errors import UsageError
from treasures_nb.core.model.game import Game
from treasures_nb.scene.svg import escape
from treasures_nb.session.seating import Player
from treasures_nb.session.shared import hosting
from treasures_nb.session.shared.codes import table_name_in
from treasures_nb.session.shared.hosting import HostedTable
from treasures_nb.ui.controls import link, named
from treasures_nb.ui.invite.invitations import Invitations
from treasures_nb.ui.invite.links import Links
from treasures_nb.ui.pane import Pane, row_button
from treasures_nb.ui.screen import Screen

_FOLDER = "."
_TITLE = "On several screens"


class TableList:
    """A page names a table only by its name in this list, never by a path."""

    def __init__(self, screen: Screen, links: Links) -> None:
        self.pane = Pane("tnb-kept tnb-tables")
        self._screen, self._links = screen, links
        self._listed: dict[str, HostedTable] = {}
        self._doomed = ""  # the table whose Remove waits to be confirmed
        screen.actions |= {
            "table links": self._invite,
            "ask to remove": self._ask_to_remove,
            "remove table": self._remove,
        }

    def host(self, game: Game, players: Sequence[Player], seed: int) -> None:
        if not any(isinstance(player, str) for player in players):
            raise UsageError("Set at least one seat to Person. Start lets you watch bots play.")
        self._invite(table_name_in(hosting.host(game, players, seed, _FOLDER).onlookers))

    def show(self) -> None:
        self._listed = {one.table.home.name: one for one in hosting.unfinished_tables(_FOLDER)}
        if not self._listed:
            self.pane.value = ""
            return
        heads = "".join(f"<th>{head}</th>" for head in ("Seats", "Last played", "Table"))
        self.pane.value = (
            f'<div class="tnb-kept-games"><table aria-label="{_TITLE}"><thead><tr>'
            f"<th>{_TITLE} ({len(self._listed)})</th>{heads}<td></td></tr></thead>"
            f"<tbody>{''.join(map(self._row, self._listed))}</tbody></table></div>"
        )

    def _row(self, name: str) -> str:
        hosted = self._listed[name]
        if match := hosted.match:
            what = [escape(match.game.title), ", ".join(map(named, match.names))]
        else:
            what = ["Cannot be opened", escape(hosted.problem)]
        when = f"{hosted.changed.day} {hosted.changed:%b %Y, %H:%M}"
        cells = (*what, when, name, self._choices(name))
        return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"

    def _choices(self, name: str) -> str:
        if name == self._doomed:
            # Keep it comes last, where Remove was, so that a double click removes nothing.
            return link("Remove for everyone", "remove table", name) + link(
                "Keep it", "ask to remove", ""
            )
        choices = {"Links": "table links"} if self._listed[name].match else {}
        return "".join(
            row_button(words, "tnb-link", action, name, more=f'aria-label="{words}: table {name}"')
            for words, action in (choices | {"Remove": "ask to remove"}).items()
        )

    def _invite(self, name: str) -> None:
        self.show()  # it may have ended or gone since it was listed
        hosted = self._listed.get(name)
        if hosted is None or hosted.match is None:
            raise UsageError("That game is over, or its table has been removed.")
        self._screen.visit(Invitations(hosted.table, hosted.match, self._links), "Start screen")

    def _ask_to_remove(self, name: str) -> None:
        self._doomed = name
        self.show()

    def _remove(self, name: str) -> None:
        if name == self._doomed and name in self._listed:
            self._listed[name].table.delete()
        self._ask_to_remove("")
