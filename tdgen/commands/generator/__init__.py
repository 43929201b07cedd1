"""The `tdgen` command."""
