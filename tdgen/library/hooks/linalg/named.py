"""The table of the named ops whose indexing maps are fixed; see `forms.py`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from generated import linalg
from tdgen import ir

from .forms import _Formed, _maps_of, _subscripts
from .implied import _Attributes
from .scalars import _apply, _cast, _constant, _emit
from .structured import _MEMO


class _Fixed(_Formed):
    SHAPE = "inputs* outputs* -> result_tensors* | region"
    OPS: ClassVar[Mapping[str, str]] = {
        "DotOp": "k: k k -",
        "MatvecOp": "mk: mk k m",
        "VecmatOp": "nk: k kn n",
        "BatchMatvecOp": "bmk: bmk bk bm",
        "BatchVecmatOp": "bnk: bk bkn bn",
        "Mmt4DOp": "mnkxyz: mkxz nkyz mnxy",
        "BatchMmt4DOp": "bmnkxyz: bmkxz bnkyz bmnxy",
        "QuantizedMatmulOp": "mnk: mk kn - - mn",
        "QuantizedBatchMatmulOp": "bmnk: bmk bkn - - bmn",
        "Conv1DOp": "wW: w W w",
        "Conv2DOp": "hwHW: hw HW hw",
        "Conv3DOp": "dhwDHW: dhw DHW dhw",
    }

    @ir.self_contained
    def get_indexing_maps(self) -> ir.ArrayAttr:
        """MLIR keeps them in an attribute, and trusts that."""
        memo = self.attributes.get(_MEMO)
        return memo if isinstance(memo, ir.ArrayAttr) else self._derive_maps()

    def _derive_maps(self) -> ir.ArrayAttr:
        return _maps_of(self.FORM)

    def _complete(self) -> None:
        with suppress(ir.Undecided):  # The verifier will name the faulty attribute.
            self.attributes[_MEMO] = self.get_indexing_maps()


class _Windowed(_Fixed):
    """A convolution, or a pooling with the function that follows the `;`."""

    SHAPE = "inputs* outputs* strides? dilations? -> result_tensors* | region"
    OPS: ClassVar[Mapping[str, str]] = {
        "Conv1DNwcWcfOp": "nwfWc: nwc Wcf nwf",
        "Conv1DNcwFcwOp": "nfwcW: ncw fcW nfw",
        "Conv2DNhwcHwcfOp": "nhwfHWc: nhwc HWcf nhwf",
        "Conv2DNhwcHwcfQOp": "nhwfHWc: nhwc HWcf - - nhwf",
        "Conv2DNhwcFhwcOp": "nhwfHWc: nhwc fHWc nhwf",
        "Conv2DNhwcFhwcQOp": "nhwfHWc: nhwc fHWc - - nhwf",
        "Conv2DNchwFchwOp": "nfhwcHW: nchw fcHW nfhw",
        "Conv2DNchwFchwQOp": "nfhwcHW: nchw fcHW - - nfhw",
        "Conv2DNgchwFgchwOp": "ngfhwcHW: ngchw fgcHW ngfhw",
        "Conv2DNgchwGfchwOp": "ngfhwcHW: ngchw gfcHW ngfhw",
        "Conv2DNgchwGfchwQOp": "ngfhwcHW: ngchw gfcHW - - ngfhw",
        "Conv2DNhwgcGfhwcOp": "nhwgfHWc: nhwgc gfHWc nhwgf",
        "Conv2DNhwgcGfhwcQOp": "nhwgfHWc: nhwgc gfHWc - - nhwgf",
        "Conv3DNdhwcDhwcfOp": "ndhwfDHWc: ndhwc DHWcf ndhwf",
        "Conv3DNdhwcDhwcfQOp": "ndhwfDHWc: ndhwc DHWcf - - ndhwf",
        "Conv3DNcdhwFcdhwOp": "nfdhwcDHW: ncdhw fcDHW nfdhw",
        "DepthwiseConv1DNwcWcOp": "nwcW: nwc Wc nwc",
        "DepthwiseConv1DNcwCwOp": "nwcW: ncw cW ncw",
        "DepthwiseConv1DNwcWcmOp": "nwcmW: nwc Wcm nwcm",
        "DepthwiseConv2DNhwcHwcOp": "nhwcHW: nhwc HWc nhwc",
        "DepthwiseConv2DNhwcHwcQOp": "nhwcHW: nhwc HWc - - nhwc",
        "DepthwiseConv2DNchwChwOp": "nhwcHW: nchw cHW nchw",
        "DepthwiseConv2DNhwcHwcmOp": "nhwcmHW: nhwc HWcm nhwcm",
        "DepthwiseConv2DNhwcHwcmQOp": "nhwcmHW: nhwc HWcm - - nhwcm",
        "DepthwiseConv3DNdhwcDhwcOp": "ndhwDHWc: ndhwc DHWc ndhwc",
        "DepthwiseConv3DNcdhwCdhwOp": "ndhwDHWc: ncdhw cDHW ncdhw",
        "DepthwiseConv3DNdhwcDhwcmOp": "ndhwmDHWc: ndhwc DHWcm ndhwcm",
        "PoolingNwcSumOp": "nwcW: nwc W nwc; add",
        "PoolingNwcMaxOp": "nwcW: nwc W nwc; max_signed",
        "PoolingNwcMinOp": "nwcW: nwc W nwc; min_signed",
        "PoolingNwcMaxUnsignedOp": "nwcW: nwc W nwc; max_unsigned",
        "PoolingNwcMinUnsignedOp": "nwcW: nwc W nwc; min_unsigned",
        "PoolingNcwSumOp": "ncwW: ncw W ncw; add",
        "PoolingNcwMaxOp": "ncwW: ncw W ncw; max_signed",
        "PoolingNhwcSumOp": "nhwcHW: nhwc HW nhwc; add",
        "PoolingNhwcMaxOp": "nhwcHW: nhwc HW nhwc; max_signed",
        "PoolingNhwcMinOp": "nhwcHW: nhwc HW nhwc; min_signed",
        "PoolingNhwcMaxUnsignedOp": "nhwcHW: nhwc HW nhwc; max_unsigned",
        "PoolingNhwcMinUnsignedOp": "nhwcHW: nhwc HW nhwc; min_unsigned",
        "PoolingNchwSumOp": "nchwHW: nchw HW nchw; add",
        "PoolingNchwMaxOp": "nchwHW: nchw HW nchw; max_signed",
        "PoolingNdhwcSumOp": "ndhwcDHW: ndhwc DHW ndhwc; add",
        "PoolingNdhwcMaxOp": "ndhwcDHW: ndhwc DHW ndhwc; max_signed",
        "PoolingNdhwcMinOp": "ndhwcDHW: ndhwc DHW ndhwc; min_signed",
    }

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        strides: Sequence[int] | ir.DenseIntElementsAttr | None = None,
        dilations: Sequence[int] | ir.DenseIntElementsAttr | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self._build(ins, outs, loc, ip, strides=strides, dilations=dilations)

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if name in ("strides", "dilations"):  # The maps that were kept are stale now.
            self.attributes.pop(_MEMO, None)

    def _derive_maps(self) -> ir.ArrayAttr:
        return _maps_of(self.FORM, self._steps("strides"), self._steps("dilations"))

    def _steps(self, name: str) -> tuple[int, ...]:
        count = sum(map(str.isupper, _subscripts(self.FORM)[0]))
        steps = self.attributes.get(name)
        if steps is None:
            return (1,) * count
        if not isinstance(steps, ir.DenseIntElementsAttr) or steps.type.shape != (
            count,
        ):
            raise ir.Undecided(f"the indexing maps for these {name}")
        return tuple(steps.values)

    @classmethod
    def _compute(
        cls, ip: ir.InsertionPoint, attributes: _Attributes, *arguments: ir.Value
    ) -> ir.Value:
        function = cls.FORM.partition("; ")[2]
        if not function:
            return super()._compute(ip, attributes, *arguments)
        value, _, total = arguments
        value = _cast(ip, value, total.type, function.endswith("unsigned"))
        return _apply(ip, function, total, value)


class FillRng2DOp(linalg.FillRng2DOp, _Fixed):
    SHAPE = "inputs* outputs* -> result_tensors* | region"

    FORM = "mn: - - - mn"

    @classmethod
    def _compute(
        cls, ip: ir.InsertionPoint, attributes: _Attributes, *arguments: ir.Value
    ) -> ir.Value:
        """A linear congruential generator, stepped once for each of the two indices."""
        low, high, state, output = arguments

        def number(value: int, type: ir.Type) -> ir.Value:
            return _cast(ip, _constant(ip, ir.IntegerAttr(value, ir.i64)), type)

        def index(dim: int) -> ir.Value:
            place = ir.IntegerAttr(dim, ir.i64)
            return _cast(ip, _emit(ip, linalg.IndexOp, ir.index, dim=place), ir.i32)

        offset, column, row = number(2**31 - 1, ir.f64), index(1), index(0)
        for position in row, column:
            state = _apply(
                ip,
                "mul",
                _apply(ip, "add", position, state),
                number(1103515245, ir.i32),
            )
            state = _apply(ip, "add", state, number(12345, ir.i32))
        drawn = _apply(ip, "add", offset, _cast(ip, state, ir.f64))
        span = _apply(ip, "sub", high, low)
        scale = _apply(
            ip, "mul", span, _constant(ip, ir.FloatAttr(2.3283064e-10, ir.f64))
        )
        return _cast(
            ip, _apply(ip, "add", _apply(ip, "mul", drawn, scale), low), output.type
        )
