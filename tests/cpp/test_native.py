"""The tables against MLIR itself. It compiles C++."""

import math
import re
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

from tdgen import ir
from tdgen.cpp import Subject
from tests.cpp import change_cases
from tests.cpp.function_cases import CALLS, FUNCTIONS
from tests.cpp.native_cases import MODULE, SUBJECTS, cases
from tests.llvm import include_folder

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (include_folder() and shutil.which("g++")),
        reason="needs g++ and MLIR's headers",
    ),
]
# C++ asserts that the value fits.
_NEEDS_64_BITS = re.compile(r"get([SU]?Int|[SZ]ExtValue)\(")
SIGNEDNESS = ["SIGNLESS", "SIGNED", "UNSIGNED"]


def shown(value):
    """As `show` of the driver prints it."""
    match value:
        case None:
            return "null"
        case ir.Signedness():
            return str(SIGNEDNESS.index(value.name))
        case int():
            return str(int(value))
        case float():
            (bits,) = struct.unpack("Q", struct.pack("d", value))
            return "nan" if math.isnan(value) else str(bits)
        case str() | ir.Type() | ir.Attribute() | ir.AffineMap():
            return str(value)
        case ir.Value():
            return f"value of {value.type}"
        case ir.Use():
            return f"operand {value.index} of {value.owner.name}"
        case ir.Operation():
            return value.name
    return f"[{''.join(f'{shown(item)};' for item in value)}]"


def compiled(all_cases, folder):
    lines = []
    for number, (kind, code) in enumerate(all_cases):
        code = code.replace("$_self", "self").replace("$_builder", "builder")
        code = re.sub(
            r"\b(Type|Attribute|Value)\b",
            r"mlir::\1",
            code.replace("$_ctxt", "&context"),
        )
        lines.append(
            f"case {number}: [&] {{ auto self = {kind}(); show({code}); }}(); break;"
        )
    (folder / "cases.inc").write_text("\n".join(lines))
    (folder / "functions.inc").write_text(FUNCTIONS)
    (folder / "changes.inc").write_text(change_cases.METHODS)
    include, driver = include_folder(), Path(__file__).with_name("native_driver.cpp")
    flags = (
        f"-std=c++17 -w -DNDEBUG -I{include} -L{include.parent / 'lib'} -lMLIR -lLLVM"
    )
    command = ["g++", driver, f"-I{folder}", *flags.split(), "-o", folder / "driver"]
    command.append(f"-Wl,-rpath,{include.parent / 'lib'}")
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        errors = [line[-250:] for line in done.stderr.splitlines() if "error:" in line]
        pytest.fail("\n".join(errors[:20]) or done.stderr[-2000:], pytrace=False)
    return folder / "driver"


def test_translated_cpp_gives_what_compiled_cpp_does(bench, new_project, tmp_path):
    package = new_project().package(with_dialects=["arith", "func"])
    ops = list(ir.parse(MODULE, package, allow_unregistered=True).walk())
    parse = {
        "type": lambda text: ir.parse_type(text, allow_unregistered=True),
        "attribute": lambda text: ir.parse_attribute(text, allow_unregistered=True),
        "op": lambda text: ops[int(text)],
        "none": str,
    }
    subjects = {kind: [(t, parse[kind](t)) for t in SUBJECTS[kind]] for kind in parse}
    all_cases, ours, faults = list(dict.fromkeys(cases())), {}, []
    for number, (kind, code) in enumerate(all_cases):
        # An APInt is an attribute inside a range, and a number outside.
        numbers = "APInt>" in code and "Values<" in code or "getAsValueRange" in code
        translation = bench.translator.expression(code, Subject(kind, "subject"))
        if translation is None:
            faults.append(f"{code} is not translated")
            continue
        function = bench.run(f"lambda subject: {translation.code}")
        for text, subject in subjects[kind]:
            if text.endswith("i128") and _NEEDS_64_BITS.search(code):
                continue
            try:
                value = function(subject)
                ours[number, text] = shown(
                    [x.signed_value for x in value] if numbers else value
                )
            except ir.Undecided:  # C++ may do anything.
                pass
            except Exception as error:
                faults.append(f"{code} on {text}: {error!r}")
    for name, arguments, expected in CALLS:  # the values that the plain tests expect
        listed = str(arguments)[1:-1].replace("(", "{").replace(")", "}")
        ours[len(all_cases), "-"] = shown(expected)
        all_cases.append(("none", f"Functions::{name}({listed})"))
    for number, parts in enumerate(change_cases.changed_ops(new_project())):
        code = change_cases.CHANGES[number]
        if parts is None:
            faults.append(f"{code} is not translated")
            continue
        ours[len(all_cases), "-"] = shown(parts)
        all_cases.append(("none", f"changed(&Hold::change{number}) /* {code} */"))
    questions = "".join(f"{number} {text}\n" for number, text in ours)
    command = [compiled(all_cases, tmp_path), MODULE, change_cases.PROGRAM]
    done = subprocess.run(
        command, input=questions, capture_output=True, encoding="utf-8"
    )
    answers = [*done.stdout.splitlines(), "a crash"]
    for ((number, text), value), theirs in zip(ours.items(), answers, strict=False):
        if value != theirs:
            faults.append(f"{all_cases[number][1]} on {text}: {value}, not {theirs}")
    assert not faults, "\n".join(faults)
    assert len(ours) > 5000
