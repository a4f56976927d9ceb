"""Which of the GM's Markdown files a view may show."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from flagbridge.chronicle.directory import Directory
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.record import Article, Chronicle
from flagbridge.names import fold


def published(
    whole: Chronicle, seen: Chronicle, id_in_view: Callable[[Ref], str], last: int, *, everything: bool
) -> Iterator[Article]:
    """Up to turn `last`.

    A subject is settled against the whole campaign, since a namesake in the view must not pass for it.
    """
    reader = fold(seen.now.factions[seen.viewer].name) if seen.viewer else ""
    writeups = {file for battle in seen.battles.values() for file in (battle.writeup, *battle.reports)}
    if whole.call and whole.call.so_far:
        whole = replace(whole, positions=(*whole.positions, whole.call.so_far))
    directories = (Directory(whole), Directory(seen)) if any(each.about for each in whole.articles) else None
    for article in whole.articles:
        if directories and article.about:
            campaign, view = directories
            known = {(ref.kind, ref.id): ref for ref in view.bearers(article.about)}
            found = [known.get((ref.kind, id_in_view(ref))) for ref in campaign.subjects_of(article)]
            if all(found):
                article = replace(article, subjects=tuple(filter(None, found)))
        for_reader = seen.gm or article.faction in ("", reader)
        held = article.held and not seen.gm
        if everything:
            yield article
        elif not for_reader or (article.turn is not None and article.turn > last):
            continue
        elif article.of_battle:
            if article.file in writeups and not held:
                yield article
        elif not held and (article.subjects or not article.about):
            yield article
