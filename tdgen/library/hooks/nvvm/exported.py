"""The hardware that an op needs, which the targets of its `gpu.module` must have."""

import re
from collections.abc import Iterator

from tdgen import ir
from tdgen.library.support.nesting import ancestors
from tdgen.library.support.type_text import dialect_mnemonic


def verify_nvvm_requires_sm(op: ir.Operation, version: str) -> None:
    for chip in _chips(op):
        if _sm_version(chip) < int(version):
            raise op.op_error(f"is not supported on {chip}")


def verify_nvvm_requires_sma(op: ir.Operation, *versions: str) -> None:
    """The features of an accelerated architecture are in no later one."""
    for chip in _chips(op):
        if not chip.endswith("a") or _sm_version(chip) not in map(int, versions):
            raise op.op_error(f"is not supported on {chip}")


def _is_gpu_module(op: ir.Operation) -> bool:
    return op.name == "gpu.module"


def _chips(op: ir.Operation) -> Iterator[str]:
    for module in ancestors(op, _is_gpu_module):
        targets = module.attributes.get("targets")
        for target in targets if isinstance(targets, ir.ArrayAttr) else ():
            if dialect_mnemonic(target, "nvvm") != "target":
                continue
            chip = getattr(target, "chip", None)
            if chip is None:
                raise ir.Undecided(f"the chip of '{target}'")
            if getattr(target, "verify_target", True):
                yield chip


def _sm_version(chip: str) -> int:
    digits = re.match(r"[0-9]+", chip[3:])
    if digits is None:
        raise ir.Undecided(f"the SM version of the chip '{chip}'")
    return int(digits[0])
