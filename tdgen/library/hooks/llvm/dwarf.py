"""The names that DWARF gives to tags, encodings, languages and operations."""

from functools import cache

from tdgen import ir

# Each name has the number before it, or else one more than the previous name.
_NAMES = {
    "DW_TAG_": """
        null array_type class_type entry_point enumeration_type formal_parameter
        0x8 imported_declaration 0xa label lexical_block 0xd member 0xf pointer_type
        reference_type compile_unit string_type structure_type 0x15 subroutine_type
        typedef union_type unspecified_parameters variant common_block common_inclusion
        inheritance inlined_subroutine module ptr_to_member_type set_type subrange_type
        with_stmt access_declaration base_type catch_block const_type constant
        enumerator file_type friend namelist namelist_item packed_type subprogram
        template_type_parameter template_value_parameter thrown_type try_block
        variant_part variable volatile_type dwarf_procedure restrict_type
        interface_type namespace imported_module unspecified_type partial_unit
        imported_unit 0x3f condition shared_type type_unit rvalue_reference_type
        template_alias coarray_type generic_subrange dynamic_type atomic_type call_site
        call_site_parameter skeleton_unit immutable_type 0x4081 MIPS_loop
        0x4101 format_label function_template class_template GNU_BINCL GNU_EINCL
        GNU_template_template_param GNU_template_parameter_pack
        GNU_formal_parameter_pack GNU_call_site GNU_call_site_parameter
        0x4200 APPLE_property SUN_function_template SUN_class_template
        SUN_struct_template SUN_union_template SUN_indirect_inheritance SUN_codeflags
        SUN_memop_info SUN_omp_child_func SUN_rtti_descriptor SUN_dtor_info SUN_dtor
        SUN_f90_interface SUN_fortran_vax_structure 0x42ff SUN_hi LLVM_ptrauth_type
        0x5101 ALTIUM_circ_type ALTIUM_mwa_circ_type ALTIUM_rev_carry_type
        0x5111 ALTIUM_rom 0x6000 LLVM_annotation 0x8004 GHS_namespace
        GHS_using_namespace GHS_using_declaration GHS_template_templ_param
        0x8765 UPC_shared_type UPC_strict_type UPC_relaxed 0xa000 PGI_kanji_type
        0xa020 PGI_interface_block 0xb000 BORLAND_property BORLAND_Delphi_string
        BORLAND_Delphi_dynamic_array BORLAND_Delphi_set BORLAND_Delphi_variant
    """,
    "DW_ATE_": """
        0x1 address boolean complex_float float signed signed_char unsigned
        unsigned_char imaginary_float packed_decimal numeric_string edited signed_fixed
        unsigned_fixed decimal_float UTF UCS ASCII 0x81 HP_complex_float HP_float128
        HP_complex_float128 HP_floathpintel HP_imaginary_float90 HP_imaginary_float128
    """,
    "DW_LANG_": """
        0x1 C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83
        Modula2 Java C99 Ada95 Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go
        Modula3 Haskell C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan
        C_plus_plus_14 Fortran03 Fortran08 RenderScript BLISS Kotlin Zig Crystal
        0x2a C_plus_plus_17 C_plus_plus_20 C17 Fortran18 Ada2005 Ada2012 HIP Assembly
        C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL 0x3d Metal
        0x40 Ruby Move Hylo 0x8001 Mips_Assembler 0x8e57 GOOGLE_RenderScript
        0xb000 BORLAND_Delphi
    """,
    "DW_CC_": """
        0x1 normal program nocall pass_by_reference pass_by_value 0x40 GNU_renesas_sh
        GNU_borland_fastcall_i386 0xb0 BORLAND_safecall BORLAND_stdcall BORLAND_pascal
        BORLAND_msfastcall BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall
        0xc0 LLVM_vectorcall LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP
        LLVM_IntelOclBicc LLVM_SpirFunction LLVM_DeviceKernel LLVM_Swift
        LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall LLVM_M68kRTD
        LLVM_PreserveNone LLVM_RISCVVectorCall LLVM_SwiftTail LLVM_RISCVVLSCall
        0xff GDB_IBM_OpenCL
    """,
    "DW_OP_": """
        0x3 addr 0x6 deref 0x8 const1u const1s const2u const2s const4u const4s const8u
        const8s constu consts dup drop over pick swap rot xderef abs and div minus mod
        mul neg not or plus plus_uconst shl shr shra xor bra eq ge gt le lt ne skip
        lit* reg* breg* regx fbreg bregx piece deref_size xderef_size nop
        push_object_address call2 call4 call_ref form_tls_address call_frame_cfa
        bit_piece implicit_value stack_value implicit_pointer addrx constx entry_value
        const_type regval_type deref_type xderef_type convert reinterpret
        0xe0 GNU_push_tls_address HP_is_value HP_fltconst4 HP_fltconst8 HP_mod_range
        HP_unmod_range HP_tls 0xe8 INTEL_bit_piece LLVM_user 0xed WASM_location
        WASM_location_int 0xf0 APPLE_uninit 0xf2 GNU_implicit_pointer GNU_entry_value
        0xf8 PGI_omp_thread_num 0xfb GNU_addr_index GNU_const_index 0x1000 LLVM_fragment
        LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer LLVM_arg
        LLVM_extract_bits_sext LLVM_extract_bits_zext
    """,
}
_SUMMARIES = {
    "DW_TAG_": "tag",
    "DW_ATE_": "encoding",
    "DW_LANG_": "language",
    "DW_CC_": "calling convention",
    "DW_OP_": "operation encoding",
}


@cache
def _dwarf_numbers(prefix: str) -> dict[str, int]:
    numbers, number = {}, 0
    for word in _NAMES[prefix].split():
        if word.startswith("0x"):
            number = int(word, 16)
            continue
        is_family = word.endswith("*")  # of 32 literals or registers
        for name in [f"{word[:-1]}{i}" for i in range(32)] if is_family else [word]:
            numbers[prefix + name] = number
            number += 1
    return numbers


@cache
def _dwarf_names(prefix: str) -> dict[int, str]:
    return {number: name for name, number in _dwarf_numbers(prefix).items()}


def _parse_dwarf(parser: ir.AttributeParser, prefix: str) -> int:
    position, name = parser.position, parser.parse_keyword()
    if name not in _dwarf_numbers(prefix):
        message = f"invalid debug info {_SUMMARIES[prefix]} name: {name}"
        raise parser.error(message.replace("info", "info debug info", 1), position)
    return _dwarf_numbers(prefix)[name]


def _print_dwarf(printer: ir.AttributePrinter, prefix: str, number: int) -> None:
    name = _dwarf_names(prefix).get(number)
    if name is None:  # Only the generic form has a place for it.
        printer.avoid(lambda text, position: True)
    printer.write(name or str(number))
