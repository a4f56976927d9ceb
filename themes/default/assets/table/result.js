// The GM's part: it takes the sides' messages, asks what the rules need, and writes the `battle` entry.
const hasSurvivors = (faction) => sideOf(faction).ships.some((ship) => !fateOf(ship));

function takeMessages() {
  const lines = byId("sent").value.split("\n").map(squeezed).filter(Boolean);
  const replies = sides.flatMap((side) => {
    // A chat program may put the sender's name in front.
    const start = lines.findLastIndex((line) => line.endsWith(headingOf(side)));
    return start < 0 ? [] : [takeMessage(side, lines.slice(start + 1))];
  });
  const example = headingOf(sides[0]);
  if (!replies.length) replies.push(fault(`Nothing here is from this battle. A message starts like “${example}”.`));
  if (!replies.some((reply) => reply.className)) byId("sent").value = "";
  refill("taken", ...replies);
}

// A message is taken only if the marks made from it give the same text back, so that nothing is lost unseen.
function takeMessage(side, rest) {
  const end = rest.findIndex((line) => line.startsWith("#"));
  if (rest[end] !== END) return fault(`${side.name}’s message is cut short: its last line should be “${END}”.`);
  const lines = rest.slice(0, end);
  const before = steps;
  try {
    const next = structuredClone(marks());
    markLosses(next, side, readLosses(lines));
    steps = [...before, next];
    if (lossLines(side, lossesOf(side)).map(squeezed).join("\n") === lines.join("\n")) {
      keep(steps);
      return make("p", {}, `Taken: ${side.name}’s losses.`);
    }
  } catch {
    // It is refused below.
  }
  steps = before;
  return fault(`${side.name}’s message does not fit these sheets: it was altered, or came from an older briefing.
    Ask for it again, or mark the sheets yourself.`);
}

function question(key, prompt, options) {
  const answer = marks().answers[key];
  const choices = options.map((value) => make("option", { value, selected: value === answer }, value));
  const onchange = ({ target }) => change((next) => (next.answers[key] = target.value));
  const select = make("select", { id: `ask-${key}`, onchange }, make("option", { value: "" }, "Choose"), ...choices);
  return make("p", {}, make("label", {}, prompt, select));
}

const askFate = (ship, reason) => make("div", { className: "forfeit" }, fault(reason), fateButtons(ship));

function verdictFaults(verdict) {
  const faults = [];
  if (verdict.winner && !hasSurvivors(verdict.winner)) {
    faults.push(fault(`${verdict.name} cannot have won: it has nothing left in the battle.`));
  }
  for (const { faction, name } of verdict.forfeit) {
    const ship = sideOf(faction).ships.find((each) => each.name === name);
    if (!fateOf(ship)) faults.push(askFate(ship, `What became of ${name}?`));
  }
  for (const ship of verdict.noPrizes.flatMap((faction) => sideOf(faction).ships)) {
    if (fateOf(ship) !== "captured") continue;
    const reason = `With this result nobody can be credited with capturing ${ship.name}. Mark it destroyed.`;
    faults.push(askFate(ship, reason));
  }
  return faults;
}

function showResult() {
  const { answers } = marks();
  const verdict = table.verdicts.find((each) => each.name === answers.winner);
  const asked = [
    { key: "winner", prompt: "Who won?", options: table.verdicts.map((each) => each.name) },
    ...(verdict?.questions.filter((each) => hasSurvivors(each.faction)) ?? []),
  ];
  refill("questions", ...asked.map(({ key, prompt, options }) => question(key, prompt, options)));
  const open = asked.some(({ key, options }) => !options.includes(answers[key]));
  const faults = [
    ...(levy ? levyFaults() : []),
    ...sides.flatMap(faultsOf),
    ...(verdict ? verdictFaults(verdict) : []),
    ...(open ? [make("p", {}, "The entry appears here once you have chosen.")] : []),
  ];
  const lines = () => [
    ...(levy ? levyLines() : []),
    `- battle: ${written(table.place)}`,
    ...indented(asked.map(({ key }) => `${key}: ${written(answers[key])}`)),
    "  losses:",
    ...indented(indented(sides.flatMap((side) => lossLines(side, lossesOf(side))))),
  ];
  showReport(byId("result"), faults, () => `${indented(lines()).join("\n")}\n`, sides.flatMap(changeNotices));
}
