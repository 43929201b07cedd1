#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", flags = "Public|NonTrivial", elements = #next, #llvm.di_subrange<count = 4>>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #int>
#program = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "loop", file = #file, subprogramFlags = Definition, type = #type>
#variable = #llvm.di_local_variable<scope = #program, name = "n", type = #node>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", stringLength = #variable, encoding = DW_ATE_ASCII>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #text>
#root = #llvm.tbaa_root<id = "root">
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#char, 0>, <#char, 1>}>
#access = #llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 1>
#scope = #llvm.alias_scope<id = distinct[3]<>, domain = <id = "all">>
#loop = #llvm.loop_annotation<unroll = <count = 2 : i32>, mustProgress = true, parallelAccesses = <id = distinct[4]<>>>
!list = !llvm.struct<"li\22st", packed (i8, array<2 x struct<"tail", (struct<"li\22st">, f32)>>)>
!generic = !ptr.ptr<#ptr.generic_space>
module attributes {
  llvm.data_layout = "e-m:e-pu1(heap):32:32:64:16-i64:64-a:0:64-Fi8-n8:16-ni:2-S128-A5",
  dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.struct<()> = dense<32> : vector<1xi64>, index = 32, i8 = dense<8> : vector<2xi64>, !generic = #ptr.spec<size = 32, abi = 32, preferred = 64>, #dlti.dl_entry<"dlti.endianness", "big">, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>,
  dlti.target_system_spec = #dlti.target_system_spec<"cpu" = #dlti.target_device_spec<"cache" = 4096>>,
  dlti.map = #dlti.map<i32 = #dlti.map<>>, my.import = #import
} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<16> : vector<2xi64>, "dlti.endianness" = "big">} {}
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @loop, to = @loop, count = 3>]>]
  llvm.linker_options ["-lm"]
  llvm.comdat @groups { llvm.comdat_selector @one any }
  llvm.mlir.global private unnamed_addr constant @text("h\C3\A9\FF\00") {alignment = 1 : i64}
  llvm.mlir.global common hidden thread_local @zeros(dense<0.0> : tensor<2xf32>) comdat(@groups::@one) {addr_space = 3 : i32} : !llvm.array<2 x f32>
  llvm.mlir.global @handle() : !llvm.target<"spirv.Image", !llvm.void, f32, 1, 2>
  llvm.mlir.global internal @pointer() : !llvm.ptr {
    %0 = llvm.mlir.addressof @text : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.alias weak_odr local_unnamed_addr @other {dso_local} : !llvm.func<ptr ()> {
    %0 = llvm.mlir.addressof @choose : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc internal @chosen : !llvm.func<void ()>, !llvm.ptr @other
  llvm.mlir.global_ctors ctors = [@choose], priorities = [1 : i32], data = [#llvm.zero]
  llvm.func @types(!llvm.token, !llvm.struct<(ppc_fp128, struct<"hidden", opaque>, struct<"", ()>, !ptr.ptr<#llvm.address_space<1>>)>) attributes {my.type = !llvm.func<token (struct<(index)>, metadata, ...)>}
  llvm.func extern_weak @print(!llvm.ptr {llvm.noalias, llvm.align = 4}, ...) -> (i32 {llvm.range = #llvm.constant_range<i32, 4294967295, 7>})
  llvm.func linkonce protected unnamed_addr fastcc @choose() -> !llvm.ptr vscale_range(1, 4) comdat(@groups::@one) attributes {target_features = #llvm.target_features<["+sve"]>} {
    %0 = llvm.blockaddress <function = @choose, tag = <id = 1>> : !llvm.ptr
    %1 = llvm.dso_local_equivalent @other : !llvm.ptr
    llvm.indirectbr %0 : !llvm.ptr, [^end(%1 : !llvm.ptr), ^end(%0 : !llvm.ptr)]
  ^end(%2: !llvm.ptr):
    llvm.blocktag <id = 1>
    llvm.return %2 : !llvm.ptr
  }
  llvm.func @loop(%p: !llvm.ptr, %n: i8, %v: vector<4xf32>, %l: !list) attributes {personality = @print} {
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_breg31(1), DW_OP_LLVM_convert(8, DW_ATE_signed), DW_OP_deref]> = %n : i8
    %0 = llvm.alloca inalloca %n x !list {alignment = 8 : i64} : (i8) -> !llvm.ptr
    %1 = llvm.getelementptr inbounds|nuw %0[-1, 1, %n, 0, 0] : (!llvm.ptr, i8) -> !llvm.ptr, !list
    %2 = llvm.load volatile %1 atomic syncscope("one") acquire {alignment = 1 : i64, tbaa = [#access], alias_scopes = [#scope]} : !llvm.ptr -> i8
    llvm.store %p, %1 atomic release {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %3 = llvm.atomicrmw fmax %p, %v monotonic : !llvm.ptr, vector<4xf32>
    %4 = llvm.cmpxchg %p, %n, %2 acq_rel acquire : !llvm.ptr, i8
    llvm.fence seq_cst
    %5 = llvm.extractvalue %l[1, 0] : !list
    %6 = llvm.insertvalue %5, %l[1, 1] : !list
    %7 = llvm.shufflevector %v, %3 [0, 7, -1] : vector<4xf32>
    %8 = llvm.fcmp "olt" %7, %7 {fastmathFlags = #llvm.fastmath<nnan>} : vector<3xf32>
    %9 = llvm.icmp "ne" %p, %1 : !llvm.ptr
    %10 = llvm.sext %8 : vector<3xi1> to vector<3xi8>
    %11 = llvm.mlir.constant([[1 : i8, 2.0 : f32], #llvm.zero]) : !llvm.array<2 x struct<(i8, f32)>>
    %12 = llvm.mlir.constant(1.0 : f8E5M2) : i8
    llvm.mlir.constant(dense<[1.5, 0.1, -0.0, 123456789.0]> : vector<4x!llvm.ppc_fp128>) : !llvm.array<4 x ppc_fp128>
    llvm.mlir.constant(0x7FF0000000000000 : !llvm.ppc_fp128) : !llvm.ppc_fp128
    %13 = llvm.intr.sincos(%v) : (vector<4xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
    llvm.intr.assume %9 ["align"(%p, %n : !llvm.ptr, i8), "cold"()] : i1
    %14 = llvm.call tail @print(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"(%n : i8)] {no_unwind} : (!llvm.ptr {llvm.nonnull}, i8) -> (i32 {llvm.signext})
    llvm.call fastcc %p(%n) : !llvm.ptr, (i8) -> ()
    llvm.call @chosen() : () -> ()
    %15 = llvm.call_intrinsic "llvm.ctpop"(%n) : (i8) -> i8
    llvm.inline_asm has_side_effects "nop", "" : () -> ()
    llvm.switch %n : i8, ^again(%n : i8) [255: ^again(%2 : i8), 3: ^end]
  ^again(%16: i8):
    %17 = llvm.invoke %p(%16) to ^more(%16 : i8) unwind ^caught : !llvm.ptr, (i8) -> f32
  ^more(%18: i8):
    llvm.cond_br %9, ^again(%18 : i8), ^end {loop_annotation = #loop}
  ^caught:
    %19 = llvm.landingpad cleanup (filter %11 : !llvm.array<2 x struct<(i8, f32)>>) : !llvm.struct<(ptr, i32)>
    llvm.resume %19 : !llvm.struct<(ptr, i32)>
  ^end:
    llvm.return
  } loc(fused<#program>["a.c":1:1])
  func.func @pointers(%m: memref<f32, #ptr.generic_space>, %i: vector<2xi64>, %mask: vector<2xi1>, %q: !ptr.ptr<#llvm.address_space<1>>) {
    %0 = ptr.to_ptr %m : memref<f32, #ptr.generic_space> -> !generic
    %1 = ptr.get_metadata %m : memref<f32, #ptr.generic_space>
    %2 = ptr.from_ptr %0 metadata %1 : !generic -> memref<f32, #ptr.generic_space>
    %3 = ptr.ptr_add inbounds %0, %i : !generic, vector<2xi64>
    %4 = ptr.gather %3, %mask, %i alignment = 8 : vector<2x!generic> -> vector<2xi64>
    ptr.scatter %4, %3, %mask : vector<2xi64>, vector<2x!generic>
    %5 = ptr.ptr_diff nuw %3, %3 : vector<2x!generic> -> vector<2xindex>
    %6 = ptr.load %q atomic acquire alignment = 4 : !ptr.ptr<#llvm.address_space<1>> -> f32
    ptr.store volatile %6, %0 : f32, !generic
    %7 = ptr.masked_load %q, %mask, %i : !ptr.ptr<#llvm.address_space<1>> -> vector<2xi64>
    ptr.masked_store %7, %0, %mask : vector<2xi64>, !generic
    return
  }
}
