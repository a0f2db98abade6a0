"""The four landscapes: their colours, and what grows or swims beside the trail."""

from typing import NamedTuple

from treasures_nb.kit import Circle, Group, Icon, Path, palette

_FRONDS = "M0 0Q-7-7-12 1Q-6-2 0 0Q-5-11-9-8Q-3-6 0 0Q2-11 9-8Q3-6 0 0Q8-6 12 2Q6-2 0 0Z"
_PALM: Icon = (
    Path("M-2 11Q-2 3 1-3", "", "#7a4a22", 2.4),
    Group((Path(_FRONDS, "#35a04a", "#1c6630", 0.7),), 1, -3),
)
_ISLAND: Icon = (
    Path("M-13 8Q0 14 13 8", "", "#d8f3fb", 1.2),
    Path("M-11 8Q0-2 11 8Q0 12-11 8Z", "#f6e0a4"),
    Group(_PALM, 1, -3, 0.8),
)
_SHIP: Icon = (
    Path("M0 4V-12", "", palette.INK, 0.8),
    Path("M1-11Q10-5 9 2H1ZM-1-8Q-6-3-8 2H-1Z", palette.WHITE, "#9db8c6", 0.4),
    Path("M-11 4H12L7 10H-7Z", palette.WOOD, palette.INK, 0.5),
    Path("M-12 10Q-9 8-6 10T0 10T6 10T12 10", "", "#d8f3fb", 1.2),
)
_FISH: Icon = (
    Path("M-11 0Q-3-10 6-1L11-5V5L6 1Q-3 10-11 0Z", "#ff9a3c"),
    Path("M-3-4V4M2-3V3", "", palette.WHITE, 1.6),
    Circle(-7, -1, 1, palette.INK),
)
_WAVE: Icon = (
    Path("M-11 0Q-6 1-4-4Q-2 1 3 0Q6 0 7-3Q8 0 11 0M-5 6Q0 7 2 3Q4 7 8 6", "", "#bfe9f7", 1.4),
)
_CRYSTALS: Icon = (
    Circle(0, 1, 12, "#8fdcf020"),
    Path("M-4 10L-11 1L-10-4L-5-2L0 10ZM2 10L5-1L10-4L11 1L6 10Z", "#8fdcf0", "#e3faff", 0.5),
    Path("M-3 10L-4-6L0-12L4-6L3 10Z", "#6fc3dc", "#e3faff", 0.5),
    Path("M0-12L4-6L3 10H0Z", "#459bbd"),
)
_SPIKES: Icon = (
    Path("M-12 10L-7-3L-4 4L1-11L5 3L8-2L12 10Z", "#7b7091"),
    Path("M1-11L5 3L4 10H0ZM-7-3L-4 4L-5 10H-7Z", "#5d5373"),
)
_BAT: Icon = (
    Path(
        "M0-2L2-5L3-1Q7-7 12-2Q9-1 9 3Q6 1 4 4Q2 2 0 6Q-2 2-4 4Q-6 1-9 3Q-9-1-12-2Q-7-7-3-1L-2-5Z",
        "#1b1526",
    ),
    Path("M-1.2 0H-1.1M1.1 0H1.2", "", palette.GOLD, 1.2),
)
_MUSHROOM: Icon = (
    Circle(0, 0, 11, "#7ff0d020"),
    Path("M0 0V8", "", "#e6f5ee", 3),
    Path("M-8 1Q-7-8 0-8Q7-8 8 1Z", "#5fe0bd"),
)
_PYRAMIDS: Icon = (
    Path("M2 8L8-2L14 8Z", "#d69a45"),
    Path("M-13 9L-2-10L9 9Z", "#fbe6ae", "#b97a2e", 0.5),
    Path("M-2-10L9 9H1Z", "#c98838"),
    Path("M-6.5-2H-1M-10 4H0", "", "#d9b06a", 0.6),
)
_CACTUS_ARMS = "M0 10V-9M0 4H-4Q-6 4-6 2V-3M0 1H4Q6 1 6-1V-5"
_CACTUS: Icon = (
    Path("M-6 11H7", "", "#cf9c4d", 2),
    Path(_CACTUS_ARMS, "", "#2f7440", 4.4),
    Path(_CACTUS_ARMS, "", "#5aab5f", 2.6),
)
_OASIS: Icon = (
    Path("M-12 7Q-8 2 2 3Q13 3 11 8Q2 13-12 7Z", "#5fc0e0", "#79b85c", 1.4),
    Group(_PALM, -3, -4, 0.75),
)
_DUNE: Icon = (Path("M-12 3Q-5-6 2 1M-2 6Q5-2 12 5", "", "#cf9443", 1.4),)
_TEMPLE: Icon = (
    Path("M-12 10V5H-9V0H-6V-5H-4V-10H4V-5H6V0H9V5H12V10Z", "#c9c4a3", "#5d6146", 0.6),
    Path("M-9 5H9M-6 0H6M-2-4L-3 10M2-4L3 10", "", "#85876a", 0.6),
    Path("M-1.4-5V-8.5H1.4V-5Z", palette.INK),
)
_TREE: Icon = (
    Path("M0 2V11", "", "#6b4420", 3),
    Path("M-7 5A5.5 5.5 0 0 1-7-5A7 7 0 0 1 7-5A5.5 5.5 0 0 1 7 5Z", "#1c6a35", "#134d27", 0.6),
    Path("M-7-1Q-6-4-3-3M0-6Q3-8 5-4M1 1Q4-1 7 1", "", "#63b85a", 1.2),
)
_FLOWER: Icon = (
    Path("M0 0L-11 6Q-4 10 0 0L10 7Q11 0 0 0Z", "#1c6a35"),
    Path("M0-5V5M-4.8-1.6L4.8 1.6M-3 4L3-4M3 4L-3-4M-4.8 1.6L4.8-1.6", "", "#ff7fa8", 3.6),
    Circle(0, 0, 2.4, palette.GOLD),
)
_FERN: Icon = (Path("M0 9Q-3 0-10-2Q-5 4 0 9Q-3-3 0-10Q3-3 0 9Q3 0 10-2Q5 4 0 9Z", "#8fd16a"),)


class Landscape(NamedTuple):
    ground: str
    patch: str  # a band of ground that follows the trail
    road: str
    stone: str  # a free space
    sights: tuple[Icon, ...]  # for the widest clearings, the widest first
    specks: tuple[Icon, ...]  # for the narrow ones
    bends: tuple[tuple[float, float], ...]  # the trail, measured from its own corner
    shrine: Icon = ()  # what stands behind the treasure


LANDSCAPES = {
    "ocean": Landscape(
        "#2478ad",
        "#3a97c6",
        "#a9e1f2",
        "#e6f7fc",
        (_SHIP, _ISLAND, _FISH, _ISLAND),
        (_WAVE, _WAVE, _FISH),
        (
            (30, 30),
            (85, 38),
            (140, 28),
            (200, 30),
            (238, 64),
            (200, 98),
            (145, 90),
            (88, 98),
            (42, 122),
            (58, 168),
            (115, 170),
            (170, 158),
        ),
    ),
    "cave": Landscape(
        "#37304a",
        "#4a4162",
        "#9b8fb5",
        "#e4ddf0",
        (_SPIKES, _CRYSTALS, _SPIKES, _BAT, _SPIKES),
        (_MUSHROOM, _BAT, _SPIKES, _CRYSTALS),
        (
            (30, 30),
            (38, 90),
            (34, 150),
            (80, 172),
            (118, 135),
            (108, 78),
            (135, 32),
            (195, 28),
            (240, 58),
            (205, 112),
        ),
    ),
    "desert": Landscape(
        "#e9bb66",
        "#f3d184",
        "#b9803a",
        "#fff3d3",
        (_PYRAMIDS, _OASIS, _CACTUS, _CACTUS),
        (_DUNE, _CACTUS, _DUNE),
        (
            (30, 30),
            (95, 28),
            (165, 30),
            (226, 40),
            (238, 96),
            (190, 148),
            (125, 172),
            (62, 168),
            (34, 122),
            (76, 88),
            (138, 96),
        ),
    ),
    "jungle": Landscape(
        "#35863f",
        "#4c9e4b",
        "#c79a5b",
        "#eef5d6",
        (_TREE, _PALM, _TREE, _TREE, _PALM),
        (_FERN, _TREE, _FLOWER),
        (
            (30, 30),
            (40, 85),
            (30, 142),
            (68, 174),
            (110, 142),
            (102, 88),
            (124, 36),
            (180, 28),
            (236, 40),
            (236, 96),
            (182, 128),
        ),
        _TEMPLE,
    ),
}
