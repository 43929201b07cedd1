"""The copy of the support code that a package's hooks use."""

from __future__ import annotations

import re
from collections.abc import Iterable

from tdgen.emit.standalone import NO_LINT, RUNTIME_FOLDER
from tdgen.hooks import SUPPORT, SUPPORT_FOLDER
from tdgen.pysource.header import with_header

_OF_PACKAGE = re.compile(rf"\nfrom \.{SUPPORT_FOLDER}\.(\w+) import ")
_OF_SIBLING = re.compile(r"\nfrom \.(\w+) import ")
_RUNTIME = "from tdgen import ir\n"
_OWN_RUNTIME = f"from .. import {RUNTIME_FOLDER} as ir\n"


def support_files(modules: Iterable[str], standalone: bool) -> dict[str, bytes]:
    """What the modules of these texts need, with headers, by its path in the package."""
    pending = [name for text in modules for name in _OF_PACKAGE.findall(text)]
    texts: dict[str, str] = {}
    for name in pending:
        if name not in texts and (file := SUPPORT / f"{name}.py").is_file():
            texts[name] = file.read_text(encoding="utf-8")
            pending += _OF_SIBLING.findall(texts[name])
    if texts:
        texts["__init__"] = '"""What the hooks of this package share."""\n'
    files = {}
    for name, text in sorted(texts.items()):
        path = f"{SUPPORT_FOLDER}/{name}.py"
        text = NO_LINT + (text.replace(_RUNTIME, _OWN_RUNTIME) if standalone else text)
        files[path] = with_header(path, text, [f"tdgen/library/support/{name}.py"])
    return files
