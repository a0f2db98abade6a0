"""Lines that stay until they are settled, unlike the board's note, which a click clears."""

from collections.abc import Callable, MutableMapping

from treasures_nb.scene.svg import escape
from treasures_nb.session.kept_games import KeptGame
from treasures_nb.session.session import Session
from treasures_nb.ui.controls import Tone, callout, link
from treasures_nb.ui.pane import Pane


class Notices:
    """At most one line on each topic."""

    def __init__(self, actions: MutableMapping[str, Callable[..., object]]) -> None:
        self.pane = Pane("tnb-notices", is_announced=True)
        self._lines: dict[str, str] = {}
        self._actions = actions
        actions["dismiss"] = self.drop

    def post(self, topic: str, words: str, tone: Tone = "plain") -> None:
        """`words` are HTML. Empty ones take the line away."""
        self._lines[topic] = callout(words, tone)
        self.pane.value = "".join(self._lines.values())

    def drop(self, topic: str) -> None:
        self.post(topic, "")

    def clear(self) -> None:
        self._lines.clear()
        self.pane.value = ""

    def tell_of_saving(self, session: Session) -> None:
        self._actions["fork is known"] = session.acknowledge_fork
        trouble = forked = ""
        if session.save_trouble:
            cause = escape(session.save_trouble)
            trouble = f"This game is not saved automatically: {cause}. Save downloads it."
        if session.has_forked:
            forked = (
                "This game was also played on in another tab or notebook. Both lines are kept, "
                f"and the start screen lists them. {link('OK', 'fork is known')}"
            )
        self.post("saving", trouble, "bad")
        self.post("fork", forked)


def dismissal(topic: str, words: str = "OK") -> str:
    return link(words, "dismiss", topic)


def when_saved(kept: KeptGame) -> str:
    return f"{kept.saved.day} {kept.saved:%b %Y, %H:%M}"
