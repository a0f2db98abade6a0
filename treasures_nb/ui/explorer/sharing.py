"""The buttons that download something: the save, a picture, a replay."""

from treasures_nb.scene.svg import to_svg
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.explorer.replay.page import notes_on_replay, replay_pages


class Sharing:
    """A picture and a replay keep to the chosen perspective. A save holds everything."""

    def __init__(self, model: ExplorerModel) -> None:
        self._model = model
        self._name = model.match.game.name  # the seed would tell the cards to come
        self.worker = Worker(model.screen)
        button = model.screen.button
        self.buttons = (
            button("Save", self._save, "Download this game with its variations and comments"),
            button("Picture", self._picture, "Download this position as SVG"),
            button("Replay", self._replay, "Download this line as a page for any browser"),
        )

    def _save(self) -> None:
        match, bridge = self._model.match, self._model.screen.bridge
        self._model.once_revealed("A save holds", lambda: bridge.download_save(match))

    def _picture(self) -> None:
        screen = self._model.screen
        assert screen.board.showing is not None
        view, setting = screen.board.showing[:2]
        picture = to_svg(view.game.board.picture(view, None, setting), view.text(setting.names))
        screen.bridge.download(f"{self._name}_step_{self._model.step.depth}.svg", picture)

    def _replay(self) -> None:
        model = self._model
        line, fork = model.cursor.line, model.cursor.fork
        withheld = set(filter(model.hides_comment, line))
        name = f"variation_from_step_{fork.depth}" if fork else "replay"

        def deliver(page: str, is_final: bool) -> None:
            if is_final:
                model.screen.board.say(" ".join(notes_on_replay(withheld, fork)))
                model.screen.bridge.download(f"{self._name}_{name}.html", page)

        model.screen.board.say("Making the replay…")
        pages = replay_pages(model.match, line, model.perspective, withheld=withheld, fork=fork)
        self.worker.start(pages, deliver)
