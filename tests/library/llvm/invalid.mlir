// error: unknown LLVM type: vec
!a = !llvm.vec<4 x ptr>
// error: unexpected type, expected keyword
!a = !llvm<i32>
// error: only identified structs can be opaque
!a = !llvm.struct<opaque>
// error: struct without a body only allowed in a recursive struct
!a = !llvm.struct<"a">
// error: identifier already used for an enclosing struct
!a = !llvm.struct<"a", (struct<"a", (i8)>)>
// error: identified type already used with a different body
!a = !llvm.struct<(struct<"a", (i8)>, struct<"a", (i16)>)>
// error: identified type already used with a different body
!a = !llvm.struct<(struct<"a", (i8)>, struct<"a", packed (i8)>)>
// error: redeclaring defined struct as opaque
!a = !llvm.struct<(struct<"a", (i8)>, struct<"a", opaque>)>
// error: identified type already used with a different body
!a = !llvm.struct<(struct<"a", opaque>, struct<"a", (i8)>)>
// error: invalid LLVM structure element type: '!llvm.token'
!a = !llvm.struct<"a", (token)>
// error: invalid kind of attribute specified
!a = !ptr.ptr<1>
// error: the ptr-like type has no metadata
!a = !ptr.ptr_metadata<!ptr.ptr<#ptr.generic_space>>
// error: invalid kind of type specified
!a = !ptr.ptr_metadata<i32>
// error: invalid debug info debug info tag name: DW_TAG_nothing
#a = #llvm.di_basic_type<tag = DW_TAG_nothing, name = "a">
// error: invalid kind of attribute specified
#a = #llvm.di_derived_type<baseType = #llvm.di_file<"a" in "b">>
// error: encountered unknown attribute encoding "DW_ATE_odd"
#a = #llvm.di_expression<[DW_OP_LLVM_convert(1, DW_ATE_odd)]>
// error: invalid kind of attribute specified
#a = #llvm.tbaa_type_desc<id = "a", members = {<1, 0>}>
// error: id of an alias scope must be a StringAttr or a DistrinctAttr
#a = #llvm.alias_scope<id = 1, domain = <id = "a">>
// error: target features must start with '+' or '-'
#a = #llvm.target_features<["sve"]>
// error: target features can not contain ','
#a = #llvm.target_features<["+a,+b"]>
// error: target features can not be null or empty
#a = #llvm.target_features<[""]>
// error: only integer and string values are currently supported for unknown key '"k"'
#a = #llvm.mlir.module_flag<error, "k", 1.0>
// error: 'CG Profile' key expects an array of '#llvm.cgprofile_entry'
#a = #llvm.mlir.module_flag<error, "CG Profile", [1]>
// error: 'ProfileSummary' key expects a '#llvm.profile_summary' attribute
#a = #llvm.mlir.module_flag<error, "ProfileSummary", 1>
// error: preferred alignment is expected to be at least as large as ABI alignment
#a = #ptr.spec<size = 8, abi = 16, preferred = 8>
// error: index entry must be divisible by 8
#a = #ptr.spec<size = 8, abi = 8, preferred = 8, index = 3>
// error: repeated DLTI key: "a"
#a = #dlti.map<"a" = 1, "a" = 2>
// error: empty string as DLTI key is not allowed
#a = #dlti.map<"" = 1>
// error: expected a type or a quoted string
#a = #dlti.dl_entry<1, 2>
// error: no DLTI entries provided
#a = #dlti.target_device_spec<>
// error: type as DLTI key is not allowed
#a = #dlti.target_device_spec<#dlti.dl_entry<i8, 1>>
// error: value associated with key "a" is not a DLTI device spec
#a = #dlti.target_system_spec<"a" = 1>
// error: attribute 'dlti.other' not supported by dialect
module attributes {dlti.other} {}
// error: 'dlti.map' is expected to be a #dlti.map attribute
module attributes {dlti.map = 1} {}
// error: expected integer attribute in the data layout entry for 'index'
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "a">} {}
// error: expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<f32, 1 : i64>
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = 1>} {}
// error: expected 1 or 2 elements in the data layout entry #dlti.dl_entry<i8, dense<8> : vector<3xi64>>
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<3xi64>>} {}
// error: preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry #dlti.dl_entry<i8, dense<[16, 8]> : vector<2xi64>>
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[16, 8]> : vector<2xi64>>} {}
// error: unexpected data layout for a built-in type
module attributes {dlti.dl_spec = #dlti.dl_spec<none = 1>} {}
// error: data layout specified for a type that does not support it
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.void = 1>} {}
// error: expected layout attribute for '!llvm.ptr' to be a dense integer elements attribute with 3 or 4 elements
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = 1>} {}
// error: expected i64 parameters for '!llvm.ptr'
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<8> : vector<3xi32>>} {}
// error: preferred alignment is expected to be at least as large as ABI alignment
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 64, 8]> : vector<3xi64>>} {}
// error: unexpected layout attribute for struct '!llvm.struct<(i8)>'
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i8)> = dense<8> : vector<1xi64>>} {}
// error: expected layout attribute for '!ptr.ptr<#ptr.generic_space>' to be a #ptr.spec attribute
module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = 1>} {}
// error: 'dlti.endianness' data layout entry is expected to be either 'big' or 'little'
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "odd">} {}
// error: unknown data layout entry name: dlti.colour
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {}
// error: the 'llvm' dialect does not support identifier data layout entries
module attributes {dlti.dl_spec = #dlti.dl_spec<"llvm.a" = 1>} { llvm.func @f() }
// error: data layout does not combine with layouts of enclosing ops
module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 1>} { module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 2>} {} }
// error: data layout does not combine with layouts of enclosing ops
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<8> : vector<1xi64>>} { module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<32> : vector<1xi64>>} {} }
// error: 'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<48> : vector<3xi64>>} { llvm.func @f(%p: !llvm.ptr<1>) { llvm.atomicrmw xchg %p, %p monotonic : !llvm.ptr<1>, !llvm.ptr<1> llvm.return } }
// error: 'builtin.module' op expected 'llvm.data_layout' to be a string attributes
module attributes {llvm.data_layout = 1} {}
// error: 'builtin.module' op invalid data layout descriptor: ABI alignment must be a power of two times the byte width
module attributes {llvm.data_layout = "e-i64:12"} {}
// error: custom op 'llvm.func' failed to construct function type: expected LLVM type for function arguments
module { llvm.func @f(index) }
// error: custom op 'llvm.func' failed to construct function type: expected LLVM type for function results'index'
module { llvm.func @f() -> index }
// error: custom op 'llvm.func' failed to construct function type: expected zero or one function result
module { llvm.func @f() -> (i8, i8) }
// error: 'llvm.func' op functions cannot have 'common' linkage
module { llvm.func common @f() }
// error: 'llvm.func' op external functions must have 'external' or 'extern_weak' linkage
module { llvm.func private @f() }
// error: expected comdat symbol
module { llvm.func @f() comdat(@f) }
// error: "llvm.noalias" attribute attached to non-pointer LLVM type
module { llvm.func @f(i32 {llvm.noalias}) }
// error: "llvm.signext" attribute attached to non-integer LLVM type
module { llvm.func @f(f32 {llvm.signext}) }
// error: "llvm.byval" should be a type attribute
module { func.func private @f(index {llvm.byval}) }
// error: "llvm.sret" is not a valid result attribute
module { llvm.func @f() -> (!llvm.ptr {llvm.sret = i8}) }
// error: no_inline and always_inline attributes are incompatible
module { llvm.func @f() attributes {no_inline, always_inline} { llvm.return } }
// error: 'llvm.func' op with optimize_none must also be no_inline
module { llvm.func @f() attributes {optimize_none} { llvm.return } }
// error: 'llvm.return' op expected 1 operand
module { llvm.func @f() -> i8 { llvm.return } }
// error: 'llvm.return' op mismatching result types
module { llvm.func @f(%a: i16) -> i8 { llvm.return %a : i16 } }
// error: llvm.landingpad needs to be in a function with a personality
module { llvm.func @f() { %0 = llvm.landingpad cleanup : i8 llvm.return } }
// error: 'llvm.func' op entry block argument #0 is not of LLVM type
module { "llvm.func"() <{sym_name = "f", function_type = !llvm.func<void (index)>}> ({ ^a(%a: index): llvm.return }) : () -> () }
// error: custom op 'llvm.mlir.global' type can only be omitted for string globals
module { llvm.mlir.global @g() }
// error: 'llvm.mlir.global' op expects type to be a valid element type for an LLVM global
module { llvm.mlir.global @g() : !llvm.void }
// error: 'llvm.mlir.global' op requires an i8 array type of the length equal to that of the string attribute
module { llvm.mlir.global @g("ab") : !llvm.array<3 x i8> }
// error: 'llvm.mlir.global' op this target extension type cannot be used in a global
module { llvm.mlir.global @g() : !llvm.target<"a"> }
// error: 'llvm.mlir.global' op global with target extension type can only be initialized with zero-initializer
module { llvm.mlir.global @g(0) : !llvm.target<"spirv.a"> }
// error: 'llvm.mlir.global' op expected zero value for 'common' linkage
module { llvm.mlir.global common @g(dense<[0, 1]> : vector<2xi8>) : vector<2xi8> }
// error: 'llvm.mlir.global' op expected array type for 'appending' linkage
module { llvm.mlir.global appending @g() : i8 }
// error: alignment attribute is not a power of 2
module { llvm.mlir.global @g() {alignment = 3} : i8 }
// error: 'llvm.mlir.global' op initializer region cannot return void
module { llvm.mlir.global @g() : i8 { llvm.return } }
// error: 'llvm.mlir.global' op initializer region type 'i16' does not match global type 'i8'
module { llvm.mlir.global @g() : i8 { %0 = llvm.mlir.zero : i16 llvm.return %0 : i16 } }
// error: 'llvm.mlir.global' op cannot have both initializer value and region
module { llvm.mlir.global @g(0) : i8 { %0 = llvm.mlir.zero : i8 llvm.return %0 : i8 } }
// error: ops with side effects not allowed in global initializers
module { llvm.mlir.global @g() : i8 { %0 = llvm.mlir.zero : !llvm.ptr %1 = llvm.load %0 : !llvm.ptr -> i8 llvm.return %1 : i8 } }
// error: 'llvm.mlir.alias' op initializer region must always return a pointer
module { llvm.mlir.alias @a : i8 { llvm.return } }
// error: 'llvm.mlir.alias' op 'common' linkage not supported in aliases, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, external or available_externally
module { llvm.mlir.alias common @a : i8 { llvm.return } }
// error: 'llvm.mlir.ifunc' op must have a function resolver
module { llvm.mlir.global @g() : i8 llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @g }
// error: 'llvm.mlir.ifunc' op resolver must be a definition
module { llvm.func @r() llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @r }
// error: 'llvm.mlir.ifunc' op resolver must return a pointer
module { llvm.func @r() { llvm.return } llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @r }
// error: 'llvm.mlir.global_ctors' op 'c' does not have a definition
module { llvm.func @c() llvm.mlir.global_ctors ctors = [@c], priorities = [1 : i32], data = [#llvm.zero] }
// error: dtors, priorities, and data must have the same number of elements
module { llvm.mlir.global_dtors dtors = [@c], priorities = [], data = [] }
// error: data element must be symbol or #llvm.zero
module { llvm.mlir.global_dtors dtors = [], priorities = [], data = [1] }
// error: only comdat selector symbols can appear in a comdat region
module { llvm.comdat @c { llvm.func @f() } }
// error: 'llvm.module_flags' op expected a module flag attribute
module { llvm.module_flags [1] }
// error: 'llvm.linker_options' op must appear at the module level
llvm.linker_options ["a"]
// error: 'llvm.return' op must be the last operation in the parent block
llvm.return %i : i32
// error: custom op 'llvm.icmp' 'odd' is an incorrect value of the 'predicate' attribute
llvm.icmp "odd" %i, %i : i32
// error: invalid properties {predicate = 64 : i64} for op llvm.icmp: Invalid attribute `predicate` in property conversion: 64 : i64
"llvm.icmp"(%i, %i) <{predicate = 64}> : (i32, i32) -> i1
// error: custom op 'llvm.alloca' expected trailing function type with one argument and one result
llvm.alloca %i x i8 : i32
// error: custom op 'llvm.alloca' expected integer alignment
llvm.alloca %i x i8 {alignment = "a"} : (i32) -> !llvm.ptr
// error: 'llvm.alloca' op this target extension type cannot be used in alloca
llvm.alloca %i x !llvm.target<"a"> : (i32) -> !llvm.ptr
// error: 'llvm.getelementptr' op expected index 1 indexing a struct to be constant
llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
// error: 'llvm.getelementptr' op index 1 indexing a struct is out of bounds
llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
// error: 'llvm.getelementptr' op type 'i8' cannot be indexed (index #2)
llvm.getelementptr %p[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<1 x i8>
// error: 'llvm.getelementptr' op expected as many dynamic indices as specified in 'rawConstantIndices'
llvm.getelementptr %p[-2147483648] : (!llvm.ptr) -> !llvm.ptr, i8
// error: 'llvm.getelementptr' op 'inbounds_flag' cannot be used directly.
llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i8
// error: 'llvm.load' op unsupported ordering 'release'
llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
// error: 'llvm.load' op expected alignment for atomic access
llvm.load %p atomic acquire : !llvm.ptr -> i32
// error: 'llvm.load' op unsupported type 'f80' for atomic access
llvm.load %p atomic acquire : !llvm.ptr -> f80
// error: 'llvm.store' op expected syncscope to be null for non-atomic access
llvm.store %i, %p {syncscope = "a"} : i32, !llvm.ptr
// error: 'llvm.atomicrmw' op expected LLVM IR integer type
llvm.atomicrmw add %p, %f monotonic : !llvm.ptr, f32
// error: 'llvm.atomicrmw' op expected LLVM IR floating point type
llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
// error: 'llvm.atomicrmw' op expected at least 'monotonic' ordering
llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
// error: 'llvm.cmpxchg' op failure ordering cannot be 'release' or 'acq_rel'
llvm.cmpxchg %p, %i, %i acquire release : !llvm.ptr, i32
// error: 'llvm.cmpxchg' op ordering must be at least 'monotonic'
llvm.cmpxchg %p, %i, %i unordered acquire : !llvm.ptr, i32
// error: 'llvm.fence' op can be given only acquire, release, acq_rel, and seq_cst orderings
llvm.fence monotonic
// error: custom op 'llvm.extractvalue' position out of bounds: 2
llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>
// error: custom op 'llvm.extractvalue' expected LLVM IR structure/array type, got: 'i32'
llvm.extractvalue %s[0, 0] : !llvm.struct<(i32, f32)>
// error: 'llvm.extractvalue' op Type mismatch: extracting from '!llvm.struct<(i32, f32)>' should produce 'i32' but this op returns 'f32'
"llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i32, f32)>) -> f32
// error: 'llvm.insertvalue' op Type mismatch: cannot insert 'f32' into '!llvm.struct<(i32, f32)>'
"llvm.insertvalue"(%s, %f) <{position = array<i64: 0>}> : (!llvm.struct<(i32, f32)>, f32) -> !llvm.struct<(i32, f32)>
// error: 'llvm.shufflevector' op expected a splat operation for scalable vectors
%0 = llvm.mlir.undef : vector<[2]xi8> llvm.shufflevector %0, %0 [0, 1] : vector<[2]xi8>
// error: 'llvm.intr.sincos' op expected result type to be an homogeneous struct with two elements matching the operand type, but got '!llvm.struct<(i32, f32)>'
llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(i32, f32)>
// error: integer width of the output type is smaller or equal to the integer width of the input type
llvm.sext %i : i32 to i32
// error: input type is an integer but output type is a vector
llvm.zext %i : i32 to vector<2xi64>
// error: input and output vectors are of incompatible shape
llvm.zext %m : vector<2xi1> to vector<[2]xi8>
// error: 'llvm.bitcast' op can only cast pointers from and to pointers
llvm.bitcast %p : !llvm.ptr to i64
// error: 'llvm.bitcast' op cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead
llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
// error: 'llvm.bitcast' op cannot cast pointer to vector of pointers
llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
// error: 'llvm.intr.masked.gather' op expected operand #1 type to be 'vector<2x!llvm.ptr>'
%0 = llvm.mlir.undef : vector<3x!llvm.ptr> llvm.intr.masked.gather %0, %m {alignment = 1 : i32} : (vector<3x!llvm.ptr>, vector<2xi1>) -> vector<2xi8>
// error: 'llvm.mlir.constant' op expected array type of 2 i8 elements for the string constant
llvm.mlir.constant("ab") : i8
// error: 'llvm.mlir.constant' op expected integer type
llvm.mlir.constant(1) : f32
// error: 'llvm.mlir.constant' op attribute and type have different float semantics
llvm.mlir.constant(1.0) : f32
// error: 'llvm.mlir.constant' op expected integer type of width 64
llvm.mlir.constant(1.0) : i32
// error: 'llvm.mlir.constant' op only supports integer, float, string or elements attributes
llvm.mlir.constant(unit) : i32
// error: 'llvm.mlir.constant' op struct element at index 1 is of wrong type
llvm.mlir.constant([1, 2.0]) : !llvm.struct<(i64, f32)>
// error: 'llvm.mlir.constant' op type and attribute have a different number of elements: 4 vs. 3
llvm.mlir.constant(dense<1> : vector<3xi8>) : !llvm.array<2 x vector<2xi8>>
// error: 'llvm.mlir.constant' op expected integer element type for integer elements attribute
llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<2xf32>
// error: 'llvm.mlir.constant' op scalable vector type requires a splat attribute
llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>
// error: 'llvm.mlir.constant' op for array with an array attribute must have a struct element type
llvm.mlir.constant([1]) : !llvm.array<1 x i64>
// error: 'llvm.mlir.constant' op nested array attribute size for struct element at index 0 must match struct size: 0 vs. 1
llvm.mlir.constant([[[]]]) : !llvm.array<1 x array<1 x struct<(i8)>>>
// error: 'llvm.mlir.zero' op target extension type does not support zero-initializer
llvm.mlir.zero : !llvm.target<"a">
// error: 'llvm.mlir.addressof' op must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'
llvm.mlir.addressof @none : !llvm.ptr
// error: 'llvm.mlir.addressof' op pointer address space must match address space of the referenced global or alias
llvm.mlir.addressof @global : !llvm.ptr<1>
// error: 'llvm.dso_local_equivalent' op must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'
llvm.dso_local_equivalent @global : !llvm.ptr
// error: 'llvm.blockaddress' op expects an existing block label target in the referenced function
llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
// error: duplicate block tag '1' in the same function:
llvm.blocktag <id = 1> llvm.blocktag <id = 1>
// error: 'llvm.call' op 'none' does not reference a symbol in the current scope
llvm.call @none() : () -> ()
// error: 'llvm.call' op 'global' does not reference a valid LLVM function or IFunc
llvm.call @global() : () -> ()
// error: 'llvm.call' op incorrect number of operands (0) for callee (expecting: 1)
llvm.call @one() : () -> i32
// error: 'llvm.call' op operand type mismatch for operand 0: 'f32' != 'i32'
llvm.call @one(%f) : (f32) -> i32
// error: 'llvm.call' op expected function call to produce a value
llvm.call @one(%i) : (i32) -> ()
// error: 'llvm.call' op result type mismatch: 'f32' != 'i32'
llvm.call @one(%i) : (i32) -> f32
// error: custom op 'llvm.call' expected a non-void result type
llvm.call @one(%i) : (i32) -> !llvm.void
// error: 'llvm.call' op missing var_callee_type attribute for vararg call
llvm.call @many(%i) : (i32) -> ()
// error: 'llvm.call' op var_callee_type parameter type mismatch: 'i32' != 'f32'
llvm.call @many(%f) vararg(!llvm.func<void (i32, ...)>) : (f32) -> ()
// error: 'llvm.call' op expected var_callee_type to be a variadic function type
llvm.call @many(%i) vararg(!llvm.func<void (i32)>) : (i32) -> ()
// error: 'llvm.call' op incorrect number of operands (0) for varargs callee (expecting at least: 1)
llvm.call @many() vararg(!llvm.func<void (...)>) : () -> ()
// error: 'llvm.call' op indirect call expects a pointer as callee: 'i32'
llvm.call %i() : i32, () -> ()
// error: custom op 'llvm.call' expected indirect call to have 2 trailing types
llvm.call %p() : () -> ()
// error: custom op 'llvm.call' expected 1 types for operand bundle operands for operand bundle #0, but actually got 2
llvm.call %p() ["a"(%i : i32, i32)] : !llvm.ptr, () -> ()
// error: expected 0 operand bundle tags, but actually got 1
llvm.intr.assume %c : i1 {op_bundle_tags = ["a"]}
// error: 'llvm.call_intrinsic' op intrinsic name must start with 'llvm.'
llvm.call_intrinsic "ctpop"() : () -> ()
// error: 'llvm.inline_asm' op tail call kind 'musttail' is not supported by this operation
llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
// error: first operation in unwind destination should be a llvm.landingpad operation
llvm.invoke %p() to ^a unwind ^a : !llvm.ptr, () -> () ^a:
// error: landingpad instruction expects at least one clause or cleanup attribute
llvm.landingpad : i8
// error: clause #0 is not a known constant - null, addressof, bitcast
llvm.landingpad (catch %p : !llvm.ptr) : i8
// error: 'llvm.resume' should have a consistent input type inside a function
%0 = llvm.landingpad cleanup : i8 llvm.resume %i : i32 ^a:
// error: branch has 1 operands for successor #1, but target block has 0
llvm.switch %i : i32, ^a [1: ^a(%i : i32)] ^a:
// error: 'llvm.switch' op expects number of case values to match number of case destinations
"llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> () ^a:
// error: alignment must be a power of 2
ptr.load %g alignment = 3 : !ptr.ptr<#ptr.generic_space> -> i8
// error: alignment must be positive
ptr.load %g alignment = 0 : !ptr.ptr<#ptr.generic_space> -> i8
// error: 'ptr.store' op unsupported ordering 'acquire'
ptr.store %i, %g atomic acquire alignment = 4 : i32, !ptr.ptr<#ptr.generic_space>
// error: type must be LLVM type with size, but got 'index'
ptr.load %q : !ptr.ptr<#llvm.address_space<1>> -> index
// error: unsupported type 'i1' for atomic access
ptr.load %q atomic acquire alignment = 4 : !ptr.ptr<#llvm.address_space<1>> -> i1
// error: the input value cannot be of type `!ptr.ptr`
ptr.to_ptr %g : !ptr.ptr<#ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
// error: expected the input and output to have the same memory space
ptr.from_ptr %g : !ptr.ptr<#ptr.generic_space> -> memref<f32>
// error: shapes of base and offset must match
%0 = llvm.mlir.undef : vector<3x!ptr.ptr<#ptr.generic_space>> ptr.ptr_add %0, %m : vector<3x!ptr.ptr<#ptr.generic_space>>, vector<2xi1>
// error: expected the result to have the same container type as the operands when operands are shaped
%0 = llvm.mlir.undef : vector<3x!ptr.ptr<#ptr.generic_space>> ptr.ptr_diff %0, %0 : vector<3x!ptr.ptr<#ptr.generic_space>> -> tensor<3xi8>
// error: custom op 'llvm.call' expected direct call to have 1 trailing types
llvm.call @one(%i) : (i32)
