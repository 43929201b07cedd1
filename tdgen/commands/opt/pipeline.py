"""What happens to an input: parse, verify, rewrite, print, part by part."""

from __future__ import annotations

import enum
import gc
from typing import NamedTuple

from tdgen import ir
from tdgen.commands.opt.expectations import mismatches
from tdgen.commands.opt.parts import MARKER, Part, split
from tdgen.commands.opt.reporting import Diagnostic, Reporter


class Status(enum.IntEnum):
    FINE = 0
    BAD_INPUT = 1
    UNCHECKED = 3


class Options(NamedTuple):
    canonicalize: bool
    allow_unchecked: bool
    allow_unregistered: bool
    split: bool
    verify_diagnostics: bool
    generic: bool
    local_scope: bool
    debug_info: bool


class Pipeline:
    """Runs one input."""

    def __init__(
        self, dialects: ir.DialectSet, options: Options, filename: str, text: str
    ) -> None:
        self._dialects = dialects
        self._options = options
        self._filename = filename
        self._text = text
        self._reporter = Reporter(filename, text)
        self._statuses = {Status.FINE}

    def run(self) -> tuple[list[str], Status]:
        """The pieces of the output, and the exit status. Reports errors on the way."""
        output: list[str] = []
        for part in split(self._text) if self._options.split else [Part(self._text, 1)]:
            if output:
                output.append(f"{MARKER}\n")
                gc.collect(0)  # the previous part's IR
            output.append(self._run_part(part))
        if Status.BAD_INPUT in self._statuses:
            return output, Status.BAD_INPUT
        return output, max(self._statuses)

    def _run_part(self, part: Part) -> str:
        output = ""
        faults: list[Diagnostic] = []
        try:
            output = self._transform(part)
        except ir.UncheckedError as error:
            self._report(list(self._reporter.diagnostics(error)), Status.UNCHECKED)
        except ir.IRError as error:
            faults = list(self._reporter.diagnostics(error))
        if self._options.verify_diagnostics:
            faults = list(mismatches(self._filename, part, faults))
        self._report(faults, Status.BAD_INPUT)
        return output

    def _report(self, diagnostics: list[Diagnostic], status: Status) -> None:
        for diagnostic in diagnostics:
            self._reporter.report(diagnostic)
            self._statuses.add(status)

    def _transform(self, part: Part) -> str:
        options = self._options
        module = ir.parse(
            part.text,
            self._dialects,
            filename=self._filename,
            allow_unregistered=options.allow_unregistered,
            first_line=part.first_line,
        )
        module.verify(allow_unchecked=options.allow_unchecked)
        if options.canonicalize:
            ir.canonicalize(module)
            module.verify(allow_unchecked=options.allow_unchecked)
        text = ir.to_text(
            module,
            generic=options.generic,
            local_scope=options.local_scope,
            debug_info=options.debug_info,
            verified=True,
        )
        return text + "\n"
