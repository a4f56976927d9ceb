// One order: an offer of the form, and the player's answers. publish/forms/order_form.py describes the data.
// An order that came from the GM has its `place` in the sequence. If the form cannot express it, it also has the
// `lines` that are sent in its stead, and its `words`.
const form = JSON.parse(document.getElementById("form-data").textContent);

const offerOf = (order) => form.offers.find((offer) => offer.id === order.offer);
const NO_OFFER = { heading: "none", questions: [] };
const questionsIn = (numbers = []) => numbers.map((number) => form.questions[number]);
const isLimit = (name) => Object.hasOwn(form.limits, name);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const figure = new Intl.NumberFormat("en").format;

// A name on one line, without the characters that YAML cannot hold or that nobody can see.
const tidied = (typed) => typed.replace(/[\p{Cc}\p{Cs}\ufffe\uffff\s]+/gu, " ")
  .replace(/[\u200b\u00ad\u200e\u200f]/g, "").trim();

function presetOf(question) {
  const { kind = "one", options = [] } = question;
  const presets = options.filter((option) => option.preset).map((option) => option.id);
  if (kind === "some") return presets;
  if (kind === "one") return options.length === 1 ? options[0].id : presets[0];
  return question.pays_from ? undefined : question.usual ?? question.most;
}

// The questions that an order's answers lead to, each with its answer and the options that this picks.
function stepsOf(answers, questions) {
  return questions.flatMap((question) => {
    const { kind = "one", options = [], key } = question;
    const offered = (id) => options.some((option) => option.id === id);
    const stale = kind === "one" && !offered(answers[key]);
    let answer = stale ? presetOf(question) : answers[key] ?? presetOf(question);
    if (kind === "name") answer = tidied(answer ?? "");
    const picked = question.pays_from
      ? [{ price: answer ?? 0, pays_from: question.pays_from }]
      : options.filter((option) => [answer].flat().includes(option.id));
    const said = question.options ? picked.map((option) => option.label).join(", ") : answer ?? "";
    const next = picked.flatMap((option) => questionsIn(option.then));
    return [{ question, kind, answer, picked, said }, ...stepsOf(answers, next)];
  });
}

// `surcharged` holds the marks that earlier orders have paid for, and gains this order's.
function readOrder(order, surcharged = new Set()) {
  const offer = offerOf(order) ?? NO_OFFER;
  const steps = stepsOf(order.answers, questionsIn(offer.questions));
  const picked = steps.flatMap((step) => step.picked);
  const all = (field) => picked.flatMap((option) => option[field] ?? []);
  const listPrice = sum(all("price"));
  const [mark] = all("surcharged");
  const surcharge = mark && !surcharged.has(mark) ? Math.round((listPrice * form.surcharge) / 100) : 0;
  surcharged.add(mark);
  const price = listPrice + surcharge;
  const paid = steps.find((step) => step.kind === "pay")?.answer ?? price;
  const needs = [...all("needs"), ...(paid < price ? [] : all("needs_if_paid_up"))];
  const uses = [
    ...all("takes").filter(isLimit).map((limit) => [limit, 1]),
    ...all("frees").map((limit) => [limit, -1]),
    ...all("pays_from").map((limit) => [limit, paid]),
  ];
  return { order, offer, steps, all, price, surcharge, paid, needs, uses, faults: [] };
}

function inWords({ order, offer, steps }) {
  if (order?.lines) return order.words;
  const told = steps.filter((step) => step.said !== "" && step.kind !== "pay" && !step.picked[0]?.unsaid);
  const phrases = told.map(({ question, said }) => (question.says ?? " {}").replace("{}", () => said));
  return offer.says + phrases.join("");
}

function costInWords({ order, price, paid }) {
  if (order.lines) return "Sent again as it was written. The figures here may not count all of it";
  if (!price) return "";
  return paid < price ? `Pays ${figure(paid)} of ${figure(price)}` : `Pays ${figure(paid)}`;
}

// JSON's quoting is YAML's too.
function pairsOf({ question, kind, answer, picked }) {
  if (kind === "name") return [[question.key, JSON.stringify(answer)]];
  if (kind === "number") return [[question.key, answer]];
  const pairs = picked.flatMap((option) => option.writes ?? []);
  if (kind !== "some" || !pairs.length) return pairs;
  return [[pairs[0][0], `[${pairs.map(([, value]) => value).join(", ")}]`]];
}

function inYaml({ order, offer, steps, paid }) {
  if (order.lines) return order.lines.map((line) => `- ${line}`);
  const line = (verb, pairs) => {
    const verbFirst = [...pairs].sort(([one], [other]) => (other === verb) - (one === verb));
    return `- {${verbFirst.map((pair) => pair.join(": ")).join(", ")}}`;
  };
  const first = steps.filter((step) => !step.question.in_sequel).flatMap(pairsOf);
  const second = steps.filter((step) => step.question.in_sequel).flatMap(pairsOf);
  const lines = [line(offer.verb, offer.writes_pay ? [...first, ["pay", paid]] : first)];
  if (!second.length) return lines;
  if (!offer.sequel) return [...lines, line(second[0][0], second)];
  const [verb, key] = offer.sequel;
  return [...lines, line(verb, [[verb, new Map(first).get(key)], ...second])];
}
