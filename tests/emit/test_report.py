def test_the_report_names_the_place_and_the_hook(project):
    project.define("""\
        def T_FineOp : T_Op<"fine">;
        def T_OddOp : T_Op<"odd"> {
          let arguments = (ins Type<CPred<"::x::isOdd($_self)">, "odd">:$x,
                               DefaultValuedAttr<I64Attr, "::x::pick()">:$n);
          let hasVerifier = 1;
          let hasCustomAssemblyFormat = 1;
        }
        """)
    text = project.report()
    assert f"t.odd (class OddOp) at {project.defs / 'T.td'}:14:5" in text
    assert "hook: def verify_op(self) -> None" in text
    assert "hook: @classmethod def parse(cls, parser: ir.Parser) -> Self" in text
    assert "the default of 'n', `::x::pick()`" in text
    assert "hook: def is_odd(" in text and "t.fine" not in text
    assert text.splitlines()[-1].split() == ["all", "2", "1", "1", "1", "0/0", "0/0"]
