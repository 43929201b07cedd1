func.func @f(%n: i8) {
  %a = smt.declare_fun "a b" : !smt.bv<4>
  %f = smt.declare_fun : !smt.func<(!smt.int, !smt.sort<"s"[!smt.bool]>) !smt.array<[!smt.int -> !smt.bool]>>
  %t = smt.constant true
  %u = smt.constant false {k}
  %0 = smt.bv.constant #smt.bv<5> : !smt.bv<4>
  %1 = smt.bv.constant #smt.bv<-3> : !smt.bv<4> {k}
  %2 = smt.bv.constant #smt.bv<200> : !smt.bv<8>
  %3 = smt.bv.constant #smt.bv<1> : !smt.bv<1>
  %4 = smt.int.constant 12 {k}
  %5 = smt.int.constant -340282366920938463463374607431768211456
  %6 = smt.bv.concat %0, %2 : !smt.bv<4>, !smt.bv<8>
  %7 = smt.bv.repeat 3 times %a {k} : !smt.bv<4>
  %8 = smt.eq %6, %7 {k} : !smt.bv<12>
  %9 = smt.distinct %t, %u, %8 : !smt.bool
  %10 = smt.bv.extract %7 from 8 : (!smt.bv<12>) -> !smt.bv<4>
  %11 = smt.forall ["x"] weight 2 {
  ^bb0(%x: !smt.int):
    smt.yield %t : !smt.bool
  } patterns {
  ^bb0(%x: !smt.int):
    smt.yield %x : !smt.int
  }
  %12 = smt.exists no_pattern {
    smt.yield %t : !smt.bool
  }
  %13 = smt.solver(%n) : (i8) -> i8 {
  ^bb0(%m: i8):
    %r = smt.check sat {
      smt.yield %m : i8
    } unknown {
      smt.yield %m : i8
    } unsat {
      smt.yield %m : i8
    } -> i8
    smt.yield %r : i8
  }
  return
}
