"""Running passes in order, each on the ops that it is for."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Self

from ..errors import PassError, Undecided, VerifyError
from ..graph import Operation, raw
from ..graph.block import as_op
from ..graph.changes import unchanged_since
from ..graph.node import describe
from .anchors import Anchor, fits, is_op_name, spell
from .base import Pass
from .pipeline_text import PipelineElement, parse_pipeline
from .registry import PassSource, Registry
from .standard import STANDARD_PASSES

Observer = Callable[[Pass, Operation], AbstractContextManager[object]]


class Pipeline:
    """Passes for one kind of op, and pipelines for the ops directly inside it."""

    def __init__(self, anchor: Anchor, registry: Registry) -> None:
        is_class = isinstance(anchor, type) and issubclass(anchor, Operation)
        if not (is_class or isinstance(anchor, str | None)):
            raise TypeError(
                "expected a pipeline's text or the op to run on, "
                f"not {getattr(anchor, '__name__', describe(anchor))}; `add` takes passes"
            )
        self.anchor: Anchor = anchor
        self.registry = registry
        self.steps: list[Pass | Pipeline] = []
        # As in mlir-opt, only the text of a pipeline must spell out all nesting.
        self.strict: set[Pass] = set()

    def add(self, *steps: Pass | type[Pass] | str) -> Self:
        """Append passes, or text like `cse,func.func(canonicalize)`."""
        for step in steps:
            if isinstance(step, str):
                self._add_elements(parse_pipeline(step), False)
                continue
            made = step() if isinstance(step, type) and issubclass(step, Pass) else step
            if not isinstance(made, Pass):
                raise TypeError(f"expected a pass or text, not {describe(step)}")
            if type(made).run is Pass.run:
                raise made.unwritten()
            self.steps.append(made)
        return self

    def nest(self, anchor: Anchor) -> Pipeline:
        """Append and give a pipeline for those ops directly inside that are `anchor`."""
        inner = Pipeline(anchor, self.registry)
        self.steps.append(inner)
        return inner

    def _add_elements(self, elements: list[PipelineElement], strict: bool) -> None:
        for name, options, inner in elements:
            if inner is None:
                self.add(made := self.registry.create(name, options))
                self.strict.update([made] if strict else [])
            elif name == "any" or is_op_name(name):
                self.nest(name)._add_elements(inner, strict)
            else:
                raise PassError(f"'{name}' is not the name of an op, as 'func.func' is")

    def takes(self, op: Operation) -> bool:
        """Whether this pipeline, nested in another, runs on the op."""
        if spell(self.anchor) != "any":
            return fits(self.anchor, op)
        passes = (step for step in self.steps if isinstance(step, Pass))
        return op.LAYOUT.is_isolated and all(fits(each.ANCHOR, op) for each in passes)

    def __str__(self) -> str:
        return f"{spell(self.anchor)}({','.join(map(str, self.steps))})"


class PassManager(Pipeline):
    """Runs a pipeline, and verifies the IR after each pass.

    `pipeline` is MLIR's text, as in `builtin.module(func.func(cse))`, or only the op
    to run on. `passes` has the classes, modules and packages that names are found in.
    """

    def __init__(
        self,
        pipeline: Anchor = "any",
        passes: PassSource = (),
        *,
        verify_each: bool = True,
        allow_unchecked: bool = False,
    ) -> None:
        super().__init__(pipeline, Registry(passes))
        self.verify_each = verify_each
        self.allow_unchecked = allow_unchecked
        # Each gives a context that is entered around each run of a pass.
        self.observers: list[Observer] = []
        if isinstance(pipeline, str):
            elements = parse_pipeline(pipeline)
            name, options, inner = elements[0] if elements else ("", "", None)
            if len(elements) != 1 or options or not (name == "any" or is_op_name(name)):
                raise PassError(
                    "expected pass pipeline to be wrapped with the anchor operation "
                    "type, e.g. 'builtin.module(...)'"
                )
            self.anchor = name
            self._add_elements(inner or [], True)

    @classmethod
    def parse(cls, pipeline: str, passes: PassSource = ()) -> Self:
        """The constructor, under its name in MLIR's bindings."""
        return cls(pipeline, passes)

    def run(self, op: Operation) -> None:
        """Run all passes on an op, which must be valid."""
        if not fits(self.anchor, as_op(op, "op")):
            raise PassError(
                f"can't run '{spell(self.anchor)}' pass manager on '{op.name}' op",
                op.location,
            )
        self._run(self, op, True)

    def _run(self, pipeline: Pipeline, op: Operation, verifies_last: bool) -> None:
        verified = None
        for step in pipeline.steps:
            if isinstance(step, Pipeline):
                for child in filter(step.takes, raw.children(op)):
                    _require_isolated(child)
                    # The op around it is verified next, with all inside it.
                    self._run(step, child, False)
            elif fits(step.ANCHOR, op):
                self._run_pass(step, op)
            elif step in pipeline.strict:
                raise PassError(
                    f"unable to schedule pass '{step}', which is for "
                    f"'{spell(step.ANCHOR)}', on a PassManager intended to run on "
                    f"'{op.name}'; nest it in the name of that op",
                    op.location,
                )
            else:
                for child in raw.children(op):
                    if fits(step.ANCHOR, child):
                        self._run_pass(step, child)
            if self.verify_each and (verifies_last or step is not pipeline.steps[-1]):
                # Another pass may change what the graph does not report.
                if (
                    type(step) not in STANDARD_PASSES
                    or verified is not unchanged_since()
                ):
                    self._verify(op, step)
                    verified = unchanged_since()

    def _run_pass(self, step: Pass, op: Operation) -> None:
        with ExitStack() as contexts:
            for observer in self.observers:
                contexts.enter_context(observer(step, op))
            try:
                step.run(op)
            except Undecided as reason:
                hook = f"; a hook can supply it: {reason.hook}" if reason.hook else ""
                message = f"the pass '{step}' needs {reason.what}{hook}"
                raise PassError(message, op.location) from reason
            if raw.is_erased(op):
                message = f"the pass '{step}' erased the '{op.name}' op that it ran on"
                raise PassError(message, op.location)

    def _verify(self, op: Operation, step: Pass | Pipeline) -> None:
        while isinstance(step, Pipeline) and step.steps:
            step = step.steps[-1]
        try:
            op.verify(allow_unchecked=self.allow_unchecked)
        except VerifyError as error:
            error.notes.append((f"the IR is invalid after the pass '{step}'", None))
            raise


def _require_isolated(op: Operation) -> None:
    if not op.LAYOUT.is_isolated:
        kind = "operation not marked as 'IsolatedFromAbove'"
        kind = kind if op.LAYOUT.registered else "unregistered operation"
        message = f"'{op.name}' op trying to schedule a pass on an {kind}"
        raise PassError(message, op.location)
