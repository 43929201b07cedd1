"""The model and its hooks as descriptions of Python code. Every decision is made here."""
