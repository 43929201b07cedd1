"""The text of a hook file, cut into statements and edited without losing comments."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from tdgen.diagnostics import Place, error
from tdgen.hooks.references import parameters
from tdgen.pysource import LINE_WIDTH
from tdgen.pysource.trees import statements

Edit = tuple[ast.expr | ast.stmt, str]
_DOTTED = re.compile(r"[\w.]+")


class Source:
    def __init__(self, path: Path, text: str = "") -> None:
        self.path = path
        try:
            text = text or path.read_text(encoding="utf-8-sig")
            self.tree = ast.parse(text, str(path))
        except UnicodeDecodeError as fault:
            place = Place(str(path), fault.object.count(b"\n", 0, fault.start) + 1)
            message = "this is UTF-16, Latin-1 or the like; save the file as UTF-8"
            raise error(message, place) from None
        except SyntaxError as fault:
            line = (fault.text or "").rstrip("\n")
            place = Place(str(path), fault.lineno or 1, fault.offset or 1, line)
            raise error(fault.msg, place) from None
        except (OSError, ValueError, RecursionError) as fault:
            raise error(
                f"cannot read this hook file: {fault}", Place(str(path))
            ) from None
        self.lines = text.split("\n")
        self._unquote_annotations()

    def _unquote_annotations(self) -> None:
        """Show the names in them; a generated module evaluates no annotation."""
        quoted = [
            string
            for top in self.tree.body
            for node in statements(top)
            for annotation in _annotations(node)
            for string in _quoted_types(annotation)
        ]
        for node in sorted(quoted, key=lambda string: -string.col_offset):
            line = self.lines[node.lineno - 1].encode()
            before, after = line[: node.col_offset], line[node.end_col_offset :]
            code = ast.unparse(ast.parse(str(node.value), mode="eval"))
            self.lines[node.lineno - 1] = before.decode() + code + after.decode()
        if quoted:
            self.tree = ast.parse("\n".join(self.lines))

    def comment_above(self, node: ast.ClassDef) -> list[str]:
        """The comment lines that touch the top of a class."""
        end = (
            node.decorator_list[0].lineno if node.decorator_list else node.lineno
        ) - 1
        start = end
        while start > 0 and self.lines[start - 1].startswith("#"):
            start -= 1
        return self.lines[start:end]

    def place(self, node: ast.stmt | ast.expr) -> Place:
        line = self.lines[node.lineno - 1]
        column = len(line.encode()[: node.col_offset].decode()) + 1
        return Place(str(self.path), node.lineno, column, line)

    def spans(self, body: Sequence[ast.stmt], after: int) -> list[range]:
        """The lines of each statement, with the comments above it, counted from 0."""
        spans = []
        for statement in body:
            if statement.lineno <= after:
                raise error(
                    "in a hook file, each statement needs a line of its own",
                    self.place(statement),
                )
            end = statement.end_lineno or statement.lineno
            while end < len(self.lines) and self._is_inner_comment(end, statement):
                end += 1
            spans.append(range(after, end))
            after = end
        return spans

    def text(
        self,
        statement: ast.stmt,
        span: Iterable[int],
        edits: Iterable[Edit],
        indent: str = "",
    ) -> str:
        """The edited text of a statement, moved to the indentation `indent`."""
        lines = {number: self.lines[number].encode() for number in span}
        _apply(edits, lines)
        old = self.lines[statement.lineno - 1][: statement.col_offset]
        fixed = _lines_inside_strings(statement) if old != indent else set()
        return "\n".join(
            (
                line.decode()
                if number in fixed or not line.strip()
                else indent + line.decode().removeprefix(old)
            )
            for number, line in lines.items()
        ).strip("\n")

    def loosened(self, statement: ast.stmt, edits: Collection[Edit]) -> set[int] | None:
        """The lines of the inner statements whose layout the edits may spoil.

        None if that of the whole is in doubt.
        """
        lines = {n.lineno - 1: self.lines[n.lineno - 1].encode() for n, _ in edits}
        for node, new in edits:
            if node.lineno != node.end_lineno or not _DOTTED.fullmatch(new):
                return None
        _apply(edits, lines)
        loose: set[int] = set()
        for inner in statements(statement) if edits else ():
            own = _own_lines(inner)
            if edited := [lines.pop(number) for number in own if number in lines]:
                if len(own) > 1 or len(edited[0]) > LINE_WIDTH or b"#" in edited[0]:
                    if not self._stands_alone(inner, own):
                        return None
                    loose.update(own)
        return None if lines else loose

    def _stands_alone(self, node: ast.stmt, own: range) -> bool:
        """Whether these lines of it can be laid out without the others."""
        text = "\n".join(self.lines[own.start : own.stop])
        if isinstance(node, ast.Match) or "#" in text or '"""' in text:
            return False
        is_whole = text.endswith(":") or not hasattr(node, "body")
        return is_whole and not text[: node.col_offset].strip()

    def expression(self, node: ast.expr, edits: Iterable[Edit]) -> str:
        """The edited text of an expression."""
        span = range(node.lineno - 1, node.end_lineno or node.lineno)
        lines = {number: self.lines[number].encode() for number in span}
        lines[span[-1]] = lines[span[-1]][: node.end_col_offset]
        _apply(edits, lines)
        return b"\n".join(lines.values())[node.col_offset :].decode()

    def name_in(self, node: ast.FunctionDef | ast.ClassDef) -> ast.Name:
        """Where a definition spells its name."""
        line = self.lines[node.lineno - 1].encode()
        after_keyword = line[node.col_offset :].split(maxsplit=1)[1]
        start = len(line) - len(after_keyword)
        name = ast.copy_location(ast.Name(node.name), node)
        name.col_offset, name.end_col_offset = start, start + len(node.name.encode())
        name.end_lineno = node.lineno
        return name

    def _is_inner_comment(self, number: int, statement: ast.stmt) -> bool:
        line = self.lines[number]
        stripped = line.lstrip()
        return stripped[:1] == "#" and len(line) - len(stripped) > statement.col_offset


def _apply(edits: Iterable[Edit], lines: dict[int, bytes]) -> None:
    for node, new in sorted(edits, key=lambda e: (-e[0].lineno, -e[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        rest = lines[last][node.end_col_offset :]
        for number in range(first + 1, last + 1):
            del lines[number]
        lines[first] = lines[first][: node.col_offset] + new.encode() + rest


def _own_lines(node: ast.stmt) -> range:
    """Those of a simple statement, or of the header of a block."""
    if isinstance(node, ast.Match):
        return range(node.lineno - 1, node.subject.end_lineno or 0)
    body = getattr(node, "body", None)
    if body:
        above = getattr(body[0], "decorator_list", None) or body
        return range(node.lineno - 1, above[0].lineno - 1)
    return range(node.lineno - 1, node.end_lineno or 0)


def _annotations(node: ast.stmt) -> list[ast.expr | None]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return [node.returns, *(item.annotation for item in parameters(node.args))]
    return [node.annotation] if isinstance(node, ast.AnnAssign) else []


def _quoted_types(node: ast.AST | None) -> list[ast.Constant]:
    """The strings of an annotation that stand for types."""
    match node:
        case ast.Constant(value=str(text)) if node.lineno == node.end_lineno:
            try:
                ast.parse(text, mode="eval")
            except (SyntaxError, ValueError):
                return []
            return [node]
        case ast.Subscript(value, inner):
            takes_values = ast.unparse(value).endswith(("Literal", "Annotated"))
            return [] if takes_values else _quoted_types(inner)
        case ast.BinOp() | ast.Tuple() | ast.List():
            return [
                s for part in ast.iter_child_nodes(node) for s in _quoted_types(part)
            ]
    return []


def _lines_inside_strings(statement: ast.stmt) -> set[int]:
    return {
        number
        for node in ast.walk(statement)
        if isinstance(node, ast.Constant | ast.JoinedStr)
        for number in range(node.lineno, node.end_lineno or node.lineno)
    }
