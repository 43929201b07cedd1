"""The types of `spirv` other than structs. Only its C++ declares them."""

from __future__ import annotations

from typing import Any, Self, TypeVar, cast

from generated import spirv
from tdgen import ir
from tdgen.library.support.instances import require_instance

_Enum = TypeVar("_Enum", bound=ir.IntEnum | ir.IntFlag)
_SCALAR_WIDTHS = (1, 8, 16, 32, 64)


def _parse_case(parser: ir.AttributeParser, enum: type[_Enum], fault: str) -> _Enum:
    """A keyword, which fills the gap in `fault` if it is no case."""
    position, word = parser.position, parser.parse_keyword()
    try:
        return cast(_Enum, enum.from_spelling(word))
    except ValueError:
        raise parser.error(fault.format(word), position) from None


def _parse_cases(parser: ir.AttributeParser, *enums: Any, fault: str) -> list[object]:
    """A comma and a case for each enum, and the closing bracket."""
    cases = []
    for enum in enums:
        parser.expect(",")
        cases.append(_parse_case(parser, enum, fault))
    parser.expect(">")
    return cases


def _parse_element(parser: ir.AttributeParser) -> ir.Type:
    position, type = parser.position, parser.parse_type()
    fault = ""
    if isinstance(type, ir.IntegerType):
        if type.width not in _SCALAR_WIDTHS:
            fault = f"only 1/8/16/32/64-bit integer type allowed but found '{type}'"
    elif isinstance(type, ir.VectorType):
        if type.rank != 1:
            fault = f"only 1-D vector allowed but found '{type}'"
        elif (size := type.num_elements) > 4:
            fault = f"vector length has to be less than or equal to 4 but found {size}"
    elif (
        not isinstance(type, ir.FloatType)
        and getattr(type, "DIALECT", None) is not spirv.SPIRVDialect
    ):
        fault = f"cannot use '{type}' to compose SPIR-V types"
    if fault:
        raise parser.error(fault, position)
    return type


def _parse_sizes(parser: ir.AttributeParser, count: int, fault: str) -> list[int]:
    parser.expect("<")
    position, sizes = parser.position, parser.parse_dimension_list(allow_dynamic=False)
    if len(sizes) != count:
        raise parser.error(fault, position)
    return sizes


def _parse_stride(parser: ir.AttributeParser) -> int:
    stride = 0
    if parser.accept(","):
        parser.expect_keyword("stride")
        parser.expect("=")
        position = parser.position
        if not (stride := parser.parse_integer()):
            raise parser.error("ArrayStride must be greater than zero", position)
    parser.expect(">")
    return stride


def _print_parts(
    printer: ir.AttributePrinter, lead: str, type: ir.Type, *rest: object
) -> None:
    printer.write(f"<{lead}")
    printer.print_type(type)
    printer.write("".join(f", {part}" for part in rest) + ">")


class ArrayType(ir.DeclaredType):
    CPP_NAME = "mlir::spirv::ArrayType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "array"
    element_type = ir.Parameter("elementType", ir.kinds.Instance(ir.Type))
    num_elements = ir.Parameter("numElements", ir.kinds.Unsigned(32))
    array_stride = ir.Parameter("arrayStride", ir.kinds.Unsigned(32))

    def __new__(
        cls, element_type: ir.Type, num_elements: int, array_stride: int = 0
    ) -> Self:
        return cls.from_parameters(element_type, num_elements, array_stride)

    def verify(self) -> None:
        if not self.num_elements:
            raise ValueError("expected array length greater than 0")

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        [size] = _parse_sizes(
            parser, 1, "expected single integer for array element count"
        )
        return cls(_parse_element(parser), size, _parse_stride(parser))

    def print(self, printer: ir.AttributePrinter) -> None:
        stride = [f"stride={self.array_stride}"] if self.array_stride else []
        _print_parts(printer, f"{self.num_elements} x ", self.element_type, *stride)


class RuntimeArrayType(ir.DeclaredType):
    CPP_NAME = "mlir::spirv::RuntimeArrayType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "rtarray"
    element_type = ir.Parameter("elementType", ir.kinds.Instance(ir.Type))
    array_stride = ir.Parameter("arrayStride", ir.kinds.Unsigned(32))

    def __new__(cls, element_type: ir.Type, array_stride: int = 0) -> Self:
        return cls.from_parameters(element_type, array_stride)

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        return cls(_parse_element(parser), _parse_stride(parser))

    def print(self, printer: ir.AttributePrinter) -> None:
        stride = [f"stride={self.array_stride}"] if self.array_stride else []
        _print_parts(printer, "", self.element_type, *stride)


class PointerType(ir.DeclaredType):
    CPP_NAME = "mlir::spirv::PointerType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "ptr"
    pointee_type = ir.Parameter("pointeeType", ir.kinds.Instance(ir.Type))
    storage_class = ir.Parameter(
        "storageClass", lambda: ir.kinds.Enum(spirv.StorageClass)
    )

    def __new__(
        cls, pointee_type: ir.Type, storage_class: spirv.StorageClass | str
    ) -> Self:
        return cls.from_parameters(pointee_type, storage_class)

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        pointee, fault = _parse_element(parser), "unknown storage class: {}"
        return cls.from_parameters(
            pointee, *_parse_cases(parser, spirv.StorageClass, fault=fault)
        )

    def print(self, printer: ir.AttributePrinter) -> None:
        _print_parts(printer, "", self.pointee_type, self.storage_class)


class ImageType(ir.DeclaredType):
    CPP_NAME = "mlir::spirv::ImageType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "image"
    element_type = ir.Parameter("elementType", ir.kinds.Instance(ir.Type))
    dim = ir.Parameter("dim", lambda: ir.kinds.Enum(spirv.Dim))
    depth_info = ir.Parameter("depthInfo", lambda: ir.kinds.Enum(spirv.ImageDepthInfo))
    arrayed_info = ir.Parameter(
        "arrayedInfo", lambda: ir.kinds.Enum(spirv.ImageArrayedInfo)
    )
    sampling_info = ir.Parameter(
        "samplingInfo", lambda: ir.kinds.Enum(spirv.ImageSamplingInfo)
    )
    sampler_use_info = ir.Parameter(
        "samplerUseInfo", lambda: ir.kinds.Enum(spirv.ImageSamplerUseInfo)
    )
    image_format = ir.Parameter("imageFormat", lambda: ir.kinds.Enum(spirv.ImageFormat))

    def __new__(
        cls,
        element_type: ir.Type,
        dim: spirv.Dim | str,
        depth_info: spirv.ImageDepthInfo | str = "DepthUnknown",
        arrayed_info: spirv.ImageArrayedInfo | str = "NonArrayed",
        sampling_info: spirv.ImageSamplingInfo | str = "SingleSampled",
        sampler_use_info: spirv.ImageSamplerUseInfo | str = "SamplerUnknown",
        image_format: spirv.ImageFormat | str = "Unknown",
    ) -> Self:
        infos = depth_info, arrayed_info, sampling_info, sampler_use_info
        return cls.from_parameters(element_type, dim, *infos, image_format)

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        element = _parse_element(parser)
        kinds: list[Any] = [parameter.kind for parameter in cls.PARAMETERS[1:]]
        enums, fault = (kind.enum for kind in kinds), "unknown attribute: '{}'"
        return cls.from_parameters(element, *_parse_cases(parser, *enums, fault=fault))

    def print(self, printer: ir.AttributePrinter) -> None:
        _print_parts(printer, "", *(p.__get__(self) for p in self.PARAMETERS))


class SampledImageType(ir.DeclaredType):
    CPP_NAME = "mlir::spirv::SampledImageType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "sampled_image"
    image_type = ir.Parameter("imageType", ir.kinds.Instance(ir.Type))

    def __new__(cls, image_type: ir.Type) -> Self:
        return cls.from_parameters(image_type)

    def verify(self) -> None:
        fault = "sampled image must be composed using image type, got '{}'"
        image = require_instance(self.image_type, ImageType, fault)
        if str(image.dim) in ("SubpassData", "Buffer"):
            raise ValueError(
                f"sampled image Dim must not be SubpassData or Buffer, got {image.dim}"
            )

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        image = parser.parse_type()
        parser.expect(">")
        return cls(image)

    def print(self, printer: ir.AttributePrinter) -> None:
        _print_parts(printer, "", self.image_type)


class MatrixType(ir.DeclaredType):
    CPP_NAME = "mlir::spirv::MatrixType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "matrix"
    column_type = ir.Parameter("columnType", ir.kinds.Instance(ir.VectorType))
    num_columns = ir.Parameter("numColumns", ir.kinds.Unsigned(32))

    def __new__(cls, column_type: ir.VectorType, num_columns: int) -> Self:
        return cls.from_parameters(column_type, num_columns)

    @property
    def element_type(self) -> ir.Type:
        return self.column_type.element_type

    @property
    def num_rows(self) -> int:
        return self.column_type.num_elements

    def verify(self) -> None:
        if not 2 <= self.num_columns <= 4:
            raise ValueError("matrix is expected to have 2, 3, or 4 columns")
        if self.column_type.rank != 1:
            raise ValueError(f"only 1-D vector allowed but found '{self.column_type}'")
        if not 2 <= self.num_rows <= 4:
            raise ValueError(
                "matrix columns size has to be less than or equal to 4 and greater "
                f"than or equal 2, but found {self.num_rows}"
            )
        require_instance(
            self.element_type,
            ir.FloatType,
            "matrix columns' elements must be of Float type, got '{}'",
        )

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        fault = "expected single unsigned integer for number of columns"
        [count] = _parse_sizes(parser, 1, fault)
        position, column = parser.position, parser.parse_type()
        if not isinstance(column, ir.VectorType):
            fault = f"matrix must be composed using vector type, got '{column}'"
            raise parser.error(fault, position)
        parser.expect(">")
        return cls(column, count)

    def print(self, printer: ir.AttributePrinter) -> None:
        _print_parts(printer, f"{self.num_columns} x ", self.column_type)
