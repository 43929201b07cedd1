"""The options of the transforms that tile, pad, pack, bufferize and map to GPUs."""

from __future__ import annotations

from collections.abc import Sequence

from generated import transform
from tdgen import ir
from tdgen.library.support.shapes import is_permutation

_MATERIALIZE = "bufferization.materialize_in_destination"


def _verify_permutation(op: ir.Operation, name: str, numbers: Sequence[int]) -> None:
    if not is_permutation(numbers):
        listed = ", ".join(map(str, numbers))
        raise op.op_error(f"expects {name} to be a permutation, found {listed}")


def _verify_loop_count(op: ir.Operation, sizes: Sequence[int]) -> None:
    count, loops = sum(map(bool, sizes)), len(op.results) - 1
    if count != loops:
        raise op.op_error(
            f"expected number of loops to tile ({count}) to match number of `loops` "
            f"results ({loops})"
        )


class InterchangeOp(transform.InterchangeOp):
    SHAPE = "target iterator_interchange? -> transformed"

    def verify_op(self) -> None:
        _verify_permutation(self, "iterator_interchange", self.iterator_interchange)


class HoistPadOp(transform.HoistPadOp):
    SHAPE = "target num_loops transpose? -> transformed"

    def verify_op(self) -> None:
        _verify_permutation(self, "transpose", self.transpose)


class HoistPadBuildPackingLoopNestOp(transform.HoistPadBuildPackingLoopNestOp):
    SHAPE = "target loop transpose? -> packing_loop"

    def verify_op(self) -> None:
        _verify_permutation(self, "transpose", self.transpose)


class _GivesSizes(ir.Operation):
    def verify_op(self) -> None:
        if len(set(self.result_types)) > 1:
            raise self.op_error("expects all results type to be the same")


class MultiTileSizesOp(transform.MultiTileSizesOp, _GivesSizes):
    SHAPE = "target dimension target_size divisor? -> low_size high_size split_point"


class ContinuousTileSizesOp(transform.ContinuousTileSizesOp, _GivesSizes):
    SHAPE = "target dimension target_size -> tile_sizes chunk_sizes"


class SplitOp(transform.SplitOp):
    SHAPE = "target dimension dynamic_chunk_sizes? static_chunk_sizes multiway? -> split_list"

    def verify_op(self) -> None:
        size = ir.syntax.stored(self, "static_chunk_sizes").value
        if (size == ir.DYNAMIC) == (self.dynamic_chunk_sizes is None):
            raise self.op_error(
                "expects either a dynamic or a static split point to be provided"
            )


class FuseOp(transform.FuseOp):
    SHAPE = "target tile_sizes* tile_interchange* static_tile_sizes? static_tile_interchange? apply_cleanup? use_forall? -> transformed loops*"

    def verify_op(self) -> None:
        sizes, seen = self.static_tile_sizes, set()
        order = self.static_tile_interchange
        if len(order) > len(sizes):
            raise self.op_error(
                "interchange length exceeds iteration space dimensions "
                f"({len(sizes)}), found {len(order)}"
            )
        for position in (each for each in order if each != ir.DYNAMIC):
            if not 0 <= position < len(sizes):
                raise self.op_error(
                    f"expects interchange values to be in range [0, {len(sizes)}), "
                    f"found: {position}"
                )
            if position in seen:
                raise self.op_error(f"found duplicate interchange value: {position}")
            seen.add(position)
        count = 1 if self.use_forall else sum(map(bool, sizes))
        if count != len(self.loops):
            raise self.op_error(f"expects {count} loop results")


class TileUsingForOp(transform.TileUsingForOp):
    SHAPE = "target dynamic_sizes* static_sizes? interchange? scalable_sizes? -> tiled_linalg_op loops*"

    def verify_op(self) -> None:
        sizes, flags = self.static_sizes, self.scalable_sizes
        if len(sizes) != len(flags):
            raise self.op_error(
                f"expected same number of sizes ({len(sizes)}) and scalable sizes "
                f"({len(flags)})"
            )
        _verify_loop_count(self, sizes)


class TileUsingForallOp(transform.TileUsingForallOp):
    SHAPE = "target num_threads* tile_sizes* packed_num_threads? packed_tile_sizes? static_num_threads? static_tile_sizes? mapping? -> tiled_op forall_op"

    def verify_op(self) -> None:
        given = {
            "num_threads": (self.static_num_threads, self.packed_num_threads),
            "tile_sizes": (self.static_tile_sizes, self.packed_tile_sizes),
        }
        for name, (listed, packed) in given.items():
            if listed and packed is not None:
                raise self.op_error(f"{name} and packed_{name} are mutually exclusive")
        if not any(listed or packed is not None for listed, packed in given.values()):
            raise self.op_error(
                "either (packed_)num_threads or (packed_)tile_sizes must be specified"
            )


class VectorizeOp(transform.VectorizeOp):
    SHAPE = "target vector_sizes* static_vector_sizes? vectorize_nd_extract? assume_dynamic_dims_match_vec_sizes? create_named_contraction? scalable_sizes? ->"

    def verify_op(self) -> None:
        sizes, flags = self.static_vector_sizes, self.scalable_sizes
        if len(sizes) != len(flags):
            raise self.op_error(
                f"expected same number of vector sizes ({len(sizes)}) and scalable "
                f"sizes ({len(flags)})"
            )


class PackGreedilyOp(transform.PackGreedilyOp):
    SHAPE = "target matmul_packed_sizes* static_matmul_packed_sizes? matmul_padded_sizes_next_multiple_of? matmul_inner_dims_order? -> packed_op"

    def verify_op(self) -> None:
        if not is_permutation(self.matmul_inner_dims_order):
            raise self.op_error('"matmul_inner_dims_order" is not a valid permutation')
        sizes = self.static_matmul_packed_sizes
        multiples = self.matmul_padded_sizes_next_multiple_of
        if any(map(all, zip(sizes, multiples, strict=False))):
            raise self.op_error(
                "at most one of the packed_size and the padded_sizes_next_multiple_of "
                "can be nonzero for the matmul strategy"
            )


class PackTransposeOp(transform.PackTransposeOp):
    SHAPE = "target_pack_or_un_pack_op target_linalg_op outer_perm? inner_perm? -> packed_op pack_op un_pack_op"

    def verify_op(self) -> None:
        for name in "inner_perm", "outer_perm":
            if not is_permutation(getattr(self, name)):
                raise self.op_error(f'"{name}" is not a valid permutation')
        if not (self.inner_perm or self.outer_perm):
            raise self.op_error(
                ' at least one of "inner_perm" or "outer_perm" must be specified'
            )


class PadOp(transform.PadOp):
    SHAPE = "target padding_values? padding_dimensions? pad_to_multiple_of* static_pad_to_multiple_of? nofold_flags? transpose_paddings? copy_back_op? use_prescribed_tensor_shapes? -> padded pad copy"

    def verify_op(self) -> None:
        if set(self.nofold_flags) - {0, 1}:
            raise self.op_error(
                "expects nofold_flags to contain booleans (0/1), "
                f"found {self.attributes['nofold_flags']}"
            )
        if min(self.padding_dimensions, default=0) < 0:
            raise self.op_error(
                "expects padding_dimensions to contain positive integers, "
                f"found {self.attributes['padding_dimensions']}"
            )
        if len(self.static_pad_to_multiple_of) not in (0, len(self.padding_dimensions)):
            raise self.op_error("expects as many multiples as padding_dimensions")
        for order in ir.syntax.raw(self, "transpose_paddings") or ():
            if not is_permutation([number.value for number in order]):
                raise self.op_error(
                    f"expects transpose_paddings to be a permutation, found {order}"
                )
        if self.copy_back_op not in (_MATERIALIZE, "linalg.copy", "none"):
            raise self.op_error("invalid copy_back_op")


class PadTilingInterfaceOp(transform.PadTilingInterfaceOp):
    SHAPE = "target padding_values? padding_sizes* static_padding_sizes? pad_to_multiple_of? -> padded pad"

    def verify_op(self) -> None:
        """MLIR declares a verifier that checks nothing."""


class ReplaceOp(transform.ReplaceOp):
    SHAPE = "target -> replacement | bodyRegion"

    def verify_op(self) -> None:
        ops = list(self.body_region.entry)
        if len(ops) != 1:
            raise self.op_error("expected one operation in block")
        if ops[0].operands:
            raise ops[0].op_error("expected replacement without operands")
        if ops[0].regions and not ops[0].has_trait("IsIsolatedFromAbove"):
            raise ops[0].op_error("expect op that is isolated from above")


class BufferizeToAllocationOp(transform.BufferizeToAllocationOp):
    SHAPE = "target memory_space? memcpy_op? alloc_op? bufferize_destination_only? emit_dealloc? -> allocated_buffer new_ops"

    def verify_op(self) -> None:
        if self.memcpy_op not in (_MATERIALIZE, "memref.copy", "linalg.copy"):
            raise self.op_error("unsupported memcpy op")
        if self.alloc_op not in ("memref.alloc", "memref.alloca"):
            raise self.op_error("unsupported alloc op")


class OneShotBufferizeOp(transform.OneShotBufferizeOp):
    SHAPE = "target function_boundary_type_conversion? allow_return_allocs_from_loops? allow_unknown_ops? bufferize_function_boundaries? dump_alias_sets? test_analysis_only? print_conflicts? check_parallel_regions? memcpy_op? -> transformed"

    def verify_op(self) -> None:
        if self.memcpy_op not in ("memref.copy", "linalg.copy"):
            raise self.op_error("unsupported memcpy op")
        for name in "print_conflicts", "dump_alias_sets":
            if getattr(self, name) and not self.test_analysis_only:
                raise self.op_error(f"'{name}' requires 'test_analysis_only'")


class MapForallToBlocks(transform.MapForallToBlocks):
    SHAPE = "target grid_dims? generate_gpu_launch? -> result"

    def verify_op(self) -> None:
        if len(self.grid_dims) not in (0, 3):
            raise self.op_error("transform requires empty or size-3 grid_dims")


class SimplifyBoundedAffineOpsOp(transform.SimplifyBoundedAffineOpsOp):
    SHAPE = "target bounded_values* lower_bounds upper_bounds ->"

    def verify_op(self) -> None:
        expected = len(self.bounded_values)
        for side in "lower", "upper":
            if (count := len(getattr(self, f"{side}_bounds"))) != expected:
                raise self.op_error(
                    f"incorrect number of {side} bounds, expected {expected} but "
                    f"found {count}"
                )
