"""Numbers as pupils write them: 10/36, 0,5, 25%, two thirds, 4 points, Seat 1."""

import re
from fractions import Fraction
from unicodedata import normalize

_LONGEST = 200  # letters

_UP_TO_19 = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_SMALL = {word: value for value, word in enumerate(_UP_TO_19.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100, "dozen": 12}
_PARTS = {word: value for value, word in enumerate(_ORDINALS.split(), 3)} | {
    "half": 2,
    "halve": 2,
    "quarter": 4,
    "hundredth": 100,
    "thousandth": 1000,
}
_NOTHING = ("none", "nought", "nil", "nothing")

# Words after a number are its unit, but for these, which would change what it means.
_NO_UNIT = {
    *_SMALL,
    *_SCALES,
    *_PARTS,
    *("and", "or", "not", "no", "than", "least", "most", "plus", "minus", "percent"),
    *("squared", "cubed", "factorial", "pi", "k", "m", "x", "e", "i", "j", "lose", "lost", "wrong"),
}
_LEAD_IN = re.compile(
    r"(?:(?:the|answer|it's|it|she|he|they|you|i|is|are|has|have|needs?|scores?|stops?|on|at|"
    r"about|roughly|around|approximately|exactly|only|square|space|step|turn|round|card|map|"
    r"number):? |[~≈=#] ?)*+"
)
_SEAT = re.compile(r"(?:the )?(seat|player) ?(?:number |#)?(\w+)(?: wins| won)?")
_SIGN = re.compile(r"(-|minus |negative |\+)? ?(.*)")
_PERCENT = re.compile(r"(.+?) ?(?:%|percent|per cent)")
_RATIO = re.compile(r"(.+?)(?: ?[/÷] ?| in | out of | over )(.+)")
_MIXED = re.compile(r"(\d+) (\d+/\d+)|(.+) and (.+)")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[, _'])\d{3}(?:(?P=mark)\d{3})*(?:\.\d+)?")
_GROUPED_WITH_COMMA = re.compile(r"[1-9]\d{0,2}(?:[. ]\d{3})+,\d+|[1-9]\d{0,2}(?:\.\d{3}){2,}")
_DECIMAL = re.compile(r"(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d{1,3})?", re.ASCII)


def read_number(text: str, *, bare: bool = False) -> Fraction | None:
    """The one number that lower-case `text` states. Unless `bare`, it may have words around it.

    "Player 1" is seat 0, as on the board.
    """
    if len(text) > _LONGEST:
        return None
    text = _in_ascii(text)
    if seat := _SEAT.fullmatch(text):
        number = _plain_number(seat[2])
        return number - 1 if number is not None and seat[1] == "player" else number
    if bare:
        return _signed(text)
    words = _LEAD_IN.sub("", text, count=1).split()
    while words:
        if (number := _signed(" ".join(words))) is not None:
            return number
        unit = words.pop()
        if not unit.isalpha() or {unit, unit.removesuffix("s")} & _NO_UNIT:
            break
    return None


def _in_ascii(text: str) -> str:
    """'1½' as '1 1/2', 'twenty-one' as two words, and every kind of minus as '-'."""
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + normalize("NFKC", sign[0]), text)
    text = text.translate(str.maketrans("−–’\u2044", "--'/"))
    return " ".join(re.sub("(?<=[a-z])-(?=[a-z])", " ", text).split())


def _signed(text: str) -> Fraction | None:
    found = _SIGN.fullmatch(text)
    assert found  # it takes any line
    sign = 1 if found[1] in (None, "+") else -1
    percent = _PERCENT.fullmatch(found[2])
    number = _mixed(percent[1] if percent else found[2])
    return None if number is None else sign * number / (100 if percent else 1)


def _mixed(text: str) -> Fraction | None:
    """'1 1/2' and 'two and a half', or anything simpler."""
    if found := _MIXED.fullmatch(text):
        whole, part = _plain_number(found[1] or found[3]), _fraction(found[2] or found[4])
        if whole is not None and part is not None and 0 < part < 1:
            return whole + part
    return _fraction(text)


def _fraction(text: str) -> Fraction | None:
    if found := _RATIO.fullmatch(text):
        above, below = _plain_number(found[1]), _plain_number(found[2])
        return above / below if above is not None and below else None
    count, _, part = text.rpartition(" ")
    if size := _PARTS.get(part.removesuffix("s")):
        if count in ("a", "an") or text == "half":  # "third" alone is a place in a row
            return Fraction(1, size)
        above = _plain_number(count)
        return None if above is None else above / size
    return _plain_number(text)


def _plain_number(text: str) -> Fraction | None:
    if grouped := _GROUPED.fullmatch(text):  # so 3,200 is thousands, and 3,2 is a decimal
        text = text.replace(grouped["mark"], "")
    elif _GROUPED_WITH_COMMA.fullmatch(text):
        text = re.sub("[. ]", "", text)
    if _DECIMAL.fullmatch(text):
        return Fraction(text.replace(",", "."))
    if text in _NOTHING:
        return Fraction(0)
    whole, point, digits = text.partition(" point ")
    if point:
        places = "".join(str(_SMALL.get(word, "?")) for word in digits.split())
        number = _plain_number(whole)
        return number + Fraction(f"0.{places}") if number is not None and places.isdigit() else None
    return _in_words(text.split())


def _in_words(words: list[str]) -> Fraction | None:
    for word, scale in _SCALES.items():
        if word in words:
            at = words.index(word)
            before, after = " ".join(words[:at]), " ".join(words[at + 1 :]).removeprefix("and ")
            count = Fraction(1) if before in ("", "a") else _plain_number(before)
            rest = _plain_number(after) if after else Fraction(0)
            return None if count is None or rest is None or rest >= scale else count * scale + rest
    match [_SMALL.get(word) for word in words]:
        case [int(number)]:
            return Fraction(number)
        case [int(tens), int(ones)] if tens >= 20 and 0 < ones < 10:
            return Fraction(tens + ones)
    return None
