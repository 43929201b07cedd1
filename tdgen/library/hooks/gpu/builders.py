"""The constructors of kernels, and of what holds them."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral

from generated import arith, gpu
from tdgen import ir
from tdgen.library.support.building import Maker, valid_or_undone
from tdgen.library.support.index_lists import split_index_list
from tdgen.library.support.regions import add_arguments

from .attributions import _COUNT
from .functions import _KERNEL


class LaunchOp(gpu.LaunchOp):
    SHAPE = "asyncDependencies* gridSizeX gridSizeY gridSizeZ blockSizeX blockSizeY blockSizeZ clusterSizeX? clusterSizeY? clusterSizeZ? dynamicSharedMemorySize? module? function? -> asyncToken? | body"

    def __init__(
        self,
        grid_size: Sequence[int | ir.ValueLike],
        block_size: Sequence[int | ir.ValueLike],
        *,
        cluster_size: Sequence[int | ir.ValueLike] | None = None,
        dynamic_shared_memory_size: int | ir.ValueLike | None = None,
        workgroup: Sequence[ir.Type] = (),
        private: Sequence[ir.Type] = (),
        async_dependencies: ir.ValuesLike | None = None,
        module: ir.SymbolLike | None = None,
        function: ir.SymbolLike | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Each size is `[x]`, `[x, y]` or `[x, y, z]`; numbers become constants.

        `body` is ready, with buffers of the types in `workgroup` and `private`. With
        `async_dependencies`, even an empty list of them, the op gives a token.
        """
        levels = {"grid_size": grid_size, "block_size": block_size}
        if cluster_size is not None:
            levels["cluster_size"] = cluster_size
        buffers = ir.TupleType([*workgroup, *private])  # Refuses what is no type.
        memory, is_async = dynamic_shared_memory_size, async_dependencies is not None
        with valid_or_undone(self, loc, ip) as make:
            sizes = _size_operands(make, levels)
            if isinstance(memory, Integral):
                memory = make(arith.ConstantOp, ir.i32, memory)
            self.initialize(
                loc,
                ip,
                async_token=gpu.AsyncTokenType() if is_async else None,
                async_dependencies=async_dependencies,
                dynamic_shared_memory_size=memory,
                module=module,
                function=function,
                **sizes,
            )
            self.attributes[_COUNT] = ir.IntegerAttr(len(workgroup))
            add_arguments(self, self.body.entry, [ir.index] * 2 * len(sizes))
            add_arguments(self, self.body.entry, buffers.types)

    @staticmethod
    def body_terminator() -> type[ir.Operation]:
        return gpu.TerminatorOp


def _size_operands(
    make: Maker, levels: dict[str, Sequence[int | ir.ValueLike]]
) -> dict[str, ir.Value]:
    operands: dict[str, ir.Value] = {}
    constants: dict[int, ir.Value] = {}
    for name, entries in levels.items():
        values, sizes = split_index_list(entries, name)
        if not 1 <= len(sizes) <= 3 or any(ir.DYNAMIC < size < 1 for size in sizes):
            raise ValueError(f"'{name}' must have one to three positive sizes")
        for axis, size in zip("xyz", [*sizes, 1, 1], strict=False):
            if size != ir.DYNAMIC and size not in constants:
                constants[size] = make(arith.ConstantOp, ir.index, size)
            operands[f"{name}_{axis}"] = constants.get(size) or values.pop(0)
    return operands


class GPUModuleOp(gpu.GPUModuleOp):
    SHAPE = "sym_name targets? offloadingHandler? -> | bodyRegion"

    def __init__(
        self,
        sym_name: str | ir.StringAttr,
        *,
        targets: Sequence[ir.Attribute] | ir.ArrayAttr | None = None,
        offloading_handler: ir.Attribute | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` is ready for functions."""
        self.initialize(
            loc,
            ip,
            sym_name=sym_name,
            targets=targets,
            offloading_handler=offloading_handler,
        )
        self.body_region.add_block()

    @property
    def body(self) -> ir.Block:
        return self.body_region.entry


class GPUFuncOp(gpu.GPUFuncOp):
    SHAPE = "function_type arg_attrs? res_attrs? workgroup_attrib_attrs? private_attrib_attrs? known_block_size? known_grid_size? known_cluster_size? -> | body"

    def __init__(
        self,
        sym_name: str,
        function_type: ir.FunctionType | ir.TypeAttr,
        *,
        kernel: bool = False,
        workgroup: Sequence[ir.Type] = (),
        private: Sequence[ir.Type] = (),
        arg_attrs: Sequence[ir.AttributeLike] | ir.ArrayAttr | None = None,
        res_attrs: Sequence[ir.AttributeLike] | ir.ArrayAttr | None = None,
        known_block_size: Sequence[int] | None = None,
        known_grid_size: Sequence[int] | None = None,
        known_cluster_size: Sequence[int] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`entry_block` has the arguments and buffers. End it with a `return_`."""
        name, buffers = ir.StringAttr(sym_name), ir.TupleType([*workgroup, *private])
        self.initialize(
            loc,
            ip,
            function_type=function_type,
            arg_attrs=arg_attrs,
            res_attrs=res_attrs,
            known_block_size=known_block_size,
            known_grid_size=known_grid_size,
            known_cluster_size=known_cluster_size,
        )
        self.attributes["sym_name"] = name
        self.attributes[_COUNT] = ir.IntegerAttr(len(workgroup))
        if kernel:
            self.attributes[_KERNEL] = ir.UnitAttr()
        add_arguments(self, self.add_entry_block(), buffers.types)
