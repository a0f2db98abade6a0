"""The start screen's list of kept games."""

from collections.abc import Callable, Sequence

from treasures_nb.core.errors import UsageError
from treasures_nb.core.model.game import Game
from treasures_nb.core.words import counted
from treasures_nb.scene.svg import escape
from treasures_nb.session import kept_games
from treasures_nb.session.kept_games import KeptGame
from treasures_nb.session.session import Session
from treasures_nb.session.stores import StoreError
from treasures_nb.ui.controls import callout, link, named
from treasures_nb.ui.notices import when_saved
from treasures_nb.ui.pane import Pane, row_button
from treasures_nb.ui.screen import Screen


class KeptList:
    """Unfinished games come first. Practice boards are listed apart, and only when asked for."""

    def __init__(
        self,
        screen: Screen,
        games: Sequence[type[Game]],
        resume: Callable[[Session], None],
        explore: Callable[[Session], None],
    ) -> None:
        self.pane = Pane("tnb-kept")
        self._games = games
        self._listed: dict[str, KeptGame] = {}
        self._doomed = ""  # the file whose Delete waits to be confirmed
        self._shows_practice = False
        screen.actions |= {
            "resume kept": lambda name: resume(self._session(name)),
            "explore kept": lambda name: explore(self._session(name)),
            "ask to delete": self._ask_to_delete,
            "delete kept": self._delete,
            "practice boards": self._toggle_practice,
        }

    def show(self) -> None:
        try:
            found = kept_games.kept_games()
        except StoreError as error:
            self.pane.value = callout(f"No kept games are listed: {escape(str(error))}.", "bad")
            return
        ours = [one for one in found if not one.glance or type(one.glance.game) in self._games]
        ours.sort(key=lambda one: not one.is_unfinished)
        self._listed = {one.path.name: one for one in ours}
        self.pane.value = self._table("Kept games", [one for one in ours if not one.is_practice])
        if practice := [one for one in ours if one.is_practice]:
            verb = "Hide" if self._shows_practice else "Show"
            toggle = link(f"{verb} {counted(len(practice), 'practice board')}", "practice boards")
            table = self._table("Practice boards", practice) if self._shows_practice else ""
            self.pane.value += f"<p>{toggle}</p>{table}"

    def _table(self, title: str, games: Sequence[KeptGame]) -> str:
        if not games:
            return ""
        heads = "".join(f"<th>{head}</th>" for head in ("Seats", "Saved", "Turn"))
        return (
            f'<div class="tnb-kept-games"><table aria-label="{title}"><thead><tr>'
            f"<th>{title} ({len(games)})</th>{heads}<td></td></tr></thead>"
            f"<tbody>{''.join(map(self._row, games))}</tbody></table></div>"
        )

    def _row(self, kept: KeptGame) -> str:
        match = kept.glance
        if match is None:
            cells = ["Cannot be opened", escape(kept.problem), when_saved(kept), ""]
        else:
            seats = ", ".join(map(named, match.names))
            turn = str(kept.turn) if kept.is_unfinished else "finished"
            cells = [escape(match.game.title), seats, when_saved(kept), turn]
        return f"<tr>{''.join(f'<td>{cell}</td>' for cell in (*cells, self._choices(kept)))}</tr>"

    def _choices(self, kept: KeptGame) -> str:
        name = kept.path.name
        if name == self._doomed:
            # Keep it comes last, where Delete was, so that a double click deletes nothing.
            return link("Delete for good", "delete kept", name) + link(
                "Keep it", "ask to delete", ""
            )
        title = escape(kept.glance.game.title) if kept.glance else "this file"
        choices = {"Delete": "ask to delete"}
        if kept.glance:
            choices = {"Explore": "explore kept"} | choices
        if kept.is_unfinished:
            choices = {"Resume": "resume kept"} | choices
        return "".join(
            row_button(words, "tnb-link", action, name, more=f'aria-label="{words} {title}"')
            for words, action in choices.items()
        )

    def _session(self, name: str) -> Session:
        kept = self._listed.get(name)
        self.show()  # another notebook may have deleted it
        if kept is None or name not in self._listed:
            raise UsageError("That game has been deleted.")
        return Session.resume(kept.path)

    def _ask_to_delete(self, name: str) -> None:
        self._doomed = name
        self.show()

    def _delete(self, name: str) -> None:
        if name == self._doomed and name in self._listed:
            kept_games.delete(self._listed[name])
        self._ask_to_delete("")

    def _toggle_practice(self) -> None:
        self._shows_practice = not self._shows_practice
        self.show()
