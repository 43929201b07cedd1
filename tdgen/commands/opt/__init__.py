"""The `tdgen-opt` command."""
