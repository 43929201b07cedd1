"""The syntax tree of the C++ that ODS holds."""

from __future__ import annotations

from collections.abc import Iterator

from tdgen.frozen import frozen


class Node:
    __slots__ = ("_walked",)  # It stays out of `vars`, which has the parts.
    _walked: list[Node]

    def children(self) -> Iterator[Node]:
        for part in vars(self).values():
            for each in part if isinstance(part, tuple) else (part,):
                if isinstance(each, Node):
                    yield each

    def walk(self) -> list[Node]:
        """The node and all below it."""
        if not hasattr(self, "_walked"):
            self._walked, pending = [], [self]
            while pending:
                self._walked.append(node := pending.pop())
                pending += node.children()
        return self._walked


@frozen
class Number(Node):
    text: str


@frozen
class String(Node):
    text: str  # with its escapes


@frozen
class Placeholder(Node):
    name: str  # without the `$`


@frozen
class Name(Node):
    """A variable, a function or a type. `a<T>::b` has the path `a::b`."""

    path: str
    template: tuple[Name, ...] = ()
    qualifiers: tuple[str, ...] = ()  # of a type: `const`, `static`, `&`, `*` and such

    @property
    def is_const(self) -> bool:
        return "const" in self.qualifiers or "constexpr" in self.qualifiers


@frozen
class Member(Node):
    owner: Expression
    name: str
    template: tuple[Name, ...]
    through_pointer: bool  # `->`


@frozen
class Index(Node):
    items: Expression
    index: Expression


@frozen
class Call(Node):
    callee: Expression
    arguments: tuple[Expression, ...]


@frozen
class Braces(Node):
    items: tuple[Expression, ...]


@frozen
class Construct(Node):
    """`T{a}`, `(T)a`, or the initializer of `T x(a)`."""

    type: Expression
    arguments: tuple[Expression, ...]
    braced: bool = False


@frozen
class Unary(Node):
    operator: str
    operand: Expression


@frozen
class Binary(Node):
    operator: str
    left: Expression
    right: Expression


@frozen
class Logical(Node):
    operator: str  # `&&` or `||`
    operands: tuple[Expression, ...]


@frozen
class Choice(Node):
    test: Expression
    then: Expression
    otherwise: Expression


@frozen
class Lambda(Node):
    captures: str
    parameters: tuple[Declare, ...]
    result: Name | None
    body: Block


@frozen
class Declare(Node):
    """A variable or a parameter."""

    type: Name
    name: str
    value: Expression | None = None

    @property
    def initializer(self) -> Expression:
        return self.value or Construct(self.type, ())


@frozen
class Declarations(Node):
    variables: tuple[Declare, ...]


@frozen
class Assign(Node):
    """`++x` is `x += 1`."""

    target: Expression
    operator: str  # what stands before the `=`
    value: Expression


@frozen
class Evaluate(Node):
    value: Expression


@frozen
class Return(Node):
    value: Expression | None


@frozen
class Jump(Node):
    keyword: str  # break or continue


@frozen
class Block(Node):
    statements: tuple[Statement, ...]


@frozen
class If(Node):
    variable: Declare | None
    test: Expression
    then: Statement
    otherwise: Statement | None


@frozen
class RangeFor(Node):
    type: Name
    names: tuple[str, ...]  # several for `auto [a, b]`
    items: Expression
    body: Statement


@frozen
class Loop(Node):
    """A `for` with three parts, or a `while`."""

    start: Statement | None
    test: Expression
    step: Statement | None
    body: Statement


@frozen
class Label(Node):
    value: Expression | None  # None for `default:`


@frozen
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
