"""MLIR's bytecode.

Each side has three levels: numbers and sections (`source`, `sink`), the tables of
strings, attributes and types (`reader`, `writer`), and ops (`op_reader`, `op_writer`).
`builtin`, `properties`, `resources` and `use_lists` each hold both directions of a part.
"""
