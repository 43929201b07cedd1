"""The passes that every pipeline knows."""

from __future__ import annotations

import sys
from typing import Literal

from ..builtin import UnrealizedConversionCastOp
from ..graph import Operation
from ..rewriting import canonicalize
from ..rewriting.casts import reconcile
from .base import Pass
from .cse import CSE
from .options import option
from .symbol_dce import SymbolDCE


class Canonicalizer(Pass):
    """Apply the dialects' folds and canonicalization patterns."""

    NAME = "canonicalize"

    top_down: bool = option(default=True, help="visit ops from the first to the last")
    region_simplify: Literal["disabled", "normal", "aggressive"] = option(
        default="normal", help="how far control flow is simplified"
    )
    # A pipeline that mlir-opt has printed spells these out.
    max_iterations: int = option(default=10, help="has no effect")
    max_num_rewrites: int = option(default=-1, help="has no effect")
    test_convergence: bool = option(
        default=True, help="has no effect: rewriting without end is always an error"
    )

    def run(self, op: Operation) -> None:
        canonicalize(op, top_down=self.top_down, region_simplify=self.region_simplify)


class ReconcileUnrealizedCasts(Pass):
    """Erase the conversion casts that undo each other, or that nothing uses."""

    NAME = "reconcile-unrealized-casts"

    def run(self, op: Operation) -> None:
        reconcile(list(op.walk(UnrealizedConversionCastOp)))


class ViewOpGraph(Pass):
    """Draw the data flow and the control flow for Graphviz, on standard error."""

    NAME = "view-op-graph"

    print_data_flow_edges: bool = option(default=True, help="from values to users")
    print_control_flow_edges: bool = option(default=True, help="to what runs next")

    def run(self, op: Operation) -> None:
        data, control = self.print_data_flow_edges, self.print_control_flow_edges
        sys.stderr.write(Operation.to_dot(op, data_flow=data, control_flow=control))


STANDARD_PASSES = (Canonicalizer, CSE, SymbolDCE, ReconcileUnrealizedCasts, ViewOpGraph)
