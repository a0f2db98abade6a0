"""What exceeds a limit is refused, in a message of a readable length."""

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from tests.core.inputs.oversized import PACKS, SAVES


@pytest.mark.parametrize(("make", "words"), PACKS.values(), ids=PACKS)
def test_an_oversized_pack(make, words, tmp_path):
    (tmp_path / "box.toml").write_text(make())
    with pytest.raises(tnb.PackError, match=words) as error:
        Dig(pack=tmp_path / "box.toml")
    assert len(str(error.value)) < 20_000


@pytest.mark.slow
@pytest.mark.parametrize(("make", "words"), SAVES.values(), ids=SAVES)
def test_an_oversized_save(make, words):
    with pytest.raises(tnb.SaveError, match=words) as error:
        tnb.Match.from_json(make())
    assert len(str(error.value)) < 20_000
