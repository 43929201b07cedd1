"""The functions and members of MLIR, LLVM and `std` that have a translation."""
