"""Calls generated methods and builders, and the real ones, on the parts of programs."""

import collections
import enum
import random
import subprocess
import types
import typing
from collections.abc import Mapping, Sequence
from pathlib import Path

from tdgen import ir
from tdgen.cpp import PythonFunction, builders_of, class_body
from tdgen.ods.model import Op

Member = collections.namedtuple("Member", "cls name signature cpp title is_builder")
SAMPLES = 6  # of each member on each class


class Unfit(Exception):
    """The op has nothing to give for a parameter."""


def members(scope, module):
    """What the classes of a module have of C++'s members, translated or as a hook."""
    dialect, translator, names = scope.dialect, scope.translator, scope.method_names
    for item in (*dialect.interfaces, *dialect.definitions, *dialect.ops):
        entry, cls = scope.entry_of(item), getattr(module, item.python_name)
        is_interface = item in dialect.interfaces
        for method in class_body(entry).methods:
            name = names.called(entry, method)
            if not name and not is_interface:
                name = names.own(entry, method)
            if name and not method.is_generic and callable(getattr(cls, name, None)):
                signature = translator.signature(entry, method)
                call = f"op.{method.name}({_names(method.parameters)})"
                code = f"""auto op = subject<::{item.cpp_name}>(); {_taken(method.parameters)}
                    return answer([&]() -> decltype(auto) {{ return {call}; }});"""
                yield Member(cls, name, signature, code, method.name, False)
        for builder in (
            builders_of(entry) if hasattr(cls, "build") and not is_interface else ()
        ):
            signature = translator.function(entry, builder)
            if not isinstance(signature, PythonFunction):
                signature = translator.signature(entry, builder)
            own = builder.parameters[2:] if isinstance(item, Op) else builder.parameters
            call = f"show(::{item.cpp_name}::get({_names(own)}))"
            if isinstance(item, Op):
                listed = ", ".join(filter(None, ("b, s", _names(own))))
                call = f"""built<::{item.cpp_name}>([&](OpBuilder &b, OperationState &s) {{
                    ::{item.cpp_name}::build({listed}); }})"""
            title = f"build({', '.join(p.name for p in signature.parameters)})"
            code = f"field(); {_taken(own)} return {call};"
            yield Member(cls, "build", signature, code, title, True)


def moved_to(package, member):
    """The same member in another package. If that lacks it, nothing is of its class."""
    module = getattr(package, member.cls.__module__.rpartition(".")[2])
    cls = getattr(module, member.cls.__name__)
    return member._replace(cls=cls if hasattr(cls, member.name) else Unfit)


def _names(parameters):
    return ", ".join(f"p{index}" for index in range(len(parameters)))


def _taken(parameters):
    return " ".join(
        f"auto &p{n} = argument<{p.type}>();" for n, p in enumerate(parameters)
    )


def is_callable(member):
    """Whether both sides can be given its arguments, and show its result."""
    hints = [p.annotation for p in member.signature.parameters]
    hints.append("" if member.is_builder else member.signature.returns)
    return not any(
        word in hint for hint in hints for word in ("Any", "object", "list[")
    )


def compile_driver(folder, include, headers, by_namespace):
    """`by_namespace` has pairs of a C++ namespace and a member; their order numbers them."""
    lines = [f'#include "{header}"' for header in headers]
    for number, (namespace, member) in enumerate(by_namespace):
        call = f"calls[{number}] = []() -> std::string {{ {' '.join(member.cpp.split())} }}"
        lines.append(f"namespace {namespace} {{ static auto call{number} = {call}; }}")
    (folder / "calls.inc").write_text("\n".join(lines))
    source, library = Path(__file__).with_suffix(".cpp"), include.parent / "lib"
    flags = f"-std=c++17 -w -DNDEBUG -I{include} -L{library} -Wl,-rpath,{library}"
    command = ["g++", source, f"-I{folder}", *flags.split(), "-lMLIR", "-lLLVM"]
    done = subprocess.run(
        [*command, "-o", folder / "driver"], capture_output=True, text=True
    )
    assert done.returncode == 0, "\n".join(
        x for x in done.stderr.split("\n") if "error" in x or "calls.inc" in x
    )
    return folder / "driver"


class Comparison:
    def __init__(self, all_members, parse):
        self._members = all_members
        self._parse = parse
        self._random = random.Random(0)
        self._tried = collections.Counter()
        self._of_class = {}
        self._requests, self._expected = [], []

    def add(self, text):
        ops = list(self._parse(text).walk())
        request = "program\t" + text.replace("\t", " ").replace("\n", "\r")
        changes = []
        self._requests.append(request)
        for index, op in enumerate(ops):
            for subject in (op, *_parts(op)):
                for number in self._numbers(type(subject)):
                    member = self._members[number]
                    if self._tried[number, type(subject)] >= SAMPLES:
                        continue
                    if member.signature.returns == "None" and not member.is_builder:
                        changes += [(number, index)] * (subject is op)
                    else:
                        self._call(number, ops, index, subject)
        for number, index in changes:  # Each gets the program as it was.
            if self._tried[number, type(ops[index])] < SAMPLES:
                self._requests.append(request)
                fresh = list(self._parse(text).walk())
                self._call(number, fresh, index, fresh[index])

    def faults(self, driver):
        """What differs, and the members that were compared."""
        requests = "\n".join(self._requests).encode(errors="surrogateescape")
        done = subprocess.run([driver], input=requests, capture_output=True)
        answers = done.stdout.decode(errors="replace").split("\n")[:-1]
        faults, compared = [], collections.Counter()
        for (title, call, ours), theirs in zip(self._expected, answers, strict=True):
            if theirs != "skipped":
                compared[title] += 1
                if ours.split() != theirs.split():
                    faults.append(
                        f"{title} {call}\n  Python: {ours}\n  C++:    {theirs}"
                    )
        return faults, compared

    def _numbers(self, cls):
        if cls not in self._of_class:
            pairs = enumerate(self._members)
            self._of_class[cls] = [
                n for n, member in pairs if issubclass(cls, member.cls)
            ]
        return self._of_class[cls]

    def _call(self, number, ops, index, subject):
        member, op = self._members[number], ops[index]
        scope = {"Sequence": Sequence, "Mapping": Mapping}
        scope |= vars(__import__(member.cls.__module__, fromlist=["_"]))
        fields = [str(number), str(index), str(index if subject is op else subject)]
        try:
            given = {
                p.name: self._argument(eval(p.annotation, scope), op, subject, fields)
                for p in member.signature.parameters
            }
            ours = _answer(member, subject, given, ops)
        except (Unfit, ir.Undecided, ValueError):
            return
        except Exception as error:
            if "signature" in str(
                error
            ):  # The constructor, or another overload, has it.
                return
            ours = repr(error)
        self._tried[number, type(subject)] += 1
        self._requests.append("\t".join(fields))
        title = f"{member.cls.__module__.rpartition('.')[2]}.{member.cls.__name__}.{member.title}"
        self._expected.append(
            (title, f"on {type(subject).__name__} with {fields[3:]}", ours)
        )

    def _argument(self, hint, op, subject, fields):
        """A value of that annotation. `fields` gets what the driver makes it of."""
        origin, parts = typing.get_origin(hint), typing.get_args(hint)
        if origin in (types.UnionType, typing.Union):
            options = [p for p in parts if p is not ir.Attribute or int not in parts]
            return self._argument(self._random.choice(options), op, subject, fields)
        if origin is Mapping:
            fields.append("1")
            return {"extra": ir.UnitAttr()}
        if origin:
            fields.append(str(count := self._random.randrange(3)))
            return [self._argument(parts[0], op, subject, fields) for _ in range(count)]
        choices = list(_choices(hint, op, subject))
        if not choices:
            raise Unfit
        value, text = self._random.choice(choices)
        fields.append(text)
        return value


def _choices(cls, op, subject):
    if cls is types.NoneType:
        yield None, "null"
    elif issubclass(cls, enum.Enum):
        yield from ((case, str(int(case))) for case in cls)
    elif cls in (bool, int):
        yield from ((cls(n), str(n)) for n in range(2 if cls is bool else 3))
    elif cls is str:
        yield "word", "word"
    elif cls is ir.Block:
        yield from ((block, str(n)) for n, block in enumerate(op.successors))
    elif cls is ir.Use:
        yield from ((ir.Use(op, n), str(n)) for n in range(len(op.operands)))
    elif cls is ir.AffineMap:
        maps = (part for part in _parts(op) if isinstance(part, ir.AffineMapAttr))
        yield from ((each.value, str(each)) for each in maps)
    else:
        yield from (
            (v, f"%{n}") for n, v in enumerate(op.operands) if isinstance(v, cls)
        )
        plain = ir.i32, ir.StringAttr("word"), ir.IntegerAttr(4, ir.i64), ir.UnitAttr()
        own = [part for part in _parts(op) if isinstance(part, cls)]
        yield from ((p, str(p)) for p in own or plain if isinstance(p, cls))


def _parts(op):
    """The types and attributes in the op, each once."""
    found = [*op.operand_types, *op.result_types, *op.attributes.values()]
    for part in found:
        found += (child for child in part.children() if child not in found)
    return [part for part in dict.fromkeys(found) if len(str(part)) < 2000]


def _answer(member, subject, given, ops):
    if not member.is_builder:
        result = getattr(subject, member.name)(*given.values())
        return (
            _generic(subject)
            if member.signature.returns == "None"
            else _shown(result, ops)
        )
    if not isinstance(subject, ir.Operation):
        return str(member.cls.build(**given))
    op = member.cls.build(**given, ip=ir.InsertionPoint(subject))
    text = _generic(op)
    op.erase()
    return text


def _generic(op):
    return op.get_asm(generic=True, local_scope=True)


def _shown(value, ops):
    """As `show` of the driver prints it."""
    match value:
        case None:
            return "null"
        case int():
            return str(int(value))
        case ir.AffineMap():
            return str(value).removeprefix("affine_map<").removesuffix(">")
        case str() | ir.Type() | ir.Attribute():
            return str(value)
        case ir.OpResult():
            return f"result {value.index} of {_shown(value.owner, ops)}"
        case ir.BlockArgument():
            return f"argument {value.index} of {_shown(value.owner, ops)}"
        case ir.Use():
            return f"use {value.index} by {_shown(value.owner, ops)}"
        case ir.Operation():
            return f"op {ops.index(value)}"
        case ir.Region():
            return f"region {value.index} of {_shown(value.parent, ops)}"
        case ir.Block():
            number = list(value.parent).index(value)
            return f"block {number} of {_shown(value.parent, ops)}"
    return f"[{''.join(f'{_shown(item, ops)};' for item in value)}]"
