"""Whatever the input, reading it gives IR or a `ParseError`, in little memory."""

import random
import tracemalloc
from contextlib import suppress

import pytest

from tdgen import ir
from tdgen.ir.bytecode.builtin_attributes import AttributeCode
from tdgen.ir.bytecode.layout import Section
from tdgen.ir.bytecode.sink import Sink, varint
from tdgen.ir.bytecode.source import ByteSource
from tests.ir.bytecode.samples import FLOW, VALUES, in_full, parse
from tests.ir.toy_dialect import ToyDialect

DECLARED = """
%0 = "toy.const"() <{value = 1 : i32}> : () -> i32
"toy.symbol"() <{sym_name = "s"}> : () -> ()
"""


def refusal(data, **options):
    with pytest.raises(ir.ParseError) as caught:
        ir.parse(data, **options)
    return caught.value.message


def with_section(data, kind, *numbers):
    """The file with other varints in one section."""
    source, sink = ByteSource(data), Sink()
    sink.out.append(source.take(data.index(b"\0") + 1))
    while not source.at_end:
        found, (start, end) = source.section()
        sink.section(
            found, [*map(varint, numbers)] if found == kind else [data[start:end]]
        )
    return b"".join(sink.out)


def mutate(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 5])):
        at, other = rng.randrange(4, len(data)), rng.randrange(len(data))
        match rng.randrange(6):
            case 0:
                data[at : at + 9] = b"\0" + b"\xff" * 7 + b"\x0f"
            case 1:
                data[at : at + rng.randrange(4)] = data[
                    other : other + rng.randrange(9)
                ]
            case 2:
                data[at] = rng.randrange(16)
            case _:
                data[at] ^= 1 << rng.randrange(8)
    return bytes(data)


@pytest.mark.parametrize("text", [VALUES, FLOW + DECLARED], ids=["values", "flow"])
@pytest.mark.parametrize("as_bytecode", [True, False], ids=["bytecode", "text"])
def test_random_damage(text, as_bytecode):
    module, rng = parse(text, [ToyDialect]), random.Random(0)
    whole = module.to_bytecode() if as_bytecode else text.encode()
    survivors = 0
    for _ in range(200):
        with suppress(ir.ParseError):
            damaged = parse(mutate(whole, rng), [ToyDialect])
            survivors += bool(in_full(damaged))
    assert 0 < survivors < 200


def test_every_cut_is_refused():
    whole = parse(FLOW).to_bytecode()
    for size in range(4, len(whole)):
        assert "of the bytecode" in refusal(whole[:size], allow_unregistered=True)


EMPTY = ir.ModuleOp(loc=ir.UnknownLoc()).to_bytecode(version=0)


@pytest.mark.parametrize(
    "data, message",
    [
        (b"ML\xefR\x0fp\0", "bytecode version 7 is newer than the current version 6"),
        (b"ML\xefR\x0dp\0", "missing data for top-level section: STRINGS"),
        (EMPTY + b"\x00\x01", "duplicate top-level section: STRINGS"),
        (EMPTY + b"\x20\x01", "invalid section ID: 32"),
        (EMPTY + b"\x87\x01\x07", "the alignment 3 is no 32-bit power of two"),
        (with_section(EMPTY, Section.STRINGS, 2**60), "ends too soon for the 1152"),
        (with_section(EMPTY, Section.ENTRY_SIZES, 2**40, 0), "ends too soon for the"),
        (with_section(EMPTY, Section.ENTRIES, 99), "unknown attribute code 99"),
        (
            with_section(EMPTY, Section.ENTRIES, AttributeCode.UNIT),
            "expected Location, but got Unit",
        ),
    ],
)
def test_faults_are_named(data, message):
    assert message in refusal(data)


def test_an_attribute_that_holds_itself():
    data = with_section(EMPTY, Section.ENTRIES, AttributeCode.ARRAY, 1, 0)
    data = with_section(data, Section.ENTRY_SIZES, 1, 0, 0, 1, 3 << 1 | 1)
    assert "nest more than 256 deep" in refusal(data)


def test_a_small_file_cannot_ask_for_much_memory():
    shared = {f"a{number}": ir.UnitAttr() for number in range(2000)}
    op = ir.UnregisteredOp("x.a", attributes=shared)
    data = op.to_bytecode(version=0)
    source, sink = ByteSource(data), Sink()
    sink.out.append(source.take(data.index(b"\0") + 1))
    _, (start, end) = source.section()  # The IR: a count of ops, and the op.
    sink.section(Section.IR, [varint(50_000 << 1), data[start + 1 : end] * 50_000])
    bomb = b"".join(sink.out) + data[end:]
    tracemalloc.start()
    try:
        assert "too large for the size of its file" in refusal(
            bomb, allow_unregistered=True
        )
        assert tracemalloc.get_traced_memory()[1] < 1000 * len(bomb)
    finally:
        tracemalloc.stop()


def test_unknown_ops_and_dialects():
    assert "dialect 'x' is unknown" in refusal(parse(FLOW).to_bytecode())
    declared = parse(DECLARED, [ToyDialect]).to_bytecode()
    assert "the properties of 'toy.const' are in its own bytecode encoding" in refusal(
        declared, allow_unregistered=True
    )
    generic = parse(DECLARED).to_bytecode()
    assert ir.parse(generic, [ToyDialect]).body.last_op.sym_name == "s"
