"""Jinja, set up for fragments that are sent many times a second."""

import re
from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from typing import Any

from flask import Flask
from jinja2 import Environment, StrictUndefined, Template
from jinja2.ext import Extension
from markupsafe import Markup

_CACHED_PIECES = 20_000


class _Unindent(Extension):
    """Indentation is for the reader, and would be a third of every message."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n\s+", "\n", source)


def set_up_templates(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "undefined": StrictUndefined, "extensions": [_Unindent]}

    @app.template_filter()
    @lru_cache(_CACHED_PIECES)
    def piece(item: Hashable, name: str) -> Markup:
        """`row|piece("rank")` draws a row with pieces/rank.html. Most rows and cards were drawn a move ago."""
        return Markup(rendered(app.jinja_env, f"pieces/{name}.html", {"item": item}))

    @app.template_filter()
    def pieces(items: Iterable[Hashable], name: str) -> Markup:
        return Markup("".join([piece(item, name) for item in items]))


def rendered(jinja: Environment, name: str, context: dict[str, Any]) -> str:
    # What `Template.render` does, less its walk through a chain of globals, which takes as long as a small template.
    template = _template(jinja, name)
    return "".join(template.root_render_func(template.new_context(jinja.globals | context, shared=True))).strip()


@cache
def _template(jinja: Environment, name: str) -> Template:
    """Jinja's own cache takes a lock, and reorders itself at every use."""
    return jinja.get_template(name)
