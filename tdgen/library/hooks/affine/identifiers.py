"""Which values may stand for the dimensions and the symbols of an affine map."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen import ir
from tdgen.library.support.nesting import nearest

_LOOPS = ("affine.for", "affine.parallel")
_APPLICATIONS = ("affine.apply", "affine.delinearize_index", "affine.linearize_index")
# The divisors with which each division can trap.
_TRAPS = {
    "arith.divui": (0,),
    "arith.ceildivui": (0,),
    "arith.divsi": (0, -1),
    "arith.ceildivsi": (0, -1),
}
# The accessor of the dynamic sizes, for each op whose sizes MLIR follows.
_SIZES = {
    "memref.alloc": "dynamic_sizes",
    "memref.view": "sizes",
    "memref.subview": "sizes",
}


class _Scope:
    """The innermost region around a block whose op has the trait `AffineScope`."""

    __slots__ = ("_dims", "_symbols", "region")

    def __init__(self, block: ir.Block | None) -> None:
        self.region: ir.Region | None = None
        # The values that are known to qualify, or long chains would be followed anew.
        self._dims: set[ir.Value] = set()
        self._symbols: set[ir.Value] = set()
        op = None if block is None else block.parent_op
        if op is not None and not _is_scope(op):
            top = op if _is_at_top(op) else nearest(op, _is_at_top)
            block = None if top is None else top.parent_block
        if block is not None and (op := block.parent_op) is not None:
            self.region = block.parent
            self._dims, self._symbols = ir.surveyed(_nothing_known, op)[self.region]

    def has_dim(self, value: ir.Value) -> bool:
        pending, seen = [value], set()
        while pending:
            value = pending.pop()
            op = value.defining_op
            if value.type is not ir.index:
                return False
            if value in seen or value in self._dims:
                continue
            if _is_induction_variable(value) or self._sees(value):
                continue
            seen.add(value)
            if op is not None and op.name in _APPLICATIONS:
                pending += op.operands
            elif not self.has_symbol(value):
                return False
        self._dims |= seen
        return True

    def has_symbol(self, value: ir.Value) -> bool:
        pending, seen, doubt = [value], set(), None
        while pending:
            value = pending.pop()
            op = value.defining_op
            if value.type is not ir.index:
                return False
            if value in seen or value in self._symbols or self._sees(value):
                continue
            seen.add(value)
            if op is None:
                return False
            try:
                sources = _sources(op)
            except ir.Undecided as reason:
                sources, doubt = op.operands, reason
            if sources is None:
                return False
            pending += sources
        if doubt is not None:
            raise doubt
        self._symbols |= seen
        return True

    def _sees(self, value: ir.Value) -> bool:
        """Whether the value is from the top level of the scope, or from around it."""
        block, region = _home(value), self.region
        while block is not None and region is not None:
            if block.parent is region:
                return True
            op = region.parent
            if op is None or op.LAYOUT.is_isolated or op.parent_block is None:
                break
            region = op.parent_block.parent
        return False


def _is_scope(op: ir.Operation) -> bool:
    return "AffineScope" in op.LAYOUT.trait_names


def _is_at_top(op: ir.Operation) -> bool:
    return (parent := op.parent) is not None and _is_scope(parent)


def _nothing_known(
    op: ir.Operation,
) -> dict[object, tuple[set[ir.Value], set[ir.Value]]]:
    return {region: (set(), set()) for region in op.regions}


def _home(value: ir.Value) -> ir.Block | None:
    owner = value.owner
    return owner if isinstance(owner, ir.Block) else owner.parent_block


def _is_induction_variable(value: ir.Value) -> bool:
    if not isinstance(value, ir.BlockArgument) or value.type is not ir.index:
        return False
    loop = value.owner.parent_op
    name = None if loop is None else loop.name
    return name in _LOOPS and (name != "affine.for" or value.index == 0)


def _sources(op: ir.Operation) -> Sequence[ir.Value] | None:
    """The values that must be symbols for the op's results to be; None if none do."""
    if op.has_trait("ConstantLike"):
        return ()
    if isinstance(op, ir.ShapedDimOpInterface):
        return _size_sources(*op.operands) if len(op.operands) == 2 else None
    if any(operand.type is not ir.index for operand in op.operands):
        return None
    return op.operands if ir.effects_of(op) == [] and _is_speculatable(op) else None


def _size_sources(shaped: ir.Value, dimension: ir.Value) -> Sequence[ir.Value] | None:
    block = _home(shaped)
    parent = None if block is None else block.parent_op
    if parent is not None and parent.has_trait("AffineScope"):
        return ()
    op, seen = shaped.defining_op, set()
    while op is not None and op.name == "memref.cast" and op not in seen:
        seen.add(op)
        is_ranked = op.operands and isinstance(op.operands[0].type, ir.MemRefType)
        op = op.operands[0].defining_op if is_ranked else None
    index = ir.constant_value(dimension)
    if op is None or op.name not in _SIZES or not isinstance(index, ir.IntegerAttr):
        return None
    type, dim = op.results[0].type, index.unsigned_value
    if not isinstance(type, ir.MemRefType) or dim >= type.rank:
        return None
    if not type.is_dynamic_dim(dim):
        return ()
    sizes: Sequence[ir.Value] = getattr(op, _SIZES[op.name])
    return sizes[type.shape[:dim].count(ir.DYNAMIC) :][:1]


def _is_speculatable(root: ir.Operation) -> bool:
    pending = [root]
    while pending:
        op = pending.pop()
        if op.has_trait("AlwaysSpeculatableImplTrait"):
            continue
        if not op.has_trait("ConditionallySpeculatable") or _may_trap(op):
            return False
        for region in op.regions:
            for block in region:
                pending += block
    return True


def _may_trap(op: ir.Operation) -> bool:
    if op.has_trait("RecursivelySpeculatableImplTrait"):
        return False
    if op.name == "affine.for":
        return op.attributes.get("step") is not ir.IntegerAttr(1, ir.index)
    if op.name == "scf.for" and len(op.operands) > 2:
        step = ir.constant_value(op.operands[2])
        return not isinstance(step, ir.IntegerAttr) or step.signed_value != 1
    if op.name in _TRAPS and len(op.operands) == 2:
        source = op.operands[1].defining_op
        divisor = ir.constant_value(op.operands[1])
        if isinstance(divisor, ir.IntegerAttr):
            return divisor.signed_value in _TRAPS[op.name]
        # Only C++ knows the range of a result such as that of `gpu.block_dim`.
        if source is None or source.operands:
            return True
        if not source.has_trait("InferIntRangeInterface"):
            return True
    raise ir.Undecided(f"whether '{op.name}' is pure")


def _verify_identifiers(
    op: ir.Operation, operands: Sequence[ir.Value], num_dims: int
) -> None:
    # Most subscripts are induction variables, which need no scope.
    if len(operands) <= num_dims and all(map(_is_induction_variable, operands)):
        return
    scope = _Scope(op.parent_block)
    for value in operands[:num_dims]:
        if not scope.has_dim(value):
            raise op.op_error("operand cannot be used as a dimension id")
    for value in operands[num_dims:]:
        if not scope.has_symbol(value):
            raise op.op_error("operand cannot be used as a symbol")
