"""What happens to an input: parse, verify, rewrite, print, part by part."""

from __future__ import annotations

import argparse
import enum
import gc
import os

from tdgen import ir
from tdgen.commands.opt.arguments import printing_options
from tdgen.commands.opt.parts import InputPart, split
from tdgen.commands.opt.reporting import Message, Reporter
from tdgen.commands.opt.timing import Timing
from tdgen.ir.graph import raw


class Status(enum.IntEnum):
    FINE = 0
    BAD_INPUT = 1
    WRONG_USAGE = 2
    UNCHECKED = 3


class Processor:
    """Runs one input."""

    def __init__(
        self,
        dialects: ir.DialectSet,
        flags: argparse.Namespace,
        filename: str,
        content: str | bytes,
        passes: ir.PassManager | None,
        timing: Timing,
    ) -> None:
        self._passes = passes
        self._timing = timing
        self._dialects = dialects
        self._flags = flags
        self._filename = filename
        # Bytecode is one part, which has no text to quote or to hold comments.
        self._bytecode = content if isinstance(content, bytes) else None
        self._text = content if isinstance(content, str) else ""
        shows_ops: bool | None = None
        if flags.verify_diagnostics:
            shows_ops = False
        elif flags.mlir_print_op_on_diagnostic is not None:
            shows_ops = flags.mlir_print_op_on_diagnostic in ("true", "1")
        elif passes is not None:
            shows_ops = True  # A pass may have made it unlike its line.
        self._reporter = Reporter(filename, self._text, shows_ops)
        self._statuses = {Status.FINE}

    def run(self) -> tuple[list[bytes], Status]:
        """The pieces of the output, and the exit status. Reports errors on the way."""
        output: list[bytes] = []
        marker = self._flags.split_input_file
        for part in split(self._text, marker) if marker else [InputPart(self._text, 1)]:
            if output:
                output.append(os.fsencode(f"{self._flags.output_split_marker}\n"))
                gc.collect(0)  # the previous part's IR
            output.append(self._run_part(part))
        if Status.BAD_INPUT in self._statuses:
            return output, Status.BAD_INPUT
        return output, max(self._statuses)

    def _run_part(self, part: InputPart) -> bytes:
        output = b""
        faults: list[Message] = []
        try:
            output = self._process(part)
        except ir.UncheckedError as error:
            self._report(list(self._reporter.diagnostics(error)), Status.UNCHECKED)
        except ir.IRError as error:
            faults = list(self._reporter.diagnostics(error))
        except ir.Undecided as reason:
            faults = list(self._reporter.diagnostics(ir.IRError.only_in_cpp(reason)))
        if level := self._flags.verify_diagnostics:
            from tdgen.commands.opt.expectations import mismatches

            faults = list(mismatches(self._filename, part, faults, level == "all"))
        self._report(faults, Status.BAD_INPUT)
        return output

    def _report(self, diagnostics: list[Message], status: Status) -> None:
        for diagnostic in diagnostics:
            self._reporter.report(diagnostic)
            self._statuses.add(status)

    def _process(self, part: InputPart) -> bytes:
        with self._timing.of("Parser"):
            module = self._read(part)
            self._verify(module)
            skipped = raw.origin(module).unchecked_aliases
            if skipped and not self._flags.allow_unchecked:
                raise ir.UncheckedError.listing(skipped)
        if self._flags.verify_roundtrip:
            from tdgen.commands.opt.roundtrip import verify_roundtrip

            verify_roundtrip(module, self._dialects)
        if self._passes is not None:
            self._passes.run(module)
            if not self._passes.verify_each:
                self._verify(module)
        with self._timing.of("Output"):
            return self._write(module)

    def _read(self, part: InputPart) -> ir.Operation:
        parse = ir.parse_operation if self._flags.no_implicit_module else ir.parse
        return parse(
            self._bytecode or part.text,
            self._dialects,
            filename=self._filename,
            allow_unregistered=self._flags.allow_unregistered_dialect,
            first_line=part.first_line,
        )

    def _verify(self, module: ir.Operation) -> None:
        module.verify(allow_unchecked=self._flags.allow_unchecked)

    def _write(self, module: ir.Operation) -> bytes:
        if self._flags.emit_bytecode:
            return ir.Operation.to_bytecode(
                module,
                version=self._flags.emit_bytecode_version,
                elide_resources=self._flags.elide_resource_data_from_bytecode,
            )
        text = ir.to_text(module, verified=True, **printing_options(self._flags))
        text += "\n"  # In place, which matters for a large constant.
        return text.encode(errors="surrogateescape")
