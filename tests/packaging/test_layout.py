"""Folders stay small, and imports run one way."""

from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import treasures_nb as tnb

PACKAGE = Path(tnb.__file__).parent
SOURCES = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".css")]


def test_no_folder_has_much_more_than_a_dozen_files():
    sizes = Counter(path.parent for path in SOURCES if path.name != "__init__.py")
    assert len(sizes) > 30
    assert {folder: size for folder, size in sizes.items() if size > 14} == {}


def test_no_imports_run_in_a_circle():
    """Those inside functions count too. Those for types alone do not."""
    graph = grimp.build_graph("treasures_nb", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError, with the circle
    assert order.index("treasures_nb.kit") < order.index("treasures_nb.games.nobeard.game")
