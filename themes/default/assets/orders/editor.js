// The dialog that asks an offer's questions.
const MOST_BUTTONS = 10;
const LONGEST_SHORT_NOTE = 40;
const LONGEST_NAME = 60;

// An option that is only a place to pay from says how much can be paid there.
function noteOn(option, others) {
  if (option.note || !option.pays_from) return option.note;
  return `${figure(Math.max(0, roomIn(option.pays_from, others)))} to spend`;
}

function choices({ question, kind, picked }, others, answer) {
  const boxes = question.options.map((option, index) => {
    const obstacle = obstacleTo(option, others);
    const checked = picked.includes(option);
    const kept = picked.filter((each) => each !== option && !option.instead_of?.includes(each.id));
    const toggled = checked ? kept : [...kept, option];
    const box = make("input", {
      type: kind === "some" ? "checkbox" : "radio",
      name: question.key,
      id: `ask-${question.key}-${index}`,
      checked,
      disabled: Boolean(obstacle) && !checked,
      onchange: () => answer(kind === "some" ? toggled.map((each) => each.id) : option.id),
    });
    const note = obstacle || noteOn(option, others);
    return make("label", { className: "choice" }, box, caption(option.label, note));
  });
  const wordy = question.options.some((option) => option.note?.length > LONGEST_SHORT_NOTE);
  const grid = make("div", { className: wordy ? "rows" : "tiles" }, ...boxes);
  return make("fieldset", {}, make("legend", {}, question.label), grid);
}

function menu({ question, picked }, others, answer) {
  const select = make("select", { id: `ask-${question.key}`, onchange: () => answer(select.value) });
  select.append(make("option", { value: "", disabled: true, selected: !picked.length }, "Choose…"));
  const groups = new Map([[undefined, select]]);
  for (const option of question.options) {
    if (!groups.has(option.group)) {
      groups.set(option.group, select.appendChild(make("optgroup", { label: option.group })));
    }
    const state = { selected: picked.includes(option), disabled: Boolean(obstacleTo(option, others)) };
    const words = [option.label, noteOn(option, others)].filter(Boolean).join(" · ");
    groups.get(option.group).append(make("option", { value: option.id, ...state }, words));
  }
  return make("label", { className: "question" }, question.label, select);
}

function typing({ question, kind, answer: value }, reading, answer) {
  const numeric = { type: "number", inputMode: "numeric", min: 1, max: question.most ?? reading.price };
  const input = make("input", {
    id: `ask-${question.key}`,
    ...(kind === "name" ? { type: "text", maxLength: LONGEST_NAME, autocomplete: "off" } : numeric),
    value: value ?? (reading.price || ""),
    onfocus: () => input.select(),
    oninput: () => answer(kind === "name" ? input.value : Number(input.value)),
  });
  return make("label", { className: "question" }, question.label, input);
}

function verdictOn({ reading, readings, others }) {
  const unanswered = reading.steps.find(isUnanswered);
  if (unanswered) return [aside(faultOfStep(unanswered))];
  const limits = reading.faults.length ? [] : reading.all("pays_from");
  const left = limits.map((limit) => `${form.limits[limit].label}: ${figure(leftOf(limit, readings))} left`);
  const surcharge = reading.surcharge && `${figure(reading.surcharge)} of the price is for the prototype`;
  const cost = [costInWords(reading), surcharge, ...left].filter(Boolean).join(" · ");
  return [
    make("p", {}, caption(inWords(reading), reading.price && cost)),
    ...reading.faults.map(fault),
    ...adviceOn(readings, others).map(warning),
  ];
}

function give({ reading }, old) {
  // Otherwise the next tap on the map would send the same fleet somewhere else.
  if (!reading.offer.heading) chosenFleet = undefined;
  keep(replacing(old, reading.order));
  announce(inWords(reading));
}

// What was chosen for one place, such as how far in to go, may mean an attack at another.
function keysTiedToPlace({ question, kind, picked }) {
  if (kind !== "one" || !question.options.some((option) => option.place)) return [];
  const following = picked.flatMap((option) => questionsIn(option.then));
  return following.filter(({ kind = "one" }) => kind === "one").map(({ key }) => key);
}

// `settled` is how many of the first questions were answered on the way here, and need not be asked.
function edit(offer, given = {}, { old, settled = 0 } = {}) {
  const answers = { ...given };
  let draft;

  function judge() {
    draft = attempt(offer, answers, old);
    refill("verdict", ...verdictOn(draft));
    byId("accept").disabled = draft.reading.faults.length > 0;
  }

  function ask() {
    judge();
    // How much to pay is no question until there is a price.
    const steps = draft.reading.steps.slice(settled).filter((step) => step.kind !== "pay" || draft.reading.price);
    refill("questions", ...steps.map((step) => {
      const { key, options } = step.question;
      // A box is not redrawn while it is typed in, since that would close a phone's keyboard.
      const answer = (value) => {
        answers[key] = value;
        for (const tied of keysTiedToPlace(step)) delete answers[tied];
        (options ? ask : judge)();
      };
      if (!options) return typing(step, draft.reading, answer);
      const control = step.kind === "one" && options.length > MOST_BUTTONS ? menu : choices;
      return control(step, draft.others, answer);
    }));
  }

  ask();
  const subject = { offer, steps: draft.reading.steps.slice(0, settled) };
  byId("editor-title").textContent = settled ? inWords(subject) : offer.label;
  byId("editor-note").textContent = subject.steps.at(-1)?.picked[0].note ?? "";
  byId("accept").textContent = old ? "Change the order" : "Add the order";
  byId("editor").querySelector("form").onsubmit = () => give(draft, old);
  byId("editor").showModal();
}

byId("cancel").onclick = () => byId("editor").close();
