"""The syntax tree of the C++ that ODS holds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass


class Node:
    def children(self) -> Iterator[Node]:
        for part in vars(self).values():
            for each in part if isinstance(part, tuple) else (part,):
                if isinstance(each, Node):
                    yield each

    def walk(self) -> Iterator[Node]:
        """The node and all below it."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.children()


@dataclass(frozen=True)
class Number(Node):
    text: str


@dataclass(frozen=True)
class String(Node):
    text: str  # with its escapes


@dataclass(frozen=True)
class Placeholder(Node):
    name: str  # without the `$`


@dataclass(frozen=True)
class Name(Node):
    """A variable, a function or a type. `a<T>::b` has the path `a::b`."""

    path: str
    template: tuple[Name, ...] = ()
    qualifiers: tuple[str, ...] = ()  # of a type: `const`, `static`, `&`, `*` and such

    @property
    def is_const(self) -> bool:
        return "const" in self.qualifiers or "constexpr" in self.qualifiers


@dataclass(frozen=True)
class Member(Node):
    owner: Expression
    name: str
    template: tuple[Name, ...]
    through_pointer: bool  # `->`


@dataclass(frozen=True)
class Index(Node):
    items: Expression
    index: Expression


@dataclass(frozen=True)
class Call(Node):
    callee: Expression
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Braces(Node):
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Construct(Node):
    """`T{a}`, `(T)a`, or the initializer of `T x(a)`."""

    type: Expression
    arguments: tuple[Expression, ...]
    braced: bool = False


@dataclass(frozen=True)
class Unary(Node):
    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Node):
    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Logical(Node):
    operator: str  # `&&` or `||`
    operands: tuple[Expression, ...]


@dataclass(frozen=True)
class Choice(Node):
    test: Expression
    then: Expression
    otherwise: Expression


@dataclass(frozen=True)
class Lambda(Node):
    captures: str
    parameters: tuple[Declare, ...]
    result: Name | None
    body: Block


@dataclass(frozen=True)
class Declare(Node):
    """A variable or a parameter."""

    type: Name
    name: str
    value: Expression | None = None

    @property
    def initializer(self) -> Expression:
        return self.value or Construct(self.type, ())


@dataclass(frozen=True)
class Declarations(Node):
    variables: tuple[Declare, ...]


@dataclass(frozen=True)
class Assign(Node):
    """`++x` is `x += 1`."""

    target: Expression
    operator: str  # what stands before the `=`
    value: Expression


@dataclass(frozen=True)
class Evaluate(Node):
    value: Expression


@dataclass(frozen=True)
class Return(Node):
    value: Expression | None


@dataclass(frozen=True)
class Jump(Node):
    keyword: str  # break or continue


@dataclass(frozen=True)
class Block(Node):
    statements: tuple[Statement, ...]


@dataclass(frozen=True)
class If(Node):
    variable: Declare | None
    test: Expression
    then: Statement
    otherwise: Statement | None


@dataclass(frozen=True)
class RangeFor(Node):
    type: Name
    names: tuple[str, ...]  # several for `auto [a, b]`
    items: Expression
    body: Statement


@dataclass(frozen=True)
class Loop(Node):
    """A `for` with three parts, or a `while`."""

    start: Statement | None
    test: Expression
    step: Statement | None
    body: Statement


@dataclass(frozen=True)
class Label(Node):
    value: Expression | None  # None for `default:`


@dataclass(frozen=True)
class Switch(Node):
    subject: Expression
    body: Block


Expression = (
    Number
    | String
    | Placeholder
    | Name
    | Member
    | Index
    | Call
    | Braces
    | Construct
    | Unary
    | Binary
    | Logical
    | Choice
    | Lambda
)
Statement = (
    Declarations
    | Assign
    | Evaluate
    | Return
    | Jump
    | Block
    | If
    | RangeFor
    | Loop
    | Label
    | Switch
)
