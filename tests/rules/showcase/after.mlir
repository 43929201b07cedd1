module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.a"(%0#0) : (i8) -> i8 loc("l2")
  %2 = "w.z"(%0#0) <{why = "anonymous"}> : (i8) -> i8 loc(fused["l4", "l2", "l3"])
  "w.k"(%1, %2) : (i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.z"(%0#0) <{why = "absent"}> : (i32) -> i32 loc("l2")
  "w.s"(%1) : (i32) -> () loc("l3")
  %2 = "w.b"(%1) : (i32) -> i32 loc("l4")
  "w.k"(%1, %2) : (i32, i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.b"(%0#1) : (i32) -> i32 loc("l2")
  %lo, %hi = "w.u"(%0#1, %0#0) : (i32, i32) -> (i32, i8) loc(fused["l3", "l2"])
  %2 = "w.x"(%hi) : (i8) -> i32 loc(fused["l3", "l2"])
  "w.k"(%1, %2) : (i32, i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.a"(%0#1) : (i8) -> i8 loc("l2")
  %2 = "w.m"(%0#1) <{mode = #w.mode<b>, num = 10 : i32}> : (i8) -> i8 loc("l3")
  "w.k"(%1, %2) : (i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.q"(%0#0, %0#0) : (i32, i32) -> i32 loc("l2")
  %2 = "w.a"(%0#0) : (i32) -> i32 loc(fused["l4", "l2"])
  %3 = "w.r"(%0#0, %2) : (i32, i32) -> i32 loc(fused["l4", "l2"])
  %4 = "w.x"(%3) : (i32) -> i32 loc(fused["l4", "l2"])
  "w.k"(%1, %4) : (i32, i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.p"(%0#1, %0#0) : (i32, i32) -> i32 loc("l2")
  %2 = "w.b"(%0#1) : (i32) -> i32 loc("l3")
  %3 = "w.a"(%2) : (i32) -> i32 loc("l4")
  %4 = "w.a"(%3) : (i32) -> i32 loc("l5")
  %5 = "w.b"(%3) : (i32) -> i32 loc("l6")
  %6 = "w.b"(%0#1) : (i32) -> i32 loc(fused["l7", "l3", "l4", "l5"])
  %7 = "w.q"(%6, %2) : (i32, i32) -> i32 loc(fused["l7", "l3", "l4", "l5"])
  %8 = "w.p"(%7, %4) : (i32, i32) -> i32 loc("l8")
  "w.k"(%1, %2, %3, %5, %8) : (i32, i32, i32, i32, i32) -> () loc("l9")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.e"(%0#0) <{d = 5 : i64, e = 4 : i64, o = 1 : i32}> : (i32) -> i32 loc("l2")
  %2 = "w.z"(%1) <{why = "absent"}> : (i32) -> i32 loc("l3")
  "w.s"(%2) : (i32) -> () loc("l4")
  "w.k"(%1) : (i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.b"(%0#0) : (i8) -> i8 loc("l2")
  %2 = "w.o"(%0#0) : (i8) -> i8 loc("l3")
  %3 = "w.b"(%1) : (i8) -> i8 loc("l4")
  %4 = "w.z"(%0#0) <{why = "nine"}> : (i8) -> i8 loc(fused["l5", "l2", "l4"])
  "w.k"(%1, %2, %3, %4) : (i8, i8, i8, i8) -> () loc("l6")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.b"(%0#1) : (i32) -> i32 loc("l2")
  %2 = "w.b"(%1) : (i32) -> i32 loc("l3")
  %3 = "w.z"(%1) <{why = "same"}> : (i32) -> i32 loc(fused["l4", "l3"])
  "w.k"(%1, %2, %3) : (i32, i32, i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.a"(%0#1) : (i32) -> i32 loc("l2")
  %2 = "w.b"(%0#0) : (i32) -> i32 loc("l3")
  %3 = "w.r"(%2, %2) : (i32, i32) -> i32 loc("l4")
  %4 = "w.b"(%1) : (i32) -> i32 loc("l5")
  %5 = "w.r"(%2, %4) : (i32, i32) -> i32 loc("l6")
  %6 = "w.g"(%1, %4, %0#1) <{operandSegmentSizes = array<i32: 2, 1>}> : (i32, i32, i32) -> i32 loc(fused<"why">["l5", "l2"])
  %7 = "w.h"(%4, %6) <{operandSegmentSizes = array<i32: 1, 1>}> : (i32, i32) -> i32 loc("l8")
  "w.k"(%2, %3, %4, %5, %6, %7) : (i32, i32, i32, i32, i32, i32) -> () loc("l10")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.a"(%0#0) : (i8) -> i8 loc("l2")
  "w.s"(%1) : (i8) -> () loc("l3")
  %2 = "w.m"(%0#0) <{mode = #w.mode<c>, num = 5 : i32}> : (i8) -> i8 loc(fused["l4", "l2"])
  "w.k"(%1, %2) : (i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.b"(%0#0) : (i8) -> i8 loc("l2")
  %2 = "w.j"(%1, %0#1, %1) : (i8, i8, i8) -> i8 loc("l3")
  %3 = "w.b"(%2) : (i8) -> i8 loc("l4")
  "w.k"(%2, %3) : (i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.a"(%0#0) : (i8) -> i8 loc("l2")
  %2 = "w.y"(%1, %1) <{k = "in"}> : (i8, i8) -> i8 loc("l4")
  "w.k"(%2) : (i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.b"(%0#0) : (i8) -> i8 loc("l3")
  %2 = "w.p"(%1, %0#0) : (i8, i8) -> i8 loc("l4")
  %3 = "w.b"(%2) : (i8) -> i8 loc("l5")
  %4 = "w.p"(%3, %0#0) : (i8, i8) -> i8 loc("l6")
  %5 = "w.a"(%3) : (i8) -> i8 loc("l7")
  %6 = "w.r"(%0#0, %3) : (i8, i8) -> i8 loc(fused["l8", "l5", "l6", "l7"])
  %7 = "w.y"(%2, %6) <{k = "nested"}> : (i8, i8) -> i8 loc(fused["l8", "l5", "l6", "l7"])
  "w.k"(%2, %3, %4, %5, %7) : (i8, i8, i8, i8, i8) -> () loc("l9")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  "w.s"(%0#0) : (i32) -> () loc("l2")
  %1 = "w.p"(%0#0, %0#1) : (i32, i32) -> i32 loc("l3")
  "w.s"(%0#0) : (i32) -> () loc("l4")
  "w.k"(%0#1, %0#1) : (i32, i32) -> () loc(fused["l4", "l3"])
  "w.k"(%1) : (i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.r"(%0#1, %0#0) : (i32, i32) -> i32 loc("l2")
  %2 = "w.r"(%0#0, %1) : (i32, i32) -> i32 loc("l3")
  %lo, %hi = "w.t"(%0#0, %1) : (i32, i32) -> (i32, i32) loc(fused["l4", "l3"])
  %3 = "w.x"(%lo) : (i32) -> i32 loc(fused["l4", "l3"])
  "w.k"(%1, %2, %3) : (i32, i32, i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.b"(%0#1) : (i8) -> i8 loc("l2")
  %2 = "w.e"(%1) <{d = 9 : i64, e = 3 : i64, u}> : (i8) -> i8 loc("l3")
  "w.k"(%1, %2) : (i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.b"(%0#0) : (i8) -> i8 loc("l3")
  %2 = "w.n"(%1) <{b = false, n = -5 : i64, s = "\C3\A9", u = false}> : (i8) -> i8 loc("l4")
  "w.k"(%1, %2) : (i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.b"(%0#1) : (i32) -> i32 loc("l2")
  %2 = "w.n"(%0#1) <{b = true, n = -9223372036854775798 : i64, s = "hi", u}> : (i32) -> i32 loc(fused["l3", "l2"])
  %3 = "w.b"(%2) : (i32) -> i32 loc("l4")
  "w.k"(%1, %2, %3) : (i32, i32, i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0 = "w.c"() <{value = 0 : i32}> : () -> i32 loc("l2")
  %1:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %2 = "w.z"(%0) <{why = "zero"}> : (i32) -> i32 loc("l3")
  %3 = "w.q"(%0, %1#0) : (i32, i32) -> i32 loc("l4")
  %4 = "w.b"(%2) : (i32) -> i32 loc("l5")
  %5 = "w.q"(%3, %1#0) : (i32, i32) -> i32 loc("l6")
  %6 = "w.a"(%1#0) : (i32) -> i32 loc(fused["l7", "l6"])
  %7 = "w.r"(%3, %6) : (i32, i32) -> i32 loc(fused["l7", "l6"])
  %8 = "w.x"(%7) : (i32) -> i32 loc(fused["l7", "l6"])
  "w.k"(%0, %3, %4, %5, %8) : (i32, i32, i32, i32, i32) -> () loc("l8")
} loc("m")
// -----
module {
  %0 = "w.c"() <{value = 1 : i32}> : () -> i32 loc("l2")
  %1:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %2 = "w.z"(%1#0) <{why = "one"}> : (i32) -> i32 loc(fused["l3", "l2"])
  %3 = "w.b"(%0) : (i32) -> i32 loc("l4")
  %4 = "w.x"(%3) : (i32) -> i32 loc("l5")
  "w.k"(%2, %3, %4) : (i32, i32, i32) -> () loc("l6")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.b"(%0#0) : (i8) -> i8 loc("l4")
  "w.k"(%0#0, %1) : (i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.b"(%0#0) : (i32) -> i32 loc("l2")
  "w.k"(%1) : (i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  "w.s"(%0#0) : (i32) -> () loc("l2")
  %1 = "w.o"(%0#0, %0#0) {tag, was = i32} : (i32, i32) -> i32 loc(fused["l4", "l3"])
  "w.k"(%1) : (i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.a"(%0#1) : (i8) -> i8 loc("l2")
  %2 = "w.b"(%1) : (i8) -> i8 loc("l3")
  %3 = "w.b"(%2) : (i8) -> i8 loc(fused["l4", "l2"])
  "w.k"(%1, %2, %3) : (i8, i8, i8) -> () loc("l5")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i8, i8) loc("l1")
  %1 = "w.b"(%0#1) : (i8) -> i8 loc("l2")
  %2 = "w.a"(%1) : (i8) -> i8 loc("l3")
  %3 = "w.a"(%0#0) : (i8) -> i8 loc("l4")
  "w.s"(%0#0) : (i8) -> () loc("l5")
  %4 = "w.a"(%3) : (i8) -> i8 loc("l8")
  %5 = "w.o"(%4) : (i8) -> i8 loc("l9")
  "w.k"(%1, %2, %3, %4, %5) : (i8, i8, i8, i8, i8) -> () loc("l10")
} loc("m")
// -----
module {
  %0:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %1 = "w.b"(%0#0) : (i32) -> i32 loc("l2")
  %2 = "w.b"(%1) : (i32) -> i32 loc("l3")
  %3 = "w.z"(%0#0) <{why = "none"}> : (i32) -> i32 loc(fused["l4", "l2"])
  "w.k"(%1, %2, %3) : (i32, i32, i32) -> () loc("l5")
} loc("m")
// -----
module {
  %0 = "w.c"() <{value = 0 : i32}> : () -> i32 loc(fused["l5", "l2"])
  %1:2 = "test.make"() : () -> (i32, i32) loc("l1")
  %2 = "w.y"(%1#0, %0) <{k = [7 : i32, 2 : i32]}> : (i32, i32) -> i32 loc(fused["l5", "l2"])
  "w.k"(%2) : (i32) -> () loc("l6")
} loc("m")
