"""The checks of the ops that move one variable, and of the recipes for private ones."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from generated import acc
from tdgen import ir

from .exported import isa_acc_mappable_type, isa_acc_pointer_like_type


def _verify_data(op: Any, rule: str) -> None:
    """The rule has its name in messages, the clauses that it serves, and its modifiers.

    A `+` says that the message speaks of decomposed clauses.
    """
    name, clauses, allowed = (part.strip() for part in rule.split(":"))
    is_implied = op.name == "acc.copyin" and op.implicit
    if (
        str(op.data_clause).removeprefix("acc_") not in clauses.split()
        and not is_implied
    ):
        tail = " or specify original clause this operation was decomposed from"
        raise op.plain_error(
            f"data clause associated with {name.rstrip('+')} operation must match its "
            f"intent{tail if name.endswith('+') else ''}"
        )
    if (var := getattr(op, "var", None)) is not None:
        if op.var_type is var.type and isa_acc_pointer_like_type(var.type):
            raise op.plain_error("varType must capture the element type of var")
        if name not in _RECIPES and var.type is not op.acc_var.type:
            raise op.plain_error("input and output types must match")
    if op.modifiers and not allowed:
        raise op.plain_error("no data clause modifiers are allowed")
    if allowed and (
        others := op.modifiers & ~acc.DataClauseModifier.from_spelling(allowed)
    ):
        raise op.plain_error(f"invalid data clause modifiers: {others}")
    if op.name == f"acc.{name}" and name in _RECIPES:
        if name != "reduction" and isa_acc_mappable_type(op.var.type):
            return
        if (recipe := op.attributes.get("recipe")) is None:
            raise op.op_error(f"recipe expected for {name}")
        if getattr(ir.lookup_symbol(op, recipe), "name", "") != f"acc.{name}.recipe":
            raise op.op_error(
                f"expected symbol reference {recipe} to point to a {name} declaration"
            )


_RECIPES = ("private", "firstprivate", "reduction")


class _DataOp(ir.Operation):
    OPS: ClassVar[Mapping[str, str]]

    def verify_op(self) -> None:
        names = (base.__name__ for base in type(self).__mro__)
        _verify_data(self, next(self.OPS[name] for name in names if name in self.OPS))


class _Entry(_DataOp):
    SHAPE = "var varType varPtrPtr? bounds* asyncOperands* asyncOperandsDeviceType? asyncOnly? dataClause? structured? implicit? modifiers? name? recipe? -> accVar"
    OPS: ClassVar[Mapping[str, str]] = {
        "PrivateOp": "private: private:",
        "FirstprivateOp": "firstprivate: firstprivate:",
        "FirstprivateMapInitialOp": "firstprivate: firstprivate:",
        "ReductionOp": "reduction: reduction:",
        "DevicePtrOp": "deviceptr: deviceptr:",
        "PresentOp": "present: present:",
        "CopyinOp": "copyin+: copyin copyin_readonly copy reduction: readonly,always,capture",
        "CreateOp": "create+: create create_zero copyout copyout_zero: zero,always,capture",
        "NoCreateOp": "no_create: no_create:",
        "AttachOp": "attach: attach:",
        "UpdateDeviceOp": "device+: update_device:",
        "UseDeviceOp": "use_device+: use_device:",
        "DeclareDeviceResidentOp": "device_resident: declare_device_resident:",
        "DeclareLinkOp": "link: declare_link:",
        "CacheOp": "cache+: cache cache_readonly: readonly",
    }


class _ExitToHost(_DataOp):
    SHAPE = "accVar var varType bounds* asyncOperands* asyncOperandsDeviceType? asyncOnly? dataClause? structured? implicit? modifiers? name? ->"
    OPS: ClassVar[Mapping[str, str]] = {
        "CopyoutOp": "copyout+: copyout copyout_zero copy reduction: zero,always,capture",
        "UpdateHostOp": "host+: update_host update_self:",
    }


class _Exit(_DataOp):
    SHAPE = "accVar bounds* asyncOperands* asyncOperandsDeviceType? asyncOnly? dataClause? structured? implicit? modifiers? name? ->"
    OPS: ClassVar[Mapping[str, str]] = {
        "DeleteOp": "delete+: delete create create_zero copyin copyin_readonly present no_create declare_device_resident declare_link: zero,readonly,always,capture",
        "DetachOp": "detach+: detach attach:",
    }


def verify_outline_rematerialization_op_interface(op: ir.Operation) -> None:
    if (effects := ir.effects_of(op)) is None:
        raise ir.Undecided(f"the effects of '{op.name}'")
    if effects:
        raise op.op_error("must be memory effect free")


class DataBoundsOp(acc.DataBoundsOp):
    SHAPE = "lowerbound? upperbound? extent? stride? strideInBytes? startIdx? -> result"

    def verify_op(self) -> None:
        if self.extent is None and self.upperbound is None:
            raise self.plain_error("expected extent or upperbound.")


def _verify_takes_one(op: Any, name: str, kind: str) -> None:
    if region := getattr(op, f"{name}_region"):
        if list(region.entry.argument_types[:1]) != [op.type]:
            raise op.op_error(
                f"expects {name} region first argument of the {kind} type"
            )
    elif name == "init":
        raise op.op_error("expects non-empty init region")


class PrivateRecipeOp(acc.PrivateRecipeOp):
    SHAPE = "sym_name type -> | initRegion destroyRegion"

    def verify_regions(self) -> None:
        _verify_takes_one(self, "init", "privatization")
        _verify_takes_one(self, "destroy", "privatization")


class FirstprivateRecipeOp(acc.FirstprivateRecipeOp):
    SHAPE = "sym_name type -> | initRegion copyRegion destroyRegion"

    def verify_regions(self) -> None:
        _verify_takes_one(self, "init", "privatization")
        if not self.copy_region:
            raise self.op_error("expects non-empty copy region")
        types = self.copy_region.entry.argument_types
        if len(types) < 2 or types[0] is not self.type:
            raise self.op_error(
                "expects copy region with two arguments of the privatization type"
            )
        _verify_takes_one(self, "destroy", "privatization")


class ReductionRecipeOp(acc.ReductionRecipeOp):
    SHAPE = (
        "sym_name type reductionOperator -> | initRegion combinerRegion destroyRegion"
    )

    def verify_regions(self) -> None:
        _verify_takes_one(self, "init", "reduction")
        if not (region := self.combiner_region):
            raise self.op_error("expects non-empty combiner region")
        if list(region.entry.argument_types[:2]) != [self.type] * 2:
            raise self.op_error(
                "expects combiner region with the first two arguments of the reduction type"
            )
        for end in (block.last_op for block in region):
            if isinstance(end, acc.YieldOp) and list(end.operand_types) != [self.type]:
                raise self.op_error(
                    "expects combiner region to yield a value of the reduction type"
                )
