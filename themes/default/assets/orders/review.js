// All the orders together: whether they keep within the form's limits, and the message that they make.
const folded = (name) => name.normalize("NFKC").replace(/[‘’]/g, "'").toUpperCase().toLowerCase();

function leftOf(limit, readings) {
  const uses = readings.flatMap((reading) => reading.uses).filter(([id]) => id === limit);
  return form.limits[limit].amount - sum(uses.map(([, amount]) => amount));
}

// The most that could still be paid from these limits.
const roomIn = (limits, readings) => Math.min(...limits.map((limit) => leftOf(limit, readings)));

// The order, if any, that stands in the way of these claims.
function rivalOf({ takes = [], needs = [] }, readings) {
  const claims = takes.filter((name) => !isLimit(name));
  return readings.find((other) =>
    other.all("takes").some((claim) => claims.includes(claim) || needs.includes(claim)) ||
    other.needs.some((claim) => claims.includes(claim)));
}

// Why an option cannot be picked beside these orders, if it cannot.
function obstacleTo(option, readings) {
  const rival = rivalOf(option, readings);
  if (rival) return `Already ordered: ${inWords(rival)}`;
  const passed = option.takes?.filter(isLimit).find((limit) => leftOf(limit, readings) < 1);
  return passed ? form.limits[passed].passed : "";
}

function namesInUse(among, readings) {
  const typed = readings.flatMap((reading) => reading.steps).filter((step) => step.question.among === among);
  return new Set([...form.names[among], ...typed.map((step) => step.answer)].map(folded));
}

const isUnanswered = ({ question, kind, said }) => said === "" && !question.optional && kind !== "pay";

function faultOfStep(step, reading, others) {
  const { question, kind, answer, said } = step;
  if (said === "") return isUnanswered(step) ? `Still to choose: ${question.label}` : "";
  if (question.among && namesInUse(question.among, others).has(folded(answer))) {
    return `The name ${answer} is taken`;
  }
  if (kind !== "number" && kind !== "pay") return "";
  const most = kind === "pay" ? reading.price : question.most;
  const sound = Number.isInteger(answer) && answer >= 1 && answer <= most;
  return sound ? "" : `${question.label}: give a whole number from 1 to ${figure(most)}`;
}

function faultsOf(reading, readings) {
  // The rules have taken it once, and they allow more than the form does.
  if (reading.order.lines) return [];
  const others = readings.filter((each) => each !== reading);
  const rival = rivalOf({ takes: reading.all("takes"), needs: reading.needs }, others);
  const passed = reading.uses.filter(([limit, amount]) => amount > 0 && leftOf(limit, readings) < 0);
  return [...new Set([
    ...reading.steps.map((step) => faultOfStep(step, reading, others)),
    rival && `Already ordered: ${inWords(rival)}`,
    ...passed.map(([limit]) => form.limits[limit].passed),
  ])].filter(Boolean);
}

// The orders as they will be carried out, each with its faults.
function review(orders) {
  const place = (order) => order.place ?? form.offers.indexOf(offerOf(order));
  const surcharged = new Set();
  const readings = [...orders].sort((one, other) => place(one) - place(other))
    .map((order) => readOrder(order, surcharged));
  for (const reading of readings) reading.faults = faultsOf(reading, readings);
  return readings;
}

// A game's own script may add to these. Each says what is unwise in `readings`, and was not in `before`.
const advisers = [];
const adviceOn = (readings, before = []) => advisers.flatMap((advise) => advise(readings, before));

function dutiesLeft(readings) {
  const taken = readings.flatMap((reading) => reading.all("takes"));
  return (form.duties ?? []).filter((duty) => !taken.includes(duty.takes));
}

function messageOf(readings) {
  const lines = readings.flatMap(inYaml);
  const [opening, closing] = form.brackets;
  return [...form.head, ...(lines.length ? [opening, ...lines, closing] : ["orders: []"]), ""].join("\n");
}
