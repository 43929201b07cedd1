wasmssa.import_global "g" from "env" as @g : i32
wasmssa.import_global "h" from "env" as @h mutable : f64
wasmssa.import_func "p" from "env" as @p {type = (i32) -> ()}
wasmssa.memory exported @m !wasmssa<limit[1: 4]>
wasmssa.table @t !wasmssa<tabletype !wasmssa.funcref [2:]>
wasmssa.global exported @own i32 mutable : {
  %0 = wasmssa.global_get @g : i32
  wasmssa.return %0 : i32
}
wasmssa.func exported @f(%p: !wasmssa<local ref to i32>) -> i32 {
  %l = wasmssa.local of type i32
  %0 = wasmssa.local_get %p : ref to i32
  %1 = wasmssa.local_tee %l : ref to i32 to %0 : i32
  wasmssa.local_set %l : ref to i32 to %1 : i32
  %2 = wasmssa.extend 8 low bits from %1 : i32
  %3 = wasmssa.reinterpret %2 : i32 as f32
  wasmssa.if %0 : {
    wasmssa.block_return
  } > ^bb1
^bb1:
  wasmssa.if %0 : {
    wasmssa.block_return
  } > ^bb2
^bb2:
  wasmssa.return %0 : i32
}
