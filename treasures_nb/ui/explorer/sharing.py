"""The buttons that download something: the save, a picture, a replay."""

from treasures_nb.scene.svg import to_svg
from treasures_nb.ui.explorer.desk import Desk
from treasures_nb.ui.explorer.replay import replay_pages
from treasures_nb.ui.explorer.worker import Worker


class Sharing:
    """A picture and a replay show what the chosen eyes see. A save holds everything."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._name = desk.match.game.name  # the seed would tell the cards to come
        self.worker = Worker(desk.screen)
        button = desk.screen.button
        self.buttons = (
            button("Save", self._save, "Download this game with its variations and comments"),
            button("Picture", self._picture, "Download this position as SVG"),
            button("Replay", self._replay, "Download this line as a page for any browser"),
        )

    def _save(self) -> None:
        match, bridge = self._desk.match, self._desk.screen.bridge
        self._desk.once_revealed(
            "A save holds",
            lambda: bridge.download(f"{self._name}_{match.seed}.json", match.to_json()),
        )

    def _picture(self) -> None:
        screen = self._desk.screen
        assert screen.stage.showing is not None
        view, setting = screen.stage.showing[:2]
        picture = to_svg(view.game.board.picture(view, None, setting), view.text(setting.names))
        screen.bridge.download(f"{self._name}_step_{self._desk.step.depth}.svg", picture)

    def _replay(self) -> None:
        desk = self._desk

        def deliver(page: str, is_final: bool) -> None:
            if is_final:
                desk.screen.stage.say("")
                desk.screen.bridge.download(f"{self._name}_replay.html", page)

        desk.screen.stage.say("Making the replay…")
        pages = replay_pages(desk.match, desk.cursor.line, desk.eyes, sealed=desk.is_sealed)
        self.worker.start(pages, deliver)
