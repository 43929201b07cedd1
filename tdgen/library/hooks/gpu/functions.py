"""Modules of kernels, their functions, and the launches that name them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Self

from generated import gpu
from tdgen import ir
from tdgen.library.support.data_layout import (
    verify_data_layout_op_interface as verify_data_layout_op_interface,
)
from tdgen.library.support.nesting import nearest_of

from .attributions import (
    _COUNT,
    _SPACES,
    _attributions,
    _parse_attributions,
    _print_attributions,
    _verify_attributions,
    _workgroup_count,
)

_CONTAINER = "gpu.container_module"
_KERNEL = "gpu.kernel"
_KNOWN_SIZES = ("gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size")


def _has_flag(op: ir.Operation, name: str) -> bool:
    return isinstance(op.attributes.get(name), ir.UnitAttr)


class GPUDialect(gpu.GPUDialect):
    @classmethod
    def parse_type(cls, parser: ir.AttributeParser) -> ir.Type | None:
        if (word := parser.peek_keyword()) and word not in cls.types:
            raise parser.error(f"unknown gpu type: {word}")
        return None

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name in _KNOWN_SIZES:
            if not isinstance(value, ir.DenseI32ArrayAttr):
                raise op.op_error(f"{name} must be a dense i32 array")
            if len(value.values) != 3:
                raise op.op_error(f"{name} must contain exactly 3 elements")
        elif name == _CONTAINER and isinstance(value, ir.UnitAttr):
            if not isinstance(op, ir.ModuleOp):
                raise op.plain_error(
                    f"expected '{name}' attribute to be attached to 'builtin.module'"
                )
            symbols = ir.SymbolTables()
            for launch in _launches(op):
                _verify_callee(launch, op, symbols)


def _launches(module: ir.Operation) -> Iterator[gpu.LaunchFuncOp]:
    """MLIR checks only those that stand directly in a function of the module."""
    for function in _children(module):
        yield from (
            op for op in _children(function) if isinstance(op, gpu.LaunchFuncOp)
        )


def _children(parent: ir.Operation) -> Iterator[ir.Operation]:
    return (op for region in parent.regions for block in region for op in block)


def _verify_callee(
    launch: gpu.LaunchFuncOp, module: ir.Operation, symbols: ir.SymbolTables
) -> None:
    name = launch.attributes.get("kernel")
    if not isinstance(name, ir.SymbolRefAttr):
        return  # The op's own checks come later.
    container = symbols.lookup_in(module, name.root)
    if isinstance(container, gpu.BinaryOp):
        return
    if not isinstance(container, gpu.GPUModuleOp):
        kind = "container" if container is None else "module"
        raise launch.op_error(f"kernel {kind} '{name.root}' is undefined")
    kernel = symbols.lookup_in(module, name)
    if kernel is None:
        raise launch.op_error(f"kernel function '{name}' is undefined")
    if not kernel.has_trait("FunctionOpInterface"):
        raise launch.op_error(
            f"referenced kernel '{name}' is not a function",
            ("see the kernel definition here", kernel.location),
        )
    if not _has_flag(kernel, _KERNEL):
        raise launch.op_error(f"kernel function is missing the '{_KERNEL}' attribute")
    if not isinstance(kernel, gpu.GPUFuncOp):
        return  # Lowering may have changed the types of other functions.
    given, expected = launch.kernel_operands, kernel.function_type.inputs
    if len(given) != len(expected):
        raise launch.op_error(
            f"got {len(given)} kernel operands but expected {len(expected)}"
        )
    for index, type in enumerate(expected):
        if given[index].type is not type:
            raise launch.op_error(f"type of function argument {index} does not match")


class LaunchFuncOp(gpu.LaunchFuncOp):
    SHAPE = "asyncDependencies* kernel gridSizeX gridSizeY gridSizeZ blockSizeX blockSizeY blockSizeZ clusterSizeX? clusterSizeY? clusterSizeZ? dynamicSharedMemorySize? kernelOperands* asyncObject? -> asyncToken?"

    def get_kernel_module_name(self) -> ir.StringAttr:
        return ir.StringAttr(self._path()[0])

    def get_kernel_name(self) -> ir.StringAttr:
        return ir.StringAttr(self._path()[-1])

    def _path(self) -> list[str]:
        kernel = self.kernel
        return [kernel] if isinstance(kernel, str) else [kernel.root, *kernel.nested]

    def verify_op(self) -> None:
        module = nearest_of(self, ir.ModuleOp)
        if module is None:
            raise self.op_error("expected to belong to a module")
        if not _has_flag(module, _CONTAINER):
            raise self.op_error(
                "expected the closest surrounding module to have the "
                f"'{_CONTAINER}' attribute"
            )
        sizes = self.cluster_size_x, self.cluster_size_y, self.cluster_size_z
        types = [size.type for size in sizes if size is not None]
        if len(types) == 3 and len(set(types)) > 1:
            raise self.op_error(
                "expects types of the cluster dimensions must be the same"
            )


def verify_has_default_dlti_data_layout(op: ir.Operation) -> None:
    """The trait only says where the layout is kept."""


class GPUModuleOp(gpu.GPUModuleOp):
    SHAPE = "sym_name targets? offloadingHandler? -> | bodyRegion"

    def verify_op(self) -> None:
        targets = self.attributes.get("targets")
        for target in targets if isinstance(targets, ir.ArrayAttr) else ():
            if verify := getattr(target, "verify_gpu_module", None):
                verify(self)
            elif target.has_trait("gpu::TargetAttrVerifyInterface") or isinstance(
                target, ir.OpaqueAttr
            ):
                raise ir.Undecided(
                    f"what '{target}' demands of a module",
                    "def verify_gpu_module(self, module: ir.Operation) -> None",
                )


class GPUFuncOp(gpu.GPUFuncOp):
    SHAPE = "function_type arg_attrs? res_attrs? workgroup_attrib_attrs? private_attrib_attrs? known_block_size? known_grid_size? known_cluster_size? -> | body"

    def get_workgroup_attributions(self) -> Sequence[ir.BlockArgument]:
        return _attributions(self, len(self.function_type.inputs))["workgroup"]

    def get_private_attributions(self) -> Sequence[ir.BlockArgument]:
        return _attributions(self, len(self.function_type.inputs))["private"]

    def verify_type(self) -> None:
        if _has_flag(self, _KERNEL) and self.function_type.results:
            raise self.op_error("expected void return type for kernel function")

    def verify_body(self) -> None:
        if self.is_external:
            raise self.op_error("expected body with at least one block")
        inputs, arguments = self.function_type.inputs, self.arguments
        if len(arguments) < (least := len(inputs) + _workgroup_count(self)):
            raise self.op_error(f"expected at least {least} arguments to body region")
        for index, type in enumerate(inputs):
            if arguments[index].type is not type:
                raise self.op_error(
                    f"expected body region argument #{index} to be of type '{type}', "
                    f"got '{arguments[index].type}'"
                )
        _verify_attributions(self, len(inputs))

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        name = ir.StringAttr(parser.parse_symbol_name())
        position = parser.position
        signature = ir.parse_function_signature(parser)
        if signature.inputs and not signature.arguments:
            raise parser.error("gpu.func requires named arguments", position)
        type = ir.FunctionType(signature.inputs, signature.results)
        arguments, implied = list(signature.arguments), dict(signature.attributes)
        for space in _SPACES:
            buffers = _parse_attributions(parser, space, with_attributes=True)
            arguments += buffers
            implied.setdefault(_COUNT, ir.IntegerAttr(len(buffers)))
            if any(buffer.attributes for buffer in buffers):
                entries = [ir.DictionaryAttr(buffer.attributes) for buffer in buffers]
                implied[f"{space}_attrib_attrs"] = ir.ArrayAttr(entries)
        if parser.accept_keyword("kernel"):
            implied[_KERNEL] = ir.UnitAttr()
        written = parser.parse_optional_attr_dict_with_keyword()
        body = parser.parse_region(arguments)
        attributes = ir.syntax.join_attributes(
            cls, written, sym_name=name, function_type=ir.TypeAttr(type), **implied
        )
        return cls.create(attributes=attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        name = self.attributes["sym_name"]
        assert isinstance(name, ir.StringAttr)
        printer.write(" ")
        printer.print_symbol_name(name.value)
        ir.print_function_signature(printer, self)
        implied = ["sym_name", "function_type", "arg_attrs", "res_attrs", _COUNT]
        for space, buffers in _attributions(
            self, len(self.function_type.inputs)
        ).items():
            implied.append(f"{space}_attrib_attrs")
            entries = self.attributes.get(implied[-1])
            listed = list(entries) if isinstance(entries, ir.ArrayAttr) else []
            _print_attributions(printer, space, buffers, listed)
        if _has_flag(self, _KERNEL):
            implied.append(_KERNEL)
            printer.write(" kernel")
        printer.print_attr_dict_with_keyword(self.attributes, implied)
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)


class ReturnOp(gpu.ReturnOp):
    SHAPE = "operands* ->"

    def verify_op(self) -> None:
        function = self.parent
        assert isinstance(function, gpu.GPUFuncOp)
        given, expected = self.operand_types, function.function_type.results
        if len(given) != len(expected):
            raise self.op_error(
                f"expected {len(expected)} result operands",
                ("return type declared here", function.location),
            )
        for index, type in enumerate(given):
            if type is not expected[index]:
                raise self.op_error(f"unexpected type `'{type}'' for operand #{index}")
