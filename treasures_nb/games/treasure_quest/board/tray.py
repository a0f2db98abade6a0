"""The tray beside the board: the dice, or the answers to the one question being asked."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from treasures_nb.games._shared import TROPHY, Item, seat_badge
from treasures_nb.games.treasure_quest.board import art
from treasures_nb.games.treasure_quest.board.layout import TRAY
from treasures_nb.games.treasure_quest.board.selection import DIRECT, SELL, TRAVEL, destination
from treasures_nb.games.treasure_quest.engine import moves, terms
from treasures_nb.games.treasure_quest.engine.position import OUT
from treasures_nb.games.treasure_quest.engine.risk import percent
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOODS, some
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import (
    CANCEL,
    Box,
    Group,
    Icon,
    Rect,
    Shape,
    Spot,
    card,
    icon,
    label,
    palette,
    sign,
    text_width,
)

FELT, _DEEP_FELT = "#1f5a48", "#174637"
_MAIN = Box(TRAY.x + 6, TRAY.y + 30, TRAY.w - 12, 72)
_LEFT = Box(_MAIN.x, _MAIN.y, 107, _MAIN.h)
_RIGHT = Box(_MAIN.right - 107, _MAIN.y, 107, _MAIN.h)
_FOOT = Box(_MAIN.x, _MAIN.bottom + 5, _MAIN.w, 30)

_Button = tuple[str, Icon, str, str]  # its spot, its picture, its words, and what is spoken

_TITLES = {
    "chest": "Drawing a card",
    "direction": "Which way?",
    "supply space": "For sale",
    "provision store": "Any one for {rules.store_price} gold",
    "trading post": "Trading Post",
    "go directly": "Choose an entrance",
    "time warp": "Change places with",
    "secret passage": "Secret Passage",
    "cards": "Play a card?",
    "danger": "Danger! Play a card?",
    "all out": "Everyone is out",
    "turn limit": "Out of turns",
    SELL: f"Sell for {terms.SALE_PRICE} gold",
    TRAVEL: "Travel for {rules.corner_price} gold",
    DIRECT: "Go Directly to",
}


def dice_box(view: QuestView) -> Box:
    """At an entrance, the dice make room for the single die that goes in."""
    here = view.rules.atlas.spaces[view.raw.players[view.raw.seat].place]
    return _LEFT if here.kind == "entrance" and view.step == "roll" else _MAIN


class Tray:
    """Draws the tray for one view. A spot is live if it is among `live`."""

    def __init__(
        self, view: QuestView, selection: str | None, live: Container[str], names: Sequence[str]
    ) -> None:
        self._view, self._selection, self._live, self._names = view, selection, live, names
        self._seat = view.raw.seat
        self._player = view.raw.players[self._seat]
        self._here = view.rules.atlas.spaces[self._player.place]

    def items(self) -> Iterator[Item]:
        yield from self._header()
        yield from self._question()
        if self._selection:
            yield from self._button(CANCEL, _FOOT, sign("close"), "Cancel", "Choose again")
        elif not self._view.is_over:
            yield from self._extras()

    def _header(self) -> Iterator[Item]:
        view, y = self._view, TRAY.y + 16
        title = _TITLES.get(self._selection or "") or _TITLES.get(view.step, "")
        title = title.format(rules=view.rules) or self._names[self._seat]
        if view.result is None or view.result.winners:
            yield seat_badge(self._seat, TRAY.x + 17, y, 9)
        yield label(TRAY.x + 31, y, title, palette.BODY, palette.WHITE, bold=True, width=190)

    def _question(self) -> Iterator[Item]:
        step, selection = self._view.step, self._selection
        if selection in (TRAVEL, DIRECT) or step == "go directly":
            yield from self._entrances()
        elif selection == SELL:
            yield from _note("Click what you want to sell,", "in your panel below.", y=_MAIN.y + 26)
        elif step in ("roll", "dice", "die"):
            yield from self._dice()
        elif step in ("provision store", "trading post"):
            yield from self._shelf()
        elif step == "time warp":
            yield from self._rivals()
        elif step == "direction":
            for way, box, turn in (("in", _LEFT, 0), ("out", _RIGHT, 180)):
                space = self._view.rules.atlas.spaces[destination(self._view, moves.Head(way))]
                arrow = (Group(sign("next"), angle=turn),)
                spoken = f"Head {way}, to {space.title}"
                yield from self._button(f"head {way}", box, arrow, f"Head {way}", spoken)
        elif step == "supply space":
            good, price = GOODS[self._here.goods[0]], self._view.rules.supply_price
            spoken = f"Buy {some(good)} for {price} gold"
            yield from self._button("buy", _LEFT, art.THINGS[good], f"Buy: {price} gold", spoken)
            yield from self._button("pass", _RIGHT, sign("close"), "No thanks", "Buy nothing")
        elif step == "secret passage":
            spoken = "Hand in a map and go straight to the treasure"
            yield from self._button("passage", _LEFT, art.THINGS["map"], "Use a map", spoken)
            yield from self._button("pass", _RIGHT, sign("close"), "No thanks", "Keep the map")
        elif step == "cards":
            yield from self._button("pass", _MAIN, sign("check"), "End turn", "Keep your cards")
        elif step == "danger":
            yield from self._danger()
        elif step == "won":
            yield icon(TROPHY, *_MAIN.centre, 60)
            yield label(
                *_FOOT.centre,
                "wins the quest!",
                palette.LARGE,
                palette.WHITE,
                align="center",
                bold=True,
            )
        elif step == "chest":
            yield icon(art.LANDMARKS["chest"], *_MAIN.centre, 60)
        else:
            yield from _note("Nobody wins this time.", y=_MAIN.y + 46)

    def _dice(self) -> Iterator[Item]:
        view, player = self._view, self._player
        count = 2 if player.heading == "on" else 1
        box = dice_box(view)
        at_entrance = box == _LEFT
        yield _dice_mat(box, count, "Walk past" if at_entrance else "Roll")
        spoken = "Roll two dice and move clockwise" if count == 2 else "Roll one die"
        if not view.is_my_turn:
            spoken = f"{self._names[self._seat]} rolls {'two dice' if count == 2 else 'one die'}"
        yield Spot("dice", box, spoken, "dice" in self._live, 8)
        if at_entrance:
            name = self._here.name
            if view.rules.may_enter(player.place, player.treasures):
                risk = view.risk(name, self._seat)
                yield _dice_mat(_RIGHT, 1, f"Go in: {percent(risk.treasure)}", art.gem(name))
                spoken = f"Go into the {name.title()}: {risk}"
            else:
                yield _dice_mat(_RIGHT, 0, "Trail done", art.gem(name))
                spoken = (
                    f"{self._names[self._seat]} has the {name.title()} treasure, so cannot go in"
                )
            yield Spot("go in", _RIGHT, spoken, "go in" in self._live, 8)

    def _danger(self) -> Iterator[Item]:
        """The cards are the answers here, so they are as large as the life card."""
        if self._player.lives:
            loss = (
                "pass",
                art.THINGS["life"],
                "Lose a life",
                "Keep your cards, and lose a life card",
            )
        else:
            loss = ("pass", sign("close", palette.WRONG), "Game over", "Go out of the game")
        yield from self._row([*self._cards(), loss], _MAIN)

    def _shelf(self) -> Iterator[Item]:
        give = self._selection
        if self._view.step == "trading post" and not give:
            has_any = any(self._player.bag)
            words = "Click a supply of yours to give." if has_any else "Nothing is left to swap."
            yield from _note(words, y=_MAIN.y + 17)
        else:
            price = self._view.rules.store_price
            deed = f"Swap {some(give)} for" if give else f"Pay {price} gold for"
            for at, good in enumerate(GOODS):
                box = Box(_MAIN.x + 27.5 * at + 0.5, _MAIN.y, 26.5, 36)
                spoken = f"{deed} {some(good)}"
                yield from self._button(f"shelf {good}", box, art.THINGS[good], "", spoken)
        if give:
            yield from _note(f"What for {some(give)}?", y=_MAIN.y + 56)
        else:
            box = Box(_MAIN.x, _MAIN.bottom - 31, _MAIN.w, 31)
            yield from self._button("pass", box, sign("close"), "No thanks", "Take nothing")

    def _entrances(self) -> Iterator[Item]:
        for at, name in enumerate(ADVENTURES):
            box = _quarter(at)
            if self._player.treasures >> at & 1:
                words, spoken = "done", "you hold its treasure"
            else:
                risk = self._view.risk(name, self._seat)
                words, spoken = percent(risk.treasure), str(risk)
            title = name.title()
            yield from self._button(
                f"choose {name}", box, art.gem(name), f"{title} {words}", f"{title}: {spoken}"
            )

    def _rivals(self) -> Iterator[Item]:
        raw, rules = self._view.raw, self._view.rules
        rivals = [seat for seat in rules.rivals[self._seat] if raw.players[seat].lives != OUT]
        for at, seat in enumerate(rivals):
            box = _quarter(at) if len(rivals) > 2 else Box(_MAIN.x, _MAIN.y + 38 * at, _MAIN.w, 34)
            name, where = self._names[seat], rules.atlas.spaces[raw.players[seat].place].title
            spoken = f"Change places with {name}, at {where}"
            yield from self._button(f"warp {seat}", box, art.pawn(seat), name, spoken)

    def _extras(self) -> Iterator[Item]:
        """What may be done besides answering, as small buttons along the foot."""
        rules, step = self._view.rules, self._view.raw.step
        is_duty = step in ("direction", "go directly", "time warp")
        if step in ("dice", "die", "chest") or (is_duty and not rules.any_time):
            return
        extras: list[_Button] = []
        if rules.may_sell(step):
            extras.append((SELL, art.THINGS["gold"], "Sell", _TITLES[SELL]))
        if rules.may_travel(step, self._player.place):
            then = "then roll" if step == "roll" else "and leave this space unused"
            spoken = f"Pay {rules.corner_price} gold to travel to any corner, {then}"
            extras.append((TRAVEL, sign("next"), "Travel", spoken))
        yield from self._row(extras if step == "danger" else [*extras, *self._cards()], _FOOT)

    def _cards(self) -> Iterator[_Button]:
        if self._player.escapes and self._here.depth:
            yield "play escape", art.THINGS["escape"], "Escape", "Play Emergency Escape"
        if self._player.directs:
            yield DIRECT, art.THINGS["go directly"], "Go Directly", "Play Go Directly"

    def _row(self, buttons: Sequence[_Button], area: Box) -> Iterator[Item]:
        widths = [text_width(words, palette.SMALL, True) + 25 for _, _, words, _ in buttons]
        x, spare = area.x, area.w + 4 - sum(widths)
        for (name, picture, words, spoken), least in zip(buttons, widths, strict=True):
            width = round(least + spare / len(buttons), 1)
            yield from self._button(name, Box(x, area.y, width - 4, area.h), picture, words, spoken)
            x += width

    def _button(
        self, name: str, box: Box, picture: Icon, words: str, spoken: str
    ) -> Iterator[Item]:
        is_live = name in self._live
        yield _key(box, picture, words, is_live)
        # Selling and travelling are nearly always possible, and must not outshine the dice.
        yield Spot(name, box, spoken, is_live, 6, glow=name not in (SELL, TRAVEL))


def _quarter(at: int) -> Box:
    return Box((_LEFT, _RIGHT)[at % 2].x, _MAIN.y + 38 * (at // 2), _LEFT.w, 34)


def _note(*lines: str, y: float) -> Iterator[Item]:
    for row, words in enumerate(lines):
        yield label(
            _MAIN.centre[0], y + 18 * row, words, palette.BODY, palette.WHITE, align="center"
        )


@lru_cache(maxsize=256)
def _key(box: Box, picture: Icon, words: str, is_live: bool) -> Group:
    """A button with its picture above its words if it is tall, and otherwise beside them."""
    x, y = box.centre
    ink = palette.INK if is_live else "#d5e3dd"
    shapes: list[Shape] = [
        card(box, palette.PAPER, radius=6) if is_live else Rect(*box, "#2f6653", radius=6)
    ]
    if not words:
        art_at = icon(picture, x, y, 23)
    elif box.h > 50:
        art_at = icon(picture, x, y - 11, 34)
        size = palette.BODY if box.w >= _LEFT.w - 20 else palette.SMALL
        shapes.append(label(x, y + 22, words, size, ink, align="center", bold=True))
    else:
        text = label(0, y, words, palette.SMALL, ink, bold=True, width=box.w - 20)
        left = x - (text_width(text.text, palette.SMALL, True) + 18) / 2
        art_at = icon(picture, left + 7.5, y, 16)
        shapes.append(text._replace(x=left + 18))
    return Group((*shapes, art_at._replace(opacity=1 if is_live else 0.55)))


@lru_cache(maxsize=128)
def _dice_mat(box: Box, dice: int, words: str, prize: Icon = ()) -> Group:
    x, y = box.centre
    pictures = [*[art.UNROLLED] * dice, *([prize] if prize else [])]
    shapes: list[Shape] = [Rect(*box, _DEEP_FELT, radius=8)]
    for at, picture in enumerate(pictures):
        offset = (at - (len(pictures) - 1) / 2) * 48
        shapes.append(icon(picture, x + offset, y - 10, 38, 9 if at else -8))
    shapes.append(
        label(x, box.bottom - 12, words, palette.BODY, palette.WHITE, align="center", bold=True)
    )
    return Group(tuple(shapes))
