acc.private.recipe @own : memref<4xf32> init {
^bb0(%a: memref<4xf32>):
  acc.yield %a : memref<4xf32>
}
acc.firstprivate.recipe @first : memref<4xf32> init {
^bb0(%a: memref<4xf32>):
  acc.yield %a : memref<4xf32>
} copy {
^bb0(%a: memref<4xf32>, %b: memref<4xf32>):
  acc.terminator
} destroy {
^bb0(%a: memref<4xf32>):
  acc.terminator
}
acc.reduction.recipe @sum : memref<4xf32> reduction_operator <add> init {
^bb0(%a: memref<4xf32>):
  acc.yield %a : memref<4xf32>
} combiner {
^bb0(%a: memref<4xf32>, %b: memref<4xf32>):
  acc.yield %a : memref<4xf32>
}
func.func @recipes(%m: memref<4xf32>, %i: i32) {
  %0 = acc.private varPtr(%m : memref<4xf32>) recipe(@own) -> memref<4xf32>
  %1 = acc.firstprivate varPtr(%m : memref<4xf32>) recipe(@first) -> memref<4xf32>
  %2 = acc.reduction varPtr(%m : memref<4xf32>) recipe(@sum) -> memref<4xf32>
  %3 = acc.firstprivate_map varPtr(%m : memref<4xf32>) -> memref<4xf32>
  acc.serial firstprivate(%1 : memref<4xf32>) private(%0 : memref<4xf32>) reduction(%2 : memref<4xf32>) {
    acc.yield
  }
  acc.parallel private(%0 : memref<4xf32>) {
    acc.loop private(%0 : memref<4xf32>) control(%a : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
      acc.yield
    } attributes {seq = [#acc.device_type<none>]}
    acc.yield
  }
  return
}
// -----
func.func @data(%m: memref<4xf32>, %p: !llvm.ptr, %i: i32, %x: index, %c: i1) {
  %b = acc.bounds lowerbound(%x : index) extent(%x : index)
  %0 = acc.copyin varPtr(%m : memref<4xf32>) bounds(%b) async -> memref<4xf32> {modifiers = #acc<data_clause_modifier readonly>}
  %1 = acc.create varPtr(%p : !llvm.ptr) varType(f64) async(%i : i32 [#acc.device_type<host>]) -> !llvm.ptr
  %2 = acc.use_device varPtr(%m : memref<4xf32>) varType(tensor<4xf32>) -> memref<4xf32>
  %3 = acc.update_device varPtr(%m : memref<4xf32>) -> memref<4xf32>
  %4 = acc.getdeviceptr varPtr(%m : memref<4xf32>) -> memref<4xf32>
  acc.data if(%c) async(%i : i32) dataOperands(%0 : memref<4xf32>) wait {
    acc.terminator
  }
  acc.host_data dataOperands(%2 : memref<4xf32>) {
    acc.terminator
  }
  acc.enter_data async(%i : i32) wait_devnum(%i : i32) wait(%i, %x : i32, index) dataOperands(%1 : !llvm.ptr)
  acc.exit_data async wait dataOperands(%4 : memref<4xf32>)
  acc.update async wait({%i : i32}) dataOperands(%3 : memref<4xf32>)
  %t = acc.declare_enter dataOperands(%0 : memref<4xf32>)
  acc.declare_exit token(%t)
  acc.copyout accPtr(%0 : memref<4xf32>) bounds(%b) async to varPtr(%m : memref<4xf32>)
  acc.delete accPtr(%1 : !llvm.ptr) async(%x : index)
  acc.wait(%i : i32) async(%x : index) wait_devnum(%i : i32)
  acc.init device_num(%i : i32)
  acc.set default_async(%i : i32)
  acc.shutdown
  return
}
// -----
func.func @compute(%i: i32, %x: index) {
  acc.parallel combined(loop) async num_gangs({%i : i32, %x : index}, {%i : i32} [#acc.device_type<nvidia>]) num_workers(%i : i32, %x : index [#acc.device_type<star>]) wait([#acc.device_type<radeon>], {devnum: %i : i32, %x : index} [#acc.device_type<host>], {%i : i32}) {
    acc.loop combined(parallel) gang([#acc.device_type<host>], {num=%i : i32, static=%x : index} [#acc.device_type<nvidia>]) worker(%i : i32) vector tile({%i : i32, %i : i32}) control(%a : i32, %b : index) = (%i, %x : i32, index) to (%i, %x : i32, index) step (%i, %x : i32, index) {
      acc.yield
    } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, false>, independent = [#acc.device_type<none>]}
    acc.yield
  }
  acc.kernels vector_length(%i : i32) {
    acc.loop gang([#acc.device_type<host>]) {
      scf.for %a = %x to %x step %x {
      }
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.terminator
  }
  return
}
// -----
func.func @atomics(%m: memref<i32>, %n: memref<i32>, %i: i32) {
  acc.atomic.read %n = %m : memref<i32>, memref<i32>, i32
  acc.atomic.write %m = %i : memref<i32>, i32
  acc.atomic.capture {
    acc.atomic.update %m : memref<i32> {
    ^bb0(%a: i32):
      acc.yield %i : i32
    }
    acc.atomic.read %n = %m : memref<i32>, memref<i32>, i32
  }
  return
}
// -----
acc.routine @a func(@f) bind(@g, "h" [#acc.device_type<nvidia>]) gang([#acc.device_type<star>], dim: 2 [#acc.device_type<host>]) nohost
acc.routine @b func(@f) worker([#acc.device_type<host>]) vector([#acc.device_type<nvidia>])
acc.routine @c func(@f) seq implicit
acc.routine @d func(@f) gang
