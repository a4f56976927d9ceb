"""What a page behind a private link tells search engines, chat programs and the sites that it links to.

It is put on the finished page, since a theme may replace any block, or all of `base.html`. Patterns find
the tags, since `html.parser` takes three times as long, and every page of every view needs it.
"""

import re
from collections.abc import Mapping
from html import escape

_OURS = """
<meta charset="utf-8">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex, nofollow">
<title>{title}</title>
<meta name="description" content="{title}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{title}">"""
_OPENING = re.compile(rb"\s*(<!doctype[^>]*>\s*)?(<html\b[^>]*>\s*)?(<head\b[^>]*>)?", re.IGNORECASE)
# A drawing has titles of its own.
_END = re.compile(rb"</head>|<body\b|<svg\b|\Z", re.IGNORECASE)
_TAG = re.compile(
    rb"""\s*(<title\b.*?</title>|<meta\b("[^"]*"|'[^']*'|[^>"'])*>)""", re.IGNORECASE | re.DOTALL
)
_HARMLESS = re.compile(rb"""\s(name=["']?(viewport|theme-color|color-scheme)\b|http-equiv=)""", re.IGNORECASE)


def with_private_heads(files: Mapping[str, bytes], title: str) -> dict[str, bytes]:
    ours = _OURS.format(title=escape(title)).encode()
    return {path: _page(data, ours) if path.endswith(".html") else data for path, data in files.items()}


def _page(html: bytes, ours: bytes) -> bytes:
    opening = _OPENING.match(html)
    ending = _END.search(html, opening.end()) if opening else None
    assert opening and ending, "both patterns can match nothing"
    head = html[opening.end() : ending.start()]
    kept = _TAG.sub(lambda tag: tag[0] if _HARMLESS.search(tag[0]) else b"", head)
    return opening[0] + ours + kept + html[ending.start() :]
