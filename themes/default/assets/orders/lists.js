// The offers that belong to no fleet, the limits as they run down, and the list of orders.
const DOUBLE_TAP_MILLISECONDS = 600;
let lastRemoval;

function removeOrder(reading, tap) {
  lastRemoval = tap;
  keepUndoably(without(reading.order), `Removed: ${inWords(reading)}`);
}

// A removal brings something else under the finger, which the second half of a double tap must not press.
// A key makes a click with no `detail`.
addEventListener("click", (tap) => {
  if (!tap.detail || !lastRemoval || tap.timeStamp - lastRemoval.timeStamp > DOUBLE_TAP_MILLISECONDS) return;
  if (Math.hypot(tap.clientX - lastRemoval.clientX, tap.clientY - lastRemoval.clientY) > THUMB) return;
  tap.preventDefault();
  tap.stopPropagation();
}, { capture: true });

function orderRow(reading, list) {
  const { order, offer, steps } = reading;
  const words = inWords(reading);
  const id = `${list}-${orders.indexOf(order)}`;
  // Which fleet or hull it is for was never a question in the dialog.
  const settled = offer.heading && !offer.ticked ? 0 : 1;
  const unnamed = steps.filter((step) => step.kind !== "name" && step.kind !== "pay");
  const alike = Object.fromEntries(unnamed.map((step) => [step.question.key, step.answer]));
  const label = caption(words, costInWords(reading));
  return make("li", {},
    order.lines ? make("div", { className: "as-written" }, label) : make("button", {
      id: `change-${id}`,
      className: "change",
      onclick: () => edit(offer, order.answers, { old: order, settled }),
    }, label),
    offer.repeats && !order.lines && make("button", {
      id: `repeat-${id}`,
      className: "icon",
      ariaLabel: `Another like: ${words}`,
      onclick: () => edit(offer, alike),
    }, "+1"),
    make("button", {
      className: "icon remove",
      ariaLabel: `Remove: ${words}`,
      onclick: (tap) => removeOrder(reading, tap),
    }, "✕"),
    ...reading.faults.map(fault));
}

const balance = (left, ...more) => make("b", { className: left < 0 ? "bad" : "" }, figure(left), ...more);

function gauge([id, limit], readings) {
  const left = leftOf(id, readings);
  const bar = make("span");
  bar.style.width = `${(100 * Math.max(0, left)) / (limit.amount || 1)}%`;
  return make("li", {},
    make("span", {}, limit.label),
    balance(left, " ", small(`of ${figure(limit.amount)}`)),
    make("span", { className: "meter wide" }, bar));
}

function tickBoxes(offer, readings) {
  const [question] = questionsIn(offer.questions);
  return question.options.map((option, index) => {
    const answers = { [question.key]: option.id };
    const given = readings.find((each) => each.offer === offer && each.steps[0].answer === option.id);
    const draft = given ? undefined : attempt(offer, answers);
    const [obstacle] = draft?.reading.faults ?? [];
    const box = make("input", {
      type: "checkbox",
      id: `tick-${offer.id}-${index}`,
      checked: Boolean(given),
      disabled: Boolean(obstacle),
      onchange: () => keep(given ? without(given.order) : [...orders, draft.reading.order]),
    });
    const note = [option.note, given ? costInWords(given) : obstacle].filter(Boolean).join(" · ");
    return make("label", { className: "choice" }, box, caption(`${offer.says} ${option.label}`, note));
  });
}

function offerButton(offer) {
  const onclick = () => edit(offer);
  return make("button", { id: `offer-${offer.id}`, className: "button quiet", onclick }, offer.label);
}

function offersUnder(heading, readings) {
  const offers = form.offers.filter((offer) => offer.heading === heading);
  const limits = Object.entries(form.limits).filter(([, limit]) => limit.heading === heading);
  return make("section", {},
    make("h2", {}, heading),
    limits.length && make("ul", { className: "gauges" }, ...limits.map((limit) => gauge(limit, readings))),
    ...offers.filter((offer) => offer.ticked).flatMap((offer) => tickBoxes(offer, readings)),
    make("div", { className: "buttons" }, ...offers.filter((offer) => !offer.ticked).map(offerButton)));
}

function showLists(readings) {
  const headings = new Set(form.offers.map((offer) => offer.heading).filter(Boolean));
  refill("offers", ...[...headings].map((heading) => offersUnder(heading, readings)));
  refill("orders", ...readings.map((reading) => orderRow(reading, "all")));
  const undoButton = make("button", { id: "undo", className: "button quiet", onclick: undo }, "Undo");
  refill("removed", ...(undoable.length ? [make("span", {}, undoable.at(-1).said), undoButton] : []));
  const inSight = Object.entries(form.limits).filter(([, limit]) => limit.label && !limit.heading);
  refill("funds", ...inSight.map(([id, limit]) =>
    make("span", {}, small(limit.label), " ", balance(leftOf(id, readings)))));
}
