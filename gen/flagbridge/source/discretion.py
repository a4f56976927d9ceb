"""Problems as a GM who plays may read them: with nothing that their own faction does not know."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from flagbridge.codes import Code
from flagbridge.names import fold
from flagbridge.problems import Problem, Span
from flagbridge.source import replies
from flagbridge.source.campaign import Campaign

_THE_REST = "`flagbridge check --gm` shows the rest, and so may tell you a secret"


def others_files(campaign: Campaign) -> set[str]:
    own = fold(campaign.gm_plays)
    labelled = {each.file for each in campaign.labels if fold(each.side or each.faction) != own}
    pages = ((file, each.front.faction) for file, each in campaign.writeups.items())
    return {*labelled, *(file for file, faction in pages if faction and faction.key != own), replies.FILE}


def discreet(
    campaign: Campaign, problems: Iterable[Problem], known: Iterable[Problem], codes: Mapping[str, Code]
) -> list[Problem]:
    """`known` are the problems that can be found with no more than the GM's faction knows."""
    return list(dict.fromkeys(_each(campaign, problems, {(p.code, p.span): p for p in known}, codes)))


def _each(
    campaign: Campaign,
    problems: Iterable[Problem],
    known: Mapping[tuple[str, Span], Problem],
    codes: Mapping[str, Code],
) -> Iterator[Problem]:
    closed = others_files(campaign)
    headings = {turn.at("turn") for turn in filter(None, [*campaign.turns, campaign.next_turn])}
    for problem in problems:
        masked = replace(problem, hint=_THE_REST, notes=(), players_hint="")
        if problem.span.file in closed:
            yield replace(
                masked, span=Span(problem.span.file, 0, 0), message="this file is not yours to read"
            )
        elif own := known.get((problem.code, problem.span)):
            yield replace(problem, message=own.message, hint=own.hint, notes=own.notes)
        # A warning at a turn's heading is about no entry of the GM's, and may be about anybody.
        elif problem.severity == "error" or problem.span not in headings:
            rule = (codes[problem.code].rule,) if problem.code in codes else ()
            yield replace(masked, message="the details may be another faction's secret", notes=rule)
