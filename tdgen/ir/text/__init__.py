"""MLIR's text form: the parser and the printer."""
