"""The rules of irdl's definitions and constraints."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from generated import irdl
from tdgen import ir


def verify_at_most_one_child_of(op: ir.Operation, *arguments: str) -> None:
    limited = re.findall(r"\w+", " ".join(arguments))
    counts: Counter[str] = Counter()
    for child in (child for block in op.regions[0] for child in block):
        if child.DIALECT is op.DIALECT and type(child).__name__ in limited:
            counts[child.name] += 1
            if counts[child.name] > 1:
                raise op.plain_error(
                    "failed to verify AtMostOneChildOf trait: the operation contains "
                    f"at least two operations of type {child.name}"
                )


def _verify_name(op: ir.Operation, name: str, subject: str) -> None:
    found = re.search(r"^_|__|[^a-z0-9_]", name)
    if not name:
        fault = "is empty"
    elif found is None:
        return
    elif "_" in found[0]:
        fault = "should not contain leading or double underscores"
    elif "A" <= found[0] <= "Z":
        fault = "should not contain uppercase letters"
    else:
        fault = "must contain only lowercase letters, digits and underscores"
    raise op.plain_error(f"name of {subject} {fault}")


def _verify_count(op: ir.Operation, kind: str, what: str, count: int) -> None:
    if len(op.operands) != count:
        raise op.op_error(
            f"the number of {kind}s and their {what} must be the same, "
            f"but got {len(op.operands)} and {count} respectively"
        )


def _verify_names(op: ir.Operation, kind: str, names: Sequence[str]) -> None:
    _verify_count(op, kind, "names", len(names))
    places: dict[str, int] = {}
    for index, name in enumerate(names):
        _verify_name(op, name, f"{kind} #{index}")
        if (first := places.setdefault(name, index)) != index:
            raise op.op_error(
                f"name of {kind} #{index} is a duplicate of the name of {kind} #{first}"
            )


def _verify_definition(op: ir.Operation, name: str, symbols: ir.SymbolTables) -> None:
    """References start outside the dialect that holds them."""
    reference = ir.syntax.stored(op, name)
    dialect = op.parent.parent if op.parent else None
    outside = dialect.parent if dialect else None
    found = symbols.lookup(outside, reference) if outside else None
    if found is None:
        raise op.op_error(f"symbol '{reference}' not found")
    if not isinstance(found, (irdl.TypeOp, irdl.AttributeOp)):
        raise op.op_error(
            f"symbol '{reference}' does not refer to a type or attribute definition "
            f"(refers to '{found.name}')"
        )


class DialectOp(irdl.DialectOp):
    SHAPE = "sym_name -> | body"

    def verify_op(self) -> None:
        if not re.fullmatch(r"[a-zA-Z_][a-zA-Z_0-9$]*", self.sym_name):
            raise self.op_error("invalid dialect name")
        _verify_name(self, self.sym_name, "dialect")


class TypeOp(irdl.TypeOp):
    SHAPE = "sym_name -> | body"

    def verify_op(self) -> None:
        _verify_name(self, self.sym_name.removeprefix("!"), "type")


class AttributeOp(irdl.AttributeOp):
    SHAPE = "sym_name -> | body"

    def verify_op(self) -> None:
        _verify_name(self, self.sym_name.removeprefix("#"), "attribute")


class OperationOp(irdl.OperationOp):
    SHAPE = "sym_name -> | body"

    def verify_op(self) -> None:
        _verify_name(self, self.sym_name, "operation")

    def verify_regions(self) -> None:
        kinds = irdl.OperandsOp, irdl.ResultsOp, irdl.RegionsOp
        lists = [op for op in self.body.entry if isinstance(op, kinds)]
        for first, second in combinations(lists, 2):
            if shared := set(first.names) & set(second.names):
                raise self.op_error(
                    f"contains a value named '{min(shared)}' for both its "
                    f"{first.name} and {second.name}".replace("irdl.", "")
                )


class ParametersOp(irdl.ParametersOp):
    SHAPE = "args* names ->"

    def verify_op(self) -> None:
        _verify_names(self, "parameter", self.names)


class OperandsOp(irdl.OperandsOp):
    SHAPE = "args* names variadicity ->"

    def verify_op(self) -> None:
        count = len(ir.syntax.stored(self, "variadicity").value)
        _verify_count(self, "operand", "variadicities", count)
        _verify_names(self, "operand", self.names)


class ResultsOp(irdl.ResultsOp):
    SHAPE = "args* names variadicity ->"

    def verify_op(self) -> None:
        count = len(ir.syntax.stored(self, "variadicity").value)
        _verify_count(self, "result", "variadicities", count)
        _verify_names(self, "result", self.names)


class RegionsOp(irdl.RegionsOp):
    SHAPE = "args* names ->"

    def verify_op(self) -> None:
        _verify_names(self, "region", self.names)


class AttributesOp(irdl.AttributesOp):
    SHAPE = "attributeValues* attributeValueNames ->"

    def verify_op(self) -> None:
        if (count := len(self.attribute_value_names)) != len(self.operands):
            raise self.op_error(
                "the number of attribute names and their constraints must be the same "
                f"but got {count} and {len(self.operands)} respectively"
            )


class RegionOp(irdl.RegionOp):
    SHAPE = "entryBlockArgs* numberOfBlocks? constrainedArguments? -> output"

    def verify_op(self) -> None:
        count = ir.syntax.raw(self, "numberOfBlocks")
        if count is not None and count.signed_value < 1:
            raise self.op_error(
                "the number of blocks is expected to be >= 1 "
                f"but got {count.signed_value}"
            )


class BaseOp(irdl.BaseOp):
    SHAPE = "base_ref? base_name? -> output"

    def verify_op(self) -> None:
        if (self.base_name is None) == (self.base_ref is None):
            raise self.op_error(
                "the base type or attribute should be specified by either a name or "
                "a reference"
            )
        if self.base_name is not None and not self.base_name.startswith(("!", "#")):
            raise self.op_error(
                "the base type or attribute name should start with '!' or '#'"
            )

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        if self.base_ref is not None:
            _verify_definition(self, "base_ref", symbols)


class ParametricOp(irdl.ParametricOp):
    SHAPE = "base_type args* -> output"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        _verify_definition(self, "base_type", symbols)
