import pickle

import pytest

from tdgen import ir


@pytest.mark.parametrize(
    "text",
    [
        "affine_map<(d0)[s0] -> (d0 floordiv 2 + s0)>",
        "{a = [1, -0.0, @a::@b], t = memref<?xf32, strided<[1]>, 2>}",
        "sparse<[[0]], [1]> : tensor<2xi32>",
    ],
)
def test_a_builtin_attribute_is_interned_again(text):
    attribute = ir.parse_attribute(text)
    assert pickle.loads(pickle.dumps(attribute)) is attribute


def test_a_generated_type_is_interned_again(project):
    t = project.define("""
        def ScaleType : TypeDef<T_Dialect, "Scale"> {
          let mnemonic = "scale";
          let parameters = (ins "double":$by, "::mlir::Type":$of);
          let assemblyFormat = "`<` params `>`";
        }""").package().t
    types = [t.ScaleType(0.0, ir.f32), t.ScaleType(-0.0, ir.f32)]
    positive, negative = pickle.loads(pickle.dumps(types))
    assert positive is types[0] and negative is types[1] and positive is not negative
