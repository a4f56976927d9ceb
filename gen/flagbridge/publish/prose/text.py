"""One piece of Markdown, with its links and pictures resolved."""

import hashlib
import posixpath
import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from flagbridge.chronicle.directory import Directory
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Prose
from flagbridge.names import fold, listing, nearest
from flagbridge.problems import Problem, ProblemError, Span
from flagbridge.publish.media.attachments import (
    PDF,
    RECORDING_ENDINGS,
    Document,
    Finder,
    ends_in,
    open_document,
    tidied,
)
from flagbridge.publish.media.pictures import Picture, open_picture, pasted_bytes
from flagbridge.publish.prose import headings
from flagbridge.publish.prose.editor_syntax import is_pasted, without_size
from flagbridge.publish.prose.markdown import dialect, plain_text
from flagbridge.publish.prose.places import Places
from flagbridge.publish.theme.links import Links

_ELSEWHERE = re.compile(r"(https?:|mailto:|//)", re.IGNORECASE)
_RECORDING = re.compile(rf".*({'|'.join(map(re.escape, RECORDING_ENDINGS))})(#.*)?", re.IGNORECASE)
_NOT_A_PICTURE = re.compile(rf".*\.(pdf|md)(#.*)?|{_RECORDING.pattern}", re.IGNORECASE)
_PDF_PAGE = re.compile(r"page=\d+")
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
    # The words of its other headings, by id.
    anchors: dict[str, str] = field(default_factory=dict)
    mentions: dict[Ref, None] = field(default_factory=dict)
    pictures: list[Picture] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)

    def html(self, links: Links) -> Markup:
        markdown, env = dialect(), {"docId": self.prefix, "links": links}
        return Markup(markdown.renderer.render(self.tokens, markdown.options, env))


def _parsed(prose: Prose, titled: bool) -> Text:
    """Parses the prose, leaving its links and pictures to be resolved."""
    text = Text(hashlib.sha256(prose.text.encode()).hexdigest()[:6])
    tokens = dialect().parse(prose.text, {"docId": text.prefix})
    if titled:
        text.heading, tokens = headings.without_title(tokens)
    text.tokens, text.plain, text.anchors = tokens, plain_text(tokens), headings.give_ids(tokens, text.prefix)
    return text


@dataclass
class PublishedFile:
    """A published Markdown file, for links to it."""

    address: str
    body: Prose
    titled: bool

    @cached_property
    def outline(self) -> Text:
        return _parsed(self.body, self.titled)


class _Target(NamedTuple):
    """A file as a link or a picture names it."""

    written: str
    # Whether it may be in any folder, as in `[[file.pdf]]`.
    by_name: bool = False


def _is_picture(token: Token) -> bool:
    return token.type == "image" and not _NOT_A_PICTURE.fullmatch(str(token.attrs["src"]))


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def _deferred(html: Callable[[Links], str]) -> Token:
    """HTML that cannot be written until the depth of its page is known."""
    return Token("deferred", "", 0, meta={"html": html})


def _link_in_site(opening: Token, address: str, links: Links) -> str:
    href = address if address.startswith("#") else links.file(address)
    aimed = opening.copy(attrs={**opening.attrs, "href": href})
    return f"<a{RendererHTML.renderAttrs(aimed)}>"


def _photograph(picture: Picture, words: str, links: Links, *, caption: str | None, linked: bool) -> str:
    """A picture as HTML. With a caption, even an empty one, it is a figure."""
    small, large = picture.sides
    width, height = picture.fitted(small)
    html = (
        f'<img src="{links.file(picture.address(small))}" width="{width}" height="{height}" '
        f'alt="{words or "Picture"}" loading="lazy">'
    )
    if linked:
        href, pixels = links.file(picture.address(large)), picture.fitted(large)[0]
        html = f'<a class="photo" href="{href}" data-width="{pixels}">{html}</a>'
    if caption is None:
        return html
    return f"<figure>{html}{caption and f'<figcaption>{caption}</figcaption>'}</figure>"


@dataclass
class Typesetter:
    root: Path
    directory: Directory
    # By folded path.
    articles: Mapping[str, PublishedFile]
    lines_of: Callable[[str], list[str]]
    line_breaks: bool
    problems: list[Problem] = field(default_factory=list)

    @cached_property
    def finder(self) -> Finder:
        return Finder(self.root)

    def set(
        self, prose: Prose, turn: int, cast: Container[str] = (), *, titled: bool = False, level: int = 2
    ) -> Text:
        """Typesets prose with no heading higher than `level`. With `titled`, an opening `#` is taken out."""
        return _Resolver(self, prose, _parsed(prose, titled), turn, cast).run(level)

    def broken(self, span: Span, message: str, hint: str) -> None:
        self.problems.append(Problem("broken-link", span, message, hint, severity="warning"))

    def suggestion(self, written: str, known: Callable[[], Iterable[str]]) -> str | None:
        return nearest(written, known()) if len(self.problems) < _MOST_SUGGESTIONS else None

    def nothing_named(self, name: str, span: Span) -> None:
        close = self.suggestion(name, self.directory.names)
        hint = (
            f"did you mean {close}?"
            if close
            else "use the name of a ship, fleet, officer, system, faction or battle"
        )
        self.broken(span, f"nothing in the campaign is named {name}", hint)


class _Resolver:
    """Finds what each link and picture of one text leads to, and reports those that lead nowhere."""

    def __init__(
        self, typesetter: Typesetter, prose: Prose, text: Text, turn: int, cast: Container[str]
    ) -> None:
        self.setter, self.prose, self.text, self.turn, self.cast = typesetter, prose, text, turn, cast
        self.line = 0
        own = posixpath.dirname(prose.span.file) if prose.span.file.startswith("content/") else "content"
        # Where a path may start.
        self.folders = (own, "content", "")

    @cached_property
    def places(self) -> Places:
        return Places(self.prose.span, self.setter.lines_of(self.prose.span.file))

    def run(self, level: int) -> Text:
        tokens = self.text.tokens
        headings.shift(tokens, level)
        for index, token in enumerate(tokens):
            self.line = token.map[0] if token.map else self.line
            if token.children:
                parts = [
                    child
                    for child in token.children
                    if not (child.type in ("text", "softbreak", "hardbreak") and not child.content.strip())
                ]
                gallery = tokens[index - 1].type == "paragraph_open" and all(map(_is_picture, parts))
                token.children = self._inline(parts if gallery else token.children, gallery)
                if gallery:
                    tokens[index - 1].attrSet("class", "gallery")
                    tokens[index - 1].tag = tokens[index + 1].tag = "div"
        return self.text

    def _place(self, written: str) -> Span:
        return self.places.of(written, self.line)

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
            elif token.type == "softbreak" and self.setter.line_breaks:
                token = Token("hardbreak", "br", 0)
            elif token.type == "link_close":
                token.tag, within = within, ""
            done.append(token)
        return done

    def _wikilink(self, token: Token, linked: bool) -> Token:
        name = token.meta["target"]
        ref = self.setter.directory.find(name, self.turn, self.cast)
        if ref is None and (file := name if token.meta["is_file"] else self._note_named(name)):
            words = escape(token.content or name.removeprefix("#").replace("#", " › "))
            return self._whole_link(_Target(file, by_name=True), words, linked)
        if ref is None:
            self.setter.nothing_named(name, self._place(f"[[{name}"))
            return _raw(escape(token.content or name))
        self.text.mentions[ref] = None
        words = token.content or (name if fold(name) == fold(ref.name) else ref.name)
        named = ref._replace(name=words)
        return _deferred(lambda links: str(links.link(named))) if linked else _raw(escape(words))

    def _note_named(self, name: str) -> str:
        """The Markdown file that Obsidian means by `[[club rules#Late orders]]`, with no ending, if any."""
        if not self.prose.span.file.lower().endswith(".md"):
            return ""
        stem, mark, heading = name.partition("#")
        if not stem:
            return name
        return f"{stem}.md{mark}{heading}" if self._articles(_Target(f"{stem}.md", by_name=True)) else ""

    def _whole_link(self, target: _Target, words: str, linked: bool) -> Token:
        address = self._address(target) if linked else ""
        if not address:
            return _raw(words)
        opening = Token("link_open", "a", 1)
        return _deferred(lambda links: f"{_link_in_site(opening, address, links)}{words}</a>")

    def _link(self, opening: Token) -> Token | None:
        """The opening of a link, aimed at its place on the site, or None if it leads nowhere."""
        href = str(opening.attrs["href"])
        if _ELSEWHERE.match(href):
            return opening
        address = self._address(_Target(unquote(href)))
        return _deferred(partial(_link_in_site, opening, address)) if address else None

    def _address(self, target: _Target) -> str:
        """Where a link leads: from the root, or only `#` and an id on the same page. Empty if nowhere."""
        path, _, fragment = target.written.partition("#")
        if fragment and not path:
            return self._heading(self.text, fragment)
        if _RECORDING.fullmatch(path):
            hint = "put it on a video site or a shared drive, and link to it: [words](https://...)"
            self.setter.broken(
                self._place(path), f"video and sound are not published, so {path[:100]} is left out", hint
            )
            return ""
        if not path.lower().endswith(".md"):
            return self._attachment(target)
        file = self._only(self._articles(target._replace(written=path)), target, self._finds_nothing)
        if not file:
            return ""
        shown = self.setter.articles[file]
        return shown.address + (self._heading(shown.outline, fragment) if fragment else "")

    def _articles(self, target: _Target) -> list[str]:
        articles = self.setter.articles
        for folder in self.folders:
            if (file := fold(posixpath.normpath(posixpath.join(folder, tidied(target.written))))) in articles:
                return [file]
        return [file for file in articles if ends_in(file, target.written)] if target.by_name else []

    def _heading(self, text: Text, fragment: str) -> str:
        # Obsidian may name the headings above it too.
        for words in (fragment, fragment.rpartition("#")[2]):
            if (anchor := headings.anchor(text.prefix, words)) in text.anchors:
                return f"#{anchor}"
        if not text.heading or headings.anchor("", fragment) != headings.anchor("", text.heading):
            close = self.setter.suggestion(fragment.replace("-", " "), text.anchors.values)
            hint = f"did you mean {close}?" if close else "after the `#`, write the words of a heading"
            self.setter.broken(self._place(f"#{fragment}"), f"there is no heading {fragment[:100]}", hint)
        return ""

    def _only(self, files: list[str], target: _Target, if_none: Callable[[str], None]) -> str:
        """The only file that matches. One of several is never guessed at, since another may be a secret."""
        if len(files) > 1:
            hint = f"write {listing((file.removeprefix('content/') for file in files), 'or')}"
            self.setter.broken(self._place(target.written), f"several files are named {target.written}", hint)
        elif not files:
            if_none(target.written)
        return files[0] if len(files) == 1 else ""

    def _finds_nothing(self, written: str) -> None:
        hint = "link to another Markdown file, a picture, a PDF or a full web address, or write [[Name]]"
        self.setter.broken(self._place(written), f"this link to {written[:100]} finds nothing", hint)

    def _no_picture(self, written: str) -> None:
        message = f"there is no picture {written[:100]} in the campaign's folder"
        hint = "put it beside this file, and check its name"
        self.setter.broken(self._place(written), message, hint)

    def _source(self, target: _Target, if_none: Callable[[str], None]) -> Path | bytes | None:
        if is_pasted(target.written):
            return pasted_bytes(target.written)
        finder, namesakes = self.setter.finder, list[str]()
        # A `#` may be part of a file's name.
        for written in dict.fromkeys((target.written, target.written.rsplit("#", 1)[0])):
            if path := finder.at(written, self.folders):
                return path
            namesakes += finder.named(written) if target.by_name else []
        file = self._only(namesakes, target, if_none)
        return finder.at(file, ("",)) if file else None

    def _attachment(self, target: _Target) -> str:
        source = self._source(target, self._finds_nothing)
        if not (isinstance(source, Path) and source.suffix.lower() == PDF):
            picture = self._picture(source, target)
            return picture.address(picture.sides[1]) if picture else ""
        try:
            document = open_document(source, self._place(target.written))
        except ProblemError as error:
            self._report(error.problem)
            return ""
        self.text.documents.append(document)
        fragment = target.written.rpartition("#")[2]
        return document.address + (f"#{fragment}" if _PDF_PAGE.fullmatch(fragment) else "")

    def _picture(self, source: Path | bytes | None, target: _Target) -> Picture | None:
        if source is None:
            return None
        try:
            picture = open_picture(self.setter.root, source, self._place(target.written[:200]))
        except ProblemError as error:
            self._report(error.problem)
            return None
        self.text.pictures.append(picture)
        return picture

    def _report(self, problem: Problem) -> None:
        is_warning = problem.code == "broken-link"
        self.setter.problems.append(replace(problem, severity="warning") if is_warning else problem)

    def _image(self, token: Token, figure: bool, linked: bool) -> Token:
        source, words = str(token.attrs["src"]), escape(without_size(plain_text(token.children or [])))
        if _ELSEWHERE.match(source):
            # The site works offline, and tells no other server who is reading it.
            return _raw(f'<a href="{escape(source)}">{words or "Picture"}</a>' if linked else words)
        target = _Target(unquote(source), "by_name" in token.meta)
        if not _is_picture(token):
            return self._whole_link(target, words or escape(target.written), linked)
        picture = self._picture(self._source(target, self._no_picture), target)
        if picture is None:
            return _raw(words)
        caption = escape(str(token.attrs.get("title", ""))) or words
        return _deferred(
            partial(_photograph, picture, words, caption=caption if figure else None, linked=linked)
        )
