"""The course. The learner has seat 0, and is Fern the fox once characters are picked."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from treasures_nb.games._shared import did
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.moves import MoveKeepsake, Travel
from treasures_nb.games.keepsakes.engine.spots import (
    ACTION_CARD,
    DECK,
    DISCARDS,
    TRADE,
    card,
    character,
    keepsake,
    mover,
    row,
    shop,
    space,
    trunk,
)
from treasures_nb.kit import Attempt, Game, Lesson, State, won_alone

_ROW = ("blue2", "orange2", "green2", "purple5", "orange5")
_TWELVE = "blue1 blue3 blue5 green1 green4 orange1 orange3 purple2 purple3 red1 red2 red4"
_THREE = ["bakery", "music", "pets"]
_TRADED = did("gained", facts.KEEPSAKE)


@cache
def build_course(game: type[Game]) -> tuple[Lesson, ...]:
    return (*_walking(game), *_shopping(game), *_cards(game), *_winning(game), *_puzzles(game))


def _table(
    game: type[Game], hand: str, place: str = "home", rival: str = "21", **parts: Any
) -> State:
    given = {"hands": [hand.split()], "places": [place, rival], "row": _ROW}
    return game().position(**given | parts)


def _stands_on(place: str) -> Callable[[Attempt], bool]:
    return lambda attempt: attempt.view.place == place


def _played_two_cards(attempt: Attempt) -> bool:
    return any(isinstance(move, Travel) and len(move.cards) > 1 for move in attempt.moves)


def _walking(game: type[Game]) -> Iterator[Lesson]:
    yield Lesson(
        "Welcome to town",
        ["setup"],
        game().start(),
        "Collect 4 keepsakes from the 8 shops, and be the first back Home to win. Everyone picks "
        "an animal, and then gets 6 secret cards. In these lessons you are Fern the fox, so click "
        "the fox.",
        lambda attempt: bool(attempt.view.hand) and attempt.view.characters[0] == "fern",
        "The fox is the first of the animals along the bottom.",
        ["choose fern"],
        points=[space("home"), character("fern")],
        praise="You start at Home, and here are your 6 cards. In a real game, pick any animal you "
        "like.",
        miss="In a real game any animal will do. For these lessons, click the fox.",
    )
    yield Lesson(
        "Add up and walk",
        ["travel"],
        _table(game, "green1 green3 blue2 red5"),
        "To travel, play 1 card, or several cards of the same colour, and walk their total. "
        "Different colours never add up. Click both green cards, then click a space that lights "
        "up.",
        _played_two_cards,
        "Green 1 and green 3 make 4 steps. The spaces that you walk on may be any colour.",
        ["travel green1 green3 to 42"],
        points=[card("green1"), card("green3")],
        praise="1 + 3 made 4 steps, and both cards are used up.",
        miss="That was only one card. Click both green cards before you click a space.",
    )
    yield Lesson(
        "Use every step",
        ["exact-count"],
        _table(game, "orange1 orange2 purple5"),
        "You must walk every step that your cards make. The ringed space is 3 steps away: try to "
        "stop there with your 5. Then get there with cards that make exactly 3.",
        _stands_on("41"),
        "Click orange 1 and orange 2, then the ringed space.",
        ["travel purple5 to 41", "travel orange1 orange2 to 41"],
        points=[space("41")],
        praise="Exactly 3. Every space needs the exact number, even Home. Only shops do not.",
        miss="You stopped somewhere else. The ringed space needs exactly 3 steps.",
    )
    yield Lesson(
        "No turning back",
        ["no-turning-back"],
        _table(game, "red2", "51"),
        "You may set off any way and take any road at a fork, but never touch a space twice in "
        "one walk. Could you go 1 step out and 1 step back? Click your 2, then click your fox to "
        "try.",
        lambda attempt: attempt.refused("no-turning-back"),
        "Click the red 2 first. Then click the fox that stands on the road.",
        ["travel red2 to 51"],
        points=[card("red2"), mover(0)],
        praise="Not allowed! You never turn round in a walk, or end it where it began.",
        miss="That is a good walk. But this time, click your own fox to see what happens.",
    )
    yield Lesson(
        "Excuse me",
        ["occupied"],
        _table(game, "blue1 red2", "49", "50"),
        "You may walk past another player, but not stop on their space, except in a shop or at "
        "Home. Try to land on the rabbit with your 1. Then walk past it to the ringed space.",
        _stands_on("51"),
        "The rabbit's space counts as a step, so the ringed space takes your 2.",
        ["travel blue1 to 50", "travel red2 to 51"],
        points=[space("51")],
        praise="You slipped past. The rabbit's space counted as a step.",
        miss="You went the other way. Walk past the rabbit, to the ringed space.",
    )


def _shopping(game: type[Game]) -> Iterator[Lesson]:
    yield Lesson(
        "Into a shop",
        ["shop"],
        _table(game, "purple5 red1", "7"),
        "Standing on a shop's brown doormat means that you are in the shop, until you leave next "
        "turn. You may stop there even with steps left over, or walk past it like any space. The "
        "Bookshop's doormat is 3 steps away: stop there with your 5.",
        _stands_on("books"),
        "Click the purple 5, then the ringed doormat.",
        ["travel purple5 to books"],
        points=[space("books")],
        praise="You are in the Bookshop, with 2 steps to spare. You do not have to buy anything.",
        miss="That is not the Bookshop. It is the shop with a red book for a roof.",
    )
    yield Lesson(
        "Trade for a keepsake",
        ["trade", "wild"],
        _table(game, "blue1 blue2 blue4 orange1 red5", "pets", step="trade"),
        "The presents with a fox on them are your keepsakes, and you may get one each turn. "
        "Pay 1 card for each oval, colour for colour: a gray oval takes any colour, and numbers "
        "do not matter. The ticked cards will pay, so click Trade.",
        _TRADED,
        "Click Trade. If you like, click the red 5 first to pay the gray oval with that.",
        ["trade blue1 blue2 blue4 orange1"],
        points=[keepsake("pets", 0), TRADE],
        praise="Your keepsake is now in your trunk, the wooden box under your name.",
        miss="Drawing ended your turn. Click Trade first.",
    )
    yield Lesson(
        "Four of one colour",
        ["four-of-a-kind"],
        _table(game, "red1 red2 red3 red5 blue3", "7"),
        "Linked ovals take 4 cards of any one colour, and the Toy Shop says “Can pay” because you "
        "hold 4 reds. Cards that you walk with are gone, so keep your reds. Walk to the Toy Shop, "
        "and trade.",
        did("gained", facts.KEEPSAKE, at=facts.keepsake("toys", 0)),
        "Walk with the blue 3. Then click Trade.",
        ["travel blue3 to toys", "trade red1 red2 red3 red5"],
        points=[shop("toys")],
        praise="Four reds paid the linked ovals. Three reds and a blue would not have done.",
        miss="You need all 4 red cards in the Toy Shop, so walk there with the blue one.",
    )


def _cards(game: type[Game]) -> Iterator[Lesson]:
    yield Lesson(
        "A whole turn",
        ["turn", "draw"],
        _table(game, "green1 red2"),
        "Every turn you must travel first, then you may trade, and last you draw; if your cards "
        "take you nowhere, you only draw. Try clicking the deck too early. Then travel anywhere, "
        "and click the deck to draw 2 cards.",
        did("drew"),
        "Click a card, then a lit space, then the deck.",
        ["draw", "travel red2 to 40", "draw"],
        points=[DECK],
        praise="Travel, trade, draw: that is a whole turn. A dot marks each new card.",
        miss="Travel first, and then click the deck.",
    )
    yield Lesson(
        "Pick your card",
        ["draw"],
        _table(game, "green1 green3 green4 red2", "11", step="draw"),
        "Instead of 2 cards from the deck, you may take just 1 face-up card. The Flower Shop "
        "wants 4 green cards, and you have 3. Take the card that you need.",
        lambda attempt: not attempt.view.missing("flowers"),
        "Click the green card in the face-up row.",
        ["take green2"],
        script=["deal red4", "deal purple1"],
        points=[shop("flowers"), row(2)],
        praise="Now the Flower Shop says “Can pay”. The deck has filled the row up to 5 cards "
        "again.",
        miss="Still no fourth green card. There is one lying face up.",
    )
    yield Lesson(
        "The colour bonus",
        ["bonus"],
        _table(game, "green2 blue2"),
        "End your turn on a space of the colour that you walked with, and after your draw you get "
        "1 bonus card. Shops, stars and Home have no colour, so they give no bonus. Walk to the "
        "ringed green space with your green 2, then draw.",
        did("gained", facts.BONUS),
        "Play the green 2 and stop on a green space. Then click the deck.",
        ["travel green2 to 40", "draw"],
        points=[card("green2"), space("40")],
        praise="You got your normal draw, and then the card marked Bonus.",
        miss="The space was not the colour of your card. Play green, and stop on green.",
    )
    yield Lesson(
        "Stars",
        ["action"],
        _table(game, "red3 purple1 purple2 purple4 purple5"),
        "Stop on a star and an action card is turned over, and you must do what it says. Walk to "
        "the ringed star, and read the card on the right. Then click any present, and a shop to "
        "move it to.",
        did("jumped", facts.KEEPSAKE),
        "The star is 3 steps away. After that, click a present in a window, and another shop.",
        ["travel red3 to 8", MoveKeepsake(0, "bakery", "music")],
        script=["action move"],
        points=[space("8")],
        praise="That keepsake now costs its new shop's price, and you still get your draw. Other "
        "action cards give you extra cards, send you to a shop, or make you swap places.",
        miss="Stop right on the star. Walking past it does nothing.",
    )
    yield Lesson(
        "Sent to a shop",
        ["action", "trade"],
        _table(game, "purple1 purple2 purple4 purple5", "8", step="visit"),
        "This action card sends you to any shop, and you may trade there as usual. Click a shop "
        "that says “Can pay”, then trade.",
        _TRADED,
        "The Music Shop takes your 4 purple cards. Click it, then click Trade.",
        ["visit music", "trade purple1 purple2 purple4 purple5"],
        points=[ACTION_CARD],
        praise="The card took you shopping for free. If a card ever moves someone to a star, they "
        "get no new action card: only walking there gives one.",
        miss="No keepsake yet. Go to a shop that says “Can pay”, and click Trade.",
    )
    yield Lesson(
        "Too many cards",
        ["hand-limit", "reshuffle"],
        _table(game, _TWELVE, "39", step="draw", deck=["red5"]),
        "You may keep 12 cards at most, and you have 12 already. The deck is down to 1 card, but "
        "the used cards are shuffled when it runs out. Draw 2, then click any 2 cards to discard.",
        lambda attempt: did("chose", facts.DECK)(attempt) and attempt.view.step == "travel",
        "Click the deck. Then click cards in your hand until 12 are left.",
        ["draw", "discard blue1", "discard green1"],
        points=[DECK, DISCARDS],
        praise="Back to 12 cards, and the used cards have become a new deck.",
        miss="Draw from the deck, and then discard until you have 12 cards.",
    )
    yield Lesson(
        "A bonus with a full hand",
        ["hand-limit", "bonus"],
        _table(game, _TWELVE, "40", step="draw", travelled="green", discards=["green2"]),
        "You have 12 cards, and you have walked with green to a green space, so a bonus is "
        "coming. First draw 2 and discard down to 12; only then do you get the bonus card, and "
        "discard down to 12 again. Click the deck to begin.",
        lambda attempt: did("gained", facts.BONUS)(attempt) and attempt.view.step == "travel",
        "Click the deck, and discard 2 cards. Then the bonus comes, so discard 1 more.",
        ["draw", "discard blue1", "discard green1", "discard red1"],
        points=[DECK],
        praise="Draw, discard, bonus, discard. You never end a turn with more than 12 cards.",
        miss="Draw from the deck, and then discard whenever you have more than 12 cards.",
    )


def _winning(game: type[Game]) -> Iterator[Lesson]:
    yield Lesson(
        "Home at last",
        ["win"],
        _table(game, "blue5 green1 green2 red4", "50", trunks=[[*_THREE, "toys"]]),
        "Your trunk has 4 keepsakes, so be the first to walk Home! Home needs the exact number of "
        "steps, and an action card that moves you there does not count. Go and win.",
        won_alone,
        "Home is 3 steps away. Which cards of one colour make 3?",
        ["travel green1 green2 to home"],
        points=[trunk(0), space("home")],
        praise="1 + 2 made exactly 3 steps. You win!",
        miss="You are not Home. Count the steps: you need exactly 3.",
    )
    yield Lesson(
        "The advanced game",
        ["advanced"],
        game(3, advanced=True).position(
            hands=[["blue1", "blue2", "blue4", "green1", "orange1", "red3", "red5"]],
            places=["pets", "21", "46"],
            row=_ROW,
            step="trade",
        ),
        "In the advanced game, the more keepsakes a shop holds, counting everyone's, the more it "
        "charges. Its ovals always show the price right now. The Pet Shop holds 3 keepsakes and "
        "wants 6 cards: click Trade, and watch its price fall.",
        _TRADED,
        "Click Trade, then look at the Pet Shop's ovals.",
        ["trade blue1 blue2 blue4 green1 orange1 red3"],
        points=[shop("pets"), TRADE],
        praise="Only 2 keepsakes are left there, so the next player pays 5 cards.",
        miss="Drawing ended your turn. Click Trade first.",
    )


def _puzzles(game: type[Game]) -> Iterator[Lesson]:
    yield Lesson(
        "Puzzle: go shopping",
        ["travel", "trade"],
        _table(game, "blue1 blue2 blue3 blue5 orange1 orange2 green1", "7", "9"),
        "You can get a keepsake this very turn. Find the shop, and the cards to walk there with.",
        _TRADED,
        "Which shop wants 4 blue cards? Walk there without using a blue one.",
        ["travel orange1 orange2 to books", "trade blue1 blue2 blue3 blue5"],
        points=[mover(0)],
        praise="You walked with the cards that you did not need, and paid with the rest.",
        miss="No keepsake yet. Look at the prices, and keep the cards that one of them asks for.",
        puzzle=True,
    )
    yield Lesson(
        "Puzzle: win in two turns",
        ["four-of-a-kind", "win"],
        _table(
            game,
            "",
            "5",
            hands=[["purple1", "purple2", "purple3", "purple4", "green4", "red1"], []],
            trunks=[_THREE],
        ),
        "You have 3 keepsakes. Get the last one this turn, and be Home on your next turn.",
        won_alone,
        "The Toy Shop is 4 steps from Home. Which card must you save for that walk?",
        [
            "travel red1 to toys",
            "trade purple1 purple2 purple3 purple4",
            "draw",
            "travel green4 to home",
        ],
        script=["deal blue1", "deal orange1"],
        points=[trunk(0)],
        praise="One card to get there, four to pay, and one saved for the way Home. You are ready!",
        miss="Not Home in time. Pay with purple, and save the green 4 for the way Home.",
        puzzle=True,
    )
