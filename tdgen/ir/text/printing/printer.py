"""The printer of ops, blocks and regions."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ...data import Attribute, BoolAttr, Location
from ...data.printer import Lookahead
from ...data.spelling import quote
from ...declarations.layout import layout_of
from ...errors import IRError, Undecided
from ...graph import raw
from ...stack import bulk_work
from ..properties import property_names
from .file_printer import FilePrinter
from .names_in_use import names_for
from .value_names import ValueNames

if TYPE_CHECKING:
    from ...graph import Block, BlockArgument, Operation, Region, Value

# Joining the pieces now and then keeps a long block from holding millions of them.
_PIECES_PER_CHUNK = 4096
# An op's name in custom form ("" if it has none), its `print`, and its default dialect.
_Syntax = tuple[str, Callable[[Any, Any], None], str]


def to_text(
    op: Operation,
    *,
    generic: bool = False,
    local_scope: bool = False,
    debug_info: bool = False,
    verified: bool = False,
    large_elements_limit: int | None = None,
    large_resource_limit: int | None = None,
    skip_regions: bool = False,
) -> str:
    """The op as MLIR text; in generic form if it is invalid.

    `verified` says that the caller has just verified it. As in MLIR, only an op
    without a parent gets aliases, resources and a final newline. The limits are the
    most elements of a constant, and characters of a resource, that are shown.
    """
    root = op
    while root.parent is not None and not (local_scope and root.LAYOUT.is_isolated):
        root = root.parent
    is_file = op.parent is None and not local_scope
    with bulk_work:
        generic = generic or not (verified or is_valid(op))
        inexpressible: set[Operation] = set()
        while True:
            printer = Printer(
                names_for(op, generic, root),
                generic=generic,
                local_scope=not is_file,
                debug_info=debug_info,
                skip_regions=skip_regions,
            )
            printer.large_elements_limit = large_elements_limit
            printer.large_resource_limit = large_resource_limit
            printer._inexpressible = inexpressible
            try:
                printer.print_operation(op)
            finally:
                printer.restore_names()
            if not printer._must_start_over:
                break
        if is_file:
            if origin := raw.origin(op):
                printer.external_resources = origin.external_resources
            printer.write("\n")
        return printer.finish()


def is_valid(op: Operation) -> bool:
    try:
        op.verify(allow_unchecked=True)
    except Exception:  # Even IR that trips a verifier up must print.
        return False
    return True


class Printer(FilePrinter):
    """What an op's `print` writes to."""

    def __init__(
        self,
        names: ValueNames,
        *,
        generic: bool = False,
        local_scope: bool = False,
        debug_info: bool = False,
        skip_regions: bool = False,
    ) -> None:
        super().__init__(local_scope=local_scope)
        self._skip_regions = skip_regions
        self._naming = names
        # The name of each value, such as `%0`.
        self.names = names.values
        self._generic = generic
        self._debug_info = debug_info
        self._newline = "\n"
        self._default_dialect = "builtin"
        # By default dialect and class.
        self._syntaxes: dict[str, dict[type[Operation], _Syntax]] = {}
        self._inexpressible: set[Operation] = set()
        # Ops whose syntax would take the quoted name of the next op for a string.
        self._open_to_strings: set[Operation] = set()
        self._must_start_over = False
        self._shadowed: list[tuple[Value, str]] = []

    # Values and blocks

    def operand_text(self, value: Value) -> str:
        return self.names[value]

    def print_operand(self, value: Value) -> None:
        self.write(self.names[value])

    def operands_text(self, values: Iterable[Value]) -> str:
        names, texts = self.names, []
        for value in values:  # This beats `map` for the usual few.
            texts.append(names[value])
        return ", ".join(texts)

    def print_operands(self, values: Iterable[Value]) -> None:
        self.write(self.operands_text(values))

    def shown_attributes(self, op: Operation) -> dict[str, Attribute]:
        """The op's attributes, without those that have their default."""
        attributes = raw.attributes(op)
        layout: Any = op.LAYOUT
        if attributes is layout.defaults and not layout.segments:
            return {}
        if not (defaults := layout.all_defaults):
            return {**attributes}  # Other ops may share them, and a hook edit this.
        shown = {}
        for name in attributes:
            if attributes[name] is not defaults.get(name):
                shown[name] = attributes[name]
        return shown

    def print_argument(
        self,
        argument: BlockArgument,
        attributes: Mapping[str, Attribute] | None = None,
        with_type: bool = True,
    ) -> None:
        """Write `%name: type {attributes} loc(...)`."""
        type = self.type_text(argument.type)
        self.write(self.names[argument] + (f": {type}" if with_type else ""))
        if attributes:
            visits = len(self.visits)
            self.print_attr_dict(attributes)
            del self.visits[visits:]  # MLIR makes no aliases for these.
        if self._debug_info:  # Else the location need not be worked out.
            self.print_optional_location(argument.location)

    def print_optional_location(self, location: Location) -> None:
        """Write ` loc(...)`, if locations are shown."""
        if self._debug_info:
            self.visit(location)
            self.write(" ")
            self.print_location(location, allow_alias=False)

    def shadow_arguments(self, region: Region, values: Sequence[Value | None]) -> None:
        """Name the arguments of an isolated region like the values that they get."""
        for argument, value in zip(region.entry.arguments, values, strict=True):
            if value is not None:
                self._shadowed.append((argument, self.names[argument]))
                self.names[argument] = self.names[value]

    def restore_names(self, first: int = 0) -> None:
        """Undo `shadow_arguments`, since the names may be used again."""
        self.names.update(reversed(self._shadowed[first:]))
        del self._shadowed[first:]

    def print_successor(self, block: Block) -> None:
        self.write(self._naming.block(block))

    def print_successor_and_operands(
        self, block: Block, values: Sequence[Value]
    ) -> None:
        """Write `^bb1(%0, %1 : i32, i64)`."""
        self.print_successor(block)
        if values:
            visits = len(self.visits)
            self.write("(")
            self.print_operands(values)
            self.write(" : ")
            self.print_types([value.type for value in values])
            self.write(")")
            del self.visits[visits:]  # MLIR makes no aliases for these.

    # Layout

    def newline(self) -> None:
        self.write(self._newline)

    def indent(self) -> None:
        self._newline += "  "

    def dedent(self) -> None:
        self._newline = self._newline.removesuffix("  ")

    def print_region(
        self,
        region: Region,
        entry_arguments: bool = True,
        terminators: bool = True,
        empty_block: bool = False,
    ) -> None:
        """Write `{...}`. The options say which parts of the entry block show."""
        if self._skip_regions:
            self.write("{...}")
            return
        self.write("{")
        for number, block in enumerate(raw.blocks_of(region)):
            if (
                number
                or (entry_arguments and (block.arguments or block.predecessors))
                or (empty_block and block.first_op is None)
            ):
                self._print_label(block, is_entry=not number)
            last = block.last_op
            elides = not (number or terminators) and last and last.LAYOUT.is_terminator
            self._print_operations(block, last if elides else None)
        self.write(self._newline + "}")

    def print_block(self, block: Block) -> None:
        """Write the label and the ops, each on a new line."""
        self._print_label(block, block.parent is None or block is block.parent.entry)
        self._print_operations(block, None)

    def _print_label(self, block: Block, is_entry: bool) -> None:
        names = self._naming
        self.write(self._newline + names.block(block))
        if block.arguments:
            self.write("(")
            self.print_list(block.arguments, self.print_argument)
            self.write(")")
        sources = block.predecessors
        if len(sources) > 1:
            sources.sort(key=lambda source: names.blocks.get(source, -1))
            listed = ", ".join(map(names.block, sources))
            self.write(f":  // {len(sources)} preds: {listed}")
        elif sources:
            self.write(f":  // pred: {names.block(sources[0])}")
        else:
            self.write(":" if is_entry else ":  // no predecessors")

    def _print_operations(self, block: Block, end: Operation | None) -> None:
        out, outer = self.out, self._newline
        newline = self._newline = outer + "  "
        start = len(out)
        full = start + _PIECES_PER_CHUNK
        for op in raw.ops_of(block):
            if op is end:
                break
            out.append(newline)
            self.print_operation(op)
            if len(out) > full:
                out.append(self._take(start))
                start, full = start + 1, full + 1
        self._newline = outer

    # Ops

    def print_operation(self, op: Operation) -> None:
        """Write a whole op, from its results to its location."""
        results = op.results
        if len(results) == 1:
            self.out.append(f"{self.names[results[0]]} = ")
        elif results:
            self.write(f"{self._naming.definition(op)} = ")
        self.print_bare_operation(op)
        if self._debug_info:
            self.write(" ")
            self.print_location(op.location)

    def print_bare_operation(self, op: Operation) -> None:
        """Write an op without its results and its location."""
        if self._debug_info:
            self.visit(op.location, deferred=True)
        default = self._default_dialect
        try:
            spelling, print, inner_default = self._syntaxes[default][type(op)]
        except KeyError:
            spelling, print, inner_default = self._syntax(op)
        if spelling and op not in self._inexpressible:
            out, avoided = self.out, self.avoided
            pieces, visits, first = len(out), len(self.visits), len(avoided)
            shadowed, newline = len(self._shadowed), self._newline
            self._default_dialect = inner_default
            try:
                out.append(spelling)
                print(op, self)
                self._default_dialect = default
                if len(avoided) == first or self._reads_back(op, first):
                    return
            except (Undecided, IRError):
                self._default_dialect = default
                del avoided[first:]
            # Its own syntax cannot express it.
            self._give_up(op)
            self.truncate((pieces, visits))
            self.restore_names(shadowed)
            self._newline = newline
        self.write(quote(op.name))
        self.print_generic_parts(op)

    def _syntax(self, op: Operation) -> _Syntax:
        default, cls = self._default_dialect, op.__class__
        is_custom = not self._generic and cls.LAYOUT.overrides("print")
        name = cls.OPERATION_NAME if is_custom else ""
        if name.count(".") == 1:
            name = name.removeprefix(f"{default}.")
        syntax = name, cls.print, cls.DEFAULT_DIALECT
        return self._syntaxes.setdefault(default, {}).setdefault(cls, syntax)

    def _reads_back(self, op: Operation, first: int) -> bool:
        """Whether nothing that the op's syntax avoids follows, in its text or after."""
        pending = self.settle(first)
        if not pending:
            return pending is not None
        if _takes(pending, '"'):
            self._open_to_strings.add(op)
        return not _takes(pending, self._text_after(op))

    def _text_after(self, op: Operation) -> str:
        following, block = op.next_op, op.parent_block
        if self._debug_info:
            return "loc"
        if block is None or block.parent is None or self._newline == "\n":
            return ""  # It is printed alone.
        if following is None:
            return "}" if block is block.parent.blocks[-1] else "^"
        if following.results:
            return "%"
        return (
            following not in self._inexpressible and self._syntax(following)[0] or '"'
        )

    def _give_up(self, op: Operation) -> None:
        # Remembered, since an outer op that gives up would try this one again.
        self._inexpressible.add(op)
        while not (op.results or self._debug_info):
            before = op.prev_op
            if before not in self._open_to_strings or before in self._inexpressible:
                break
            self._inexpressible.add(op := before)
            self._must_start_over = True

    def print_generic_parts(self, op: Operation) -> None:
        """Write what follows the name in generic form."""
        write, visits = self.write, self.visits
        write("(")
        self.print_operands(op.operands)
        write(")")
        if raw.successors(op):
            write(f"[{', '.join(map(self._naming.block, raw.successors(op)))}]")
        start = len(visits)
        inherent = property_names(op)
        self.print_properties(op)
        has_aliases = len(visits) > start
        del visits[start:]
        if op.regions:
            self._print_generic_regions(op.regions)
        start = len(visits)
        self.print_attr_dict(attributes := raw.attributes(op), inherent)
        write(" : ")
        self.print_functional_type(op.operand_types, op.result_types)
        if has_aliases or len(visits) > start:
            # MLIR numbers aliases in another order than it prints the parts.
            del visits[start:]
            for type in op.operand_types + op.result_types:
                self.visit(type)
            for name in sorted(attributes):
                self.visit(attributes[name])

    def _print_generic_regions(self, regions: Sequence[Region]) -> None:
        # A parser learns of no default dialect from an op in generic form.
        default, self._default_dialect = self._default_dialect, ""
        for index, region in enumerate(regions):
            self.write(", " if index else " (")
            self.print_region(region, empty_block=True)
        self.write(")")
        self._default_dialect = default

    def print_properties(self, op: Operation, elide: Collection[str] = ()) -> None:
        """Write ` <{...}>`, if the op has properties."""
        if op.LAYOUT.registered:
            inherent = property_names(op)
            stored = {k: v for k, v in raw.attributes(op).items() if k in inherent}
            for name in layout_of(type(op)).native_flags:
                stored.setdefault(name, BoolAttr(False))
            if stored and (entries := self.entries_text(stored, elide)):
                self.write(f" <{{{entries}}}>")
        elif (properties := getattr(op, "properties", None)) is not None:
            self.write(f" <{self.attribute_text(properties)}>")


def _takes(lookaheads: Iterable[Lookahead], text: str) -> bool:
    for lookahead in lookaheads:
        if _takes_on_next_line(lookahead, text):
            return True
    return False


@lru_cache(maxsize=1024)
def _takes_on_next_line(lookahead: Lookahead, text: str) -> object:
    return lookahead("\n" + text, 0)
