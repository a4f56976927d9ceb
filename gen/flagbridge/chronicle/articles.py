"""Which of the GM's Markdown files a view may show."""

from flagbridge.chronicle.directory import Directory
from flagbridge.chronicle.record import Article, Chronicle
from flagbridge.names import fold


def published(whole: Chronicle, seen: Chronicle) -> tuple[Article, ...]:
    reader = fold(seen.now.factions[seen.viewer].name) if seen.viewer else ""
    writeups = {battle.writeup for battle in seen.battles.values()}
    directory = Directory(seen) if any(article.about for article in whole.articles) else None

    def shows(article: Article) -> bool:
        if (article.faction not in ("", reader) and not seen.gm) or (article.turn or 0) > seen.now.turn:
            return False
        if article.of_battle:
            return article.file in writeups
        return not (directory and article.about) or directory.subject_of(article) is not None

    return tuple(filter(shows, whole.articles))
