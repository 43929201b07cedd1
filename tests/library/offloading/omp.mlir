omp.private {type = private} @own : i32
omp.private {type = firstprivate} @first : f32 init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
} copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
} dealloc {
^bb0(%a: !llvm.ptr):
  omp.yield
}
omp.declare_reduction @sum : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
func.func @sharing(%p: !llvm.ptr, %q: !llvm.ptr, %i: i32, %c: i1) {
  omp.parallel allocate(%i : i32 -> %p : !llvm.ptr) if(%c) num_threads(%i : i32) proc_bind(spread) private(@first %p -> %a : !llvm.ptr) private_barrier reduction(byref @sum %q -> %b : !llvm.ptr) {
    omp.wsloop linear(%p = %i : !llvm.ptr) nowait order(reproducible:concurrent) schedule(dynamic = %i : i32, monotonic, simd) reduction(mod: inscan, @sum %p -> %d : !llvm.ptr) {
      omp.loop_nest (%x, %y) : i32 = (%i, %i) to (%i, %i) inclusive step (%i, %i) collapse(2) tiles(4, 8) {
        omp.scan inclusive(%d : !llvm.ptr)
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.cancel cancellation_construct_type(parallel)
    omp.cancellation_point cancellation_construct_type(parallel)
    omp.terminator
  }
  omp.simd aligned(%p : !llvm.ptr -> 32 : i64) nontemporal(%q : !llvm.ptr) safelen(4) simdlen(2) private(@own %p -> %a : !llvm.ptr) {
    omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  omp.taskgroup task_reduction(@sum %p -> %a : !llvm.ptr) {
    omp.task depend(taskdependin -> %q : !llvm.ptr, taskdependinoutset -> %p : !llvm.ptr) in_reduction(@sum %a -> %b : !llvm.ptr) {
      omp.terminator
    }
    omp.taskloop grainsize(strict, %i: i32) in_reduction(@sum %a -> %b : !llvm.ptr) reduction(@sum %q -> %d : !llvm.ptr) {
      omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    }
    omp.terminator
  }
  omp.sections reduction(@sum %p -> %a : !llvm.ptr) {
    omp.section {
    ^bb0(%b: !llvm.ptr):
      omp.terminator
    }
    omp.terminator
  }
  return
}
// -----
func.func private @copy(!llvm.ptr, !llvm.ptr)
omp.critical.declare @lock hint(contended, speculative)
func.func @alone(%p: !llvm.ptr, %i: i32, %n: i64) {
  omp.single copyprivate(%p -> @copy : !llvm.ptr) {
    omp.critical(@lock) {
      omp.terminator
    }
    omp.terminator
  }
  omp.wsloop ordered(1) schedule(runtime, simd) {
    omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
      omp.ordered depend_type(dependsink) depend_vec(%n : i64) {doacross_num_loops = 1 : i64}
      omp.yield
    }
  }
  omp.wsloop ordered(0) {
    omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
      omp.ordered.region {
        omp.terminator
      }
      omp.yield
    }
  }
  omp.taskloop num_tasks(%i: i32) {
    omp.simd {
      omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  omp.loop bind(thread) order(concurrent) {
    omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}
// -----
func.func @teams(%i: i32) {
  omp.teams num_teams(%i : i32 to %i : i32) {
    omp.parallel {
      omp.distribute dist_schedule_static dist_schedule_chunk_size(%i : i32) {
        omp.wsloop {
          omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
            omp.yield
          }
        } {omp.composite}
      } {omp.composite}
      omp.terminator
    } {omp.composite}
    omp.terminator
  }
  omp.workshare {
    omp.workshare.loop_wrapper {
      omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
// -----
func.func @atomics(%m: memref<i32>, %n: memref<i32>, %i: i32) {
  omp.atomic.read %n = %m hint(uncontended) memory_order(acquire) : memref<i32>, memref<i32>, i32
  omp.atomic.write %m = %i hint(none) memory_order(seq_cst) : memref<i32>, i32
  omp.atomic.capture hint(nonspeculative) {
    omp.atomic.read %n = %m : memref<i32>, memref<i32>, i32
    omp.atomic.update %m : memref<i32> {
    ^bb0(%a: i32):
      omp.yield(%i : i32)
    }
  }
  return
}
// -----
omp.private {type = private} @own : i32
func.func @devices(%p: !llvm.ptr, %i: i32, %x: index) {
  %b = omp.map.bounds lower_bound(%x : index) extent(%x : index)
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(close, always, to) capture(ByCopy) bounds(%b) -> !llvm.ptr
  %1 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from, to, implicit) capture(ByRef) members(%0, %0 : [0, 1], [2] : !llvm.ptr, !llvm.ptr) -> !llvm.ptr {name = "s"}
  %2 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(storage) capture(This) -> !llvm.ptr
  %3 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(VLAType) -> !llvm.ptr
  omp.target_data map_entries(%0 : !llvm.ptr) use_device_addr(%1 -> %a : !llvm.ptr) use_device_ptr(%2 -> %c : !llvm.ptr) {
    omp.terminator
  }
  omp.target has_device_addr(%2 -> %h : !llvm.ptr) map_entries(%0 -> %a, %1 -> %c : !llvm.ptr, !llvm.ptr) private(@own %p -> %d [map_idx=1], @own %p -> %e : !llvm.ptr, !llvm.ptr) {
    omp.terminator
  }
  omp.target_enter_data map_entries(%0 : !llvm.ptr)
  omp.target_exit_data depend(taskdependout -> %p : !llvm.ptr) map_entries(%3 : !llvm.ptr)
  omp.target_update map_entries(%3 : !llvm.ptr)
  %4 = omp.target_allocmem %i : i32, f32(%i : i32), %x, %x {bindc_name = "v"}
  return
}
// -----
func.func @nests(%n: i32) {
  %outer = omp.new_cli
  %inner = omp.new_cli
  %g1 = omp.new_cli
  %g2 = omp.new_cli
  %t1 = omp.new_cli
  %t2 = omp.new_cli
  %unused = omp.new_cli
  omp.canonical_loop(%outer) %a : i32 in range(%n) {
    omp.canonical_loop(%inner) %b : i32 in range(%n) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile (%g1, %g2, %t1, %t2) <- (%outer, %inner) sizes(%n, %n : i32, i32)
  omp.unroll_heuristic(%t2)
  omp.canonical_loop %c : i32 in range(%n) {
    cf.br ^next
  ^next:
    omp.terminator
  }
  return
}
