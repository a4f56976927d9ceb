"""The orders that the GM holds from a faction, as the answers that would give them on its form."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from flagbridge.chronicle.calls import GivenOrder
from flagbridge.names import fold
from flagbridge.publish.forms.order_form import Answer, Form, HeldOrder, Offer, Option, Question
from flagbridge.publish.prose.markdown import reaches_files
from flagbridge.source.writing import inline

# An order's keys, each with its values as text. A single value is a list of one.
Keys = Mapping[str, Sequence[str]]


def held_orders(
    form: Form, given: Iterable[GivenOrder], are_legal: Callable[[Sequence[GivenOrder]], bool]
) -> Form:
    """The form, starting from those orders. `are_legal` says whether a player could send a list of them."""
    sendable: list[GivenOrder] = []
    unsendable = []
    orders = list(map(_without_gms_note, given))
    all_legal = are_legal(orders)
    for order in orders:
        if all_legal or are_legal([*sendable, order]):
            sendable.append(order)
        else:
            unsendable.append(order.words)
    return replace(form, held=tuple(_as_answers(form, sendable)), unsendable=tuple(unsendable))


def _without_gms_note(order: GivenOrder) -> GivenOrder:
    """Only the GM may write a note that has a picture, or a link to a file."""
    if reaches_files(str(order.keys.get("note", ""))):
        return replace(order, keys={key: value for key, value in order.keys.items() if key != "note"})
    return order


@dataclass
class _Fit:
    """Answers to some questions, and how much of an order they account for."""

    answers: dict[str, Answer] = field(default_factory=dict)
    # Each key that they write, with whether that is in the second line.
    written: set[tuple[str, bool]] = field(default_factory=set)
    is_complete: bool = True

    def __or__(self, other: "_Fit") -> "_Fit":
        is_complete = self.is_complete and other.is_complete
        return _Fit(self.answers | other.answers, self.written | other.written, is_complete)

    @property
    def merit(self) -> tuple[int, bool]:
        return len(self.written), self.is_complete


def _as_answers(form: Form, orders: Sequence[GivenOrder]) -> Iterator[HeldOrder]:
    index = 0
    while index < len(orders):
        held = _held(form, orders[index : index + 2])
        if not held.is_exact:
            held = _held(form, orders[index : index + 1])
        yield held
        index += len(held.lines)


def _held(form: Form, orders: Sequence[GivenOrder]) -> HeldOrder:
    """One order, or one and its sequel, with the offer that comes nearest to it."""
    verb, first, second = orders[0].verb, _keys(orders[0]), _keys(orders[1]) if orders[1:] else {}
    held = HeldOrder(
        verb=verb,
        lines=tuple(inline(each.keys) for each in orders),
        words=tuple(each.words for each in orders),
    )
    fits = [(offer, _fit_offer(offer, first, second)) for offer in form.offers if offer.verb == verb]
    fits = [(offer, fit) for offer, fit in fits if (verb, False) in fit.written]
    if not fits:
        return held
    offer, fit = max(fits, key=lambda pair: pair[1].merit)
    is_exact = fit.is_complete and len(fit.written) == len(first) + len(second)
    return replace(held, offer=offer.id, answers=fit.answers, is_exact=is_exact)


def _keys(order: GivenOrder) -> Keys:
    listed = {key: value if isinstance(value, tuple) else (value,) for key, value in order.keys.items()}
    return {key: [str(each) for each in values] for key, values in listed.items()}


def _fit_offer(offer: Offer, first: Keys, second: Keys) -> _Fit:
    fit = _fit_all(offer.questions, first, second)
    if offer.writes_pay:
        fit |= _fit_typed(Question(key="pay", label="", kind="number"), first)
    if offer.sequel and any(in_sequel for _, in_sequel in fit.written):
        verb, key = offer.sequel
        if verb in second and second[verb] == first.get(key):
            fit.written.add((verb, True))
    return fit


def _fit_all(questions: Iterable[Question], first: Keys, second: Keys) -> _Fit:
    fit = _Fit()
    for question in questions:
        line = second if question.in_sequel else first
        if question.kind == "one":
            fit |= _fit_one(question, first, second)
        elif question.kind == "some":
            fit |= _fit_some(question, line)
        elif question.kind != "pay":
            fit |= _fit_typed(question, line)
    return fit


def _fit_one(question: Question, first: Keys, second: Keys) -> _Fit:
    line = second if question.in_sequel else first
    fits = (
        _Fit({question.key: option.id}, {(key, question.in_sequel) for key, _ in option.writes})
        | _fit_all(option.then, first, second)
        for option in sorted(question.options, key=lambda option: not option.preset)
        if _is_in(option, line) and all(len(line[key]) == 1 for key, _ in option.writes)
    )
    return max(fits, key=lambda fit: fit.merit, default=_Fit(is_complete=question.optional))


def _fit_some(question: Question, line: Keys) -> _Fit:
    picked = [option for option in question.options if option.writes and _is_in(option, line)]
    keys = {key for option in picked for key, _ in option.writes if len(line[key]) == len(picked)}
    return _Fit(
        {question.key: tuple(option.id for option in picked)},
        {(key, question.in_sequel) for key in keys},
        is_complete=bool(picked) or question.optional,
    )


def _fit_typed(question: Question, line: Keys) -> _Fit:
    values, is_number = line.get(question.key, ()), question.kind == "number"
    if len(values) != 1 or (is_number and not values[0].isdecimal()):
        return _Fit(is_complete=question.optional)
    answer = int(values[0]) if is_number else values[0]
    return _Fit({question.key: answer}, {(question.key, question.in_sequel)})


def _is_in(option: Option, line: Keys) -> bool:
    """Whether the line has all that the option writes. A number or a truth is written without quotes."""
    return all(
        any(fold(written) in (fold(value), fold(inline(value))) for value in line.get(key, ()))
        for key, written in option.writes
    )
