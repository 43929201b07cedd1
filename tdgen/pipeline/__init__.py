"""Runs the phases in order, through the cache and in several processes."""
