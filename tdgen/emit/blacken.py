"""Runs black on a part of a module, as it would see it in its place."""

from __future__ import annotations

import black.mode
import black.parsing

from tdgen.diagnostics import Note, error

# What black 26 made its style, and 25 has on request: both must give the same text.
_STYLE_OF_2026 = (
    "always_one_newline_after_import",
    "fix_fmt_skip_in_one_liners",
    "fix_module_docstring_detection",
    "multiline_string_handling",
    "normalize_cr_newlines",
    "remove_parens_from_assignment_lhs",
    "standardize_type_comments",
)
_MODE = black.Mode(
    # Left to guess, black would guess differently for a piece and for a file.
    target_versions={black.mode.TargetVersion.PY311},
    enabled_features={f for f in black.mode.Preview if f.name in _STYLE_OF_2026},
)


def blacken(text: str, above: str = "", below: str = "") -> str:
    """`above` and `below` are lines that make it whole, and that black leaves alone."""
    try:
        formatted = black.format_str(f"{above}{text}\n{below}", mode=_MODE)
    except black.parsing.InvalidInput as fault:
        start = Note(f"the code starts with: {text[:200]}")
        raise error(f"black cannot format the code: {fault}", None, start) from None
    return formatted.removeprefix(above).removesuffix(below).rstrip("\n")
