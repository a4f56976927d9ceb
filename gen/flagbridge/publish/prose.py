"""One piece of Markdown, with its links and pictures resolved."""

import hashlib
import posixpath
import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from flagbridge.chronicle.directory import Directory
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Prose
from flagbridge.names import fold, nearest, slug
from flagbridge.problems import Problem, ProblemError, Span
from flagbridge.publish.links import Links
from flagbridge.publish.markdown import dialect, plain_text
from flagbridge.publish.pictures import Picture, open_picture

_ELSEWHERE = re.compile(r"(https?:|mailto:|//)", re.IGNORECASE)
# Suggestions cost a search of every name, so a file full of faults gets only so many.
_MOST_SUGGESTIONS = 50


@dataclass
class Text:
    # Several texts share a page, so the ids of footnotes and headings need a prefix.
    prefix: str
    tokens: list[Token] = field(default_factory=list)
    plain: str = ""
    # A first-level heading that opened it, and was taken out to serve as its title.
    heading: str = ""
    mentions: dict[Ref, None] = field(default_factory=dict)
    pictures: list[Picture] = field(default_factory=list)

    def html(self, links: Links) -> Markup:
        markdown, env = dialect(), {"docId": self.prefix, "links": links}
        return Markup(markdown.renderer.render(self.tokens, markdown.options, env))


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def _deferred(html: Callable[[Links], str]) -> Token:
    """HTML that cannot be written until the depth of its page is known."""
    return Token("deferred", "", 0, meta={"html": html})


def _link_in_site(opening: Token, address: str, links: Links) -> str:
    aimed = opening.copy(attrs={**opening.attrs, "href": links.root + address})
    return f"<a{RendererHTML.renderAttrs(aimed)}>"


def _photograph(picture: Picture, words: str, links: Links, *, caption: str | None, linked: bool) -> str:
    """With a caption, even an empty one, it is a figure."""
    small, large = picture.sides
    width, height = picture.fitted(small)
    html = (
        f'<img src="{links.root}{picture.address(small)}" width="{width}" height="{height}" '
        f'alt="{words or "Picture"}" loading="lazy">'
    )
    if linked:
        html = f'<a class="photo" href="{links.root}{picture.address(large)}">{html}</a>'
    if caption is None:
        return html
    return f"<figure>{html}{caption and f'<figcaption>{caption}</figcaption>'}</figure>"


@dataclass
class Typesetter:
    root: Path
    directory: Directory
    # Where each published Markdown file is shown, by folded path.
    articles: Mapping[str, str]
    lines_of: Callable[[str], list[str]]
    problems: list[Problem] = field(default_factory=list)

    def set(
        self, prose: Prose, turn: int, cast: Container[str] = (), *, titled: bool = False, level: int = 2
    ) -> Text:
        """`level` is the highest heading allowed. With `titled`, an opening `#` heading is taken out."""
        return _Job(self, prose, turn, cast).run(titled, level)

    def broken(self, span: Span, message: str, hint: str) -> None:
        self.problems.append(Problem("broken-link", span, message, hint, severity="warning"))

    def nothing_named(self, name: str, span: Span) -> None:
        close = nearest(name, self.directory.names()) if len(self.problems) < _MOST_SUGGESTIONS else None
        hint = (
            f"did you mean {close}?"
            if close
            else "use the name of a ship, fleet, officer, system, faction or battle"
        )
        self.broken(span, f"nothing in the campaign is named {name}", hint)


class _Job:
    def __init__(self, typesetter: Typesetter, prose: Prose, turn: int, cast: Container[str]) -> None:
        self.setter, self.prose, self.turn, self.cast = typesetter, prose, turn, cast
        self.text = Text(hashlib.sha256(prose.text.encode()).hexdigest()[:6])
        self.line = 0
        self.reported: set[Span] = set()
        self.folder = (
            posixpath.dirname(prose.span.file) if prose.span.file.startswith("content/") else "content"
        )
        self.anchors: set[str] = set()

    def run(self, titled: bool, level: int) -> Text:
        tokens = dialect().parse(self.prose.text, {"docId": self.text.prefix})
        if titled and tokens and tokens[0].tag == "h1":
            self.text.heading, tokens = plain_text(tokens[1:2]), tokens[3:]
        self.text.plain = plain_text(tokens)
        self._headings(tokens, level)
        for index, token in enumerate(tokens):
            self.line = token.map[0] if token.map else self.line
            if token.children:
                parts = [
                    child for child in token.children if child.type != "softbreak" and child.content != " "
                ]
                gallery = tokens[index - 1].type == "paragraph_open" and all(
                    part.type == "image" for part in parts
                )
                token.children = self._inline(token.children, gallery)
                if gallery:
                    tokens[index - 1].attrSet("class", "gallery")
                    tokens[index - 1].tag = tokens[index + 1].tag = "div"
        self.text.tokens = tokens
        return self.text

    def _headings(self, tokens: list[Token], level: int) -> None:
        headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
        shift = level - min((int(token.tag[1]) for token in headings), default=level)
        for token in headings:
            token.tag = f"h{min(6, int(token.tag[1]) + shift)}"
        for index, token in enumerate(tokens):
            if (
                token.type == "heading_open"
                and (anchor := self._anchor(plain_text(tokens[index + 1 : index + 2]))) not in self.anchors
            ):
                self.anchors.add(anchor)
                token.attrSet("id", anchor)

    def _anchor(self, words: str) -> str:
        letters = re.sub(r"[^-\w ]", "", words)
        return f"h{self.text.prefix}-{slug(letters.replace('-', ' '))}"

    def _place(self, written: str) -> Span:
        """Markdown knows only its block's line, and YAML may have folded that, so the file is searched."""
        file, start = self.prose.span.file, self.prose.span.line + self.line
        lines = self.setter.lines_of(file)
        for number in (
            *range(start, min(len(lines), start + 200) + 1),
            *range(self.prose.span.line, min(start, len(lines) + 1)),
        ):
            column = lines[number - 1].find(written)
            while column >= 0 and Span(file, number, column + 1, len(written)) in self.reported:
                column = lines[number - 1].find(written, column + 1)
            if column >= 0:
                self.reported.add(span := Span(file, number, column + 1, len(written)))
                return span
        return Span(file, max(1, min(start, len(lines))))

    def _inline(self, tokens: list[Token], gallery: bool) -> list[Token]:
        done: list[Token] = []
        within = ""
        for token in tokens:
            if token.type == "wikilink":
                token = self._wikilink(token, linked=not within)
            elif token.type == "image":
                token = self._image(token, figure=gallery, linked=not within)
            elif token.type == "link_open":
                opening = self._link(token)
                token, within = (opening, "a") if opening else (_raw("<span>"), "span")
            elif token.type == "link_close":
                token.tag, within = within, ""
            done.append(token)
        return done

    def _wikilink(self, token: Token, linked: bool) -> Token:
        name = token.meta["target"]
        ref = self.setter.directory.find(name, self.turn, self.cast)
        if ref is None:
            self.setter.nothing_named(name, self._place(f"[[{name}"))
            return _raw(escape(token.content or name))
        self.text.mentions[ref] = None
        words = token.content or (name if fold(name) == fold(ref.name) else ref.name)
        named, turn = ref._replace(name=words), self.turn
        return _deferred(lambda links: links.anchor(named, turn)) if linked else _raw(escape(words))

    def _file(self, written: str) -> Path | None:
        """A file of the campaign, named from this text's folder, from content/ or from the root."""
        root = self.setter.root
        for folder in (self.folder, "content", ""):
            try:
                path = (root / folder / written.replace("\\", "/").lstrip("/")).resolve()
                if path.is_relative_to(root.resolve()) and path.is_file():
                    return path
            except (OSError, ValueError, RuntimeError):
                continue
        return None

    def _link(self, opening: Token) -> Token | None:
        """None if it leads nowhere."""
        href = str(opening.attrs["href"])
        if _ELSEWHERE.match(href):
            return opening
        written = unquote(href)
        if written.startswith("#") and self._anchor(written[1:]) in self.anchors:
            opening.attrSet("href", f"#{self._anchor(written[1:])}")
            return opening
        address = self._address(written)
        return _deferred(partial(_link_in_site, opening, address)) if address else None

    def _address(self, written: str) -> str:
        path = written.partition("#")[0]
        for folder in (self.folder, "content", ""):
            if address := self.setter.articles.get(fold(posixpath.normpath(posixpath.join(folder, path)))):
                return address
        if not path.lower().endswith(".md") and self._file(path):
            picture = self._picture(path)
            return picture.address(picture.sides[1]) if picture else ""
        hint = "link to another Markdown file, a picture or a full web address, or write [[Name]]"
        self.setter.broken(self._place(written), f"this link to {written} finds nothing", hint)
        return ""

    def _picture(self, written: str) -> Picture | None:
        span, path = self._place(written), self._file(written)
        if path is None:
            hint = "put it beside this file, and match the letter case of its name"
            self.setter.broken(span, f"there is no picture {written[:100]} in the campaign's folder", hint)
            return None
        try:
            picture = open_picture(self.setter.root, path, span)
        except ProblemError as error:
            severity = "warning" if error.problem.code == "broken-link" else "error"
            self.setter.problems.append(replace(error.problem, severity=severity))  # type: ignore[arg-type]
            return None
        self.text.pictures.append(picture)
        return picture

    def _image(self, token: Token, figure: bool, linked: bool) -> Token:
        source, words = str(token.attrs["src"]), escape(plain_text(token.children or []))
        if _ELSEWHERE.match(source):
            # The site works offline, and tells no other server who is reading it.
            return _raw(f'<a href="{escape(source)}">{words or "Picture"}</a>' if linked else words)
        picture = self._picture(unquote(source))
        if picture is None:
            return _raw(words)
        caption = escape(str(token.attrs.get("title", ""))) or words
        return _deferred(
            partial(_photograph, picture, words, caption=caption if figure else None, linked=linked)
        )
