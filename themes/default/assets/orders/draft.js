// The player's orders so far, which this browser keeps until the turn or the go changes.
const storageKey = ["flagbridge", form.occasion].join("\n");
let orders = [];

// A browser may refuse storage. The form then works, and forgets on a reload.
function savedOrders() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return undefined;
  }
}

// The GM may have corrected a turn since. An answer that is gone must not quietly become another.
function isStillOffered(order) {
  return offerOf(order) && readOrder(order).steps.every(({ question, picked }) =>
    !question.options ||
    [order.answers[question.key]].flat().every((id) => picked.some((option) => option.id === id)));
}

function keep(changed) {
  orders = changed;
  try {
    localStorage.setItem(storageKey, JSON.stringify(orders));
  } catch {}
  document.dispatchEvent(new Event("orders"));
}

const without = (order) => orders.filter((each) => each !== order);
const replacing = (old, order) =>
  old ? orders.map((each) => (each === old ? order : each)) : [...orders, order];

// What these answers would make in place of the order `old`. Names and payments left blank are suggested.
function attempt(offer, answers, old) {
  const order = { offer: offer.id, answers: { ...answers } };
  const read = () => {
    const readings = review(replacing(old, order));
    const reading = readings.find((each) => each.order === order);
    return { reading, readings, others: readings.filter((each) => each !== reading) };
  };
  const { reading, others } = read();
  const room = roomIn(reading.all("pays_from"), others);
  order.answers = {};
  for (const { question, kind, answer } of reading.steps) {
    const blank = answers[question.key] === undefined;
    order.answers[question.key] = answer;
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
