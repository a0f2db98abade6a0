"""What every tab of the explorer is."""

from ipywidgets import Widget

from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.panel import page


class Page:
    """Only the tab that is open is kept up to date, and only its worker runs."""

    title: str

    def __init__(self, model: ExplorerModel) -> None:
        self.model = model
        self.pane = model.screen.pane("tnb-page")
        self.widget: Widget = self.pane
        self.worker = Worker(model.screen)

    def show(self) -> None:
        """The board has just been given a position."""
        raise NotImplementedError

    def fill(self, content: str) -> None:
        self.pane.value = page(self.title, content)
