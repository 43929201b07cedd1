"""The data layouts that modules state with `#dlti.dl_spec`.

A type with `DataLayoutTypeInterface` checks its entries with two methods:
`verify_layout_entry(value)` raises ValueError, and `refines_layout(value, outer)` says
whether the entry may stand inside a layout that has the entries `outer`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tdgen import ir

from .instances import require_instance
from .nesting import ancestors, outermost

PREFERRED_BELOW_ABI = (
    "preferred alignment is expected to be at least as large as ABI alignment"
)
_BYTE_ORDERS = ("big", "little")
_DLTI_KEYS = [
    "default_memory_space",
    "alloca_memory_space",
    "program_memory_space",
    "global_memory_space",
    "stack_alignment",
    "function_pointer_alignment",
    "legal_int_widths",
    "mangling_mode",
]


def _own_spec(op: ir.Operation) -> Any:
    if isinstance(op, ir.ModuleOp):
        found = (op.attributes[name] for name in sorted(op.attributes))
    elif op.has_trait("DataLayoutOpInterface"):
        found = (a for name, a in op.attributes.items() if name == "dlti.dl_spec")
    else:
        return None
    for attribute in found:
        if attribute.has_trait("DataLayoutSpecInterface"):
            return attribute
        if isinstance(attribute, ir.OpaqueAttr) and attribute.dialect == "dlti":
            raise ir.Undecided(f"the data layout '{attribute}'")
    return None


def _has_spec(op: ir.Operation) -> bool:
    return _own_spec(op) is not None


def _entries(spec: Any) -> dict[Any, ir.Attribute]:
    return {} if spec is None else {entry.key: entry.value for entry in spec.entries}


def entries_at(op: ir.Operation) -> Mapping[Any, ir.Attribute]:
    """The entries of all layouts around the op, by their types or string attributes."""
    entries: dict[Any, ir.Attribute] = {}
    for scope in ancestors(op, _has_spec):
        entries = _entries(_own_spec(scope)) | entries
    return entries


def layout_numbers(value: ir.Attribute) -> list[int]:
    dense: ir.DenseElementsAttr = ir.cpp.cast(value, ir.DenseIntElementsAttr)
    return [number % 2**64 for number in dense.values]


def is_weaker_alignment(inner: int, outer: int) -> bool:
    return 0 < inner <= outer and outer % inner == 0


def verify_data_layout_op_interface(op: ir.Operation) -> None:
    """Check the op's layout, and that it fits those around it."""
    spec = _own_spec(op)
    if spec is None:
        return
    try:
        for entry in sorted(spec.entries, key=lambda e: not isinstance(e.key, ir.Type)):
            if isinstance(entry.key, ir.Type):
                _verify_type_entry(entry)
            else:
                _verify_named_entry(op, entry.key.value, entry.value)
    except ValueError as error:
        raise op.plain_error(str(error)) from None
    outer = entries_at(op)
    if not all(_refines(key, value, outer) for key, value in _entries(spec).items()):
        scopes = ancestors(op, _has_spec)
        raise op.plain_error(
            "data layout does not combine with layouts of enclosing ops",
            *(("enclosing op with data layout", scope.location) for scope in scopes),
        )


def _method(type: ir.Type, name: str) -> Any:
    if not hasattr(type, name):
        raise ir.Undecided(f"the layout entries of '{type}'", f"def {name}(self, ...)")
    return getattr(type, name)


def _refines(key: Any, value: ir.Attribute, outer: Mapping[Any, ir.Attribute]) -> bool:
    if not isinstance(key, ir.Type):
        return outer.get(key, value) is value
    if not any(type(other) is type(key) for other in outer):
        return True
    return bool(_method(key, "refines_layout")(value, outer))


def _verify_type_entry(entry: Any) -> None:
    key, value = entry.key, entry.value
    if isinstance(key, ir.IndexType):
        fault = "expected integer attribute in the data layout entry for 'index'"
        require_instance(value, ir.IntegerAttr, fault)
    elif isinstance(key, ir.IntegerType | ir.FloatType):
        place = f"data layout entry {entry}"
        is_dense = isinstance(value, ir.DenseIntElementsAttr)
        if not is_dense or value.element_type is not ir.i64:
            raise ValueError(f"expected a dense i64 elements attribute in the {place}")
        if value.num_elements not in (1, 2):
            raise ValueError(f"expected 1 or 2 elements in the {place}")
        if (numbers := layout_numbers(value))[-1] < numbers[0]:
            raise ValueError(
                "preferred alignment is expected to be greater than or equal to the "
                f"abi alignment in {place}"
            )
    elif ir.cpp.dialect_name(key) == "builtin":
        raise ValueError("unexpected data layout for a built-in type")
    elif not ir.cpp.has_trait(key, "DataLayoutTypeInterface"):
        raise ValueError("data layout specified for a type that does not support it")
    else:
        _method(key, "verify_layout_entry")(value)


def _verify_named_entry(op: ir.Operation, name: str, value: ir.Attribute) -> None:
    dialect, _, key = name.partition(".")
    if key and dialect == "dlti":
        if key == "endianness":
            if not isinstance(value, ir.StringAttr) or value.value not in _BYTE_ORDERS:
                raise ValueError(
                    f"'{name}' data layout entry is expected to be either 'big' or "
                    "'little'"
                )
        elif key not in _DLTI_KEYS:
            raise ValueError(f"unknown data layout entry name: {name}")
    elif key and ir.known_dialect(dialect) is not None:
        # MLIR asks the dialect only if something else has loaded it.
        if not any(
            each.name.startswith(f"{dialect}.") for each in outermost(op).walk()
        ):
            raise ir.Undecided(f"whether '{name}' is a data layout entry of {dialect}")
        raise ValueError(
            f"the '{dialect}' dialect does not support identifier data layout entries"
        )
