"""Whole C++ functions to Python statements, with a typed signature."""
