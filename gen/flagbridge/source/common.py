"""The entries that every game shares."""

import operator
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache, reduce
from typing import Annotated, Any, ClassVar, Self, get_args

from pydantic import Field, PlainValidator, PrivateAttr, ValidationInfo

from flagbridge.names import fold, keyword, listing, nearest
from flagbridge.problems import ProblemError
from flagbridge.source import hints
from flagbridge.source.entry import Entry
from flagbridge.source.fields import (
    Address,
    ByName,
    Colour,
    Date,
    Delay,
    Entries,
    Markdown,
    Name,
    Positive,
    Signed,
    Some,
    Text,
    Truth,
    Whole,
    Word,
    mismatch,
    read_choice,
    read_with_vocabulary,
    shown,
)
from flagbridge.source.findings import Vocabulary, findings_of
from flagbridge.source.ship_entries import Damage, Design, NewFitting
from flagbridge.source.tree import Node, Pairs, Scalar, is_empty

FORMAT = 1


def _game(node: Node, vocabulary: Vocabulary) -> str:
    return read_choice(node, vocabulary.games)


def _waivable(node: Node, vocabulary: Vocabulary) -> str:
    code = keyword(node.text.strip("[] ")).replace("_", "-") if isinstance(node, Scalar) else ""
    if code in vocabulary.codes() and code not in vocabulary.waivable:
        hint = "mend the entry instead; `adjust` and `reinforce` can make other corrections"
        raise ProblemError("bad-value", node.span, f"`{code}` cannot be waived", hint)
    return code if code in vocabulary.codes() else read_choice(node, vocabulary.waivable)


class Faction(Entry):
    """A player's side."""

    noun = "a faction"
    name: Name = Field(description="The short name that orders use")
    title: Text = Field("", description="Its full name")
    player: Text = Field("", description="Who plays it")
    colour: Colour = Field("", description="On maps and charts. With none, one is chosen")
    treasury: Signed = Field(0, description="Points in hand")

    def creates(self) -> Sequence[str]:
        return (self.name,)


class StartingFaction(Faction):
    """A player's side, as the set-up finds it."""

    eliminated: Truth = Field(False, description="With `first_turn`: it is out of the game")
    numbered: ByName[Positive] = Field(
        {}, description="With `first_turn`: after `{Picket: 7}`, `count` makes Picket 8"
    )


class Act(Entry):
    """An order or an outcome. A kind's docstring and fields make its schema and its row in the manual."""

    verb: ClassVar[str] = ""
    # Lower numbers come first: on the order form, in the messages that it writes, and in lists.
    sequence: ClassVar[int] = 200
    # How it is written, as a reminder in the file that `next` writes. With none, it is left out there.
    shape: ClassVar[str] = ""
    # False if it also has a meaning where ships are only counters.
    tabletop_only: ClassVar[bool] = True
    note: Markdown | None = Field(None, description="Markdown, shown with it")
    gm_note: Markdown | None = Field(None, description="Shown only in the GM's own view")
    waive: Some[Annotated[str, read_with_vocabulary(_waivable, "waivable")]] = Field(
        default_factory=list, description="The problem codes to overrule"
    )
    reason: Text = Field("", description="Needed with `waive`, `spend` and `postpone`")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.noun = f"`{cls.verb}`"

    @classmethod
    def gms_keys(cls) -> tuple[str, ...]:
        """The keys that no player may write. A `reason` is for a ruling, unless the order needs one."""
        return ("gm_note", "waive") + (() if cls.model_fields["reason"].is_required() else ("reason",))

    def check(self) -> None:
        if self.waive and not self.reason:
            hint = "add `reason:`, which the site shows as the GM's ruling"
            raise ProblemError("missing-key", self.at("waive"), "a waiver needs a `reason`", hint)


def by_verb(noun: str, *acts: type[Act]) -> PlainValidator:
    """Reads an entry as whichever act its verb key names."""
    models = {act.verb: act for act in acts}
    verbs = listing(models, "or", most=30)

    def model_of(node: Node) -> type[Act]:
        if not isinstance(node, Pairs):
            spaceless = isinstance(node, Scalar) and ":" in node.text
            hint = "put a space after the colon" if spaceless else f"start it with {verbs}, and a colon"
            raise mismatch(node, noun, hint)
        found = {verb: key for key, _ in node.pairs if (verb := keyword(key.text)) in models}
        if len(found) > 1:
            first, second, *_ = found.values()
            message = f"this entry has two verbs, `{first.text}` and `{second.text}`"
            raise ProblemError("bad-value", second.span, message, "start each with a dash of its own")
        if found:
            return models[next(iter(found))]
        pasted = next((key for key, _ in node.pairs[:1] if key.text in hints.PASTED_VERBS), None)
        if pasted and "battle" not in models:
            message = f"`{pasted.text}` is an outcome, and stands among the orders"
            raise ProblemError("unknown-key", pasted.span, message, hints.OUTCOMES_LINE)
        known = {field.alias or name for act in acts for name, field in act.model_fields.items()}
        for key, value in node.pairs:
            if keyword(key.text) not in known:
                guess = nearest(key.text.partition(":")[0], models)
                if is_empty(value) and ":" in key.text:
                    hint = "put a space after the colon"
                else:
                    hint = f"did you mean `{guess}: ...`?" if guess else f"{noun} is one of {verbs}"
                message = f"{shown(key.text)} is not {noun} in this game"
                raise ProblemError("unknown-key", key.span, message, hint)
        hint = f"add one of {verbs}; if these keys belong to the entry above, remove the dash"
        raise ProblemError("missing-key", node.span, f"{noun} needs a verb", hint)

    def read(node: Node, info: ValidationInfo) -> Act:
        try:
            model = model_of(node)
        except ProblemError as error:
            raise findings_of(info).refuse(error) from None
        findings_of(info).verbs = models
        act: Act = model.__pydantic_validator__.validate_python(node, context=info.context)
        return act

    return PlainValidator(read, json_schema_input_type=reduce(operator.or_, acts))


class Losses(Entry):
    """What one side lost."""

    noun = "a side's losses"
    destroyed: Some[Name] = Field([], description="Names, or `all` unless a ship is named All")
    captured: Some[Name] = Field([], description="Names")
    damaged: ByName[Damage] = Field({}, description="Each ship's name, with its damage")

    def creates(self) -> Sequence[str]:
        return (*self.captured, *(f"{name} (prize)" for name in self.captured))


class Battle(Act):
    verb = "battle"
    battle: Name = Field(description="where it was fought")
    winner: Name = Field(description="A faction, or `draw`")
    title: Text = ""
    writeup: Text = Field("", description="A Markdown file under content/")
    number: Positive | None = Field(
        None, description="Which of the turn's battles there it is, if result files record an earlier one"
    )


class Reinforce(Act):
    verb = "reinforce"
    reinforce: Name = Field(description="a new fleet's name")
    faction: Name


class Expect(Entry):
    """The GM's own tally at the end of the turn."""

    noun = "a tally"
    treasury: Signed | None = Field(None, description="Points in hand")
    income: Whole | None = Field(None, description="This turn's points or, in a game of counters, ships")
    upkeep: Whole | None = Field(None, description="This turn's")
    spent: Whole | None = Field(
        None, description="This turn's builds, instalments, refits, repairs and `spend`"
    )
    systems: Whole | None = Field(None, description="How many it holds")
    vp: Signed | None = Field(None, description="Victory points")


class Secrecy(Enum):
    """How much a house rule keeps from the public until the campaign ends."""

    NOTHING = auto()
    PART_OF_THE_MAP = auto()
    THE_WHOLE_WAR = auto()


class HouseRules(Entry):
    """A game's house rules. Their descriptions go in the schema, a new campaign's comments and the manual."""

    noun = "`house_rules`"
    # The rules of which a campaign that does not use them shows no trace.
    optional: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    @cache
    def usual(cls) -> Self:
        return cls.model_construct()

    def settings(self) -> dict[str, object]:
        """Every rule's value, by name."""
        return {name: value for name, value in self if name != "places"}

    def secrecy(self) -> Secrecy | None:
        """None if no rule that is given here bears on it."""
        return None


class Setup(Entry):
    noun = "the set-up"
    format: Positive = Field(description="`1`")
    title: Text = Field(description="The campaign's name")
    rules: Annotated[str, read_with_vocabulary(_game, "games")]
    url: Address = Field("", description="Where the site is published, for the feed and link previews")
    publish_delay: Delay | None = Field(
        None, description="How many turns the public site stays behind. Once anyone is invited, `end`"
    )
    gm_plays: Name | None = Field(None, description="The GM's own faction. Commands show only what it knows")
    line_breaks: Truth = Field(False, description="In prose, a new line stays one, as it does in Obsidian")
    first_turn: Positive = Field(1, description="The set-up is the position at the end of the turn before")
    designs: Entries[Design] = Field([], description="Your own")
    fittings: Entries[NewFitting] = Field([], description="Your own, each with `name`, `mass` and `points`")

    def rules_given(self) -> HouseRules | None:
        """The house rules, in a game that lets them bear on what is secret."""
        return None


class OrderFile(Entry):
    """One faction's orders for one turn."""

    noun = "an order file"
    turn: Whole
    faction: Name
    orders: Sequence[Act]
    changed_late: Truth = Field(False, description="A GM who plays changed these once others' were in")
    # In a game that is played in goes: the verbs of the orders that all hand in before anyone's go, and
    # the words by which a message says that it has those, or the go.
    first_verbs: ClassVar[tuple[str, ...]] = ()
    stages: ClassVar[tuple[str, ...]] = ()

    @property
    def is_whole(self) -> bool:
        """False if it has only those, and the faction's go is still to come."""
        return True

    @classmethod
    def kinds(cls) -> dict[str, type[Act]]:
        """Each kind of order that it may hold, by verb."""
        [order] = get_args(cls.model_fields["orders"].annotation)
        acts = get_args(order)[1].json_schema_input_type
        return {act.verb: act for act in get_args(acts) or [acts]}


class ResultFile(Entry):
    """One side's result of one battle."""

    noun = "a result file"
    turn: Whole
    result: Name = Field(description="Where the battle was fought")
    number: Positive = Field(1, description="Which of the turn's battles there it was")
    faction: Name = Field(description="The side whose result this is")
    sent_by: Text = Field("", description="For the neutrals, who commanded them. No page shows it")
    winner: Name = Field(description="A faction, or `draw`")
    title: Text = Field("", description="The battle's name")
    report: Markdown | None = Field(None, description="Markdown, for the battle's page")
    losses: Losses | None = Field(None, description="That side's, as in a battle")
    # The keys that a side's later result keeps from its earlier one, unless it gives them again.
    lasting_keys: ClassVar[tuple[str, ...]] = ()

    @property
    def subject(self) -> tuple[str, int, str]:
        """Its battle and side. No two results of a turn have the same."""
        return self.result.key, self.number, self.faction.key

    def fits(self, battle: Any) -> bool:
        """False if the game's own keys show that it was written for another battle in that place."""
        return True


class Annex(Entry):
    """What `next` adds to a turn, kept out of the file of a GM who plays."""

    noun = "an annex"

    annex: Whole = Field(description="The turn")
    orders: Mapping[Word, Sequence[Act]] = Field({}, description="As in a turn")
    first_outcomes: Sequence[Act] = Field((), description="Those that come before the GM's own")
    last_outcomes: Sequence[Act] = Field((), description="Those that come after them")


class Turn(Entry):
    noun = "a turn"
    turn: Whole = Field(description="They run from 1 or `first_turn`, with none missing")
    title: Text = Field("", description="A heading for its page")
    date: Date = Field("", description="Any text. One like `2184-03-01` also dates the feed")
    notes: Markdown | None = Field(None, description="Markdown, for its page")
    gm_note: Markdown | None = Field(None, description="Shown only in the GM's own view")
    expect: ByName[Expect] = Field({}, description="Your own tally, to be checked")
    open: Truth = Field(False, description="Orders are in, and battles are still to be fought")
    collecting: Truth = Field(False, description="Orders are still coming in, so the turn is not played")
    orders_due: Text = Field("", description="When the orders for the turn after this one are due")
    orders: Mapping[Word, Sequence[Act]] = Field(
        {}, description="Each faction's name, with its list. One that is left out holds"
    )
    outcomes: Sequence[Act] = Field((), description="What the dice, the table and the GM decided")
    _order_files: dict[str, OrderFile] = PrivateAttr(default_factory=dict)
    # The orders in the GM's own file, once others have joined them.
    _typed: Mapping[Word, Sequence[Act]] | None = PrivateAttr(None)
    _results: tuple[ResultFile, ...] = PrivateAttr(())

    def rules_given(self) -> HouseRules | None:
        """As for the set-up."""
        return None

    @property
    def results(self) -> tuple[ResultFile, ...]:
        """What the sides of its battles have sent in."""
        return self._results

    def with_results(self, files: Sequence[ResultFile]) -> Self:
        """With these result files in place of all that it had."""
        whole = self.model_copy()
        whole._results = tuple(files)
        return whole

    @property
    def indent(self) -> int | None:
        """The spaces before the dash of each outcome in the GM's file. None if that has no `outcomes:`."""
        own = (each.at() for each in self.outcomes if each.at().file == self.at().file)
        # An entry starts two columns after its dash.
        depth = next((place.column - 3 for place in own), 2)
        return (depth if 0 <= depth <= 8 else 2) if self.gives("outcomes") else None

    @property
    def order_files(self) -> Mapping[str, OrderFile]:
        """By faction's folded name, the files whose orders have joined `orders`."""
        return self._order_files

    @property
    def typed_orders(self) -> Mapping[Word, Sequence[Act]]:
        return self.orders if self._typed is None else self._typed

    def has_typed(self, faction: str) -> bool:
        """Whether the GM's own file gives that faction orders. A blank list does not count."""
        return any(name.key == fold(faction) and given for name, given in self.typed_orders.items())

    def has_handed_in(self, faction: str) -> bool:
        return fold(faction) in self._order_files or self.has_typed(faction)

    def has_all_orders(self, faction: str) -> bool:
        """False too if its builds are in, and its go is still to come."""
        file = self._order_files.get(fold(faction))
        return (file is not None and file.is_whole) or self.has_typed(faction)

    def with_annex(self, annex: Annex | None) -> Self:
        """With its orders and outcomes, as if the GM had typed them. Order files are joined after this."""
        if annex is None:
            return self
        typed = {name: given for name, given in self.orders.items() if given}
        stand_ins = {name: given for name, given in annex.orders.items() if not self.has_typed(name)}
        outcomes = [*annex.first_outcomes, *self.outcomes, *annex.last_outcomes]
        return self.model_copy(update={"orders": stand_ins | typed, "outcomes": outcomes})

    def as_if_typed(self) -> Self:
        """With no order files, though with their orders, so that play waits for nobody's."""
        whole = self.model_copy()
        whole._order_files, whole._typed = {}, None
        return whole

    def with_orders(self, files: Sequence[OrderFile]) -> Self:
        """With these files in place of any that their factions had. A typed go follows a file's builds."""
        taken = self._order_files | {file.faction.key: file for file in files}
        typed = {name.key: given for name, given in self.typed_orders.items()}
        orders = {name: given for name, given in self.typed_orders.items() if name.key not in taken}
        for key, file in taken.items():
            orders[file.faction] = file.orders if file.is_whole else [*file.orders, *typed.get(key, ())]
        whole = self.model_copy(update={"orders": orders})
        whole._order_files, whole._typed = taken, self.typed_orders
        return whole
