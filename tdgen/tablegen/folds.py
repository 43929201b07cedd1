"""What the operators on numbers, strings and records compute.

Each fold gives PENDING unless its operands are known well enough.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence

from tdgen.tablegen.conversion import MISMATCH, as_int, cast, find_def, wrap
from tdgen.tablegen.limits import MAX_STRING_SIZE
from tdgen.tablegen.printing import show_record
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.terms import PENDING, Operation, Operator, make_list
from tdgen.tablegen.types import STRING, ListType, RecordType
from tdgen.tablegen.values import (
    Bindings,
    Code,
    Def,
    List,
    Term,
    Value,
    Variable,
    show,
    type_of,
)

Operands = Sequence[Value]
Fold = Callable[[Operation, Operands, Bindings], Value]
OPERATORS: dict[str, Operator] = {}


def folds(name: str) -> Callable[[Fold], Fold]:
    def register(fold: Fold) -> Fold:
        OPERATORS[name] = Operator(name, fold)
        return fold

    return register


def encoded(text: str) -> bytes:
    """Sizes, positions and order go by the bytes of UTF-8."""
    return text.encode("utf-8", "surrogateescape")


def _decoded(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


# Numbers


def _divide(dividend: int, divisor: int) -> int:
    if divisor == 0:
        raise Fault("division by zero")
    if (dividend, divisor) == (-(2**63), -1):
        raise Fault("dividing the smallest int by -1 overflows")
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def _shift_count(count: int) -> int:
    if not 0 <= count < 64:
        raise Fault(f"a shift by {count} is out of the range 0 to 63")
    return count


def _arithmetic(compute: Callable[[int, int], int]) -> Fold:
    def fold(_: Operation, operands: Operands, __: Bindings) -> Value:
        left, right = operands
        if left.__class__ is not int or right.__class__ is not int:
            left, right = as_int(left), as_int(right)
            if left is None or right is None:
                return PENDING
        return wrap(compute(left, right))

    return fold


_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": _divide,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "shl": lambda number, count: number << _shift_count(count),
    "sra": lambda number, count: number >> _shift_count(count),
    "srl": lambda number, count: number % 2**64 >> _shift_count(count),
}
for _name, _compute in _ARITHMETIC.items():
    folds(_name)(_arithmetic(_compute))


@folds("not")
def _not(_: Operation, operands: Operands, __: Bindings) -> Value:
    number = as_int(operands[0])
    return PENDING if number is None else int(not number)


@folds("logtwo")
def _logtwo(_: Operation, operands: Operands, __: Bindings) -> Value:
    number = as_int(operands[0])
    if number is None:
        return PENDING
    if number <= 0:
        raise Fault(f"!logtwo is undefined for {number}")
    return number.bit_length() - 1


# Comparisons and choices


def comparable(left: Value, right: Value) -> tuple[Value, Value] | None:
    """The two values in a form that Python compares as TableGen does."""
    if isinstance(left, str):
        if not isinstance(right, str):
            return None
        plain = left.isascii() and right.isascii()
        return (left, right) if plain else (encoded(left), encoded(right))
    if isinstance(left, Def):
        return (id(left), id(right)) if isinstance(right, Def) else None
    first, second = as_int(left), as_int(right)
    return None if first is None or second is None else (first, second)


def _comparison(compare: Callable[[Value, Value], bool]) -> Fold:
    def fold(_: Operation, operands: Operands, __: Bindings) -> Value:
        left, right = operands
        if left.__class__ is int and right.__class__ is int:
            return compare(left, right)
        pair = comparable(left, right)
        return PENDING if pair is None else compare(*pair)

    return fold


for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    folds(_name)(_comparison(getattr(operator, _name)))


@folds("if")
def _if(_: Operation, operands: Operands, __: Bindings) -> Value:
    test = as_int(operands[0])
    return PENDING if test is None else operands[1 if test else 2]


@folds("cond")
def _cond(operation: Operation, operands: Operands, _: Bindings) -> Value:
    for index in range(0, len(operands), 2):
        test = as_int(operands[index])
        if test is None:
            return PENDING
        if test:
            result = cast(operands[index + 1], operation.type, operation.where)
            return PENDING if result is MISMATCH else result
    raise Fault("no condition of this !cond is true")


# Strings


def _check_size(size: int) -> None:
    if size > MAX_STRING_SIZE:
        raise Fault(f"the string is longer than {MAX_STRING_SIZE:,} characters")


def _join(pieces: Sequence[Value], separator: str = "") -> Value:
    size, is_code = len(separator) * len(pieces), False
    for piece in pieces:
        if piece.__class__ is not str:
            if piece.__class__ is not Code:
                return PENDING
            is_code = True
        size += len(piece)
    _check_size(size)
    text = separator.join(pieces)
    return Code(text) if is_code else text


@folds("strconcat")
def _strconcat(_: Operation, operands: Operands, __: Bindings) -> Value:
    return _join(operands)


@folds("interleave")
def _interleave(_: Operation, operands: Operands, __: Bindings) -> Value:
    items, separator = operands
    if not isinstance(items, List) or not isinstance(separator, str):
        return PENDING
    if items.type.element is STRING:
        text = _join(items.items, separator)
        # The first item has no say in whether the result is code.
        is_code = any(isinstance(item, Code) for item in items.items[1:])
        return text if is_code or text is PENDING else str(text)
    numbers = [as_int(item) for item in items.items]
    return PENDING if None in numbers else _join(list(map(str, numbers)), separator)


@folds("tolower")
def _tolower(_: Operation, operands: Operands, __: Bindings) -> Value:
    text = operands[0]
    return _decoded(encoded(text).lower()) if isinstance(text, str) else PENDING


@folds("toupper")
def _toupper(_: Operation, operands: Operands, __: Bindings) -> Value:
    text = operands[0]
    return _decoded(encoded(text).upper()) if isinstance(text, str) else PENDING


def _bytes_with_start(text: str, start: int, name: str) -> bytes:
    data = encoded(text)
    if not 0 <= start <= len(data):
        raise Fault(
            f"the start of !{name} is {start}, out of the range 0...{len(data)}"
        )
    return data


@folds("substr")
def _substr(_: Operation, operands: Operands, __: Bindings) -> Value:
    text, start, length = operands
    if not (isinstance(text, str) and type(start) is type(length) is int):
        return PENDING
    if length < 0:
        raise Fault(f"the length of !substr is negative: {length}")
    data = _bytes_with_start(text, start, "substr")
    return type(text)(_decoded(data[start : start + length]))


@folds("find")
def _find(_: Operation, operands: Operands, __: Bindings) -> Value:
    text, wanted, start = operands
    if not (isinstance(text, str) and isinstance(wanted, str) and type(start) is int):
        return PENDING
    return _bytes_with_start(text, start, "find").find(encoded(wanted), start)


@folds("subst")
def _subst(_: Operation, operands: Operands, __: Bindings) -> Value:
    old, new, subject = operands
    if isinstance(old, str) and isinstance(new, str) and isinstance(subject, str):
        if not old:
            raise Fault("!subst can't replace the empty string")
        _check_size(len(subject) + subject.count(old) * (len(new) - len(old)))
        return str(subject).replace(old, new)
    if type(old) is type(new) is type(subject) and isinstance(old, (Def, Variable)):
        return new if old.name == subject.name else subject
    return PENDING


@folds("match")
def _match(_: Operation, operands: Operands, __: Bindings) -> Value:
    text, pattern = operands
    if not isinstance(text, str) or not isinstance(pattern, str):
        return PENDING
    return _searcher(pattern)(text)


def _searcher(pattern: str) -> Callable[[str], bool]:
    from tdgen.tablegen.posix_regex import compile_posix  # Few files need it.

    compiled = compile_posix(pattern)
    return lambda text: compiled.search(encoded(text))


@folds("repr")
def _repr(_: Operation, operands: Operands, __: Bindings) -> Value:
    value = operands[0]
    if isinstance(value, Term):
        return PENDING
    text = show_record(value) if isinstance(value, Def) else show(value)
    _check_size(len(text))
    return text


# Records and types


@folds("initialized")
def _initialized(_: Operation, operands: Operands, __: Bindings) -> Value:
    return PENDING if isinstance(operands[0], Term) else int(operands[0] is not None)


@folds("isa")
def _isa(operation: Operation, operands: Operands, _: Bindings) -> Value:
    value, own, wanted = operands[0], type_of(operands[0]), operation.argument
    if own is None or wanted is None:
        return PENDING
    if own.converts_to(wanted):
        return 1
    return PENDING if isinstance(wanted, RecordType) and isinstance(value, Term) else 0


@folds("exists")
def _exists(operation: Operation, operands: Operands, scope: Bindings) -> Value:
    if not isinstance(operands[0], str) or operation.argument is None:
        return PENDING
    record = find_def(operands[0], scope)
    if record is None:
        return 0 if scope.final else PENDING
    return int(record.type.is_a(operation.argument))


@folds("instances")
def _instances(operation: Operation, operands: Operands, scope: Bindings) -> Value:
    if not isinstance(operands[0], str) or (scope.record and not scope.final):
        return PENDING
    assert isinstance(operation.type, ListType)
    matches = _searcher(operands[0])
    found = [
        record
        for name, record in scope.keeper.defs.items()
        if record.type.is_a(operation.type.element) and matches(name)
    ]
    return make_list(sorted(found, key=_natural_order), operation.type)


def _natural_order(record: Def) -> bytes:
    """A key by which a longer run of digits comes after a shorter one."""
    return re.sub(
        rb"\d+", lambda run: b"0%08d%s" % (len(run[0]), run[0]), encoded(record.name)
    )
