"""Text is measured as the fonts draw it, and kept inside its box."""

import string

import pytest

from tools.letter_widths import advances, find_font
from treasures_nb.scene.text import fitted, text_width, wrapped

ALPHABETS = {
    "signs": string.digits + string.punctuation + " …–−×’“”€",
    "Latin": string.ascii_letters + "àéîïíõüñçßæøåłčğışœÀÉÎÕÜÑÇÆØÅŁČĞİŞŒ",
    "Greek": "αβγδεζηθικλμνξοπρστυφχψωάέΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈ",
    "Cyrillic": "".join(map(chr, range(0x410, 0x450))) + "ёЁїЇґҐ",
}


def installed(weight):
    if (path := find_font(weight)) is None:
        pytest.skip("Liberation Sans is not installed")
    return advances(path)


@pytest.mark.parametrize("weight", ["Regular", "Bold"])
@pytest.mark.parametrize("letters", ALPHABETS.values(), ids=ALPHABETS)
def test_every_letter_is_as_wide_as_in_the_font(letters, weight):
    font = installed(weight)
    spare = {letter: text_width(letter, 1, weight == "Bold") - font[letter] for letter in letters}
    assert {letter: extra for letter, extra in spare.items() if not 0 <= extra < 0.01} == {}


@pytest.mark.parametrize("words", ["W" * 200, "%" * 40, "Щю" * 40, "ill " * 40, "long words " * 20])
def test_long_text_fills_its_box_and_stays_inside(words):
    font = installed("Bold")
    rows = wrapped(words, 14, 100, lines=2, bold=True)
    drawn = [14 * sum(font[letter] for letter in row) for row in rows]
    assert len(rows) == min(2, len(words.split()))
    assert rows[-1].endswith("…")
    assert 80 < drawn[-1] <= max(drawn) <= 100


@pytest.mark.parametrize(("letter", "kept"), [("李", 6), ("🦜", 4)])
def test_letters_from_other_fonts_get_a_full_square_or_more(letter, kept):
    assert wrapped(letter * 40, 14, 100, lines=2) == [letter * kept + "…"]


def test_short_text_is_left_alone():
    assert fitted("Zoë", 14, 100) == "Zoë"
    assert text_width("Zoe\u0308", 14) == text_width("Zoe", 14)
