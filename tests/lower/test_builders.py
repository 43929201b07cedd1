"""The builders of a `.td` file, as `build`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tdgen import ir

TD = """
    def Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"Slow", 0>, I32EnumAttrCase<"Fast", 1>]> {
      let cppNamespace = "::t";
    }
    def Row : TypeDef<T_Dialect, "Row"> {
      let mnemonic = "row";
      let parameters = (ins "unsigned":$count, "Type":$element);
      let assemblyFormat = "`<` $count `,` $element `>`";
      let builders = [
        TypeBuilder<(ins "int64_t":$bytes), "return $_get($_ctxt, bytes, IntegerType::get($_ctxt, 8));">,
        TypeBuilderWithInferredContext<(ins "VectorType":$like), [{
          return get(like.getContext(), like.getNumElements(), like.getElementType());
        }]>,
        TypeBuilderWithInferredContext<(ins "unsigned":$count, "Type":$element),
                                       "return $_get(element.getContext(), count, element);">,
      ];
    }
    def MixOp : T_Op<"mix", [AttrSizedOperandSegments]> {
      let arguments = (ins Variadic<AnyType>:$items, Optional<AnyType>:$mask, I8Attr:$shift,
                           OptionalAttr<StrAttr>:$label, DefaultValuedOptionalAttr<Mode, "Mode::Fast">:$mode);
      let results = (outs AnyType:$mixed);
      let builders = [
        OpBuilder<(ins "ValueRange":$items, "Value":$mask, CArg<"int64_t", "1">:$shift), [{
          build($_builder, $_state, $_builder.getType<RowType>(items.size()), items, mask, shift, nullptr);
        }]>,
        OpBuilder<(ins "Value":$only), "build($_builder, $_state, {only, only}, Value(), 2);">,
        OpBuilder<(ins "Type":$type, "Mode":$mode, CArg<"ArrayRef<NamedAttribute>", "{}">:$extra), [{
          build($_builder, $_state, type, {}, {}, 0, $_builder.getStringAttr("typed"), mode);
          $_state.addAttributes(extra);
        }]>,
        OpBuilder<(ins "VectorType":$vector, "Mode":$mode)>,
        OpBuilder<(ins "TypeRange":$types, "bool":$flag), "$_state.addTypes(types);">,
        OpBuilder<(ins "ValueRange":$values, "bool":$flag), "build($_builder, $_state, values[0]);">,
      ];
    }
    def SameOp : T_Op<"same", [SameOperandsAndResultType]> {
      let arguments = (ins AnyType:$lhs, AnyType:$rhs);
      let results = (outs AnyType);
      let builders = [OpBuilder<(ins "Value":$a, "Value":$b), [{
        build($_builder, $_state, a, b);
      }]>];
    }
    def ScopeOp : T_Op<"scope", [NoTerminator]> {
      let regions = (region AnyRegion:$body);
      let builders = [OpBuilder<(ins "TypeRange":$types), [{
        Region *region = $_state.addRegion();
        Block &block = region->emplaceBlock();
        for (Type type : types)
          block.addArgument(type, $_state.location);
      }]>];
    }
    def OldOp : T_Op<"old"> {
      let arguments = (ins Variadic<AnyType>:$inputs, I32Attr:$count);
      let results = (outs AnyType);
      let builders = [OpBuilder<
        "Builder *b, OperationState *result, Value *first, ArrayRef<Value *> rest = {}", [{
          result->operands.push_back(first);
          result->addOperands(rest);
          result->addAttribute("count", b->getI32IntegerAttr(rest.size()));
          result->addTypes(first->getType());
        }]>,
        OpBuilder<"Builder *b, OperationState &result, Type type", [{
          result.addAttribute("count", b->getI32IntegerAttr(-1));
          result.addTypes({type});
        }]>];
    }
"""


@pytest.fixture(scope="module")
def made(new_project):
    return new_project().define(TD)


@pytest.fixture(scope="module")
def t(made):
    return made.package().t


A, B = ir.Block([ir.i8, ir.f32]).arguments


@given(st.integers(-(2**63), 2**63 - 1), st.booleans())
def test_a_builder_converts_as_cpp_does(t, shift, has_mask):
    mask = B if has_mask else None
    op = t.MixOp.build([A, A, A], mask, shift)
    assert (list(op.items), op.mask, op.label) == ([A, A, A], mask, None)
    assert op.shift == (shift + 128) % 256 - 128
    assert op.mixed.type is t.RowType(3, ir.i8)
    assert "mode" in op.attributes and op.mode is t.Mode.Fast
    op.erase()


def test_a_builder_calls_another(t):
    op = t.MixOp.build(A)
    assert (list(op.items), op.mask, op.shift) == ([A, A], None, 2)


def test_arguments_are_taken_as_constructors_take_them(t):
    source = t.SameOp(A, A)
    assert t.MixOp.build(source).items[0] is source.result
    op = t.MixOp.build(ir.i8, "Slow", extra={"note": 1})
    assert (op.mode, op.label) == (t.Mode.Slow, "typed")
    assert op.attributes["note"] is ir.IntegerAttr(1, ir.i64)


def test_a_new_op_goes_to_its_place(t):
    module, place = ir.ModuleOp(), ir.NameLoc("here")
    with ir.InsertionPoint(module.body):
        first = t.ScopeOp.build([ir.i8, ir.f32])
    second = t.ScopeOp.build([], loc=place, ip=ir.InsertionPoint(first))
    assert list(module.body) == [second, first]
    assert first.body.entry.argument_types == (ir.i8, ir.f32)
    assert second.location is place and __file__ in str(first.location)
    module.verify()


def test_no_match_and_two_are_type_errors_that_list_signatures(t):
    with pytest.raises(TypeError, match=r"no signature that takes \(float\)") as caught:
        t.MixOp.build(1.5)
    assert "\n  build(only: ir.Value)" in str(caught.value)
    with pytest.raises(TypeError, match=r"several signatures that take \(\[\], bool\)"):
        t.MixOp.build([], True)
    with pytest.raises(TypeError, match=r"build\(types: Sequence\[ir.Type\]\)"):
        t.ScopeOp.build([A])


def test_a_builder_that_only_cpp_has_keeps_its_calls(made, t):
    with pytest.raises(ir.Undecided, match="build of MixOp"):
        t.MixOp.build(ir.VectorType([2], ir.i8), t.Mode.Slow)
    assert "  MixOp\n    build(vector, mode)\n" in made.report()


def test_one_that_repeats_the_constructor_is_left_out(t):
    assert not hasattr(t.SameOp, "build")
    with pytest.raises(TypeError, match="no signature"):
        t.RowType.build(2, ir.i8)


def test_the_builders_of_a_type(t):
    assert t.RowType.build(2**32 + 5) is t.RowType(5, ir.i8)
    assert t.RowType.build(ir.VectorType([2, 3], ir.f32)) is t.RowType(6, ir.f32)


def test_the_spellings_of_2019(t):
    op = t.OldOp.build(B, [A, A])
    assert (list(op.inputs), op.count, op.result.type) == ([B, A, A], 2, ir.f32)
    assert t.OldOp.build(ir.i8).count == -1


def test_a_hook_replaces_build_or_adds_to_it(project):
    hooks = """
        from generated import t
        from tdgen import ir

        class ScopeOp(t.ScopeOp):
            @classmethod
            def build(cls, count):
                return super().build([ir.index] * count)
    """
    op = project.define(TD, hooks).package().t.ScopeOp.build(2)
    assert op.body.entry.argument_types == (ir.index, ir.index)


def test_a_default_before_a_required_parameter_is_none(project):
    t = project.define("""
        def SumOp : T_Op<"sum"> {
          let arguments = (ins I64Attr:$sum);
          let builders = [OpBuilder<(ins CArg<"int", "1">:$a, "int":$b), [{
            build($_builder, $_state, a + b);
          }]>];
        }
        """).package().t
    assert t.SumOp.build(2, 3).sum == 5
