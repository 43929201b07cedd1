"""What hooks share. The modules that a generated package uses are copied into it.

Each imports only the standard library, `from tdgen import ir`, and its siblings by
relative imports.
"""
