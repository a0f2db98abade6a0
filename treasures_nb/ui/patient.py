"""A widget with a script of its own, which works however long the browser takes to load it."""

from pathlib import Path
from typing import Any
from uuid import uuid4

from anywidget import AnyWidget
from traitlets import Unicode


def script(*paths: Path) -> str:
    """One module. The last file must export `keepHearing`, of patient.js, as `initialize`."""
    files = (Path(__file__).with_suffix(".js"), *paths)
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


class PatientWidget(AnyWidget):
    """A subclass sets `_esm = script(...)`."""

    _esm = script() + "export default { initialize: keepHearing };"

    identity = Unicode().tag(sync=True)  # its model's id, by which the script finds the model

    def __init__(self, **traits: Any) -> None:
        identity = uuid4().hex  # chosen here to be in the first message, which is never dropped
        super().__init__(model_id=identity, identity=identity, **traits)
