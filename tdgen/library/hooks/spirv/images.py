"""The checks of the ops on images, as far as they have no image operands."""

from __future__ import annotations

from generated import spirv
from tdgen import ir


class _ImageAccess(ir.Operation):
    def verify_op(self) -> None:
        if "image_operands" in self.attributes:
            raise ir.Undecided("the arguments of image operands")
        if getattr(self, "operand_arguments", ()):
            raise self.plain_error(
                "the Image Operands should encode what operands follow, as per Image Operands"
            )


class ImageDrefGatherOp(spirv.ImageDrefGatherOp, _ImageAccess):
    SHAPE = "sampled_image coordinate dref image_operands? operand_arguments* -> result"


class ImageFetchOp(spirv.ImageFetchOp, _ImageAccess):
    SHAPE = "image coordinate image_operands? operand_arguments* -> result"


class ImageReadOp(spirv.ImageReadOp, _ImageAccess):
    SHAPE = "image coordinate image_operands? operand_arguments* -> result"


class ImageSampleImplicitLodOp(spirv.ImageSampleImplicitLodOp, _ImageAccess):
    SHAPE = "sampled_image coordinate image_operands? operand_arguments* -> result"


class ImageSampleProjDrefImplicitLodOp(
    spirv.ImageSampleProjDrefImplicitLodOp, _ImageAccess
):
    SHAPE = "sampled_image coordinate dref image_operands? operand_arguments* -> result"


class ImageWriteOp(spirv.ImageWriteOp, _ImageAccess):
    SHAPE = "image coordinate texel image_operands? operand_arguments* ->"
