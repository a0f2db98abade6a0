"""Packs as people type them: the same game from any editor, and every mistake named."""

import re
import unicodedata

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from treasures_nb.core.inputs.grids import cells, tidy_grid
from treasures_nb.core.inputs.packs import shipped_packs
from treasures_nb.core.registry import game_type

SHIPPED = [
    pytest.param(kind, path, id=f"{kind.name}-{name}")
    for kind in (Dig, *tnb.GAMES.values())
    for name, path in shipped_packs(kind.pack_type).items()
]
NAME = "Zoë’s box"


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def each_setting(change):
    return lambda text: re.sub(r"(?m)^(\w+) = ", lambda found: change(found[1]), text)


ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\t\n"),
    "stray spaces": each_line(lambda line: f" \t{line}  "),
    "tabs": each_setting(lambda key: f"{key}\t=\t"),
    "no-break spaces": each_setting(lambda key: f"{key}\xa0=\xa0"),
    "capital keys": each_setting(lambda key: f"{key.upper()} = "),
    "capital headers": lambda text: re.sub(r"(?m)^\[\[?\w+", lambda m: m[0].upper(), text, count=1),
    "curly quotes": lambda text: re.sub(r'= "([^"\n]+)"', r"= “\1”", text),
    "other spellings": lambda text: re.sub(r"\bgray\b(?=\")", "grey", text).replace(
        "colour =", "color ="
    ),
    "code fence": lambda text: f"```toml\n{text}```\n",
    "split accents": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.fixture
def box(tmp_path):
    return tmp_path / "box.toml"


def sample(path):
    return re.sub(r'(?m)^name = ".*"', f'name = "{NAME}"', path.read_text("utf-8"), count=1)


def pack_in(kind, box, data):
    box.write_bytes(data)
    return kind(pack=box).pack


def mistakes(box, text, players=2):
    box.write_text(text, encoding="utf-8")
    with pytest.raises(tnb.PackError) as error:
        Dig(players, pack=box)
    assert str(error.value).startswith(str(box))
    return [str(problem) for problem in error.value.problems]


@pytest.mark.parametrize(("kind", "path"), SHIPPED)
def test_any_editor_gives_the_same_pack(kind, path, box):
    text = sample(path)
    clean = kind(pack=path.stem).pack.model_copy(update={"name": NAME})
    for encoding in ENCODINGS:
        assert pack_in(kind, box, text.encode(encoding, "replace")) == clean, encoding
    for name, habit in HABITS.items():
        assert pack_in(kind, box, habit(text).encode()) == clean, name


@pytest.mark.parametrize(("kind", "path"), SHIPPED)
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_letter_case_changes_nothing_but_how_words_are_shown(kind, path, box, case):
    typed = pack_in(kind, box, case(path.read_text("utf-8")).encode())
    assert typed.model_dump_json().lower() == kind(pack=path.stem).pack.model_dump_json().lower()


def test_curly_quotes_inside_a_name_stay(box):
    assert (
        pack_in(Dig, box, 'game = "dig"\nname = "The “big” box"'.encode()).name == "The “big” box"
    )


def test_what_is_left_out_is_standard_and_the_file_gives_the_name(box):
    pack = pack_in(Dig, box, b'game = "Dig"')
    assert (pack.name, pack.coins) == ("box", Dig().pack.coins)


def test_all_mistakes_come_in_one_go(box):
    text = """game = "dig"
        name = My box
        [[coins]]
        value = 12
        [[coins]]
        value = 2
        copys = 3
        [[coins]]
        value = two
        [[coins]]
        value = 1.5
    """
    name, two, twelve, copys, half = mistakes(box, text)
    assert name.startswith("line 2: 'name = My box' cannot be read")
    assert two.startswith("line 9: 'value = two' cannot be read")
    assert twelve == (
        "coins 1, value: 12 does not fit. Expected less than or equal to 9. "
        "The entry begins on line 3."
    )
    assert copys.startswith("coins 2: 'copys' is not known here. Did you mean 'copies'?")
    assert half.startswith("coins 4, value: 1.5 does not fit. Expected a whole number.")


def test_a_slip_in_a_list_keeps_the_later_entries_numbers(box):
    slip, later = mistakes(box, 'game = "dig"\ncoins = [\n{ value = x },\n{ value = 0 },\n]')
    assert slip.startswith("line 3:")
    assert later.startswith("coins 2, value:")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# nothing\n", "the file is empty"),
        ('name = "Mine"', "game: this is missing"),
        ('game = "chess"', "this pack is for 'chess'. Expected 'dig'"),
        ('game = "dig"\nGame = "dig"', "given twice"),
        (
            'game = "dig"\n[[coins]]\nvalue = 1\nvalue = 2\nvalue = 3\n',
            "line 4: .* is missing above",
        ),
        ('game = "dig"\n[[coins]\nvalue = 1\n[[coins]]\nvalue = 1', "line 2: .* cannot be read"),
        ('game = "dig"\ncoins = [\n{value = 1}\n{value = 2},\n{value = 3},\n]', "line 4: a comma"),
        ('game = "dig"\ncoins = [\n{value = 1},', "the end of the file"),
        ('name = """\nMine\n\ngame = """\ndig\n"""', "line 1: this text never ends"),
        ('game = "dig"\ncoins = [{value = 1, copies = 7}]', "there are 7. Expected at least 8"),
        ("\0\0\0binary", "not a text file"),
    ],
)
def test_one_mistake_is_told_once(box, text, words):
    (problem,) = mistakes(box, text)
    assert re.search(words, problem)


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(tnb.PackError, match=r"gone\.toml: it cannot be read: no such file"):
        Dig(pack=tmp_path / "gone.toml")
    with pytest.raises(tnb.PackError, match="not a file"):
        Dig(pack=tmp_path)


@pytest.mark.parametrize(
    "typed",
    ["oP$\n..o", "O p $ / . . O", "\n\to\tP\t$\n\n .. o \n", "....\n.oP$\n…o", "oP$\r\n..o"],
)
def test_a_grid_has_one_spelling(typed):
    assert tidy_grid(typed, "o$P") == "o P $\n. . o"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("o0o", r"holds '0'. Expected only o and \."),
        ("ooo/oo", "rows have 3 and 2 symbols"),
        (". . / . .", "empty"),
        ("ooooo", "5 wide and 1 high. Expected at most 4×4"),
    ],
)
def test_a_bad_grid_says_what_was_expected(typed, words):
    with pytest.raises(ValueError, match=words):
        tidy_grid(typed, "o", side=4)


def test_cells():
    assert list(cells("o .\n. $")) == [(0, 0, "o"), (1, 1, "$")]


@pytest.mark.parametrize(
    "typed",
    [
        "  o o\no o",
        "o o\n  o o",
        " oo\noo",
        "  o o/o o",
        "\to\to\no\to",
        "    o o\n      o o\n",
        "o   o o\no o o",
        "o\n  o",
    ],
)
def test_blanks_that_line_up_as_a_column_are_not_dropped(typed):
    with pytest.raises(ValueError, match=r"use \. for a gap"):
        tidy_grid(typed, "o", side=4)


@pytest.mark.parametrize(
    "typed",
    [
        " o o\no o",
        "o o\n   o o  ",
        "o  o\no o",
        "o o\noo",
        "oo / oo",
        "oo/ oo",
        "o o  /  o o",
        "\to o\no o",
        "o o\n          o o",
        "  o o .\no o .",
    ],
)
def test_stray_spaces_are_no_gaps(typed):
    assert tidy_grid(typed, "o", side=4) == "o o\no o"


def test_blanks_are_stray_where_a_gap_would_not_fit():
    assert tidy_grid("  G R\nM M", "GRM", side=2) == "G R\nM M"


def expedition(box, grid):
    text = f'game = "silver_and_gold"\n[[expeditions]]\ncount = 8\ngrid = """{grid}"""'
    return pack_in(tnb.SilverAndGold, box, text.encode()).expeditions[0].grid


@pytest.mark.parametrize("indent", [0, 2, 4, 10])
def test_a_first_row_may_stand_beside_the_quotes(box, indent):
    assert expedition(box, "o o\n" + " " * indent + "o o") == "o o\no o"


@pytest.mark.parametrize(
    "grid", ["\n  o o\no o\n", "\no o\n  o o\n", "  o o\no o", "o o\n" + " " * 12 + "o o"]
)
def test_an_expedition_with_blanks_for_gaps_is_no_square(box, grid):
    with pytest.raises(tnb.PackError, match=r"expeditions 1, grid: .*use \. for a gap"):
        expedition(box, grid)


@pytest.mark.parametrize("kind", tnb.GAMES.values())
def test_a_game_goes_by_its_printed_title(kind, box):
    title = kind.title
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in kind.name)
    for typed in (
        title,
        full_width,
        title.upper(),
        title.replace("'", "’"),
        title.replace("'", ""),
    ):
        assert pack_in(kind, box, f'game = "{typed}"'.encode()).game == kind.name
        assert kind(pack=kind().pack.model_dump() | {"game": typed}) == kind()
        assert game_type(typed) is kind


def test_a_comma_may_come_before_a_closing_brace(box):
    text = b'game = "dig"\ncoins = [{ value = 3, copies = 9, }, {\nvalue = 4,\n}]'
    assert [(one.value, one.copies) for one in pack_in(Dig, box, text).coins] == [(3, 9), (4, 1)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("coins = [{value = 1} {value = 2}]", "line 2: a comma is missing in"),
        ("coins = [\n{value = 1 copies = 9},\n]", "line 3: a comma is missing in"),
        ("coins = [\n{value = 1,\n{value = 2},\n]", "line 4: a comma or a closing bracket"),
        ('coins = [\n{value = 1},\nname = "Mine"', "line 4: a comma or a closing bracket"),
        ('name = "a"\nname = """\nb\n"""', "line 5: 'name = .*' is given twice"),
        ('name = "a"\nname = "b"', "line 3: .* is given twice"),
    ],
)
def test_a_slip_is_told_by_its_kind(box, text, words):
    assert re.match(words, mistakes(box, f'game = "dig"\n{text}')[0])


def test_a_repr_rebuilds_its_state_whatever_becomes_of_the_file(box):
    box.write_text('game = "dig"\ncoins = [{value = 3, copies = 9}]')
    state = Dig(pack=box).position(hands=[[3], []])
    code = repr(state)
    box.write_text('game = "dig"\ncoins = [{value = 3, copies = 20}]')
    assert eval(code, {"Dig": Dig}) == eval(repr(state), {"Dig": Dig}) == state
    box.unlink()
    assert eval(code, {"Dig": Dig}) == state


@pytest.mark.parametrize(("kind", "path"), SHIPPED)
def test_a_repr_names_a_shipped_pack_and_spells_out_any_other(kind, path, box):
    assert repr(kind(pack=path)) == repr(kind(pack=path.stem))
    assert len(repr(kind(pack=path))) < 60
    box.write_text(sample(path), encoding="utf-8")
    game = kind(pack=box)
    box.unlink()
    assert eval(repr(game), {kind.__name__: kind}) == game
