// The orders that the GM holds, from which the list starts, and whether the list still matches them.
const MOST_KNOWN = 20;

// A message that this browser has sent or shown is no news, and must not replace what was chosen since.
const knownMessages = () => recalled("known") ?? [];
function markAsKnown(message) {
  const others = knownMessages().filter((each) => each !== message);
  remember("known", [...others, message].slice(-MOST_KNOWN));
}

// Typed orders may be in a sequence that matters, so none is placed before the one above it.
function heldCandidates() {
  let place = 0;
  return form.held.map((held) => {
    const ownPlace = form.offers.findIndex(({ id, verb }) => (held.offer ? id === held.offer : verb === held.verb));
    place = Math.max(place, ownPlace);
    return { offer: held.offer, answers: { ...held.answers }, place: held.offer && place === ownPlace ? undefined : place };
  });
}

// An order that the form would write otherwise, or would not allow, is kept as it was written.
function heldOrders() {
  const candidates = heldCandidates();
  const asWritten = (index) => {
    const { lines, words } = form.held[index];
    Object.assign(candidates[index], { lines, words: words.join("; ").replace(/^./, (first) => first.toUpperCase()) });
  };
  form.held.forEach((held, index) => held.is_exact || asWritten(index));
  const readings = review(candidates);
  readings.forEach(({ order: { answers }, price, all }, index) => {
    // With no figure it pays what it can.
    const room = () => Math.max(0, roomIn(all("pays_from"), review(candidates.slice(0, index))));
    answers.pay ??= price && Math.min(price, room());
    if (answers.pay === price) delete answers.pay;
  });
  review(candidates).forEach(({ offer, paid, faults }, index) => {
    const paysOtherwise = offer.writes_pay && paid !== form.held[index].answers.pay;
    if (faults.length || paysOtherwise) asWritten(index);
  });
  return candidates;
}

const heldList = form.held && heldOrders();
const heldMessage = heldList && messageOf(review(heldList));
const matchesHeld = (readings) => messageOf(readings) === heldMessage;

function startList() {
  const hasDraft = recallOrders();
  if (heldList && !(hasDraft && knownMessages().includes(heldMessage))) {
    if (hasDraft && !matchesHeld(review(orders))) {
      keepUndoably(heldList, "The GM has newer orders, which replace this device’s list.");
    } else {
      keep(heldList);
    }
    markAsKnown(heldMessage);
  } else if (!hasDraft) {
    tickWhatFits();
  }
}

function showHeld(readings) {
  const restore = make("button", {
    id: "restore",
    className: "button quiet",
    onclick: () => keepUndoably(heldList, "The list is back to what the GM holds."),
  }, "Go back to what the GM holds");
  const said = !heldList ? [aside("When this page was built, the GM held no orders from you.")]
    : matchesHeld(readings) ? [make("p", { className: "matches" }, "This list is what the GM holds.")]
    : [warning("This list differs from what the GM held when this page was built. Send it to replace that."), restore];
  refill("held", ...said, ...(form.unsendable ?? []).map((words) =>
    warning(`The GM also holds this, which you cannot send: ${words}. If you send again, ask the GM about it.`)));
}
