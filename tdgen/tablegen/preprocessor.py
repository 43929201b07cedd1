"""Follows includes and `#ifdef`s, and finds the text that the grammar must not see."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tdgen.diagnostics import InputError, Note, error
from tdgen.tablegen.limits import MAX_INCLUDE_DEPTH, MAX_INCLUSIONS
from tdgen.tablegen.sources import Fault, Positions, SourceFile, read_source

Resolver = Callable[[str, Path], Path]
"""Gives the file for an include's spelling and the including file, or raises
`InputError`."""
# By path and spelling: the real path, and the file.
KnownFiles = dict[tuple[Path, str], tuple[str, SourceFile]]

_KEYWORDS = r"(?:ifdef|ifndef|else|endif|define)(?=[ \t\n]|/[/*]|\Z)"
_DIRECTIVE = re.compile(f"#({_KEYWORDS})")
# Runs up to the next block comment, directive or include.
_ORDINARY = re.compile(
    rf"""(?: [^"/\[\#i]++ | \Bi | (?<=[$!])i | i(?!nclude\b)
          | "(?:[^"\\\n]++|\\.)*+"? | //.*+ | /(?!\*)
          | \[\{{ (?:[^}}]++|\}}[^\]])*+ | \[ | \#(?!{_KEYWORDS}) )*+""",
    re.VERBOSE | re.ASCII,
)
_COMMENT_MARK = re.compile(r"/\*|\*/")
_SKIPPED_LINE_OF_INTEREST = re.compile(r"\n[ \t]*(?=#|/\*)")
_MACRO = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_BLANKS = re.compile(r"[ \t]*")
_SPACE = re.compile(r"(?:[ \t\n]+|//.*)*")
_FILE_NAME = re.compile(r'"((?:[^"\\\n]|\\.)*)"')
# With this many positions for any root, the same includes get the same positions.
_ROOT_SIZE = 2**24


class Include(NamedTuple):
    including_file: Path
    spelling: str
    path: Path


@dataclass
class Inclusion:
    """One reading of a file. Its offsets become positions by adding `base`."""

    file: SourceFile
    base: int
    included_at: int | None
    hidden: list[tuple[int, int]] = field(default_factory=list)
    # By the offset of each include: where it ends, and what it brings in.
    included: dict[int, tuple[int, Inclusion]] = field(default_factory=dict)

    def visible_text(self) -> str:
        """The text, with blanks for block comments, directives and skipped regions."""
        text, pieces, done = self.file.text, [], 0
        for start, end in self.hidden:
            pieces += [text[done:start], " " * (end - start)]
            done = end
        return "".join(pieces) + text[done:]


def search_path(include_dirs: Iterable[str | os.PathLike[str]]) -> Resolver:
    """Look in each folder, then beside the including file, then in the working one."""
    folders = [Path(folder) for folder in include_dirs]

    def resolve(spelling: str, including_file: Path) -> Path:
        for folder in (*folders, including_file.parent, Path()):
            if os.path.isfile(folder / spelling):
                return folder / spelling
        raise error(f"could not find include file '{spelling}'")

    return resolve


class Preprocessor:
    """Reads a root file and all that it includes."""

    def __init__(
        self,
        defines: Iterable[str],
        resolver: Resolver,
        known: KnownFiles | None = None,
    ) -> None:
        """Roots that share `known` read each of their common includes once."""
        self._known: KnownFiles = {} if known is None else known
        self.positions = Positions()
        self.files: dict[str, SourceFile] = {}
        self.includes: dict[Include, None] = {}
        self.macros = set(defines)
        self._resolver = resolver
        self._resolved: dict[tuple[str, Path], SourceFile] = {}
        self._open: list[tuple[SourceFile, int]] = []
        self._inclusions = 0
        for name in sorted(self.macros):
            if not _MACRO.fullmatch(name):
                raise error(f"invalid macro name '{name}' given with -D")

    def run(self, path: Path) -> Inclusion:
        try:
            return self._scan(self._read(path, ""), None)
        except Fault as fault:
            raise self.positions.error(fault) from None

    def include(self, spelling: str, includer: SourceFile, where: int) -> Inclusion:
        file = self._find(spelling, includer, where)
        self.includes[Include(includer.path, spelling, file.path)] = None
        # With no new macro, a file that is still open would do the same again.
        state = (file, len(self.macros))
        if state in self._open:
            cycle = [opened for opened, _ in self._open[self._open.index(state) :]]
            names = " -> ".join(member.path.name for member in (*cycle, file))
            hint = Note("guard the files with #ifndef, #define and #endif")
            raise Fault(f"include cycle: {names}", where, [hint])
        if len(self._open) > MAX_INCLUDE_DEPTH:
            raise Fault(f"includes nest more than {MAX_INCLUDE_DEPTH} deep", where)
        self._inclusions += 1
        if self._inclusions > MAX_INCLUSIONS:
            raise Fault(f"more than {MAX_INCLUSIONS:,} includes", where)
        return self._scan(file, where)

    def _find(self, spelling: str, includer: SourceFile, where: int) -> SourceFile:
        key = (spelling, includer.path)
        if key not in self._resolved:
            try:
                self._resolved[key] = self._read(self._resolver(*key), spelling)
            except InputError as problem:
                found = problem.diagnostics[0]
                prefix = f"in '{found.place.file}': " if found.place else ""
                raise Fault(prefix + found.message, where, found.notes) from None
        return self._resolved[key]

    def _read(self, path: Path, spelling: str) -> SourceFile:
        key = path, spelling
        if key not in self._known:
            self._known[key] = os.path.realpath(path), read_source(path, spelling)
        return self.files.setdefault(*self._known[key])

    def _scan(self, file: SourceFile, included_at: int | None) -> Inclusion:
        size = max(len(file.text) + 1, _ROOT_SIZE if included_at is None else 0)
        base = self.positions.add(file, 0, size, included_at)
        inclusion = Inclusion(file, base, included_at)
        self._open.append((file, len(self.macros)))
        _Scanner(self, inclusion).scan()
        self._open.pop()
        return inclusion


@dataclass
class _Condition:
    offset: int
    holds: bool
    in_else: bool = False


class _Scanner:
    def __init__(self, preprocessor: Preprocessor, inclusion: Inclusion) -> None:
        self.preprocessor = preprocessor
        self.inclusion = inclusion
        self.text = inclusion.file.text
        self.conditions: list[_Condition] = []

    def scan(self) -> None:
        text, offset = self.text, 0
        while (offset := _end_of_ordinary_text(text, offset)) < len(text):
            start = offset
            if text[offset] == "i":
                offset = self._include(offset)
                continue
            if text[offset] == "/":
                offset = self._comment_end(offset)
            elif self._starts_line(offset):
                offset = self._skip_while_inactive(self._directive(offset))
            else:
                offset += 1  # A paste.
                continue
            self.inclusion.hidden.append((start, offset))
        if self.conditions:
            raise self._fault(
                "reached the end of the file without a matching #endif",
                self.conditions[-1].offset,
            )

    def _include(self, start: int) -> int:
        offset = _end(_SPACE, self.text, start + len("include"))
        while self.text.startswith("/*", offset):
            self.inclusion.hidden.append((offset, end := self._comment_end(offset)))
            offset = _end(_SPACE, self.text, end)
        name = _FILE_NAME.match(self.text, offset)
        if not name:
            raise self._fault("expected a file name in quotes after 'include'", offset)
        spelling = re.sub(r"\\(.)", r"\1", name[1])
        where = self.inclusion.base + offset
        included = self.preprocessor.include(spelling, self.inclusion.file, where)
        self.inclusion.included[start] = (name.end(), included)
        return name.end()

    def _starts_line(self, offset: int) -> bool:
        """Whether only blanks and block comments stand before it in its line."""
        for start, end in reversed(self.inclusion.hidden):
            if self.text[start] != "/" or self.text[end:offset].strip(" \t"):
                break
            offset = start
        line = self.text.rfind("\n", 0, offset) + 1
        return not self.text[line:offset].strip(" \t")

    def _directive(self, start: int) -> int:
        """Obey the directive; return the end of its line."""
        found = _DIRECTIVE.match(self.text, start)
        assert found
        keyword, offset = found[1], found.end()
        if keyword in ("else", "endif"):
            self._close(keyword, start)
        else:
            offset = _end(_BLANKS, self.text, offset)
            name = _MACRO.match(self.text, offset)
            if not name:
                raise self._fault(f"expected a macro name after #{keyword}", offset)
            offset, macros = name.end(), self.preprocessor.macros
            if keyword != "define":
                holds = (name[0] in macros) == (keyword == "ifdef")
                self.conditions.append(_Condition(start, holds))
            elif self._active():
                macros.add(name[0])
        offset = self._skip_blanks_and_comments(offset)
        end = self.text.find("\n", offset)
        end = len(self.text) if end < 0 else end
        if offset < end and not self.text.startswith("//", offset):
            raise self._fault(f"only comments may follow #{keyword}", offset)
        return end

    def _close(self, keyword: str, offset: int) -> None:
        if not self.conditions:
            raise self._fault(f"#{keyword} without #ifdef or #ifndef", offset)
        condition = self.conditions[-1]
        if keyword == "endif":
            self.conditions.pop()
        elif condition.in_else:
            raise self._fault("a second #else for one condition", offset)
        else:
            condition.holds, condition.in_else = not condition.holds, True

    def _active(self) -> bool:
        return all(condition.holds for condition in self.conditions)

    def _skip_while_inactive(self, offset: int) -> int:
        """Skipped text has no tokens: only the start of each line is looked at."""
        while not self._active():
            line = _line_of_interest(self.text, offset)
            if not line:
                return len(self.text)
            offset = self._skip_blanks_and_comments(line.end())
            found = _DIRECTIVE.match(self.text, offset)
            if found and found[1] != "define":
                offset = self._directive(offset)
        return offset

    def _skip_blanks_and_comments(self, offset: int) -> int:
        offset = _end(_BLANKS, self.text, offset)
        while self.text.startswith("/*", offset):
            offset = _end(_BLANKS, self.text, self._comment_end(offset))
        return offset

    def _comment_end(self, start: int) -> int:
        depth = 0
        for mark in _COMMENT_MARK.finditer(self.text, start):
            depth += 1 if mark[0] == "/*" else -1
            if depth == 0:
                return mark.end()
        raise self._fault("unterminated comment", start)

    def _fault(self, message: str, offset: int) -> Fault:
        return Fault(message, self.inclusion.base + offset)


def _end(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset


# Many roots include the same files.
@functools.lru_cache(maxsize=4096)
def _end_of_ordinary_text(text: str, offset: int) -> int:
    return _end(_ORDINARY, text, offset)


@functools.lru_cache(maxsize=4096)
def _line_of_interest(text: str, offset: int) -> re.Match[str] | None:
    return _SKIPPED_LINE_OF_INTEREST.search(text, offset)
