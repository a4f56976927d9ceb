// The player's orders so far, which this browser keeps for all its tabs until the turn or the go changes.
let orders = [];
// Saved orders that the form no longer offers.
let dropped = [];
// The list as it was before each of the latest removals, and what to say of that removal.
let undoable = [];
// The saved list as this tab last read or wrote it, as JSON.
let lastSaved;

const storageKey = (what) => ["flagbridge", form.occasion, what].join("\n");

// A browser may refuse storage. The form then works, and forgets on a reload.
function recalled(what) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(what)));
  } catch {
    return null;
  }
}

function remember(what, value) {
  try {
    localStorage.setItem(storageKey(what), JSON.stringify(value));
  } catch {}
}

// The GM may have corrected a turn since. An answer that is gone must not quietly become another.
function isStillOffered(order) {
  if (order.lines) return true;
  const { steps } = readOrder(order);
  const isAsked = (key) => key === "pay" || steps.some((step) => step.question.key === key);
  return offerOf(order) && Object.keys(order.answers).every(isAsked) && steps.every(({ question, picked }) =>
    !question.options ||
    [order.answers[question.key] ?? []].flat().every((id) => picked.some((option) => option.id === id)));
}

// Takes up the saved list. False if there is none, or it is the one that this tab has.
function recallOrders() {
  const saved = recalled("orders");
  if (!saved || JSON.stringify(saved) === lastSaved) return false;
  lastSaved = JSON.stringify(saved);
  // An order that is open in the dialog must still be known for the same one.
  const unclaimed = new Map(orders.map((order) => [JSON.stringify(order), order]));
  orders = saved.map(({ order }) => order).filter(isStillOffered).map((order) => {
    const same = unclaimed.get(JSON.stringify(order));
    unclaimed.delete(JSON.stringify(order));
    return same ?? order;
  });
  dropped = saved.filter(({ order }) => !isStillOffered(order));
  undoable = [];
  return true;
}

function keep(changed, stillUndoable = []) {
  orders = changed;
  undoable = stillUndoable;
  // Its words are saved too, since the form cannot word an order that it no longer offers.
  remember("orders", orders.map((order) => ({ order, words: inWords(readOrder(order)) })));
  lastSaved = JSON.stringify(recalled("orders"));
  document.dispatchEvent(new Event("orders"));
}

const keepUndoably = (changed, said) => keep(changed, [...undoable, { orders, said }]);
const undo = () => keep(undoable.at(-1).orders, undoable.slice(0, -1));

// A tab that was asleep has missed the `storage` event.
for (const name of ["storage", "focus", "pageshow", "visibilitychange"]) {
  addEventListener(name, () => recallOrders() && document.dispatchEvent(new Event("orders")));
}

const without = (order) => orders.filter((each) => each !== order);
const replacing = (old, order) =>
  orders.includes(old) ? orders.map((each) => (each === old ? order : each)) : [...orders, order];

// What these answers would make in place of the order `old`. Names and payments left blank are suggested.
function attempt(offer, answers, old) {
  const order = { offer: offer.id, answers: { ...answers }, place: old?.place };
  const read = () => {
    const readings = review(replacing(old, order));
    const reading = readings.find((each) => each.order === order);
    return { reading, readings, others: readings.filter((each) => each !== reading) };
  };
  const { reading, others } = read();
  const room = roomIn(reading.all("pays_from"), others);
  order.answers = {};
  for (const { question, kind, answer, picked } of reading.steps) {
    const blank = answers[question.key] === undefined;
    order.answers[question.key] = kind === "some" ? picked.map((option) => option.id) : answer;
    if (kind === "name" && blank && question.suggests) {
      const used = namesInUse(question.among, others);
      let number = 1;
      while (used.has(folded(`${question.suggests} ${number}`))) number += 1;
      order.answers[question.key] = `${question.suggests} ${number}`;
    }
    if (kind === "pay" && blank && room > 0 && room < reading.price) order.answers[question.key] = room;
    // Paying in full is saved as no figure, so that it follows a change in the price.
    if (kind === "pay" && answer === reading.price) delete order.answers[question.key];
  }
  return read();
}

function tickWhatFits() {
  for (const offer of form.offers.filter((each) => each.ticked)) {
    const [question] = questionsIn(offer.questions);
    for (const option of question.options) {
      const { reading } = attempt(offer, { [question.key]: option.id });
      if (!reading.faults.length) orders.push(reading.order);
    }
  }
}
