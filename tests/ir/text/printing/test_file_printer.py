from tdgen import ir
from tdgen.ir.text.parsing.attribute_parser import AttributeParser
from tdgen.ir.text.printing.file_printer import FilePrinter


def constant_map(value):
    return ir.AffineMapAttr(ir.AffineMap(0, 0, [value]))


def printed(*attributes, local_scope=False):
    printer = FilePrinter(local_scope=local_scope)
    printer.print_list(attributes, printer.print_attribute)
    printer.write("\n")
    return printer.finish()


def test_aliases_go_by_depth_then_name_then_first_use():
    one, two = constant_map(1), constant_map(2)
    values = ir.DistinctAttr(two), ir.ArrayAttr([one, two]), ir.UnknownLoc()
    assert printed(*values) == (
        "#loc = loc(unknown)\n"
        "#map = affine_map<() -> (2)>\n"
        "#map1 = affine_map<() -> (1)>\n"
        "#distinct = distinct[0]<#map>\n"
        "#distinct, [#map1, #map], #loc\n"
    )


def test_no_alias_leaks_from_one_file_into_the_next():
    type = ir.TypeAttr(ir.MemRefType([], ir.f32, constant_map(3)))
    spelt_out = "memref<f32, affine_map<() -> (3)>>"
    assert str(type) == spelt_out
    assert printed(type).endswith("memref<f32, #map>\n")
    assert printed(constant_map(4), type).endswith("memref<f32, #map1>\n")
    assert printed(type, local_scope=True) == spelt_out + "\n"


def test_truncated_output_leaves_no_alias_or_number_behind():
    printer = FilePrinter()
    mark = printer.mark()
    printer.print_attribute(ir.ArrayAttr([constant_map(1), ir.DistinctAttr()]))
    printer.truncate(mark)
    printer.print_attribute(ir.DistinctAttr())
    assert printer.finish() == "distinct[0]<>"


def test_aliases_of_trailing_locations_follow_the_body():
    place = ir.FileLineColLoc("f", 1, 2)
    named = ir.NameLoc("n", place)
    printer = FilePrinter()
    printer.visit(named, deferred=True)
    printer.print_attribute(place)
    printer.write(" ")
    printer.print_location(named)
    printer.write("\n")
    assert printer.finish() == (
        '#loc = loc("f":1:2)\n#loc loc(#loc1)\n#loc1 = loc("n"(#loc))\n'
    )


METADATA = """
{-#
  dialect_resources: {
    builtin: {
      "a b": "0x08000000FF00"
    }
  },
  external_resources: {
    tool: {
      flag: true,
      note: "text"
    }
  }
#-}
"""


def test_resources_survive():
    text = 'dense_resource<"a b"> : tensor<2xi8>\n' + METADATA
    parser, printer = AttributeParser(text), FilePrinter()
    attribute = parser.parse_attribute()
    parser.parse_file_metadata()
    assert (attribute.resource.data, attribute.resource.alignment) == (b"\xff\0", 8)
    printer.external_resources = parser.external_resources
    printer.print_attribute(attribute)
    printer.write("\n")
    assert printer.finish() == text


def test_a_suffix_passes_over_a_name_that_is_taken():
    printer = FilePrinter()
    resources = [ir.Resource(name, b"") for name in ("w", "w", "w_2", "w", "w_1")]
    names = [printer.resource_name(each) for each in resources]
    assert names == ["w", "w_1", "w_2", "w_3", "w_1_1"]


def test_resources_of_one_name_keep_their_own_data():
    type = ir.RankedTensorType([1], ir.i8)
    resources = [ir.Resource("w", data) for data in (b"\1", b"\2")]
    text = printed(*[ir.DenseResourceElementsAttr(type, r) for r in resources])
    assert "dense_resource<w_1>" in text
    assert 'w: "0x0100000001",\n      w_1: "0x0100000002"' in text


def test_calls_for_hooks():
    printer = FilePrinter()
    printer.print_attr_dict({"a": ir.UnitAttr()}, elide=["a"])
    printer.print_stripped(ir.DenseI64ArrayAttr([1, 2]))
    printer.print_attr_dict_with_keyword({"b c": ir.BoolAttr(True), "a": ir.UnitAttr()})
    printer.print_optional_arrow_types([ir.i1, ir.i8])
    printer.write(" ")
    printer.print_attribute_without_type(ir.FloatAttr(0.5, ir.f16))
    assert printer.finish() == (
        '[1, 2] attributes {a, "b c" = true} -> (i1, i8) 5.000000e-01'
    )
