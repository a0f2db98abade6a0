"""Conformance: pictures, marks and clicks."""

from collections.abc import Collection, Hashable
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.marking.drawing import mark_shapes
from treasures_nb.core.marking.marks import Arrow, Heat, Label, Mark, Ring
from treasures_nb.core.marking.places import Places
from treasures_nb.core.model.board import CANCEL, Setting
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.words import default_names
from treasures_nb.scene.geometry import corners
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Box
from treasures_nb.scene.svg import to_svg
from treasures_nb.testing.claims import require
from treasures_nb.testing.legibility import flaws
from treasures_nb.testing.motion import check_keys

AWKWARD_NAMES = ("W" * 200, "<img src=x onerror=alert(1)>", "李" * 30, "A & B", "{0}", "Bo")


def check_pictures(state: State) -> None:
    game = state.game
    names = (AWKWARD_NAMES * game.players)[: game.players]
    for view in (state.revealed(), *map(state.view, (None, *range(game.players)))):
        scene = game.board.picture(view, None, Setting(names))
        check_scene(scene)
        live = any(spot.live for spot in scene.spots)
        require(live == view.is_my_turn, f"Spots must be live exactly on seat {view.seat}'s turn")
    tags = {element.tag for element in ElementTree.fromstring(state.svg(names)).iter()}
    require(not any(tag.endswith("img") for tag in tags), "A name became markup")
    if state.is_over:
        rows = game.board.score_table(state.view(None)).values()
        require(all(len(row) == game.players for row in rows), "A score row needs every seat")


def check_scene(scene: Scene) -> None:
    found = list(flaws(scene))
    require(not found, "\n".join(found))
    check_keys(scene)


def check_marks(view: View[Any, Any], done: Collection[str] = ()) -> set[str]:
    """Each place takes each mark, in both painters. Returns those that were not `done` before."""
    places, picture = Places(view), view.game.board.picture(view, None, _setting(view.game))
    frame = Box(0, 0, picture.width, picture.height).grown(0.5)
    for name, box in places.boxes.items():
        require(isinstance(name, str) and name, f"The place {name!r} needs a name of text")
        is_inside = all(frame.holds(*corner) for corner in corners(box))
        require(is_inside and min(box.w, box.h) > 0, f"The place {name!r} is not in the scene")
    if not (new := [name for name in places.boxes if name not in done]):
        return set()
    marks: list[Mark] = [Heat({name: number for number, name in enumerate(new)})]
    for number, name in enumerate(new):
        marks += [Ring(name), Arrow(new[number - 1], name)]
    bare = picture._replace(backdrop=(), shapes=())
    shapes = mark_shapes(marks, places.find, bare)
    require(len(shapes) >= 3 * len(new), "A place went unmarked")
    for number, name in enumerate(new):  # one at a time, as hundreds could not all find room
        shapes += mark_shapes([Label(name, f"No. {number}")], places.find, bare)
    scene = bare.with_shapes(shapes)
    written = [text for text in ElementTree.fromstring(to_svg(scene)).itertext() if text.strip()]
    require(all(f"No. {n}" in written for n in range(len(new))), "The SVG lacks a label")
    require(_written_on_canvas(scene) == written, "The canvas and the SVG show other marks")
    return set(new)


def _written_on_canvas(scene: Scene) -> list[str]:
    from treasures_nb.ui.canvas.pen import Pen  # only now are widgets needed
    from treasures_nb.ui.canvas.strokes import showing, strokes
    from treasures_nb.ui.canvas.tiles import EVERYTHING

    pen = Pen(density=1)
    pen.draw(showing(strokes(scene.shapes), EVERYTHING))
    return pen.written


def _setting(game: Game) -> Setting:
    return Setting(default_names(game.players))


def check_clicks(state: State) -> None:
    """Every legal move can be clicked, and no click anywhere does anything worse than refuse."""
    if not isinstance(state.to_move, int):
        return
    board, view = state.game.board, state.view(state.to_move)
    pointer = Pointer(view, _setting(state.game))
    selections: dict[Hashable, None] = {}
    for move in state.legal_moves():
        pointer.selection, made = None, None
        for name in pointer.clicks_for(move):
            require(made is None, f"The clicks for {move} make {made} too soon")
            selections[pointer.selection] = None
            made = press_live(pointer, name)
        require(made == move, f"The clicks for {move} make {made}")
        require(board.describe(view, move), f"{move} has no description")
        board.ghost(view, move)
    for selection in list(selections)[:: max(1, len(selections) // 3)]:
        pointer.selection = selection
        _check_every_spot(state, pointer)


def press_live(pointer: Pointer, name: str) -> Move | None:
    """Click the middle of a live spot, through hit testing."""
    spot = pointer.scene.spot(name)
    require(spot and spot.live, f"{name!r} is not live with {pointer.selection!r} selected")
    assert spot is not None
    require(pointer.scene.hit(*spot.box.centre) == spot, f"Another spot covers {name!r}")
    return pointer.press(name)


def _check_every_spot(state: State, pointer: Pointer) -> None:
    board, view, selection, scene = state.game.board, pointer.view, pointer.selection, pointer.scene
    check_scene(scene)
    require(board.prompt(view, selection).endswith((".", "?", "!")), "The prompt is no sentence")
    if selection is not None:
        cancel = scene.spot(CANCEL)
        require(cancel and cancel.live, f"No live {CANCEL!r} spot drops {selection!r}")
    for spot in scene.spots:
        board.preview(view, selection, spot.name)
        pointer.selection = selection
        try:
            if (move := pointer.press(spot.name)) is not None:
                state.checked(move)
                require(spot.live, f"{spot.name!r} is not live, yet it plays {move}")
        except IllegalMove as refusal:
            require(not spot.live, f"{spot.name!r} is live, yet it is refused: {refusal}")
            require(refusal.rule in state.game.rulebook, f"{refusal!r} names no rule")
    for name in board.keys.values():
        pointer.selection = selection
        with suppress(IllegalMove):
            if scene.spot(name):
                pointer.press(name)


def check_components(game: Game) -> None:
    for component in game.board.components():
        require(component.shapes and component.caption, f"An empty component in {component.table}")
