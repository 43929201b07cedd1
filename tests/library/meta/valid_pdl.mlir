pdl.pattern @swap : benefit(2) attributes {k} {
  %t = type : i32
  %ts = types
  %a = attribute : %t
  %b = attribute = 1 : i8 attributes {k}
  %x = operand : %t
  %xs = operands : %ts
  %inner = operation "a.b"(%x, %xs : !pdl.value, !pdl.range<value>) {"p" = %a, "q r" = %b} -> (%t : !pdl.type)
  %r = result 0 of %inner
  %rs = results of %inner
  %one = results 1 of %inner -> !pdl.value
  %root = operation(%r, %rs, %one : !pdl.value, !pdl.range<value>, !pdl.value)
  %c = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.attribute {isNegated = true}
  rewrite %root {
    %all = range %x, %xs : !pdl.value, !pdl.range<value>
    %none = range : !pdl.range<type>
    %n = apply_native_rewrite "n"(%c : !pdl.attribute) : !pdl.type
    %free = type
    %new = operation "func.call"(%all : !pdl.range<value>) -> (%t, %n : !pdl.type, !pdl.type)
    %sum = operation "arith.addi"
    %last = operation "func.call" -> (%free : !pdl.type)
    replace %root with %last
    erase %inner
  }
}
pdl.pattern : benefit(0) {
  %root = operation
  rewrite with "outside"(%root : !pdl.operation)
}

// -----

pdl_interp.func @match(%op: !pdl.operation, %ops: !pdl.range<operation>, %t: !pdl.type, %a: !pdl.attribute, %v: !pdl.value) {
  %0 = pdl_interp.create_operation "a.b"(%v : !pdl.value) {"p" = %a, "q" = %a} -> (%t : !pdl.type)
  %1 = pdl_interp.create_operation "builtin.module"
  %2 = pdl_interp.create_operation "a.b" {"p" = %a} {k}
  %3 = pdl_interp.create_range %t, %t : !pdl.type, !pdl.type
  %4 = pdl_interp.create_range : !pdl.range<value>
  pdl_interp.foreach %each : !pdl.operation in %ops {
    pdl_interp.continue
  } {k} -> ^bb1
^bb1:
  pdl_interp.switch_operand_count of %op to dense<[1, 2]> : vector<2xi32>(^bb2, ^bb3) -> ^bb3
^bb2:
  pdl_interp.switch_types %3 to [[i32], []](^bb3, ^bb3) -> ^bb3
^bb3:
  pdl_interp.finalize
}
