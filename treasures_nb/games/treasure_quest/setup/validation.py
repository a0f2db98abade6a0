"""Which positions could arise in a game."""

from treasures_nb.games._shared import Seat
from treasures_nb.games.treasure_quest.engine import terms
from treasures_nb.games.treasure_quest.engine.position import OUT, Player, Position, after_paying
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.kit import PositionError

_KIND_NEEDED = {
    "chest": "chest",
    "supply space": "supply",
    "provision store": "provision store",
    "trading post": "trading post",
    "go directly": "go directly",
    "time warp": "time warp",
    "secret passage": "secret passage",
}


def check_possible(rules: QuestRules, position: Position) -> None:
    """Raise PositionError, with the reason, unless play could go on from here."""
    for seat in range(rules.players):
        if reason := _wrong_with_player(rules, position, seat):
            raise PositionError(f"Seat {seat} {reason}.")
    if needs := _step_lacks(rules, position):
        raise PositionError(f"The step {position.step!r} needs {needs}.")


def _wrong_with_player(rules: QuestRules, position: Position, seat: Seat) -> str:
    player = position.players[seat]
    space = rules.atlas.spaces[player.place]
    if space.depth and player.heading == "on":
        return "is inside an adventure, so its heading is 'in', 'out' or 'either'"
    if not space.depth and player.heading != "on":
        is_rolling = (position.step, position.seat, player.heading) == ("die", seat, "in")
        if not (is_rolling and rules.may_enter(player.place, player.treasures)):
            return "is on the outer track, so its heading is 'on'"
    if space.kind == "treasure" and player.heading != "out":
        return "is at a treasure, so its heading is 'out'"
    if player.lives == OUT and (player.escapes or player.directs):
        return "is out, so its cards have gone under the pile"
    if player.turns > rules.turn_limit:
        return f"has had more turns than the limit of {rules.turn_limit}"
    return ""


def _step_lacks(rules: QuestRules, position: Position) -> str:
    step, player = position.step, position.players[position.seat]
    space = rules.atlas.spaces[player.place]
    alive = sum(one.lives != OUT for one in position.players)
    if step == "all out":
        return "every seat to be out" if alive else ""
    if player.lives == OUT:
        return f"a seat that is still in, and seat {position.seat} is out"
    if step == "won":
        has_won = not rules.lacking(player.treasures) and not space.depth
        return "" if has_won else f"a player on the outer track with {terms.goal(rules.needed)}"
    if (player.turns == rules.turn_limit) != (step == "turn limit"):
        had = "exactly" if step == "turn limit" else "fewer than"
        return f"seat {position.seat} to have had {had} {rules.turn_limit} turns"
    if _KIND_NEEDED.get(step, space.kind) != space.kind:
        return f"seat {position.seat} to stand on such a space, not on {space.title}"
    if step == "danger":
        return _danger_lacks(rules, player)
    means = player.gold + sum(player.bag)
    is_met, needs = {
        "dice": (not space.depth, "a player on the outer track"),
        "die": (player.heading != "on", "a player inside an adventure, or heading 'in' to one"),
        "direction": (
            player.heading == "either" and len(position.dice) == 1,
            "the heading 'either' and one die",
        ),
        "supply space": (means >= rules.supply_price, "enough gold, or supplies to sell"),
        "provision store": (means >= rules.store_price, "enough gold, or supplies to sell"),
        "trading post": (
            any(player.bag) or (rules.any_time and player.gold >= rules.corner_price),
            "something to swap",
        ),
        "time warp": (alive > 2, "two rivals to choose between"),
        "secret passage": (
            player.heading != "out" and player.bag[terms.MAP] > 0,
            "a player on the way in with a map",
        ),
        "cards": (
            bool(player.directs or (player.escapes and space.depth)),
            "a kept card that could be played",
        ),
    }.get(step, (True, ""))
    return "" if is_met else needs


def _danger_lacks(rules: QuestRules, player: Player) -> str:
    space = rules.atlas.spaces[player.place]
    if not rules.any_time:
        return "the option any_time"
    is_free = not space.depth or (
        space.kind == "treasure" and player.treasures >> space.adventure & 1
    )
    if is_free or after_paying(player.bag, space.demands) is not None:
        return "a player who cannot pay at a challenge or a treasure"
    return "" if player.escapes or player.directs else "a kept card"
