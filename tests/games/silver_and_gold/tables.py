"""Short ways to set up and play positions."""

import treasures_nb as tnb


def table(maps, only="", *, game=None, **parts):
    """A position in which the maps that `only` mentions have no other field open for the mover."""
    game = game or tnb.SilverAndGold()
    state = game.position(maps=maps, **parts)
    seat, left = state.to_move, set(only.split())
    begun = [one for one in state.view(seat).me.maps if left & set(one.fields)]
    crossed = " ".join(name for one in begun for name in one.fields if name not in left)
    return game.position(maps=maps, crossed=[*[""] * seat, crossed], **parts)


def told(state, move, rule):
    return [event.text for event in state.events(move, ["Ann", "Bo", "Cy"]) if event.rule == rule]


def boxed(players=2, **tables):
    """A game with some of the standard pack's tables replaced."""
    return tnb.SilverAndGold(players, pack=tnb.SilverAndGold().pack.model_dump() | tables)


def first_maps(count, players=2):
    return boxed(players, maps=tnb.SilverAndGold().pack.model_dump()["maps"][:count])
