"""What the C++ names in one module stand for."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tdgen.cpp import hierarchy, terms
from tdgen.cpp.classes import inherited_methods
from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.syntax.parser import CppParser
from tdgen.cpp.terms import UNKNOWN, CppType, Term
from tdgen.ods.catalog import Catalog, Entry
from tdgen.ods.model import Definition, Enum, EnumCase, Interface, Op

_STANDARD_NAMESPACES = re.compile(r"^(?:::)?(?:mlir::|llvm::|std::)?")

_PLAIN_KINDS = {
    **{
        f"{sign}int{bits}_t": CppType("int", bits=bits, signed=not sign)
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
    **dict.fromkeys(("int", "signed", "signed int"), terms.INT),
    **dict.fromkeys(("unsigned", "unsigned int"), terms.UNSIGNED),
    **dict.fromkeys(("long", "long long", "ssize_t", "ptrdiff_t"), terms.INT64),
    **dict.fromkeys(("size_t", "unsigned long", "unsigned long long"), terms.UINT64),
    "float": terms.SINGLE,
    "double": terms.DOUBLE,
    "APFloat": terms.APFLOAT,
    "OpFoldResult": terms.FOLD_RESULT,
    "CallInterfaceCallable": CppType("callee"),
    "OpOperand": terms.USE,
    "MutableOperandRange": terms.range_of(terms.USE),
    "SuccessorOperands": terms.range_of(terms.USE),
    "OperandRangeRange": terms.range_of(terms.range_of(terms.VALUE)),
    "BlockRange": terms.range_of(terms.BLOCK),
    "SuccessorRange": terms.range_of(terms.BLOCK),
    "ReassociationIndices": terms.tuple_of(terms.INT64),
    "ReassociationIndicesRef": terms.tuple_of(terms.INT64),
    "NamedAttribute": CppType(
        "pair", element=terms.STRING, second=terms.ATTRIBUTE, cls="named"
    ),
    "NamedAttrList": terms.NAMED_ATTRIBUTES,
    "OperationState": CppType("state"),
    "MaybeAlign": CppType("int", "align", bits=64, optional=True),
    "OperationName": terms.STRING,
    "void": terms.VOID,
    "SignednessSemantics": terms.SIGNEDNESS_KIND,
    "IntegerType::SignednessSemantics": terms.SIGNEDNESS_KIND,
    **dict.fromkeys(("StringRef", "StringLiteral", "string", "Twine"), terms.STRING),
    **dict.fromkeys(("ValueRange", "OperandRange"), terms.range_of(terms.VALUE)),
    **{
        f"{scope}{name}": terms.range_of(terms.VALUE)
        for scope in ("", "Operation::")
        for name in ("operand_range", "result_range")
    },
    "ResultRange": terms.range_of(terms.VALUE),
    "Block::BlockArgListType": terms.range_of(CppType("value", "BlockArgument")),
    "Region::BlockArgListType": terms.range_of(CppType("value", "BlockArgument")),
    "RegionRange": terms.range_of(terms.REGION),
    **dict.fromkeys(
        ("operand_type_range", "result_type_range"), terms.tuple_of(terms.TYPE)
    ),
    "TypeRange": terms.tuple_of(terms.TYPE),
    "bool": terms.BOOL,
    "LogicalResult": terms.BOOL,
    "APInt": terms.APINT,
    "AffineMap": terms.AFFINE_MAP,
    "Region": terms.REGION,
    "Block": terms.BLOCK,
    "MLIRContext": terms.CONTEXT.kind,
    "Builder": terms.BUILDER.kind,
    "OpBuilder": terms.BUILDER.kind,
    "VectorType::Builder": CppType("shape_builder", "VectorType"),
    "RankedTensorType::Builder": CppType("shape_builder", "RankedTensorType"),
    "auto": UNKNOWN,
}
_SEQUENCES = (
    "ArrayRef",
    "MutableArrayRef",
    "SmallVector",
    "SmallVectorImpl",
    "vector",
    "initializer_list",
)
_POINTED_TO = ("op", "region", "block", "context", "builder", "state", "use", "value")
_SUFFIX_KINDS = {"Type": "type", "Attr": "attribute", "Op": "op"}


def unqualified(name: str) -> str:
    """The name without the namespace of MLIR, LLVM or the standard library."""
    return _STANDARD_NAMESPACES.sub("", name)


def last_part(name: str) -> str:
    return name.rpartition("::")[2]


def builtin(name: str) -> CppType:
    return CppType(hierarchy.root_of(name) or "unknown", name)


def standard_type(name: str) -> CppType | None:
    """A type of C++, LLVM or the builtin dialect, as the tables spell it."""
    wrapper, _, inner = name.removesuffix(">").partition("<")
    if inner and (element := standard_type(inner)):
        return _wrapped(wrapper, element)
    return _PLAIN_KINDS.get(name) or (
        builtin(name) if hierarchy.root_of(name) else None
    )


def _wrapped(wrapper: str, element: CppType) -> CppType | None:
    if wrapper in _SEQUENCES:
        is_named = element.cls == "named"
        return terms.NAMED_ATTRIBUTES if is_named else terms.tuple_of(element)
    if wrapper == "TypedValue":
        return terms.VALUE._replace(element=element)
    is_optional = wrapper in ("optional", "Optional") and not element.optional
    return element._replace(optional=True) if is_optional else None


class Callee(NamedTuple):
    """A translated method, as its callers see it."""

    name: str
    parameters: tuple[Term, ...]  # one without code, such as a context, is left out
    result: Term


@dataclass
class Names:
    catalog: Catalog
    namespace: str
    parser: CppParser
    reference: Callable[[Entry], str]
    has_function: Callable[[str], bool]
    has_member: Callable[[Entry, str], bool]
    is_property: Callable[[Entry, str], bool]
    callee: Callable[[Entry, CppFunction], Callee | None]
    _kinds: dict[tuple[tree.Name, str], CppType] = field(default_factory=dict)
    _inherited: dict[Entry, dict[str, list[CppFunction]]] = field(default_factory=dict)

    def kind_of(
        self, node: tree.Name, namespace: str, aliases: Mapping[str, str]
    ) -> CppType:
        """The kind of the type that `node` names, where `using` gave the aliases."""
        if node.path in aliases:
            meant = self.parser.type(aliases[node.path])
            others = {name: text for name, text in aliases.items() if name != node.path}
            if meant is None or node.qualifiers.count("*"):
                return CppType("unknown", foreign=node.path)
            return self.kind_of(meant, namespace, others)
        if aliases:
            return self._resolve(node, namespace, aliases)
        if (kind := self._kinds.get((node, namespace))) is None:
            kind = self._kinds[node, namespace] = self._resolve(node, namespace, {})
        return kind

    def _resolve(
        self, node: tree.Name, namespace: str, aliases: Mapping[str, str]
    ) -> CppType:
        inner = (
            self.kind_of(node.template[0], namespace, aliases)
            if node.template
            else None
        )
        kind = inner and _wrapped(unqualified(node.path), inner)
        if inner and len(node.template) == 2:
            kind = kind or self._of_two(node, inner, namespace, aliases)
        kind = kind or self._named(node.path, namespace)
        stars = node.qualifiers.count("*")
        if node.path == "char" and stars == 1:
            return terms.STRING
        is_object = kind.name in _POINTED_TO and not (
            kind.name == "op" and kind.cls != "Operation"
        )
        if stars > is_object and kind.name != "unknown":
            return CppType("unknown", foreign=f"{node.path} *")
        return kind

    def _of_two(
        self,
        node: tree.Name,
        first: CppType,
        namespace: str,
        aliases: Mapping[str, str],
    ) -> CppType | None:
        wrapper, second = unqualified(node.path), node.template[1]
        if wrapper == "array" and second.path.isdigit():
            return terms.tuple_of(first)._replace(bits=int(second.path))
        other = self.kind_of(second, namespace, aliases)
        return (
            CppType("pair", element=first, second=other) if wrapper == "pair" else None
        )

    def _named(self, name: str, namespace: str) -> CppType:
        # A dialect's own class hides a builtin one of the same name.
        if entry := self.find(name, namespace):
            return kind_of_entry(entry)
        if kind := standard_type(unqualified(name)):
            return kind
        if entry := self.catalog.enum_of_attribute_class(name, namespace):
            assert isinstance(entry.item, Enum)
            holder = "StringAttr" if entry.item.is_string else "IntegerAttr"
            return CppType("attribute", holder, entry=entry)
        name = name.removeprefix("::")
        if interface := self.catalog.interface(name, namespace):
            return CppType(interface.subject, interface=interface, foreign=name)
        suffix = re.search(r"(Type|Attr|Op)(?:Interface)?$", name)
        return CppType(_SUFFIX_KINDS[suffix[1]] if suffix else "unknown", foreign=name)

    def find(self, name: str, namespace: str) -> Entry | None:
        entry = self.catalog.find(name, namespace)
        if entry is None and "::" not in name:
            # An enum often has a namespace of its own, and a `using` outside it.
            entry = self.catalog.find(f"{namespace}::{name.lower()}::{name}")
        return entry if entry and entry.dialect.name != "builtin" else None

    def inherited(self, entry: Entry, name: str) -> list[CppFunction]:
        """The methods of that name which a class has from its interfaces."""
        if entry not in self._inherited:
            self._inherited[entry] = inherited_methods(entry, self.catalog)
        return self._inherited[entry].get(name, [])

    def homes_of(self, interface: Interface) -> list[str] | None:
        """The dialects whose traits tell who has it; None for one of MLIR's own."""
        namespace = interface.cpp_name.rpartition("::")[0]
        return None if namespace == "mlir" else self.catalog.homes_of(interface)

    def enum_case(self, name: str, namespace: str) -> Term | None:
        owner, _, symbol = name.rpartition("::")
        entry = self.find(owner, namespace) if owner else None
        if entry and isinstance(entry.item, Enum):
            for case in entry.item.cases:
                if case.symbol == symbol:
                    return self.case_term(entry, case)
        return None

    def case_term(self, entry: Entry, case: EnumCase) -> Term:
        code = f"{self.reference(entry)}.{case.python_name}"
        bounds = case.value, case.value
        return Term(code, kind_of_entry(entry), constant=True, bounds=bounds)


def kind_of_entry(entry: Entry) -> CppType:
    match entry.item:
        case Op():
            return CppType("op", entry=entry)
        case Definition(kind=kind):
            return CppType(kind, entry=entry)
        case Interface(subject=subject):
            return CppType(subject, entry=entry)
        case Enum(width=width):
            return CppType("enum", bits=width, entry=entry)
    return CppType("unknown", foreign=entry.item.cpp_name)
