"""custom_call and composite."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_types import element_of
from tdgen.library.support.shapes import joined

from .bodies import _shapes_fit

_LATER_PROPERTIES = (
    "called_computations",
    "has_side_effect",
    "operand_layouts",
    "output_operand_aliases",
    "result_layouts",
)

_NAMESPACED = r"^[a-zA-Z][a-zA-Z0-9_]*([.][a-zA-Z0-9_$]+)+$"
_KINDS = {"tensor": ir.TensorType, "memref": ir.MemRefType}
# The targets that turn one kind of value into the other.
_PINS = {"Pin": ("tensor", "memref"), "Unpin": ("memref", "tensor")}


class CompositeOp(stablehlo.CompositeOp):
    SHAPE = "inputs* name composite_attributes? decomposition version? -> _* | composite_regions*"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        if not re.fullmatch(_NAMESPACED, self.name_):
            raise self.plain_error(
                "name must be a valid namespaced op name, i.e. it must match the "
                f'following regular expression: {_NAMESPACED} e.g. "my_namespace.my_op"'
            )
        function = symbols.lookup(self, self.decomposition)
        type = None
        if function is not None and function.name == "func.func":
            type = getattr(function.attributes.get("function_type"), "value", None)
        if not isinstance(type, ir.FunctionType):
            raise self.plain_error(
                f"'{self.decomposition}' does not reference a valid function"
            )
        for noun, own, theirs in (
            ("operand", self.operand_types, type.inputs),
            ("result", self.result_types, type.results),
        ):
            if len(own) != len(theirs):
                raise self.plain_error(
                    f"has {len(own)} {noun}(s), but decomposition has {len(theirs)}"
                )
            for index, (a, b) in enumerate(zip(own, theirs, strict=True)):
                if a is not b:
                    raise self.plain_error(
                        f"{noun} at index {index} has type '{a}', but decomposition "
                        f"has type '{b}'"
                    )


def _leaves(type: ir.Type, *path: int) -> Iterator[tuple[tuple[int, ...], ir.Type]]:
    if isinstance(type, ir.TupleType):
        for index, member in enumerate(type.types):
            yield from _leaves(member, *path, index)
    else:
        yield path, type


class CustomCallOp(stablehlo.CustomCallOp):
    SHAPE = "inputs* call_target_name has_side_effect? backend_config? api_version? called_computations? operand_layouts? result_layouts? output_operand_aliases? result_tilings? -> _*"

    @classmethod
    def read_properties(cls, reader: ir.BytecodeReader) -> dict[str, ir.Attribute]:
        """A JAX whose StableHLO has no `result_tilings` yet ends before them."""
        found: dict[str, ir.Attribute | None] = {}
        for name in ("api_version", "backend_config"):
            found[name] = reader.optional_attribute()
        found["call_target_name"] = reader.attribute(ir.StringAttr)
        for name in _LATER_PROPERTIES:
            found[name] = reader.optional_attribute()
        if not reader.at_end:
            found["result_tilings"] = reader.optional_attribute()
        return {name: value for name, value in found.items() if value is not None}

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        return [(effect, None) for effect in ir.Effect if self.has_side_effect]

    def verify_op(self) -> None:
        types = self.result_types
        whole = types[0] if len(types) == 1 else ir.TupleType(types)
        operands, results = self.operand_layouts, self.result_layouts
        if (operands is None) != (results is None):
            raise self.op_error(
                "Layout attributes should be specified for either both operands and "
                "results or none."
            )
        if operands is not None and results is not None:
            self._verify_layouts("operand", self.operand_types, operands)
            members = whole.types if isinstance(whole, ir.TupleType) else types
            self._verify_layouts("result", members, results)
        aliased = {self._aliased(each, whole) for each in self.output_operand_aliases}
        self._verify_config()
        target = self.call_target_name
        if target in _PINS:
            self._verify_pin(target)
        elif target == "CreateBuffer":
            self._verify_new_buffer()
        else:
            for path, type in _leaves(whole):
                if isinstance(type, ir.MemRefType) and path not in aliased:
                    raise self.op_error(
                        f"buffer output [{joined(path)}] is not used in "
                        "output_operand_alias"
                    )
            self._verify_buffers_are_apart(whole)

    def _verify_layouts(
        self, noun: str, types: Sequence[ir.Type], layouts: Sequence[Any]
    ) -> None:
        if len(types) != len(layouts):
            raise self.op_error(
                f"Number of {noun}s must match the number of {noun} layouts, "
                f"{len(types)} != {len(layouts)}"
            )
        for index, (type, layout) in enumerate(zip(types, layouts, strict=True)):
            order = layout.values
            if isinstance(type, ir.TupleType):
                raise self.op_error(
                    "Tuple types are not fully supported with layout constraints yet"
                )
            if not isinstance(type, ir.ShapedType):
                if order:
                    raise self.op_error(
                        f"Only tensor types can have non-empty layout: {noun} #{index} "
                        f"of type '{type}' has layout {layout}"
                    )
            elif type.has_rank and (
                len(order) != type.rank or set(order) != set(range(type.rank))
            ):
                raise self.op_error(
                    f"incorrect layout {layout} for type '{type}', layout must be a "
                    f"permutation of [0, {type.rank})"
                )

    def _member(self, noun: str, type: ir.Type, path: Sequence[int]) -> ir.Type:
        for index in path:
            if not isinstance(type, ir.TupleType) or not 0 <= index < len(type.types):
                raise self.op_error(
                    f"{noun}_tuple_indices in the output_operand_alias attribute out "
                    "of bounds"
                )
            type = type.types[index]
        return type

    def _aliased(self, alias: Any, whole: ir.Type) -> Sequence[int]:
        """Checks an alias, and gives the path to its output."""
        index, count = alias.operand_index, len(self.operands)
        if not 0 <= index < count:
            raise self.op_error(
                "expects operandIndex in the output_operand_alias attribute to be in "
                f"range [0, {count}); got: {index}."
            )
        path: Sequence[int] = alias.output_tuple_indices
        type = self.operands[index].type
        source = self._member("operand", type, alias.operand_tuple_indices)
        if source is not (output := self._member("output", whole, path)):
            raise self.op_error(
                "shapes mismatch in the output_operand_alias attribute: operand part "
                f"has type '{source}' and output part has type '{output}'"
            )
        return path

    def _verify_buffers_are_apart(self, whole: ir.Type) -> None:
        seen = set()
        for alias in self.output_operand_aliases:
            path, source = alias.output_tuple_indices, alias.operand_tuple_indices
            if not isinstance(self._member("output", whole, path), ir.MemRefType):
                continue
            for part in (
                f"output [{joined(path)}]",
                f"operand {alias.operand_index}[{joined(source)}]",
            ):
                if part in seen:
                    raise self.op_error(
                        f"buffer {part} is used in output_operand_alias more than once"
                    )
                seen.add(part)

    def _verify_config(self) -> None:
        config, version = self.backend_config, self.api_version.name
        is_typed = version == "API_VERSION_TYPED_FFI"
        if config is not None and is_typed != isinstance(config, ir.DictionaryAttr):
            raise self.op_error(
                f"backend_config for api_version {version} must be a "
                f"{'dictionary' if is_typed else 'string'} attribute."
            )

    def _verify_pin(self, target: str) -> None:
        sides = ("input", self.operand_types), ("output", self.result_types)
        for (noun, types), kind in zip(sides, _PINS[target], strict=True):
            if len(types) != 1:
                raise self.op_error(f"{target} custom_call should have one {noun}")
            if not isinstance(types[0], _KINDS[kind]):
                raise self.op_error(f"{target} custom_call should have a {kind} {noun}")
        source, result = self.operand_types + self.result_types
        if not _shapes_fit(source, result) or element_of(source) is not element_of(
            result
        ):
            raise self.op_error(
                f"{target} custom_call should have compatible input and output types"
            )

    def _verify_new_buffer(self) -> None:
        if self.operands:
            raise self.op_error("CreateBuffer custom_call shouldn't have any inputs")
        if len(self.results) != 1:
            raise self.op_error("CreateBuffer custom_call should have one result")
        if not isinstance(self.result_types[0], ir.MemRefType):
            raise self.op_error("CreateBuffer custom_call should have a memref result")
