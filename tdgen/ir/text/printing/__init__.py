"""Writing MLIR text."""
