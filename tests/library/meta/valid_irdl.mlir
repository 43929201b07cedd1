irdl.dialect @empty
irdl.dialect @d attributes {k} {
  irdl.type @unit
  irdl.attribute @pair {
    %0 = irdl.any
    irdl.parameters(first: %0, second: %0)
  }
  irdl.operation @op {
    %0 = irdl.is i32
    %1 = irdl.base @d::@unit
    %2 = irdl.base "!builtin.integer"
    %3 = irdl.parametric @d::@pair<%0, %1>
    %4 = irdl.any_of(%2, %3)
    %5 = irdl.region(%0) with size 2
    %6 = irdl.region
    irdl.operands(a: single %0, b: optional %1, c: variadic %4)
    irdl.results()
    irdl.attributes {"x" = %0, "y" = %3}
    irdl.regions(body: %5, rest: %6)
  }
  irdl.operation @bare {
    irdl.attributes
  }
}
