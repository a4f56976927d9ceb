"""The campaign's Markdown files and its players' reports, as the chronicle keeps them."""

from collections.abc import Iterable, Iterator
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


def reports_of(campaign: Campaign, positions: Iterable[Position]) -> Iterator[Article]:
    """The reports in the result files from which these positions' battles were recorded."""
    turns = filter(None, [*campaign.turns, campaign.next_turn])
    results = {result.at().file: result for turn in turns for result in turn.results}
    for file in (file for position in positions for battle in position.battles for file in battle.reports):
        if report := results[file].report:
            title = f"{results[file].faction}’s report"
            yield Article(file=file, body=Prose(report.text, report.span), title=title, of_battle=True)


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
