// Asks who won, and whatever the rules then need. In a faction's view it asks only about that faction's side.
const hasSurvivors = (faction) => Boolean(sideOf(faction)?.ships.some((ship) => !fateOf(ship)));
// A side's ships after the battle are its survivors and its prizes.
const canRetreat = (faction) => sides.flatMap((side) => side.ships)
  .some((ship) => fateOf(ship) === (ship.side.faction === faction ? "" : "captured") && canJump(ship));
const chosenVerdict = () => table.verdicts.find((each) => each.name === marks().answers.winner);

function question({ key, prompt, options }, prefix = "") {
  const answer = marks().answers[key];
  const choices = options.map((value) => make("option", { value, selected: value === answer }, value));
  const onchange = ({ target }) => change((next) => (next.answers[key] = target.value));
  const select = make("select", { id: `${prefix}ask-${key}`, onchange }, make("option", { value: "" }, "Choose"), ...choices);
  return make("p", {}, make("label", {}, prompt, select));
}

const askFate = (ship, reason) => make("div", { className: "forfeit" }, fault(reason), fateButtons(ship));

function verdictFaults(verdict) {
  const faults = [];
  if (sideOf(verdict.winner) && !hasSurvivors(verdict.winner)) {
    faults.push(fault(`${verdict.name} cannot have won: it has nothing left in the battle.`));
  }
  for (const { faction, name } of verdict.forfeit) {
    const ship = sideOf(faction).ships.find((each) => each.name === name);
    if (!fateOf(ship)) faults.push(askFate(ship, `What became of ${name}?`));
  }
  for (const ship of verdict.noPrizes.flatMap((faction) => sideOf(faction)?.ships ?? [])) {
    if (fateOf(ship) !== "captured") continue;
    const reason = `With this result nobody can be credited with capturing ${ship.name}. Mark it destroyed.`;
    faults.push(askFate(ship, reason));
  }
  return faults;
}

function questionsAsked() {
  return [
    { key: "winner", prompt: "Who won?", options: table.verdicts.map((each) => each.name) },
    ...(chosenVerdict()?.questions.filter((each) => canRetreat(each.faction)) ?? []),
  ];
}

// Each key that has its answer. Given a side, it leaves out what the others have to decide.
function answersGiven(side) {
  const { answers } = marks();
  return questionsAsked()
    .filter(({ key, options }) => options.includes(answers[key]))
    .filter(({ faction }) => !side || !faction || faction === side.faction)
    .map(({ key }) => [key, answers[key]]);
}

// Returns all that stands in the way of the result. `what` is the page's word for it.
function askQuestions(what) {
  const asked = questionsAsked();
  refill("questions", ...asked.map((each) => question(each)));
  const isOpen = answersGiven().length < asked.length;
  return [
    ...(levy ? levyFaults() : []),
    ...sides.flatMap(faultsOf),
    ...(chosenVerdict() ? verdictFaults(chosenVerdict()) : []),
    ...(isOpen ? [make("p", {}, `The ${what} appears here once you have chosen.`)] : []),
  ];
}

const notices = () => [...sides.flatMap(changeNotices), ...(levy ? levyWarnings() : [])];
