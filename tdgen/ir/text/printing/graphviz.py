"""The data flow and the control flow of an op, in Graphviz's language."""

from __future__ import annotations

from ...graph import Block, Operation, Value, raw
from ...stack import bulk_work
from .names_in_use import names_for, outermost
from .summaries import op_line

_LABEL_WIDTH = 80


def to_dot(op: Operation, data_flow: bool, control_flow: bool) -> str:
    with bulk_work:
        return _Drawing(op, data_flow, control_flow).text()


class _Drawing:
    """An op is a box, and a block an oval. Regions make a frame around their op."""

    def __init__(self, root: Operation, data_flow: bool, control_flow: bool) -> None:
        self._root = root
        self._data_flow = data_flow
        self._control_flow = control_flow
        self._names = names_for(root, False, outermost(root))
        self._nodes: dict[Operation | Block | Value, str] = {}
        self._lines: list[str] = []

    def text(self) -> str:
        self._lines += "digraph G {", '  node [shape = box, fontname = "monospace"];'
        self._draw_op(self._root, "  ")
        for op in self._root.walk():
            if self._data_flow:
                self._draw_data_flow(op)
            if self._control_flow:
                self._draw_control_flow(op)
        return "\n".join([*self._lines, "}\n"])

    def _draw_node(
        self, thing: Operation | Block | Value, indent: str, label: str, shape: str = ""
    ) -> None:
        self._nodes[thing] = node = f"n{len(self._nodes)}"
        shape = shape and f", shape = {shape}"
        self._lines.append(f"{indent}{node} [label = {_quoted(label)}{shape}];")

    def _open_frame(self, indent: str, style: str) -> None:
        self._lines.append(f"{indent}subgraph cluster_{len(self._nodes)} {{")
        self._lines.append(f"{indent}  style = {style};")

    def _draw_op(self, op: Operation, indent: str) -> None:
        if not op.regions:
            self._draw_node(op, indent, op_line(op))
            return
        self._open_frame(indent, "solid")
        self._draw_node(op, indent + "  ", op_line(op))
        for region in op.regions:
            for block in region:
                self._draw_block(block, indent + "  ")
        self._lines.append(indent + "}")

    def _draw_block(self, block: Block, indent: str) -> None:
        label = self._names.block(block)
        if block.arguments:
            label += f"({', '.join(map(self._typed_name, block.arguments))})"
        self._open_frame(indent, "dotted")
        self._draw_node(block, indent + "  ", label, "oval")
        for op in block:
            self._draw_op(op, indent + "  ")
        self._lines.append(indent + "}")

    def _typed_name(self, value: Value) -> str:
        return f"{self._names.values[value]}: {value.type}"

    def _draw_data_flow(self, op: Operation) -> None:
        for value in op.operands:
            source = value.owner if value.owner in self._nodes else value
            if source not in self._nodes:  # It comes from outside the drawing.
                self._draw_node(value, "  ", self._typed_name(value), "plain")
            self._draw_edge(source, op, f"label = {_quoted(self._names.values[value])}")

    def _draw_control_flow(self, op: Operation) -> None:
        entries = [region.entry for region in op.regions if region]
        for block in (*entries, *raw.successors(op)):
            if block in self._nodes:
                self._draw_edge(op, block, "style = dashed, color = blue")
        if op is not self._root and (before := op.prev_op or op.parent_block):
            self._draw_edge(before, op, "style = dashed, color = gray")

    def _draw_edge(
        self, source: Operation | Block | Value, target: Operation | Block, look: str
    ) -> None:
        self._lines.append(
            f"  {self._nodes[source]} -> {self._nodes[target]} [{look}];"
        )


def _quoted(label: str) -> str:
    if len(label) > _LABEL_WIDTH:
        label = label[:_LABEL_WIDTH] + "..."
    escaped = label.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return f'"{escaped}"'
