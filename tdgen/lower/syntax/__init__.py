"""The syntax of ops, types and attributes, from their `assemblyFormat`."""
