"""Conversions of complex numbers, which become one value, two, or none."""

import pytest

from tdgen import ir

COMPLEX = ir.ComplexType(ir.f32)
PROGRAM = """
func.func private @g(complex<f32> {user.a}, i1) -> complex<f32>
func.func @f(%z: complex<f32>, %c: i1, %n: index) -> f32 {
  %0 = complex.neg %z : complex<f32>
  %1 = scf.for %i = %n to %n step %n iter_args(%a = %0) -> complex<f32> {
    %2 = func.call @g(%a, %c) : (complex<f32>, i1) -> complex<f32>
    scf.yield %2 : complex<f32>
  }
  cf.cond_br %c, ^end(%1 : complex<f32>), ^end(%z : complex<f32>)
^end(%w: complex<f32>):
  %re = complex.re %w : complex<f32>
  return %re : f32
}
"""


def to_pair(type: ir.ComplexType):
    return [type.element_type] * 2


@pytest.fixture
def patterns(core):
    @ir.pattern(root=core.complex.NegOp)
    def negate(op, rewriter):
        rewriter.replace_op(
            op, [*map(core.arith.NegFOp, rewriter.converted(op.operands))]
        )

    @ir.pattern(root=core.complex.ReOp)
    def real(op, rewriter):
        rewriter.replace_op(op, rewriter.converted(op.operands)[0])

    return [negate, real]


def convert(core, text, patterns, **options):
    module = ir.parse(text, core, filename="f", allow_unregistered=True)
    ir.apply_conversion(module, patterns, **{"types": to_pair} | options)
    module.verify()
    return str(module)


def test_signatures_loops_and_branches_need_no_patterns(core, patterns):
    structure = [core.func, "scf", core.cf.DIALECT]
    text = convert(core, PROGRAM, patterns, illegal=core.complex, retype=structure)
    assert "complex" not in text and "cast" not in text
    assert "@g(f32 {user.a}, f32 {user.a}, i1) -> (f32, f32)" in text
    assert "^bb1(%2#0, %2#1 : f32, f32), ^bb1(%arg0, %arg1 : f32, f32)" in text
    assert "return %3 : f32" in text


def test_casts_join_the_code_that_stays_and_go_in_a_later_conversion(core, patterns):
    half = convert(core, PROGRAM, patterns, illegal="complex")
    assert "%0:2 = builtin.unrealized_conversion_cast %arg0 : complex<f32> to" in half
    assert half.count("conversion_cast") == 3
    module = ir.parse(
        convert(core, half, [], retype=["func", "scf", "cf"]),
        core,
        allow_unregistered=True,
    )
    ir.PassManager().add("reconcile-unrealized-casts").run(module)
    assert "complex" not in str(module)


def test_the_converter_can_put_its_own_ops_for_casts(core, patterns):
    def materialize(types, values):
        if types == (COMPLEX,):
            return core.complex.CreateOp(COMPLEX, *values)
        return [core.complex.ReOp(values[0]), core.complex.ImOp(values[0])]

    types = ir.TypeConverter(to_pair, materialize=materialize)
    text = convert(core, PROGRAM, patterns, illegal="complex", types=types)
    assert "cast" not in text and text.count("complex.create") == 1


def test_a_type_can_vanish(core):
    text = "func.func @f(%z: complex<f32>) -> complex<f32> { return %z : complex<f32> }"
    types = ir.TypeConverter(lambda type: [] if type is COMPLEX else None)
    assert "func.func @f() {" in convert(core, text, [], retype="func", types=types)


def test_an_illegal_op_that_is_left_is_pointed_at(core, patterns):
    module = ir.parse(PROGRAM, core, filename="f", allow_unregistered=True)
    with pytest.raises(ir.RewriteError) as caught:
        ir.apply_conversion(module, patterns[0], illegal="complex", types=to_pair)
    assert str(caught.value).startswith(
        "f:11:9: error: failed to legalize operation 'complex.re' that was explicitly"
    )
    module.verify()


@pytest.mark.parametrize(
    "options, message",
    [
        ({"illegal": "complex", "legal": ["complex.neg", "complex.re"]}, None),
        ({"illegal": "complex", "skip": "func.func"}, None),
        ({"illegal": "scf", "legal": ir.LoopLikeOpInterface}, "'scf.yield'"),
        ({"legal_if": {"func.func": lambda op: op.is_external}}, "f:3:1.*'func.func'"),
        (
            {
                "legal_if": {"cf": lambda op: None},
                "illegal": ir.Operation,
                "legal": ["func", "scf", "complex"],
            },
            "'cf.cond_br'",
        ),
        ({"legal": ["func", "scf", "complex"], "full": True}, "'cf.cond_br'\n"),
    ],
)
def test_the_most_specific_verdict_holds(core, options, message):
    if message is None:
        assert "complex.neg" in convert(core, PROGRAM, [], **options)
    else:
        with pytest.raises(ir.RewriteError, match=message):
            convert(core, PROGRAM, [], **options)


@pytest.mark.parametrize("option", ["illegal", "legal", "retype", "skip", "legal_if"])
@pytest.mark.parametrize(
    "name, message",
    [
        ("complex.ng", "has no op 'complex.ng'; did you mean 'complex.neg'"),
        ("arith.AddIOp", "the arith dialect has no op 'arith.AddIOp'"),
        ("func,scf", "'func,scf' is not the name of one op or one dialect"),
    ],
)
def test_a_misspelt_name_is_refused(core, patterns, option, name, message):
    module = ir.parse(PROGRAM, core)
    before, given = str(module), {name: bool} if option == "legal_if" else ["cf", name]
    with pytest.raises(ValueError, match=message):
        ir.apply_conversion(module.body.last_op, patterns, **{option: given})
    assert str(module) == before


def test_a_name_need_not_be_in_the_program(core):
    text = '"my.op"() : () -> ()'
    names = ["arith.addi", "tosa", "tosa.add", "my.other"]
    assert '"my.op"' in convert(core, text, [], illegal=names)


def test_an_op_cannot_be_legal_and_illegal(core):
    with pytest.raises(ValueError, match="'scf' is given two verdicts"):
        convert(core, PROGRAM, [], legal="scf", illegal=core.scf)


def test_what_a_pattern_builds_is_converted_too(core, patterns):
    @ir.pattern(root=core.complex.ImOp)
    def by_others(op, rewriter):
        rewriter.replace_op(op, core.complex.ReOp(core.complex.NegOp(op.complex)))

    text = """func.func @f(%z: complex<f32>) -> f32 {
      %0 = complex.im %z : complex<f32>
      return %0 : f32
    }"""
    result = convert(
        core, text, [patterns, by_others], illegal="complex", retype="func"
    )
    assert "%0 = arith.negf %arg0" in result and "return %0" in result


def test_an_erased_op_must_lose_its_users(core):
    @ir.pattern(root=core.complex.NegOp)
    def drop(op, rewriter):
        rewriter.erase_op(op)

    with pytest.raises(ir.RewriteError, match="f:4:8.*was erased, but is still used"):
        convert(core, PROGRAM, drop)


def test_a_body_is_inlined_across_types(core, patterns):
    @ir.pattern(root=core.scf.ForOp)
    def once(op, rewriter):
        end = op.body.terminator
        start = [op.lower_bound, *rewriter.converted(op.init_args)]
        rewriter.inline_block(op.body, op, start)
        values = rewriter.converted(end.operands)
        rewriter.erase_op(end)
        rewriter.replace_op(op, values)

    text = convert(
        core,
        PROGRAM,
        [patterns, once],
        illegal=["complex", "scf"],
        retype=["func", "cf"],
    )
    assert "%2:2 = call @g(%0, %1, %arg2)" in text and "cast" not in text


def test_a_conversion_without_end_names_its_pattern(core):
    @ir.pattern(root=core.complex.NegOp)
    def again(op, rewriter):
        rewriter.replace_op(op, op.clone())

    with pytest.raises(
        ir.RewriteError, match=r"50 rewrites.*again \(on 'complex.neg'\)"
    ):
        convert(core, PROGRAM, again, illegal="complex", max_rewrites=50)


def test_the_ir_is_valid_after_a_pattern_raised(core):
    @ir.pattern(root=core.complex.NegOp)
    def fail(op, rewriter):
        core.arith.NegFOp(rewriter.converted(op.operands)[0])
        raise KeyError("bug")

    module = ir.parse(PROGRAM, core)
    with pytest.raises(KeyError, match="bug"):
        ir.apply_conversion(module, fail, types=to_pair, retype=["func", "scf", "cf"])
    module.verify()
    assert "call @g(%arg5, %arg6, %arg2)" in str(module)
    assert "complex.neg" in str(module) and "arith.negf" not in str(module)


def test_an_unregistered_op_keeps_its_name_and_properties(core):
    text = '%0 = "user.make"() <{kind = 1}> : () -> complex<f32>'
    found = convert(core, text, [], retype="user")
    assert '"user.make"() <{kind = 1 : i64}> : () -> (f32, f32)' in found


def test_a_rule_for_all_types_does_not_stop_signatures(core, patterns):
    def any_type(type):
        return to_pair(type) if isinstance(type, ir.ComplexType) else type

    options = {"illegal": "complex", "retype": ["func", "scf", "cf"]}
    expected = convert(core, PROGRAM, patterns, **options)
    assert convert(core, PROGRAM, patterns, types=any_type, **options) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"types": {COMPLEX: ir.f32}}, "a type rule must be a function, not dict"),
        ({"legal_if": {"func": True}}, "'legal_if' takes functions of an op, not True"),
    ],
)
def test_what_must_be_a_function_is_refused_at_once(core, options, message):
    with pytest.raises(TypeError, match=message):
        convert(core, "", [], **options)
