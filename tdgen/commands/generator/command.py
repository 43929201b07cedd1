"""Reads the options, and starts what they ask for."""

from __future__ import annotations

import functools
import sys
from importlib import import_module

from tdgen.cache import Cache
from tdgen.cache.observations import Observations
from tdgen.commands.generator.arguments import read_options
from tdgen.commands.generator.progress import ProgressLine
from tdgen.diagnostics import InputError, error
from tdgen.inputs import IncludeResolver
from tdgen.pipeline.formatting import Formatter
from tdgen.pipeline.options import Options
from tdgen.pipeline.reading import read_sources
from tdgen.tablegen import dump_json, read_records


def run(words: list[str], cache: Cache) -> int:
    seen = Observations()
    try:
        options = read_options(words, seen)
        if options.mode == "dump-json":
            _print_records(options, cache)
        else:
            _generate(options, words, cache, seen)
    except InputError as fault:
        sys.stdout.flush()
        print(fault, file=sys.stderr)
        return 1
    except RecursionError:
        message = "a predicate, a format or a hook nests too deeply to become Python"
        print(error(message), file=sys.stderr)
        return 1
    return 0


def _print_records(options: Options, cache: Cache) -> None:
    resolver = IncludeResolver(options.include_dirs)
    records = read_records(
        options.paths[0], defines=options.defines, resolver=resolver, cache=cache
    )
    sys.stdout.buffer.write(dump_json(records).encode())


def _generate(
    options: Options, words: list[str], cache: Cache, seen: Observations
) -> None:
    with ProgressLine() as progress:
        # The emitter is slow to import, so it loads while another process reads.
        load_emitter = functools.partial(
            import_module, "tdgen.commands.generator.actions"
        )
        sources = read_sources(options, cache, seen, progress, load_emitter)
    with Formatter(cache, options.jobs, progress) as formatter:
        if options.mode != "report":
            formatter.warm_up()
        from tdgen.commands.generator import actions

        if options.mode == "report":
            actions.print_report(sources, options, cache, progress)
        else:
            actions.write_or_check(
                sources, options, words, cache, seen, formatter, progress
            )
