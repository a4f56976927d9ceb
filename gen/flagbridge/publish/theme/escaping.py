"""Values as HTML."""

from functools import lru_cache

from markupsafe import Markup, escape


@lru_cache(maxsize=8192)
def _escaped_text(text: str) -> str:
    return str(escape(text))


def as_html(value: object) -> str:
    """The same text as `escape` gives, without a new `Markup` for every value that a page shows."""
    if type(value) is Markup:
        return value
    if type(value) is str:
        return _escaped_text(value)
    return str(value) if type(value) is int else escape(value)
