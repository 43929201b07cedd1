import re


def names(project, *constraints):
    arguments = ", ".join(f"{text}:$a{i}" for i, text in enumerate(constraints))
    project.define(f"""\
        def small : Type<CPred<"$_self.isF16()">, "small">;
        def T_AnOp : T_Op<"an"> {{ let arguments = (ins {arguments}); }}
        """)
    return re.findall(
        r"ir\.fields\.\w+\((?:\s*\"\w+\",)?\s*(\w+)", project.files()["t.py"]
    )


def test_a_constraint_is_named_as_the_td_file_wrote_it(project):
    expected = {
        "small": "_small",
        "Variadic<I32>": "_I32",
        "TensorOf<[F32, I32]>": "_TensorOf_F32_I32",
        "ConfinedAttr<I8Attr, [IntMinValue<-1>]>": "_ConfinedAttr_I8Attr_IntMinValue_Minus1",
        'Type<CPred<"$_self.isF32()">, "single float">': "_Type_SingleFloat",
    }
    assert names(project, *expected) == list(expected.values())


def test_two_constraints_never_share_a_name(project):
    half, single = (f'Type<CPred<"$_self.isF{n}()">, "float">' for n in (16, 32))
    first, second, again = names(project, half, single, half)
    assert first == again == "_Type_Float"
    assert re.fullmatch(r"_Type_Float_[0-9A-F]{8}", second)
