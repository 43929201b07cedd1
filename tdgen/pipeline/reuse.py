"""The drafts of earlier runs, so that an edit costs only the dialects that it bears on."""

from __future__ import annotations

import marshal
from collections.abc import Iterable

import jinja2

from tdgen.cache.store import PACKAGE, Cache, black_fingerprint, digest
from tdgen.diagnostics import Place
from tdgen.emit.drafts import ModuleDraft
from tdgen.lower.descriptions import Gap
from tdgen.lower.package import Scopes
from tdgen.ods.catalog import Entry, Question
from tdgen.ods.model import Dialect, Interface
from tdgen.ods.storage import dump

_CACHE_KIND = "module"


class EarlierDrafts:
    """A draft holds while its dialect, its hooks and the catalog's answers to it do."""

    def __init__(self, scopes: Scopes, cache: Cache, with_pages: bool) -> None:
        self._scopes, self._cache = scopes, cache
        # A draft has the paths of bundled hooks, and black has laid out its page.
        page = black_fingerprint() if with_pages else "no page"
        self._tools = digest(PACKAGE, jinja2.__version__, page)
        self._digests: dict[int, str] = {}

    def find(self, dialect: Dialect) -> ModuleDraft | None:
        if (data := self._cache.get(_CACHE_KIND, self._key(dialect))) is None:
            return None
        questions, answers, parts = marshal.loads(data)
        if answers != self._answers(questions):
            return None
        gaps = (Gap(**gap | {"place": Place(**gap["place"])}) for gap in parts["gaps"])
        return ModuleDraft(**parts | {"gaps": tuple(gaps)})

    def keep(self, dialect: Dialect, draft: ModuleDraft, asked: list[Question]) -> None:
        gaps = [vars(gap) | {"place": vars(gap.place)} for gap in draft.gaps]
        entry = asked, self._answers(asked), vars(draft) | {"gaps": gaps}
        self._cache.put(_CACHE_KIND, self._key(dialect), marshal.dumps(entry))

    def _key(self, dialect: Dialect) -> str:
        basis = self._scopes.basis(dialect)
        return digest(self._digest(dialect), basis, self._tools)

    def _answers(self, questions: Iterable[Question]) -> str:
        answer = self._scopes.catalog.answer
        return digest(repr([[*map(self._identity, answer(*q))] for q in questions]))

    def _identity(self, found: Entry | Interface) -> object:
        if isinstance(found, Interface):
            return self._digest(found)
        return self._digest(found.dialect), found.item.python_name

    def _digest(self, part: Dialect | Interface) -> str:
        # The model outlives this object, and hashing its parts would be slow.
        if id(part) not in self._digests:
            self._digests[id(part)] = digest(dump(part))
        return self._digests[id(part)]
