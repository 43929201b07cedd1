"""Reading MLIR text."""
