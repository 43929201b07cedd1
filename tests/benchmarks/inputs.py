"""The packages and programs that rows share, made in the scratch folder on first use."""

import sys
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGE = "dialects"


@cache
def package(bench):
    """All of MLIR's dialects, and StableHLO, with their bytecode cached."""
    include = bench.mlir_include()
    bench.run(["tdgen", "--with", "all,stablehlo", "-I", include, "-o", PACKAGE])
    bench.run([sys.executable, "-m", "compileall", "-q", PACKAGE])
    return PACKAGE


@cache
def program(bench, script, *arguments):
    """The name of a file with what a script of this folder prints."""
    name = "-".join(map(str, [script, *arguments])) + ".mlir"
    bench.run([sys.executable, HERE / f"{script}.py", *arguments], output=name)
    return name
