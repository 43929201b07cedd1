from tdgen import ir

HERE = ir.FileLineColLoc("a.mlir", 3, 7)


def test_text_has_the_place_and_the_notes():
    error = ir.VerifyError("bad", HERE, [("why", HERE), ("nowhere", ir.UnknownLoc())])
    assert str(error) == "a.mlir:3:7: error: bad\na.mlir:3:7: note: why\nnote: nowhere"


def test_the_place_is_found_inside_other_locations():
    assert str(ir.IRError("bad", ir.NameLoc("n", HERE))) == "a.mlir:3:7: error: bad"


def test_shared_locations_are_searched_once():
    location = ir.NameLoc("n")
    for _ in range(18):
        location = ir.CallSiteLoc(location, location)
    error = ir.IRError("bad", ir.CallSiteLoc(location, HERE))
    assert str(error) == "a.mlir:3:7: error: bad"


def test_unchecked_error_names_both_ways_on():
    check = ir.Undecided("the verifier", "def verify_op(self)")
    text = str(ir.UncheckedError.listing([("d.op", check, HERE)]))
    assert "unchecked in 'd.op': the verifier" in text
    assert "def verify_op(self)" in text and "allow_unchecked=True" in text


def test_a_check_that_ops_share_is_listed_once():
    shared = ir.Undecided("isFine", "def is_fine(type)")
    own = ir.Undecided("the verifier", "def verify_op(self)")
    error = ir.UncheckedError.listing(
        [(name, check, None) for name in ("t.a", "t.b") for check in (shared, own)]
    )
    assert "3 checks could not run" in str(error)
    assert "unchecked in 't.a', 't.b': isFine" in str(error)
    assert str(error).count("isFine") == 1 and str(error).count("the verifier") == 2
