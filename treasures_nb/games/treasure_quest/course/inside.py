"""The lessons inside the adventures, the end of the game, and the puzzles."""

from collections.abc import Callable, Iterator

from treasures_nb.games._shared import did
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES
from treasures_nb.kit import Attempt, Game, Lesson, won_alone


def adventuring(game: Callable[..., Game]) -> Iterator[Lesson]:
    at = game().position
    yield Lesson(
        "Into the Jungle",
        ["enter", "adventure"],
        at(places=["jungle"], gold=[4], supplies=[["rope", "hatchet"]], turns=[1]),
        "When a turn starts on a corner, you may walk past with two dice, or go in with one if "
        "you still need its treasure. Inside you always roll one die, and cannot turn back before "
        "the treasure. The card in the middle says your chances are good, so click “Go in”.",
        did("walked", at="jungle 1"),
        "“Go in” is the single die in the green tray.",
        ["go in"],
        script=["die 2"],
        points=["go in"],
        praise="You are inside the Jungle, on a safe space. The red arrow shows which way you go.",
        miss="That took you on round the track. Click the single die to go in.",
    )
    yield Lesson(
        "A challenge",
        ["challenge"],
        at(places=["jungle 4"], supplies=[["rope"]]),
        "A space with a number is safe, but one with a red rim is a challenge. If you stop on it "
        "and have what it shows, you must hand that in; spaces that you only pass ask for "
        "nothing. You have a rope, so roll, and you will need it.",
        did("paid", "rope", at="jungle 8"),
        "Click the die, and keep hold of your rope.",
        ["roll"],
        script=["die 4"],
        points=["jungle 8", "rope 0"],
        praise="The rope is gone, but you are safe.",
        miss="Keep your things, and click the die.",
    )
    yield Lesson(
        "Losing a life card",
        ["challenge"],
        at(places=["jungle 1"], supplies=[["rope"]]),
        "The ringed challenge asks for a hatchet and a rope, and you have only the rope. If "
        "anything is missing, you keep all your supplies and lose one life card instead. The "
        "ringed heart counts your life cards: roll, and watch it.",
        did("lost", "life"),
        "Click the die, then look at your heart and your rope.",
        ["roll"],
        script=["die 2"],
        points=["jungle 3", "lives 0"],
        praise="2 life cards are left, and you still have the rope. Next turn you carry on.",
        miss="Keep your things, and click the die.",
    )
    yield Lesson(
        "Game over",
        ["last-life"],
        at(places=["jungle 7"], lives=[0], treasures=[["ocean", "cave"]]),
        "With 0 life cards you are still playing. But if you then have to lose one, the game is "
        "over for you, and the others play on. This is only practice, so roll and see.",
        did("lost", "game"),
        "Click the die.",
        ["roll"],
        script=["die 3"],
        points=["lives 0", "jungle 10"],
        praise="No arrows and no life card: game over! Even the last player left must still "
        "finish the quest to win.",
        miss="Click the die.",
    )
    yield Lesson(
        "The treasure",
        ["treasure"],
        at(places=["jungle 9"]),
        "You stop at the treasure however high you roll, and pay 2 keys to take it. There is one "
        "here for every player. You have 2 keys, so roll!",
        lambda attempt: bool(attempt.view.me.treasures),
        "Keep both keys, and click the die.",
        ["roll"],
        script=["die 5"],
        points=["jungle 11", "key 0"],
        praise="You rolled 5 and stopped after 2. The treasure is in your panel.",
        miss="You need both keys. Just click the die.",
    )
    yield Lesson(
        "Too few keys",
        ["treasure"],
        at(places=["jungle 9"], keys=[1]),
        "Reach the treasure with fewer than 2 keys, and you lose a life card and get no treasure. "
        "You keep any key that you have, and must walk all the way back. You have only 1 key: "
        "roll and see.",
        did("lost", "life"),
        "Click the die, then look at your heart and your key.",
        ["roll"],
        script=["die 3"],
        points=["jungle 11", "key 0"],
        praise="You lost a life card and kept your key. Your next roll starts the walk back.",
        miss="Click the die.",
    )
    yield Lesson(
        "Your chances",
        ["doubles", "enter"],
        at(places=["square 7"], lives=[1], supplies=[["pick"]], turns=[1]),
        "Roll a double onto a corner, and you may go in on your extra turn. A card in the middle "
        "then shows your chance to get the treasure safely back, your chance to lose a life "
        "card, and your chance of game over. Roll, read it, then go in.",
        did("chose", "cave"),
        "Click the dice, read the card in the middle, and click “Go in”.",
        ["roll", "go in"],
        script=["dice 2 2", "die 2"],
        points=["cave"],
        praise="Brave! 50% would mean that it happens on one trip in every two. More supplies "
        "and more life cards make your chances better.",
        miss="That took you past the Cave. On your extra turn, click “Go in”.",
    )
    yield Lesson(
        "The way out",
        ["exit"],
        at(places=["jungle 2"], treasures=[["jungle"]], keys=[0], gold=[1]),
        "You walk back over the same spaces, and their challenges count again. Steps left over at "
        "the corner carry on clockwise round the track. You are 2 steps from the corner: roll.",
        did("walked", at="jungle"),
        "Click the die.",
        ["roll"],
        script=["die 4"],
        points=["jungle"],
        praise="2 steps to the corner and 2 more along the track, where the space works as usual.",
        miss="Click the die.",
    )
    yield Lesson(
        "The Secret Passage",
        ["secret-passage"],
        at(places=["cave 1"], supplies=[["map"]]),
        "If you stop on the Secret Passage on your way in, you may hand in a map and go straight "
        "to the treasure. With no map, or on your way back, nothing happens there. Roll, then use "
        "your map.",
        lambda attempt: bool(attempt.view.me.treasures),
        "After the roll, click “Use a map”.",
        ["roll", "take passage"],
        script=["die 3"],
        points=["cave 4", "cave 10"],
        praise="You skipped three challenges, and paid 2 keys for the treasure.",
        miss="Keep the map and the keys until you stop on the passage, then use the map.",
    )
    yield Lesson(
        "Cards to keep",
        ["kept-cards"],
        at(places=["cave 10"], treasures=[["cave"]], keys=[0], cards=[["escape"]]),
        "You keep two kinds of chest card for later. Escape takes you from inside an adventure to "
        "its corner, and Go Directly takes you from anywhere to any corner. Click Escape.",
        lambda attempt: attempt.view.me.place == "cave",
        "The Escape button is under the die.",
        ["escape"],
        script=["die 2"],
        points=["play escape", "cave"],
        praise="You are out, and you still have your roll. You may play these cards whenever it is "
        "your move, and they then go back under the pile.",
        miss="You are still inside. Click Escape before anything else.",
    )
    yield Lesson(
        "Saved by a card",
        ["kept-cards", "challenge"],
        at(places=["jungle 1"], lives=[0], cards=[["escape"]]),
        "If you stop on a challenge that you cannot pay, you may play a kept card instead of "
        "losing a life card. You have no life card left, so here it saves you from game over. "
        "Roll, then click Escape.",
        _has_fled,
        "Click the die. The green tray then offers Escape.",
        ["roll", "escape"],
        script=["die 2"],
        points=["jungle 3", "lives 0"],
        praise="Just in time! You are back on the corner, without the treasure. With life cards to "
        "spare, you may prefer to lose one, keep the card and carry on.",
        miss="Roll first. When you have stopped on the challenge, click Escape.",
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


def finishing(game: Callable[..., Game]) -> Iterator[Lesson]:
    at = game().position
    yield Lesson(
        "Winning",
        ["win"],
        at(places=["square 42"], treasures=[ADVENTURES], keys=[0], gold=[3]),
        "The first player to roll past Pay Day with all four treasures wins. Stopping right on "
        "it, or jumping past it, is not enough. You have all four: roll!",
        won_alone,
        "Pay Day is 5 steps away, so you need 6 or more.",
        ["roll"],
        script=["dice 3 4"],
        points=["pay day"],
        praise="You win as you pass, whatever space you would have stopped on.",
        miss="Click the dice.",
    )
    yield Lesson(
        "Puzzle: ready to go",
        ["trading-post", "kept-cards"],
        at(
            places=["trading post"],
            step="trading post",
            keys=[1],
            gold=[0],
            supplies=[["knife", "knife", "pick"]],
            cards=[["go directly"]],
            treasures=[["ocean", "desert", "jungle"]],
        ),
        "You need one more treasure, and you have just stopped at the Trading Post. End this turn "
        "on the corner of that treasure's adventure, with what it takes to pay for the treasure.",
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
        "You both have all four treasures, and your rival is near Pay Day. Your next roll will be "
        "a 5. Win on this turn.",
        won_alone,
        "A corner costs 10 gold, and you have 8. Which corner is just before Pay Day?",
        ["sell rope", "sell arrows", "travel to ocean", "roll"],
        script=["dice 2 3"],
        praise="Two sales, a trip to the Ocean corner, and a roll past Pay Day. You are ready!",
        miss="That did not get you past Pay Day. Sell first, then travel, then roll.",
        puzzle=True,
    )


def _has_fled(attempt: Attempt) -> bool:
    return did("noted", "danger")(attempt) and attempt.view.me.place == "jungle"


def _is_ready_for_the_cave(attempt: Attempt) -> bool:
    return bool(attempt.view.me.place == "cave" and attempt.view.me.keys >= 2)
