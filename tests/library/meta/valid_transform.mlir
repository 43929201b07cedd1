!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence private @outside(!op {transform.readonly}) -> !op
  transform.named_sequence @is_it(%a: !op {transform.readonly}) -> !op {
    %s, %r = transform.match.structured failures(propagate) %a : (!op) -> (!op, !n) attributes {k} {
    ^bb0(%b: !op):
      transform.match.structured.dim %b[all] {parallel} : !op
      %d = transform.match.structured.dim %b[except(0, -1)] : (!op) -> !n
      transform.match.structured.input %b[1, 2] : !op
      %i = transform.match.structured.init %b[0] : (!op) -> !transform.any_value
      %k = transform.match.structured.rank %b : (!op) -> !n
      transform.match.structured.yield %b, %k : !op, !n
    }
    transform.match.structured %a : !op {
    ^bb0(%b: !op):
    }
    transform.yield %s : !op
  }
  transform.named_sequence @also(%a: !op {transform.readonly}) -> !op {
    transform.yield %a : !op
  }
  transform.named_sequence @act(%a: !op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @main(%a: !op {transform.consumed}, %n: !n {transform.readonly}) attributes {k = 1} {
    %v = transform.get_operand %a[except(1)] : (!op) -> !transform.any_value
    %w = transform.get_result %a[all] : (!op) -> !transform.any_value
    %m = transform.collect_matching @is_it in %a : (!op) -> !op
    %i = transform.include @is_it failures(suppress) (%m) : (!op) -> !op
    %u = transform.foreach_match restrict_root in %a @is_it -> @act, @also -> @act : (!op) -> !op
    %p = transform.apply_registered_pass "p" with options = {a = [1, %n, [true]], "z" = %n, "b c" = "x"} to %u : (!op, !n, !n) -> !op
    %q = transform.apply_registered_pass "p" to %p : (!op) -> !op
    %0:3 = transform.structured.multitile_sizes %q {dimension = 0, target_size = 4} : (!op) -> !n
    %1:2 = transform.structured.continuous_tile_sizes %q {dimension = 0, target_size = 4} : (!op) -> !n
    %2 = transform.structured.split %q after 16 {dimension = 1} : !op
    %3 = transform.structured.split %2 after %n {dimension = 0, multiway} : !op, !n
    %4:2 = transform.structured.tile_using_forall %3 num_threads *(%n) : (!op, !n) -> (!op, !op)
    %5:2 = transform.structured.tile_using_forall %4#0 tile_sizes [4, %n] : (!op, !n) -> (!op, !op)
    %6 = transform.structured.generalize %5#0 : (!op) -> !transform.op<"linalg.generic">
    %7:3 = transform.structured.pad %5#1 : (!op) -> (!op, !op, !op)
    %8:3 = transform.structured.pad %7#0 {copy_back_op = "none"} : (!op) -> (!op, !op, !op)
    transform.tune.alternatives<"x"> selected_region = 1 {
    }, {
    }
    transform.tune.alternatives<"y"> selected_region = %n : !n {
    }
    transform.yield
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%a: !op, %v: !transform.any_value, %p: !transform.any_param):
  %0 = sequence %a : !op -> !op failures(suppress) {
  ^bb0(%b: !op):
    yield %b : !op
  }
  sequence %0, %v, %p : (!op, !transform.any_value, !transform.any_param) failures(suppress) attributes {k} {
  ^bb0(%b: !op, %c: !transform.any_value, %d: !transform.any_param):
  }
  %1 = foreach %a, %v with_zip_shortest : !op, !transform.any_value -> !op {
  ^bb0(%b: !op, %c: !transform.any_value):
    transform.yield %b : !op
  }
  %2 = alternatives %1 : !op -> !op {
  ^bb0(%b: !op):
    transform.yield %b : !op
  }, {
  ^bb0(%b: !op):
    transform.yield %b : !op
  }
  %3 = cast %2 : !op to !transform.op<"a.b">
  %4:2 = split_handle %2 {overflow_result = 1} : (!op) -> (!op, !op)
  %5 = num_associations %a : (!op) -> !transform.param<i64>
  %6 = transform.param.constant 2 : i32 -> !transform.param<i32>
  apply_patterns to %a {
    transform.apply_patterns.canonicalization
  } : !op
}

// -----

transform.with_pdl_patterns {
^bb0(%a: !pdl.operation):
  pdl.pattern @p : benefit(1) {
    %0 = operation "a.b"
    rewrite %0 with "transform.dialect"
  }
  sequence %a : !pdl.operation failures(propagate) {
  ^bb0(%b: !pdl.operation):
    %0 = pdl_match @p in %b : (!pdl.operation) -> !pdl.operation
  }
}
