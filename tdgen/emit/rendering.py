"""Prints descriptions through the files of templates/."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Container, Iterable, Iterator, Sequence

import jinja2

from tdgen.cache import Cache
from tdgen.emit.layout import as_it_is, for_black
from tdgen.hooks import Fragment
from tdgen.ods.names import snake_case
from tdgen.pysource.imports import import_block
from tdgen.pysource.literals import comment_safe, docstring, quote, tuple_of


class Renderer:
    def __init__(self) -> None:
        self._environment = _Environment(
            loader=jinja2.PackageLoader("tdgen.templates", "."),
            bytecode_cache=_CompiledTemplates(),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._environment.filters.update(
            code=self.code,
            docstring=docstring,
            import_block=import_block,
            listed=_listed,
            merged=merged,
            quote=quote,
            tuple=_tuple,
        )
        self._templates: dict[type, jinja2.Template] = {}

    def code(self, description: object) -> str:
        """The description as its template prints it, without a last line break."""
        template = self._template_of(description)
        return _text(template.root_render_func, template, description)

    def header(self, function: object) -> str:
        """The `def` of a function or a constructor, without the body."""
        template = self._template_of(function)
        return _text(template.blocks["header"], template, function)

    def render(self, template: str, **values: object) -> str:
        return self._environment.get_template(template).render(values)

    def load_templates(self) -> Iterator[object]:
        """One at each step. Otherwise each is loaded when it is first used."""
        names = self._environment.list_templates(filter_func=lambda n: ".py.jinja" in n)
        return map(self._environment.get_template, names)

    def _template_of(self, description: object) -> jinja2.Template:
        if (kind := type(description)) not in self._templates:
            name = f"{snake_case(kind.__name__)}.py.jinja"
            self._templates[kind] = self._environment.get_template(name)
        return self._templates[kind]


@functools.cache
def shared_renderer() -> Renderer:
    """Loading the templates takes longer than printing a small dialect."""
    return Renderer()


class _Environment(jinja2.Environment):
    def make_globals(self, d: object) -> dict[str, object]:
        """Each rendering would copy them, and no template uses any."""
        return {}


def _text(
    part: Callable[[jinja2.runtime.Context], Iterator[str]],
    template: jinja2.Template,
    description: object,
) -> str:
    context = template.new_context(vars(description), shared=True)
    return "".join(part(context)).rstrip("\n")


class _CompiledTemplates(jinja2.BytecodeCache):
    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if stored := Cache().get("template", _key(bucket)):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        Cache().put("template", _key(bucket), bucket.bytecode_to_string())


def _key(bucket: jinja2.bccache.Bucket) -> str:
    return f"{jinja2.__version__} {bucket.key}"


def merged(hooks: Sequence[Fragment], origin: str = "") -> str:
    """Hooks that stand together; `origin` is that of the hook above them, if any."""
    runs = []
    for is_unknown, run in itertools.groupby(hooks, lambda h: h.loose_lines is None):
        texts = []
        for hook in run:
            comment = ""
            if hook.origin and hook.origin != origin:
                margin = "    " if hook.text.startswith(" ") else ""
                comment = f"{margin}# From {comment_safe(hook.origin)}\n"
            loose = hook.loose_lines or ()
            text = comment + hook.text
            texts.append(text if is_unknown else _marked(text, loose, bool(comment)))
            origin = hook.origin
        runs += [for_black("\n\n".join(texts))] if is_unknown else texts
    return "\n\n".join(runs)


def _marked(text: str, loose: Container[int], skipped: int) -> str:
    """The loose lines are left to be laid out like printed ones."""
    lines = enumerate(text.split("\n"), -skipped)
    return "\n".join(
        (str if is_loose else as_it_is)("\n".join(line for _, line in run))
        for is_loose, run in itertools.groupby(lines, lambda pair: pair[0] in loose)
    )


def _listed(lines: str) -> str:
    """Arguments that a template writes one to a line; empty lines are left out."""
    return ", ".join(filter(None, map(str.strip, lines.split("\n"))))


def _tuple(items: Iterable[str]) -> str:
    return tuple_of(list(items))
