"""The quick ways to luck give the numbers of the plain ones."""

import pickle
from copy import copy
from random import Random

import pytest

from treasures_nb.core.model.chance import Stream, Unseeded, digest, fraction, pick, shuffled


@pytest.mark.parametrize(("seed", "source"), [(0, "bot"), (-7, "Ann's die"), (2**63 - 1, "dé\n")])
def test_a_stream_gives_the_digests_of_its_keys(seed, source):
    stream = Stream(seed, source)
    for use in (3, 0, 100_000):
        assert stream.digest(use) == digest(seed, source, use)
        assert stream.fraction(use) == fraction(seed, source, use)


USES = {
    "random": lambda rng: rng.random(),
    "choice": lambda rng: rng.choice(range(1000)),
    "choices": lambda rng: rng.choices(range(1000), k=3),
    "sample": lambda rng: rng.sample(range(1000), 3),
    "gauss": lambda rng: (rng.gauss(), rng.gauss()),
    "randbytes": lambda rng: rng.randbytes(5),
    "seed": lambda rng: rng.seed(5),
    "getstate": lambda rng: rng.getstate(),
    "setstate": lambda rng: rng.setstate(Random(5).getstate()),
    "copy": lambda rng: copy(rng).random(),
    "pickle": lambda rng: pickle.loads(pickle.dumps(rng)).random(),
    "pick": lambda rng: pick(range(1000), rng),
    "shuffled": lambda rng: shuffled(range(9), rng),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
@pytest.mark.parametrize("forced_picks", [0, 2])
def test_a_bot_cannot_tell_that_its_luck_was_seeded_late(use, forced_picks):
    def numbers(rng):
        return [pick("a", rng) for _ in range(forced_picks)], use(rng), pick("a", rng), rng.random()

    assert numbers(Unseeded(Stream(41, "a"), 7)) == numbers(Random(digest(41, "a", 7)))
