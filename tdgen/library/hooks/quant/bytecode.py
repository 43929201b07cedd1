"""Reading the dialect's own bytecode encoding of its types. They are written as text."""

from collections.abc import Sequence

from generated import quant
from tdgen import ir

_ANY, _ANY_EXPRESSED, _CALIBRATED, _PER_TENSOR, _PER_AXIS, _PER_BLOCK = range(1, 7)


class QuantDialect(quant.QuantDialect):
    @classmethod
    def read_type(cls, reader: ir.BytecodeReader) -> ir.Type | None:
        code = reader.number()
        if not _ANY <= code <= _PER_BLOCK:
            return None
        return reader.type_from_text(f"!quant.{_encoded_text(reader, code)}")


def _encoded_text(reader: ir.BytecodeReader, code: int) -> str:
    def double() -> float:
        return ir.FloatAttr.from_bits(reader.bits(64)).value

    if code == _CALIBRATED:
        expressed = reader.type()
        return (
            f"calibrated<{expressed}<{_scale_text(double())}:{_scale_text(double())}>>"
        )
    is_signed, width = reader.number() & 1, reader.type(ir.IntegerType).width
    types = "" if code == _ANY else f":{reader.type()}"
    if code in (_ANY, _ANY_EXPRESSED):
        return f"any<{_encoded_storage(reader, is_signed, width)}{types}>"
    if code == _PER_TENSOR:
        scales = _scale_text(double(), reader.signed())
        return f"uniform<{_encoded_storage(reader, is_signed, width)}{types}, {scales}>"
    if code == _PER_AXIS:
        types += f":{reader.number()}"
        storage = _encoded_storage(reader, is_signed, width)
        pairs = zip(reader.items(double), reader.items(reader.signed), strict=True)
        return (
            f"uniform<{storage}{types}, {{{','.join(_scale_text(*p) for p in pairs)}}}>"
        )
    storage = _encoded_storage(reader, is_signed, width)
    blocks = zip(reader.items(reader.signed), reader.items(reader.signed), strict=True)
    types += f":{{{', '.join(f'{axis}:{size}' for axis, size in blocks)}}}"
    table = reader.attribute(ir.DenseFPElementsAttr)
    zeros = reader.attribute(ir.DenseIntElementsAttr)
    reader.spend(table.num_elements)
    texts = [_scale_text(*p) for p in zip(table.values, zeros.values, strict=True)]
    return f"uniform<{storage}{types}, {_braced(texts, table.type.shape)}>"


def _encoded_storage(reader: ir.BytecodeReader, is_signed: int, width: int) -> str:
    if not 0 < width <= 64:
        raise ValueError(f"illegal storage type size: {width}")
    low, high = reader.signed(), reader.signed()
    lowest = -(1 << width - 1) if is_signed else 0
    is_whole = (low, high) == (lowest, lowest + (1 << width) - 1)
    return f"{'i' if is_signed else 'u'}{width}" + (
        "" if is_whole else f"<{low}:{high}>"
    )


def _scale_text(scale: float, zero_point: int = 0) -> str:
    text = str(ir.FloatAttr(scale)).removesuffix(" : f64")
    return f"{text}:{zero_point}" if zero_point else text


def _braced(texts: list[str], shape: Sequence[int]) -> str:
    for size in reversed(shape):
        rows = range(0, len(texts), size)
        texts = [f"{{{', '.join(texts[i : i + size])}}}" for i in rows]
    return "".join(texts)
