"""The attributes that only C++ declares, and where the dialect allows its attributes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self

from generated import spirv
from tdgen import ir

from .types import _parse_case

_UNKNOWN_DEVICE = 0x7FFFFFFF


class VerCapExtAttr(ir.DeclaredAttribute):
    """A version with capabilities and extensions."""

    CPP_NAME = "mlir::spirv::VerCapExtAttr"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "vce"
    version = ir.Parameter("version", lambda: ir.kinds.Enum(spirv.Version))
    capabilities = ir.Parameter(
        "capabilities", lambda: ir.kinds.Array(ir.kinds.Enum(spirv.Capability))
    )
    extensions = ir.Parameter(
        "extensions", lambda: ir.kinds.Array(ir.kinds.Enum(spirv.Extension))
    )

    def __new__(
        cls,
        version: spirv.Version | str,
        capabilities: Iterable[spirv.Capability | str] = (),
        extensions: Iterable[spirv.Extension | str] = (),
    ) -> Self:
        return cls.from_parameters(version, capabilities, extensions)

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        def parse_cases(enum: Any, fault: str) -> list[Any]:
            parser.expect(",")
            return parser.parse_list(lambda: _parse_case(parser, enum, fault), "[", "]")

        parser.expect("<")
        version = _parse_case(parser, spirv.Version, "unknown version: {}")
        capabilities = parse_cases(spirv.Capability, "unknown capability: {}")
        extensions = parse_cases(spirv.Extension, "unknown extension: {}")
        parser.expect(">")
        return cls(version, capabilities, extensions)

    def print(self, printer: ir.AttributePrinter) -> None:
        lists = (
            ", ".join(map(str, each)) for each in (self.capabilities, self.extensions)
        )
        printer.write("<{}, [{}], [{}]>".format(self.version, *lists))


class TargetEnvAttr(ir.DeclaredAttribute):
    CPP_NAME = "mlir::spirv::TargetEnvAttr"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "target_env"
    triple = ir.Parameter("triple", lambda: ir.kinds.Instance(VerCapExtAttr))
    resource_limits = ir.Parameter(
        "resourceLimits", lambda: ir.kinds.Instance(spirv.ResourceLimitsAttr)
    )
    client_api = ir.Parameter("clientAPI", lambda: ir.kinds.Enum(spirv.ClientAPI))
    vendor_id = ir.Parameter("vendorID", lambda: ir.kinds.Enum(spirv.Vendor))
    device_type = ir.Parameter("deviceType", lambda: ir.kinds.Enum(spirv.DeviceType))
    device_id = ir.Parameter("deviceID", ir.kinds.Unsigned(32))

    def __new__(
        cls,
        triple: VerCapExtAttr,
        resource_limits: spirv.ResourceLimitsAttr,
        client_api: spirv.ClientAPI | str = "Unknown",
        vendor_id: spirv.Vendor | str = "Unknown",
        device_type: spirv.DeviceType | str = "Unknown",
        device_id: int = _UNKNOWN_DEVICE,
    ) -> Self:
        device = vendor_id, device_type, device_id
        return cls.from_parameters(triple, resource_limits, client_api, *device)

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        parser.expect("<")
        triple = parser.parse_attribute_of(VerCapExtAttr)
        parser.expect(",")
        api: spirv.ClientAPI | str = "Unknown"
        device: list[Any] = []
        if parser.accept_keyword("api"):
            parser.expect("=")
            api = _parse_case(parser, spirv.ClientAPI, "unknown client API: {}")
            parser.expect(",")
        if parser.peek_keyword():
            device.append(_parse_case(parser, spirv.Vendor, "unknown vendor: {}"))
            if parser.accept(":"):
                fault = "unknown device type: {}"
                device.append(_parse_case(parser, spirv.DeviceType, fault))
                device += [parser.parse_integer()] if parser.accept(":") else []
            parser.expect(",")
        limits = parser.parse_attribute_of(spirv.ResourceLimitsAttr)
        parser.expect(">")
        return cls(triple, limits, api, *device)

    def print(self, printer: ir.AttributePrinter) -> None:
        api = "" if str(self.client_api) == "Unknown" else f", api={self.client_api}"
        words = [str(self.vendor_id), str(self.device_type)]
        words += [] if self.device_id == _UNKNOWN_DEVICE else [str(self.device_id)]
        while words and words[-1] == "Unknown":
            words.pop()
        device = f", {':'.join(words)}" if words else ""
        printer.write(f"<{self.triple}{api}{device}, ")
        printer.print_attribute(self.resource_limits)
        printer.write(">")


class InterfaceVarABIAttr(ir.DeclaredAttribute):
    CPP_NAME = "mlir::spirv::InterfaceVarABIAttr"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "interface_var_abi"
    descriptor_set = ir.Parameter("descriptorSet", ir.kinds.Unsigned(32))
    binding = ir.Parameter("binding", ir.kinds.Unsigned(32))
    storage_class = ir.Parameter(
        "storageClass", lambda: ir.kinds.Nullable(ir.kinds.Enum(spirv.StorageClass))
    )

    def __new__(
        cls,
        descriptor_set: int,
        binding: int,
        storage_class: spirv.StorageClass | str | None = None,
    ) -> Self:
        return cls.from_parameters(descriptor_set, binding, storage_class)

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        def parse_number(lead: str, name: str) -> int:
            parser.expect(lead)
            if (number := parser.parse_optional_integer()) is None:
                raise parser.error(f"missing {name}")
            return number % 2**32

        parser.expect("<")
        place = parse_number("(", "descriptor set"), parse_number(",", "binding")
        parser.expect(")")
        storage = None
        if parser.accept(","):
            storage = _parse_case(
                parser, spirv.StorageClass, "unknown storage class: {}"
            )
        parser.expect(">")
        return cls(*place, storage)

    def print(self, printer: ir.AttributePrinter) -> None:
        storage = "" if self.storage_class is None else f", {self.storage_class}"
        printer.write(f"<({self.descriptor_set}, {self.binding}){storage}>")


def _verify_on_value(
    op: ir.Operation, type: ir.Type, name: str, value: ir.Attribute
) -> None:
    if name == "spirv.interface_var_abi":
        if not isinstance(value, InterfaceVarABIAttr):
            raise op.plain_error(f"'{name}' must be a spirv::InterfaceVarABIAttr")
        is_scalar = isinstance(type, ir.IntegerType | ir.IndexType | ir.FloatType)
        if value.storage_class is not None and not is_scalar:
            raise op.plain_error(
                f"'{name}' attribute cannot specify storage class when attaching to a "
                "non-scalar value"
            )
    elif name != "spirv.decoration":
        raise op.plain_error(f"found unsupported '{name}' attribute on region argument")
    elif not isinstance(value, spirv.DecorationAttr):
        raise op.plain_error(f"'{name}' must be a spirv::DecorationAttr")


class SPIRVDialect(spirv.SPIRVDialect):
    @classmethod
    def parse_type(cls, parser: ir.AttributeParser) -> ir.Type | None:
        word = parser.peek_keyword()
        # Other versions of MLIR have other types, which stay text.
        if word and word not in cls.types and hasattr(spirv.Capability, "GraphARM"):
            raise parser.error(f"unknown SPIR-V type: {word}")
        return None

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name == "spirv.entry_point_abi":
            if not isinstance(value, spirv.EntryPointABIAttr):
                raise op.plain_error(
                    f"'{name}' attribute must be an entry point ABI attribute"
                )
        elif name != "spirv.target_env":
            raise op.plain_error(f"found unsupported '{name}' attribute on operation")
        elif not isinstance(value, TargetEnvAttr):
            raise op.plain_error(f"'{name}' must be a spirv::TargetEnvAttr")

    @classmethod
    def verify_argument_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        if isinstance(op, ir.FunctionOpInterface):
            _verify_on_value(op, op.get_argument_types()[index], name, value)

    @classmethod
    def verify_result_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        if op.name != "spirv.ARM.Graph" or not isinstance(op, ir.FunctionOpInterface):
            raise op.plain_error(
                "cannot attach SPIR-V attributes to region result which is not part "
                "of a spirv::GraphARMOp type"
            )
        _verify_on_value(op, op.get_result_types()[index], name, value)
