"""The course. The learner has seat 0, and is Fern the fox once characters are picked."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from treasures_nb.core.attempt import Attempt
from treasures_nb.core.lesson import Lesson
from treasures_nb.core.state import State
from treasures_nb.games.keepsakes.game import Keepsakes
from treasures_nb.games.keepsakes.moves import Travel
from treasures_nb.games.keepsakes.spots import (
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

_ROW = ("blue2", "orange2", "green2", "purple5", "orange5")
_THREE = ["bakery", "music", "pets"]


@cache
def course() -> tuple[Lesson, ...]:
    return (*_walking(), *_shopping(), *_cards(), *_winning(), *_puzzles())


def _town(hand: str, place: str = "home", rival: str = "21", **parts: Any) -> State:
    given = {"hands": [hand.split()], "places": [place, rival], "row": _ROW}
    return Keepsakes().position(**given | parts)


def _stands_on(place: str) -> Callable[[Attempt], bool]:
    return lambda attempt: attempt.view.place == place


def _played_two_cards(attempt: Attempt) -> bool:
    return any(isinstance(move, Travel) and len(move.cards) > 1 for move in attempt.moves)


def _walking() -> Iterator[Lesson]:
    yield Lesson(
        "Welcome to town",
        ["setup"],
        Keepsakes().start(),
        "Each of the 8 shops has a keepsake waiting for you. Collect 4 of them and get back Home "
        "first to win. Click the animal that you want to be.",
        "setup",
        "The animals are along the bottom. They all play the same.",
        ["choose fern"],
        points=[space("home"), character("fern")],
        praise="Everyone starts at Home with 6 secret cards. In these lessons you are the fox.",
        miss="Click one of the animals.",
    )
    yield Lesson(
        "Add up and walk",
        ["travel"],
        _town("green1 green3 blue2 red5"),
        "To travel, play 1 card, or several cards of the same colour, and walk their total. "
        "Click both green cards, then click a space that lights up.",
        _played_two_cards,
        "Green 1 and green 3 make 4 steps. The spaces that you walk on may be any colour.",
        ["travel green1 green3 to 42"],
        points=[card("green1"), card("green3")],
        praise="1 + 3 made 4 steps, and both cards are used up. Different colours never add up.",
        miss="That was only one card. Click both green cards before you click a space.",
    )
    yield Lesson(
        "Use every step",
        ["exact-count"],
        _town("orange1 orange2 purple5"),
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
        _town("red2", "51"),
        "You may set off any way and take any road at a fork, but never touch a space twice. "
        "Could you go 1 step out and 1 step back? Click your 2, then click your fox to try.",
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
        _town("blue1 red2", "49", "50"),
        "You may walk past another player, but not stop on their space. Try to land on the "
        "rabbit with your 1. Then walk past it to the ringed space.",
        _stands_on("51"),
        "The rabbit's space counts as a step, so the ringed space takes your 2.",
        ["travel blue1 to 50", "travel red2 to 51"],
        points=[space("51")],
        praise="You slipped past. Players share a space only in a shop or at Home.",
        miss="You went the other way. Walk past the rabbit, to the ringed space.",
    )


def _shopping() -> Iterator[Lesson]:
    yield Lesson(
        "Into a shop",
        ["shop"],
        _town("purple5 red1", "7"),
        "The brown doormat in front of a shop takes you inside, even if you have steps left "
        "over. The Bookshop is 3 steps away. Go in with your 5.",
        _stands_on("books"),
        "Click the purple 5, then the Bookshop.",
        ["travel purple5 to books"],
        points=[(mover(0), space("books")), shop("books")],
        praise="In, with 2 steps to spare. You need not buy anything. Next turn you must leave.",
        miss="That is not the Bookshop. It is the shop with a red book for a roof.",
    )
    yield Lesson(
        "Trade for a keepsake",
        ["trade", "wild"],
        _town("blue1 blue2 blue4 orange1 red5", "pets", step="trade"),
        "The fox in this shop's window is your keepsake. Pay 1 card for each oval, colour for "
        "colour: a gray oval takes any colour, and numbers do not matter. The cards are picked "
        "for you, so click Trade.",
        "trade",
        "Click Trade. If you like, click the red 5 first to pay the gray oval with that.",
        ["trade blue1 blue2 blue4 orange1"],
        points=[keepsake("pets", 0), TRADE],
        praise="It is in your trunk! You may trade once a turn, and only for your own keepsakes.",
        miss="Drawing ended your turn. Click Trade first.",
    )
    yield Lesson(
        "Four of one colour",
        ["four-of-a-kind"],
        _town("red1 red2 red3 red5 blue3", "7"),
        "The Toy Shop's linked ovals take 4 cards of one colour, whichever colour you like. "
        "Cards that you walk with are gone, so keep your reds. Walk to the Toy Shop, and trade.",
        "four-of-a-kind",
        "Walk with the blue 3. Then click Trade.",
        ["travel blue3 to toys", "trade red1 red2 red3 red5"],
        points=[shop("toys")],
        praise="Four reds paid the linked ovals. Three reds and a blue would not have done.",
        miss="You need all 4 red cards in the Toy Shop, so walk there with the blue one.",
    )


def _cards() -> Iterator[Lesson]:
    yield Lesson(
        "A whole turn",
        ["turn", "draw"],
        _town("green1 red2"),
        "Every turn you must travel first, then you may trade, and last you draw. Try clicking "
        "the deck too early. Then travel anywhere, and click the deck to draw 2 cards.",
        "draw",
        "Click a card, then a lit space, then the deck.",
        ["draw", "travel red2 to 40", "draw"],
        points=[DECK],
        praise="Travel, trade, draw. If your cards ever take you nowhere, you only draw.",
        miss="Travel first, and then click the deck.",
    )
    yield Lesson(
        "Pick your card",
        ["draw"],
        _town("green1 green3 green4 red2", "11", step="draw"),
        "Instead of 2 cards from the deck, you may take just 1 face-up card. The Flower Shop "
        "wants 4 green cards, and you have 3. Take the card that you need.",
        lambda attempt: not attempt.view.missing("flowers"),
        "Click the green card in the face-up row.",
        ["take green2"],
        script=["deal red4", "deal purple1"],
        points=[shop("flowers"), row(2)],
        praise="Now you can pay. The deck has filled the row up to 5 cards again.",
        miss="Still no fourth green card. There is one lying face up.",
    )
    yield Lesson(
        "The colour bonus",
        ["bonus"],
        _town("green2 blue2"),
        "End your turn on a space of the same colour as the cards that you played, and you get "
        "1 bonus card from the deck. Travel to a space marked +1, then draw.",
        "bonus",
        "Play the green 2 and stop on a green space. Then click the deck.",
        ["travel green2 to 40", "draw"],
        points=[(card("green2"), space("40"))],
        praise="Your normal draw, and 1 more. Shops, stars and Home have no colour, so no bonus.",
        miss="The space was not the colour of your card. Play green, and stop on green.",
    )
    yield Lesson(
        "Stars",
        ["action"],
        _town("red3 purple1 purple2 purple4 purple5"),
        "Stop on a star and you turn up an action card, which you must do at once. It gives you "
        "1 to 3 extra cards, swaps you with a player, moves a keepsake, or sends you to a shop. "
        "Walk to the ringed star, and do what the card says.",
        lambda attempt: attempt.happened("action") > 1,
        "The star is 3 steps away. After that, click any shop: the Music Shop likes purple.",
        ["travel red3 to 8", "visit music"],
        script=["action visit"],
        points=[space("8")],
        praise="You may trade where an action card leaves you, and you still draw. "
        "A player who is swapped onto a star gets no action card.",
        miss="Stop right on the star. Walking past it does nothing.",
    )
    yield Lesson(
        "Too many cards",
        ["hand-limit", "reshuffle"],
        _town(
            "blue1 blue3 blue5 green1 green4 orange1 orange3 purple2 purple3 red1 red2 red4",
            "39",
            step="draw",
            deck=["red5"],
        ),
        "You may keep 12 cards at most, and you have 12 already. The deck is down to 1 card, but "
        "the used cards are shuffled when it runs out. Draw 2, then click any 2 cards to discard.",
        lambda attempt: attempt.happened("reshuffle") > 0 and attempt.view.step == "travel",
        "Click the deck. Then click cards in your hand until 12 are left.",
        ["draw", "discard blue1", "discard green1"],
        points=[(DISCARDS, DECK)],
        praise="Back to 12, and the used cards are a new deck. Count again after a bonus card.",
        miss="Draw from the deck, and then discard until you have 12 cards.",
    )


def _winning() -> Iterator[Lesson]:
    yield Lesson(
        "Home at last",
        ["win"],
        _town("blue5 green1 green2 red4", "50", trunks=[[*_THREE, "toys"]]),
        "Your trunk has 4 keepsakes! The first player to travel Home with 4 wins, and Home needs "
        "the exact number of steps. Go and win.",
        "win",
        "Home is 3 steps away. Which cards of one colour make 3?",
        ["travel green1 green2 to home"],
        points=[trunk(0), space("home")],
        praise="You win! You must walk Home yourself: being swapped there does not count.",
        miss="You are not Home. Count the steps: you need exactly 3.",
    )
    yield Lesson(
        "The advanced game",
        ["advanced"],
        Keepsakes(3, advanced=True).position(
            hands=[["blue1", "blue2", "blue4", "green1", "orange1", "red3", "red5"]],
            places=["pets", "21", "46"],
            row=_ROW,
            step="trade",
        ),
        "In the advanced game each shop has 4 prices, and the keepsakes in its window say which "
        "one you pay. This shop holds 3, so you pay its third price. Trade, and watch it fall.",
        "advanced",
        "Click Trade, then look at the Pet Shop's ovals.",
        ["trade blue1 blue2 blue4 green1 orange1 red3"],
        points=[shop("pets"), TRADE],
        praise="2 keepsakes are left, so the next player pays the second price. "
        "With 4 or more it is the fourth, and the basic game always uses the first.",
        miss="Drawing ended your turn. Click Trade first.",
    )


def _puzzles() -> Iterator[Lesson]:
    yield Lesson(
        "Puzzle: go shopping",
        ["travel", "trade"],
        _town("blue1 blue2 blue3 blue5 orange1 orange2 green1", "7", "9"),
        "You can get a keepsake this very turn. Find the shop, and the cards to walk there with.",
        "trade",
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
        _town(
            "",
            "5",
            hands=[["purple1", "purple2", "purple3", "purple4", "green4", "red1"], []],
            trunks=[_THREE],
        ),
        "You have 3 keepsakes. Get the last one this turn, and be Home on your next turn.",
        "win",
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
