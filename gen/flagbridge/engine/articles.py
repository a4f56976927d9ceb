"""The campaign's Markdown files, as the chronicle keeps them."""

from dataclasses import replace

from flagbridge.chronicle.events import Prose
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Article
from flagbridge.source.campaign import Campaign


def with_writeups(position: Position, campaign: Campaign) -> Position:
    battles = (
        replace(b, writeup=campaign.writeup_file(b.writeup) or "") if b.writeup else b
        for b in position.battles
    )
    return replace(position, battles=tuple(battles))


def articles_of(campaign: Campaign) -> tuple[Article, ...]:
    of_battles = campaign.named_writeups()
    return tuple(
        Article(
            file=file,
            body=Prose(writeup.body.text, writeup.body.span),
            title=writeup.front.title,
            author=writeup.front.author,
            about=str(writeup.front.about or ""),
            about_span=writeup.front.about.span if writeup.front.about else None,
            turn=writeup.front.turn,
            faction=writeup.front.faction.key if writeup.front.faction else "",
            faction_span=writeup.front.faction.span if writeup.front.faction else None,
            of_battle=file in of_battles,
            held=writeup.held,
        )
        for file, writeup in campaign.writeups.items()
    )
