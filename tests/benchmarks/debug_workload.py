"""Print an llvm program with debug information. Usage: debug_workload.py FUNCTIONS

As in compiled C++, the functions share a graph of types, and each op has a location.
"""

import random
import sys

START = """\
#file = #llvm.di_file<"main.cpp" in "src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C_plus_plus_14, \
file = #file, isOptimized = true, emissionKind = Full>
#t0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32>"""
VARIABLES = 4


def lines(count):
    pick = random.Random(0).randrange
    yield START
    for n in range(1, count + 1):
        for side in "ab":
            yield (
                f'#{side}{n} = #llvm.di_derived_type<tag = DW_TAG_member, name = "{side}{n}", '
                f"baseType = #t{pick(n // 4 + 1)}, sizeInBits = 64>"
            )
        yield (
            f"#t{n} = #llvm.di_composite_type<tag = DW_TAG_structure_type, "
            f'name = "S{n}", file = #file, line = {n}, elements = #a{n}, #b{n}>'
        )
        yield f"#all{n} = #llvm.di_subroutine_type<types = #t0, #t{n}>"
        yield (
            f"#f{n} = #llvm.di_subprogram<id = distinct[{n}]<>, compileUnit = #unit, "
            f'scope = #file, name = "f{n}", file = #file, line = {n}, '
            f"subprogramFlags = Definition, type = #all{n}>"
        )
        for k in range(VARIABLES):
            yield (
                f'#v{n}_{k} = #llvm.di_local_variable<scope = #f{n}, name = "v{k}", '
                f"file = #file, line = {n}, type = #t{pick(n + 1)}>"
            )
    for n in range(1, count + 1):
        place = f'loc(fused<#f{n}>["main.cpp":{n}:{{}}])'.format
        yield f"llvm.func @f{n}(%x0: i32) -> i32 {{"
        for k in range(VARIABLES):
            yield f"llvm.intr.dbg.value #v{n}_{k} = %x{k} : i32 {place(k)}"
            yield f"%y{k} = llvm.mul %x{k}, %x0 : i32 {place(k + 10)}"
            yield f"%x{k + 1} = llvm.call @f{pick(n) + 1}(%y{k}) : (i32) -> i32 {place(k + 20)}"
        yield f"llvm.return %x{VARIABLES} : i32 {place(30)}\n}} {place(31)}"


if __name__ == "__main__":
    print(*lines(int(sys.argv[1])), sep="\n")
