"""What happens to an input: parse, verify, rewrite, print, part by part."""

from __future__ import annotations

import argparse
import enum
import gc

from tdgen import ir
from tdgen.commands.opt.expectations import mismatches
from tdgen.commands.opt.parts import MARKER, Part, split
from tdgen.commands.opt.reporting import Message, Reporter
from tdgen.commands.opt.timing import Timing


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
        text: str,
        passes: ir.PassManager | None,
        timing: Timing,
    ) -> None:
        self._passes = passes
        self._timing = timing
        self._dialects = dialects
        self._flags = flags
        self._filename = filename
        self._text = text
        self._reporter = Reporter(filename, text)
        self._statuses = {Status.FINE}

    def run(self) -> tuple[list[bytes], Status]:
        """The pieces of the output, and the exit status. Reports errors on the way."""
        output: list[bytes] = []
        for part in (
            split(self._text) if self._flags.split_input_file else [Part(self._text, 1)]
        ):
            if output:
                output.append(f"{MARKER}\n".encode())
                gc.collect(0)  # the previous part's IR
            output.append(self._run_part(part))
        if Status.BAD_INPUT in self._statuses:
            return output, Status.BAD_INPUT
        return output, max(self._statuses)

    def _run_part(self, part: Part) -> bytes:
        output = b""
        faults: list[Message] = []
        try:
            output = self._process(part)
        except ir.UncheckedError as error:
            self._report(list(self._reporter.diagnostics(error)), Status.UNCHECKED)
        except ir.IRError as error:
            faults = list(self._reporter.diagnostics(error))
        if self._flags.verify_diagnostics:
            faults = list(mismatches(self._filename, part, faults))
        self._report(faults, Status.BAD_INPUT)
        return output

    def _report(self, diagnostics: list[Message], status: Status) -> None:
        for diagnostic in diagnostics:
            self._reporter.report(diagnostic)
            self._statuses.add(status)

    def _process(self, part: Part) -> bytes:
        with self._timing.of("Parser"):
            module = self._read(part)
            self._verify(module)
        if self._passes is not None:
            self._passes.run(module)
            if not self._passes.verify_each:
                self._verify(module)
        with self._timing.of("Output"):
            return self._write(module)

    def _read(self, part: Part) -> ir.Operation:
        return ir.parse(
            part.text,
            self._dialects,
            filename=self._filename,
            allow_unregistered=self._flags.allow_unregistered_dialect,
            first_line=part.first_line,
        )

    def _verify(self, module: ir.Operation) -> None:
        module.verify(allow_unchecked=self._flags.allow_unchecked)

    def _write(self, module: ir.Operation) -> bytes:
        text = ir.to_text(
            module,
            generic=self._flags.mlir_print_op_generic,
            local_scope=self._flags.mlir_print_local_scope,
            debug_info=self._flags.mlir_print_debuginfo,
            verified=True,
        )
        return f"{text}\n".encode(errors="surrogateescape")
