"""Sharding rules, which JAX puts on the custom calls of `jax.numpy.linalg`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Self

from generated import sdy
from tdgen import ir

from .attributes import _listed, _Spelt

_FACTOR = r"z_[1-9]\d*|[i-z]"
_ROLES = ("reduction", "need_replication", "permutation", "blocked_propagation")


def _factor_name(index: int) -> str:
    return chr(ord("i") + index) if index < 18 else f"z_{index - 17}"


def _parse_factors(parser: ir.AttributeParser) -> str:
    start, word = parser.position, parser.parse_keyword()
    if re.sub(_FACTOR, "", word):
        raise parser.error(f"expecting symbol from 'i' to 'z', got '{word}'", start)
    return word


class TensorMappingAttr(sdy.TensorMappingAttr, _Spelt):
    SHAPE = "dimensions"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        words = parser.parse_list(lambda: _parse_factors(parser), "[", "]")
        return cls.from_parameters(words)

    def spelling(self) -> str:
        return _listed(self.dimensions, "[", "]")


class OpShardingRuleAttr(sdy.OpShardingRuleAttr, _Spelt):
    SHAPE = "operands results sizes reduction need_replication permutation blocked_propagation is_custom"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        def mapping() -> sdy.TensorMappingAttr:
            return sdy.TensorMappingAttr.parse(parser, None)

        def size() -> tuple[str, int]:
            name = parser.parse_keyword()
            parser.expect("=")
            return name, parser.parse_integer()

        def factors(role: str) -> list[str]:
            if not parser.accept_keyword(role):
                return []
            parser.expect("=")
            return parser.parse_list(lambda: _parse_factors(parser), "{", "}")

        parser.expect("<")
        operands = parser.parse_list(mapping, "(", ")")
        parser.expect("->")
        results = parser.parse_list(mapping, "(", ")")
        start = parser.position
        sizes = parser.parse_list(size, "{", "}") if parser.peek("{") else []
        if [name for name, _ in sizes] != list(map(_factor_name, range(len(sizes)))):
            message = "expecting factor indices to be ordered like an iota"
            raise parser.error(f"{message}, e.g. {{i=#, j=#, ...}}", start)
        roles = [factors(role) for role in _ROLES]
        if is_custom := parser.accept(","):
            parser.expect_keyword("custom")
        parser.expect(">")
        numbers = [number for _, number in sizes]
        return cls.from_parameters(operands, results, numbers, *roles, is_custom)

    def spelling(self) -> str:
        text = "->".join(
            _listed((mapping.spelling() for mapping in side), "(", ")")
            for side in (self.operands, self.results)
        )
        lists = {" ": [f"{name}={size}" for name, size in self.factors().items()]}
        lists |= {f" {role}=": getattr(self, role) for role in _ROLES}
        text += "".join(key + _listed(v, "{", "}") for key, v in lists.items() if v)
        return f"<{text}{', custom' * self.is_custom}>"

    def factors(self) -> dict[str, int]:
        return {_factor_name(index): size for index, size in enumerate(self.sizes)}


def _verify_rule(op: ir.Operation, rule: sdy.OpShardingRuleAttr) -> None:
    sizes = rule.factors()
    read = _used_factors(op, "operand", op.operand_types, rule.operands, sizes)
    given = _used_factors(op, "result", op.result_types, rule.results, sizes)
    for name in sorted(sizes.keys() - read - given):
        raise op.op_error(
            f"has factor {name}={sizes[name]} that isn't used in operand and result mappings"
        )
    for names in (list(getattr(rule, role)) for role in _ROLES):
        if names != [name for name in sizes if name in names]:
            raise op.op_error(
                "indices of special factors must be sorted, unique and less than "
                f"{len(sizes)}, got: {', '.join(names)}"
            )
    special = [*rule.reduction, *rule.need_replication, *rule.permutation]
    if len(set(special)) < len(special):
        raise op.op_error(
            "a factor can only be in one of the reduction, need replication, or "
            "permutation factor sets"
        )
    if given.intersection(rule.reduction):
        raise op.op_error("reduction factor cannot be in result mappings")


def _used_factors(
    op: ir.Operation,
    kind: str,
    types: Sequence[ir.Type],
    mappings: Sequence[sdy.TensorMappingAttr],
    sizes: dict[str, int],
) -> set[str]:
    if len(types) != len(mappings):
        counts = f"{len(types)} != {len(mappings)}"
        raise op.op_error(f"number of {kind}s and mappings must match: {counts}")
    if not types:
        raise op.op_error(f"number of {kind}s mappings cannot be 0")
    used: set[str] = set()
    for index, (type, mapping) in enumerate(zip(types, mappings, strict=True)):
        dimensions = [re.findall(_FACTOR, word) for word in mapping.dimensions]
        names = [name for factors in dimensions for name in factors]
        if not isinstance(type, ir.ShapedType) or not type.has_static_shape:
            fault = f"expected a ranked tensor with a static shape. type: '{type}'"
        elif len(dimensions) != type.rank:
            fault = f"mapping rank must match: {len(dimensions)} != {type.rank}"
        elif not all(dimensions):
            fault = "dim mapping must have at least one factor"
        elif not sizes.keys() >= set(names):
            fault = "expecting factor indices to be within 0<=...<num_factors"
        elif len(set(names)) < len(names):
            fault = "cannot reuse factors for the same tensor value"
        elif any(sizes[name] == 1 for d in dimensions if len(d) > 1 for name in d):
            fault = "dim mapping can't have a factor of size 1 if there are multiple factors"
        else:
            used.update(names)
            continue
        raise op.op_error(f"{kind} {f'{index} ' * (len(types) > 1)}- {fault}")
    return used
