"""Traits that tell a `gpu.module`'s target which hardware an op needs."""

from tdgen import ir


def verify_nvvm_requires_sm(op: ir.Operation, *versions: str) -> None:
    """The target checks the version, not the op."""


def verify_nvvm_requires_sma(op: ir.Operation, *versions: str) -> None:
    """The target checks the version, not the op."""
