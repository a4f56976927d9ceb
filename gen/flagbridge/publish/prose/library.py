"""All the prose of a view: where each writeup is shown, and what it mentions."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from flagbridge.chronicle import addresses
from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.directory import Directory
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Prose
from flagbridge.chronicle.record import Article, Chronicle
from flagbridge.names import Ids, fold, listing, wanted_id
from flagbridge.problems import Problem, Span
from flagbridge.publish.figures.history import Identity, identity
from flagbridge.publish.index.address_book import AddressBook
from flagbridge.publish.prose.text import PublishedFile, Text, Typesetter

INTRODUCTION = "content/index.md"


@dataclass
class Writeup:
    """An article, typeset and given its place on the site."""

    article: Article
    title: str
    # The page that shows it.
    address: str
    turn: int | None
    text: Text

    @property
    def picture(self) -> str:
        """The address of its first picture, if it has any."""
        return next((picture.address(picture.sides[0]) for picture in self.text.pictures), "")


class Library:
    def __init__(self, chronicle: Chronicle, root: Path, lines_of: Callable[[str], list[str]]) -> None:
        self.introduction: Writeup | None = None
        self.pages: list[Writeup] = []
        self.writeups: list[Writeup] = []
        self.notes: dict[tuple[int, Prose], Text] = {}
        self.addresses = AddressBook(chronicle)
        self.chronicle = chronicle
        self._about: dict[Identity, list[Writeup]] = {}
        self._backlinks: dict[Identity, dict[str, str]] = {}
        self._directory = Directory(chronicle)
        self._published: dict[str, PublishedFile] = {}
        self._setter = Typesetter(root, self._directory, self._published, lines_of, chronicle.line_breaks)
        self.problems = self._setter.problems
        self._set_articles()
        for turn, prose in self._turn_notes():
            text = self.notes[turn, prose] = self._setter.set(prose, turn, level=3)
            self._link_back(text, addresses.turn_page(turn), f"Turn {turn}")
        self.pictures = [picture for text in self.texts() for picture in text.pictures]
        self.documents = [document for text in self.texts() for document in text.documents]

    def attachments(self) -> list[Path]:
        """The files that its prose shows or links to."""
        sources = [*(each.source for each in self.pictures), *(each.path for each in self.documents)]
        return [source for source in sources if isinstance(source, Path)]

    def about(self, ref: Ref) -> Sequence[Writeup]:
        """The writeups that its page shows."""
        return self._about.get(identity(ref), ())

    def backlinks(self, ref: Ref) -> Mapping[str, str]:
        """The titles of the pages whose prose mentions it, by address."""
        return self._backlinks.get(identity(ref), {})

    def texts(self) -> list[Text]:
        return [*(writeup.text for writeup in self.writeups), *self.notes.values()]

    def _turn_notes(self) -> Iterator[tuple[int, Prose]]:
        for position in self.chronicle.positions:
            notes = [position.notes, position.gm_note]
            notes += [note for event in position.events for note in (event.note, event.gm_note)]
            yield from ((position.turn, note) for note in notes if note)

    def _subjects(self, article: Article, written_up: list[Battle]) -> list[Ref]:
        subjects = [battle.ref for battle in written_up]
        if article.about and not article.subjects:
            self._setter.nothing_named(article.about, article.about_span or Span(article.file))
        for subject in article.subjects[:1]:
            if self.addresses.has_own_page(subject) and subject not in subjects:
                subjects.append(subject)
        return subjects

    def _set_articles(self) -> None:
        chronicle, ids = self.chronicle, Ids()
        battles: dict[str, list[Battle]] = {}
        for battle in chronicle.battles.values():
            for file in (battle.writeup, *battle.reports):
                battles.setdefault(file, []).append(battle)
        placed = []
        files: dict[str, str] = {}
        for article in chronicle.articles:
            subjects = self._subjects(article, battles.get(article.file, []))
            if fold(article.file) == INTRODUCTION:
                address = "index.html"
            elif subjects:
                address = self.addresses.address(subjects[0])
            else:
                address = self._own_address(article, ids, files)
            self._published[fold(article.file)] = PublishedFile(
                address, article.body, titled=not article.title
            )
            placed.append((article, subjects, address))
        for article, subjects, address in placed:
            self._check_reader(article)
            self._check_subject(article)
            self._set_article(article, subjects, address)

    def _own_address(self, article: Article, ids: Ids, files: dict[str, str]) -> str:
        """The address for an article that has a page to itself. `files` has the file of each id so far."""
        path = posixpath.splitext(article.file.removeprefix("content/"))[0]
        page_id = ids.mint("article", *path.replace("-", " ").split("/"))
        files[page_id] = article.file
        wanted = wanted_id(page_id)
        if wanted != page_id:
            address = addresses.page("article", wanted)
            message = f"this file and {files[wanted]} both want the address {address}, and that one has it"
            hint = "rename the newer file, so that links to the older one still find it"
            # Front matter's `---` can take no comment.
            lines, start = self._setter.lines_of(article.file), article.body.span.line
            line = next((n for n, text in enumerate(lines, 1) if n >= start and text.strip()), start)
            self._warn("address-clash", Span(article.file, line), message, hint)
        return addresses.page("article", page_id)

    def _set_article(self, article: Article, subjects: list[Ref], address: str) -> None:
        first, last = self.chronicle.setup.turn, self.chronicle.now.turn
        battle = self.chronicle.battles[subjects[0].id] if subjects and subjects[0].kind == "battle" else None
        cast = {ref.id for side in battle.sides for ref in side.cast} if battle else set()
        turn = battle.turn if battle else article.turn
        own_page = not subjects and address != "index.html"
        text = self._setter.set(
            article.body,
            last if turn is None else max(first, min(turn, last)),
            cast,
            titled=not article.title,
            level=2 if own_page else 3,
        )
        stem = posixpath.splitext(posixpath.basename(article.file))[0].replace("-", " ").replace("_", " ")
        title = article.title or text.heading or (stem[:1].upper() + stem[1:] if own_page else "")
        writeup = Writeup(article, title, address, turn, text)
        self.writeups.append(writeup)
        if own_page:
            self.pages.append(writeup)
        elif address == "index.html":
            self.introduction = writeup
        for subject in subjects:
            self._about.setdefault(identity(subject), []).append(writeup)
        if article.subjects and not subjects:
            text.mentions[article.subjects[0]] = None
        self._link_back(text, address, title or (subjects[0].name if subjects else self.chronicle.title))

    def _check_reader(self, article: Article) -> None:
        factions = self.chronicle.now.players
        if article.faction and article.faction not in {fold(faction.name) for faction in factions}:
            names = listing((faction.name for faction in factions), "or")
            hint = f"choose from {names}; until then only the GM sees it"
            self._setter.broken(
                article.faction_span or Span(article.file), "there is no faction of this name", hint
            )

    def _check_subject(self, article: Article) -> None:
        if len(article.subjects) > 1:
            factions = self.chronicle.now.factions
            names = listing((f"{factions[ref.faction].name}/{ref.name}" for ref in article.subjects), "or")
            message = f"several factions have a {article.subjects[0].kind} named {article.about}"
            hint = f"write {names}; until then only those who know of them all see this file"
            self._warn("ambiguous-name", article.about_span or Span(article.file), message, hint)

    def _warn(self, code: str, span: Span, message: str, hint: str) -> None:
        self.problems.append(Problem(code, span, message, hint, severity="warning"))

    def _link_back(self, text: Text, address: str, title: str) -> None:
        for ref in text.mentions:
            if self.addresses.address(ref) != address:
                self._backlinks.setdefault(identity(ref), {}).setdefault(address, title)
