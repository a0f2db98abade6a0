"""The lessons inside the adventures, the end of the game, and the puzzles."""

from collections.abc import Iterator

from treasures_nb.core.attempt import Attempt
from treasures_nb.core.lesson import Lesson
from treasures_nb.games.treasure_quest.game import TreasureQuest
from treasures_nb.games.treasure_quest.terms import ADVENTURES

at = TreasureQuest().position


def adventuring() -> Iterator[Lesson]:
    yield Lesson(
        "Into the Jungle",
        ["enter", "adventure"],
        at(places=["jungle"], gold=[4], supplies=[["rope", "hatchet"]], turns=[1]),
        "When your turn starts on a corner, you may go on with two dice or go in with one. Inside "
        "you always roll one die, and cannot turn back before the treasure. Click “Go in”.",
        "adventure",
        "“Go in” is the single die. The card in the middle shows your chances with what you carry.",
        ["go in"],
        script=["die 2"],
        points=["go in", "odds"],
        praise="A space with a number is free: nothing happens there. You can never go into an "
        "adventure whose treasure you already hold.",
        miss="That took you on round the track. Click the single die to go in.",
    )
    yield Lesson(
        "A challenge",
        ["challenge"],
        at(places=["jungle 4"], supplies=[["rope"]]),
        "A space with a red rim is a challenge. If you stop on it and have what it shows, you "
        "must hand that in. Roll, and mind the quicksand.",
        "challenge",
        "Click the die, and keep hold of your rope.",
        ["roll"],
        script=["die 4"],
        points=["jungle 8", "rope 0"],
        praise="The rope is gone, but you are safe. Spaces that you only pass ask for nothing.",
        miss="Keep your things, and click the die.",
    )
    yield Lesson(
        "Losing a life card",
        ["challenge"],
        at(places=["jungle 1"], supplies=[["rope"]]),
        "The dense bush asks for a hatchet and a rope, and you have only the rope. If anything is "
        "missing, you keep all your supplies and hand in one life card instead. Roll.",
        "challenge",
        "Click the die, then look at your heart and your rope.",
        ["roll"],
        script=["die 2"],
        points=["jungle 3", "lives 0"],
        praise="2 life cards are left, and you still have the rope. Next turn you carry on.",
        miss="Keep your things, and click the die.",
    )
    yield Lesson(
        "Out of the game",
        ["last-life"],
        at(places=["jungle 7"], lives=[0], treasures=[["ocean", "cave"]]),
        "With 0 life cards you are still playing. But if you then owe one, you are out, whatever "
        "you hold. This is only practice, so roll and see.",
        "last-life",
        "Click the die.",
        ["roll"],
        script=["die 3"],
        points=["lives 0", "jungle 10"],
        praise="No arrows and no life card: out! The others play on, and even the last one left "
        "must still finish the quest to win.",
        miss="Click the die.",
    )
    yield Lesson(
        "The treasure",
        ["treasure"],
        at(places=["jungle 9"]),
        "You stop at the treasure however high you roll, and pay 2 keys to take it. With fewer "
        "than 2 keys you lose a life card and go back with nothing. Roll!",
        lambda attempt: bool(attempt.view.me.treasures),
        "Keep both keys, and click the die.",
        ["roll"],
        script=["die 5"],
        points=["jungle 11", "key 0"],
        praise="You rolled 5 and stopped after 2. There is a treasure here for every player.",
        miss="You need both keys. Just click the die.",
    )
    yield Lesson(
        "The way out",
        ["exit"],
        at(places=["jungle 2"], treasures=[["jungle"]], keys=[0], gold=[1]),
        "You walk back over the same spaces, and their challenges count again. Steps left over at "
        "the corner carry on clockwise round the track. You are 2 steps from the corner: roll.",
        "exit",
        "Click the die.",
        ["roll"],
        script=["die 4"],
        points=[("jungle 2", "jungle")],
        praise="2 steps to the corner and 2 more along the track, where the space works as usual.",
        miss="Click the die.",
    )
    yield Lesson(
        "The Secret Passage",
        ["secret-passage"],
        at(places=["cave 1"], supplies=[["map"]]),
        "If you stop on the Secret Passage on your way in, you may hand in a map and go straight "
        "to the treasure. Otherwise it is a free space. Roll, then use your map.",
        lambda attempt: bool(attempt.view.me.treasures),
        "After the roll, click “Use a map”.",
        ["roll", "take passage"],
        script=["die 3"],
        points=[("cave 4", "cave 10")],
        praise="You skipped three challenges, and paid 2 keys. It never works on the way out.",
        miss="Keep the map and the keys until you stop on the passage, then use the map.",
    )
    yield Lesson(
        "Cards to keep",
        ["kept-cards"],
        at(places=["cave 10"], treasures=[["cave"]], keys=[0], cards=[["escape"]]),
        "Two chest cards are kept: Escape takes you from inside to that adventure's corner, and "
        "Go Directly from anywhere to any corner. Play one on your turn, before you roll or after "
        "you have faced your space. Click Escape.",
        lambda attempt: attempt.view.me.place == "cave",
        "The Escape button is under the die.",
        ["escape"],
        script=["die 2"],
        points=["play escape", "cave"],
        praise="Out with the treasure, and you still have your roll. A card cannot save you from a "
        "challenge that you have already landed on.",
        miss="You rolled instead. Click Escape first.",
    )
    yield Lesson(
        "Sent inside",
        ["sent-in"],
        at(places=["jungle 4"], headings=["either"], keys=[0]),
        "A chest card has sent you into the Jungle, and you have no keys. Just this once you roll "
        "and then choose in or out, and after that you keep going that way. Roll, then head out.",
        lambda attempt: attempt.view.me.heading == "out",
        "After the roll, two spaces glow. Click the one nearer the corner.",
        ["roll", "head out"],
        script=["die 2"],
        points=["jungle 4"],
        praise="Wise: without 2 keys the treasure would only have cost you a life card.",
        miss="Now you would have to walk all the way to the treasure, with no keys. Head out.",
    )


def finishing() -> Iterator[Lesson]:
    yield Lesson(
        "Winning",
        ["win"],
        at(places=["square 42"], treasures=[ADVENTURES], keys=[0], gold=[3]),
        "The first player to roll past Pay Day with all four treasures wins. Stopping right on "
        "it, or jumping past it, is not enough. You have all four: roll!",
        "win",
        "Pay Day is 5 steps away, so you need 6 or more.",
        ["roll"],
        script=["dice 3 4"],
        points=[("square 42", "pay day")],
        praise="You win as you pass, whatever space you would have stopped on.",
        miss="Click the dice.",
    )
    yield Lesson(
        "Puzzle: ready to go",
        ["trading-post", "kept-cards"],
        at(
            places=["trading post"],
            phase="trading post",
            keys=[1],
            gold=[0],
            supplies=[["knife", "knife", "pick"]],
            cards=[["go directly"]],
            treasures=[["ocean", "desert", "jungle"]],
        ),
        "You need one more treasure, and you have just stopped at the Trading Post. End this turn "
        "on the right corner, with what it takes to pay for that treasure.",
        _is_ready_for_the_cave,
        "A treasure costs 2 keys. Swap first, and play your card afterwards.",
        ["swap knife for key", "go directly to cave"],
        praise="Two keys, and the Cave is in front of you.",
        miss="You must end on the Cave's corner with 2 keys. Swap before you play the card.",
        puzzle=True,
    )
    yield Lesson(
        "Puzzle: the last dash",
        ["sell", "buy-corner", "win"],
        at(
            places=["square 14", "square 41"],
            treasures=[ADVENTURES, ADVENTURES],
            gold=[8, 0],
            keys=[0, 0],
            supplies=[["rope", "arrows"]],
        ),
        "You both have all four treasures, and your rival is nearly home. Your next roll will be "
        "a 5. Win on this turn.",
        "win",
        "A corner costs 10 gold, and you have 8. Which corner is just before Pay Day?",
        ["sell rope", "sell arrows", "travel to ocean", "roll"],
        script=["dice 2 3"],
        praise="Two sales, a trip to the Ocean corner, and a roll past Pay Day. You are ready!",
        miss="That did not get you past Pay Day. Sell first, then travel, then roll.",
        puzzle=True,
    )


def _is_ready_for_the_cave(attempt: Attempt) -> bool:
    return bool(attempt.view.me.place == "cave" and attempt.view.me.keys >= 2)
