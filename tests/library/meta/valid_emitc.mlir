emitc.include <"stdio.h">
emitc.include "mine.h"
emitc.global static const @table : !emitc.array<2xi32> = dense<[1, 2]>
emitc.global extern @count : i32
emitc.global @scale : f32 = 1.5 {k}
emitc.global @text : !emitc.opaque<"T"> = #emitc.opaque<"{}">
emitc.declare_func @twice
emitc.func private @outside(i32) attributes {specifiers = ["extern"]}
emitc.func @twice(%x: i32) -> i32 {
  %0 = add %x, %x : (i32, i32) -> i32
  return %0 : i32
}
emitc.class final @C {
  emitc.field @a : i32 = 3
  emitc.field @b : !emitc.array<1xf32> = dense<0.0> {k}
  emitc.field @c : f32
  emitc.func @get() -> i32 {
    %0 = get_field @a : i32
    return %0 : i32
  }
}
emitc.func @all(%i: i32, %n: index, %c: i1, %p: !emitc.ptr<i32>, %o: !emitc.opaque<"T">) {
  %k = "emitc.constant"() <{value = 1 : index}> : () -> !emitc.size_t
  %v = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<i32>
  assign %i : i32 to %v : <i32>
  %0 = address_of %v : !emitc.lvalue<i32>
  %1 = dereference %0 : !emitc.ptr<i32>
  %2 = apply "&"(%v) : (!emitc.lvalue<i32>) -> !emitc.ptr<i32>
  %3 = apply "*"(%p) : (!emitc.ptr<i32>) -> i32
  %4 = add %p, %i : (!emitc.ptr<i32>, i32) -> !emitc.ptr<i32>
  %5 = sub %p, %4 : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptrdiff_t
  %t = get_global @table : !emitc.array<2xi32>
  %g = get_global @count : !emitc.lvalue<i32>
  %6 = cast %t : !emitc.array<2xi32> to !emitc.ptr<i32>
  %7 = subscript %t[%n] : (!emitc.array<2xi32>, index) -> !emitc.lvalue<i32>
  %8 = subscript %p[%i] : (!emitc.ptr<i32>, i32) -> !emitc.lvalue<i32>
  %9 = subscript %o[%p, %i] : (!emitc.opaque<"T">, !emitc.ptr<i32>, i32) -> !emitc.lvalue<f32>
  %l = literal "M_PI" : f32
  %10 = call_opaque "f"(%i) {args = [0 : index, 4], template_args = [i32, 1, #emitc.opaque<"U">]} : (i32) -> i32
  %11 = call @twice(%i) : (i32) -> i32
  verbatim "{{ {} } {};" args %i, %v : i32, !emitc.lvalue<i32>
  verbatim "{"
  %12 = expression %i, %v : (i32, !emitc.lvalue<i32>) -> i32 {
    %a = load %v : <i32>
    %b = mul %a, %i : (i32, i32) -> i32
    %d = sub %b, %i : (i32, i32) -> i32
    yield %d : i32
  }
  for %j = %n to %n step %n {
    for %m = %i to %i step %i : i32 {
    } {k}
  }
  if %c {
    verbatim "a"
  }
  if %c {
  } else {
  } {k}
  switch %i : i32 {k}
  case 2 {
    verbatim "a"
    yield
  }
  case -1 {
    yield
  }
  default {
  }
  do {
    verbatim "a"
  } while {
    %e = expression %i, %3 : (i32, i32) -> i1 {
      %a = cmp lt, %i, %3 : (i32, i32) -> i1
      yield %a : i1
    }
    yield %e : i1
  }
  return
}
emitc.file "a.cc" {
  include "a.h"
}
