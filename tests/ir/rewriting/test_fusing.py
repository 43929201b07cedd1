"""`ir.fuse` gives what `fuse_locations` does, however long the chain."""

import pickle
import random

from tdgen import ir
from tests.ir.graph.test_order import count_lines
from tests.ir.toy_dialect import UseOp, parse


def place(line):
    return ir.FileLineColLoc("a.c", line, 1)


def test_any_history_of_fusions():
    rng, tag = random.Random(2), ir.StringAttr("tag")
    pairs = [(place(line), place(line)) for line in range(300)]
    for _ in range(400):
        chosen = rng.sample([pairs[-1], *rng.sample(pairs, 2)], 3)
        metadata = tag if rng.random() < 0.02 else None
        ours, plain = zip(*chosen, strict=True)
        pairs.append(
            (ir.fuse(*ours, metadata=metadata), ir.fuse_locations(plain, metadata))
        )
    assert max(len(plain.locations) for _, plain in pairs[300:]) > 100
    for ours, plain in rng.sample(pairs[300:], 100):
        assert ours == plain and plain == ours and hash(ours) == hash(plain)
        assert isinstance(ours, ir.FusedLoc) and ours.locations == plain.locations


def chain(length):
    location = place(0)
    for line in range(1, length):
        location = ir.fuse(location, place(line))
    return location


def test_a_long_one_is_written_and_copied_like_any():
    modules = [ir.ModuleOp(loc=place(0)) for _ in range(2)]
    locations = chain(3000), ir.FusedLoc(map(place, range(3000)))
    for module, location in zip(modules, locations, strict=True):
        module.body.append(UseOp(loc=location))
        module.verify()
    ours, plain = modules
    assert ours.get_asm(debug_info=True) == plain.get_asm(debug_info=True)
    assert repr(locations[0]) == repr(locations[1])
    for copy in parse(ours.to_bytecode()), pickle.loads(pickle.dumps(ours)):
        assert copy.body.first_op.location is locations[1]


def test_ten_times_the_chain_is_ten_times_the_work():
    short, long = (
        count_lines(lambda _, n=n: chain(n).locations, 2) for n in (200, 2000)
    )
    assert long < 12 * short


def test_looking_at_each_link_from_the_newest_is_linear_too():
    def work(length):
        links = [chain(70)]
        for line in range(length):
            links.append(ir.fuse(links[-1], place(line % 70)))
        return count_lines(lambda index: links[-index].locations, length)

    assert work(1500) < 12 * work(150)
