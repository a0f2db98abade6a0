"""Text is read as it was saved, however short, and a word processor's file is told apart."""

import io
import zipfile

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, match_after
from treasures_nb.core.inputs import files

WESTERN = ["é", "Zoë’s", "Müßig", "Çà et là", "ÉÉÉÉ", "ñ¿¡", "°§¶", "Œuvre €5", "½ × ¼", "Þór", "…"]
OTHERS = ["李", "李小龍", "Щука" * 20, "Ωμέγα", "Łódź", "🦜🦜🦜🦜", "שלום", "ไทย", "aЖcДe"]
FILES = [
    'game = "dig"\nname = "@"',
    '#@\ngame="dig"\n',
    '# ======== @ ========\ngame = "dig"\n',
    '# coding: koi8-r\nname="@"',
    '{"a":"@"}',
]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_short_file_keeps_its_accents(encoding):
    names = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    # A file of an even length could be UTF-16 as well, so each comes in both lengths.
    texts = [file.replace("@", name) + end for file in FILES for name in names for end in ("", " ")]
    read = [files.decode(text.encode(encoding), "box", 1000, tnb.PackError) for text in texts]
    assert read == texts


def test_a_save_full_of_unusual_letters_stays_whole():
    match = match_after("dig", seats=["🦜°§¶" * 100, "aЖcДe" * 100])
    match.annotate(match.step, "ñ¿¡É" * 1000)
    assert tnb.Match.from_json(match.to_json()) == match


def zipped(name):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr(name, 'game = "dig"' * 30_000)
    return stream.getvalue()


DOCUMENTS = {
    "rtf": b'{\\rtf1\\ansi\\ansicpg1252\n{\\fonttbl\\f0 Helvetica;}\n\\f0 game = "dig"\\par\n}',
    "docx": zipped("word/document.xml"),
    "odt": zipped("content.xml"),
    "doc": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "pdf": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
    "html": b'\xef\xbb\xbf\r\n<!DOCTYPE html>\n<p>game = "dig"</p>',
    "html in UTF-16": '<html xmlns:w="urn:word"><p>game = "dig"</p>'.encode("utf-16"),
    "mht": b"MIME-Version: 1.0\r\nContent-Type: multipart/related",
}


@pytest.mark.parametrize("data", DOCUMENTS.values(), ids=DOCUMENTS)
@pytest.mark.parametrize(
    ("load", "kind"),
    [(lambda path: Dig(pack=path), tnb.PackError), (tnb.Match.load, tnb.SaveError)],
)
def test_a_word_processors_file_gets_one_message(data, load, kind, tmp_path):
    (path := tmp_path / "box.txt").write_bytes(data)
    with pytest.raises(kind, match="save as plain text") as error:
        load(path)
    assert len(error.value.problems) == 1
