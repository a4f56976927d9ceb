// The GM's part: it takes the sides' messages, and writes the `battle` entry.
function takeMessages() {
  const winners = new Map();
  const replies = sides.flatMap((side) =>
    messagesIn(byId("sent").value, side).slice(-1).map((text) => takeMessage(side, text, winners)));
  if (new Set(winners.values()).size > 1) {
    const said = [...winners].map(([side, winner]) => `${side} says ${winner}`).join(", ");
    replies.push(warning(`They disagree on who won: ${said}. Choose the winner yourself.`));
    change((next) => delete next.answers.winner);
  }
  const example = headingOf(sides[0]);
  if (!replies.length) {
    replies.push(fault(`Nothing here is from this battle. A message starts like “${example}”.
      Only flagbridge receive can open a sealed one.`));
  }
  if (!replies.some((reply) => reply.className === "fault")) byId("sent").value = "";
  refill("taken", ...replies);
}

// A message is taken only if the marks made from it give the same losses back, so that nothing is lost unseen.
function takeMessage(side, text, winners) {
  if (text === null) return fault(`${side.name}’s message is cut short: its last line should be “${END}”.`);
  const before = steps;
  try {
    const sent = readPairs(text);
    if (sent.has("check") && Number(sent.get("check")) !== checkOf(sent)) throw new RangeError("It was altered.");
    const next = structuredClone(marks());
    steps = [...before, next];
    if (levy?.faction === side.faction) {
      const bought = (line) => Array(Math.min(Number(line.get("count")), 1000)).fill(line.get("design"));
      next.levy = sent.get(levy.verb).flatMap(bought);
      showLevy();
    }
    const none = { destroyed: [], captured: [], killed: [], rescued: new Map(), damaged: new Map() };
    markLosses(next, side, { ...none, ...Object.fromEntries(sent.get("losses")) });
    const marked = readPairs(bracedLosses(lossesOf(side)).join(" ")).get("losses");
    if (squeezed(written(marked)) === squeezed(written(sent.get("losses")))) {
      takeAnswers(next, side, sent, winners);
      keep(steps);
      return make("p", {}, `Taken: ${side.name}’s result.`);
    }
  } catch {
    // It is refused below.
  }
  steps = before;
  show();
  return fault(`${side.name}’s message does not fit these sheets: it was altered, or came from an older briefing.
    Ask for it again, or mark the sheets yourself.`);
}

function takeAnswers(next, side, sent, winners) {
  const own = table.verdicts.flatMap((each) => each.questions).filter((each) => each.faction === side.faction);
  for (const key of ["winner", "title", ...own.map((each) => each.key)]) {
    if (typeof sent.get(key) === "string") next.answers[key] = sent.get(key);
  }
  if (sent.has("winner")) winners.set(side.name, sent.get("winner"));
}

function showResult() {
  const { title } = marks().answers;
  const keys = () => [...(table.number ? [["number", table.number]] : []), ...answersGiven()];
  const lines = () => [
    ...(levy ? levyLines() : []),
    `- battle: ${written(table.place)}`,
    ...indented([...keys(), ...(title ? [["title", title]] : [])].map(pairText)),
    "  losses:",
    ...indented(indented(sides.flatMap((side) => lossLines(side, lossesOf(side))))),
  ];
  const entry = () => [...table.heading, ...lines().map((line) => " ".repeat(table.indent) + line), ""].join("\n");
  showReport(byId("result"), askQuestions("entry"), entry, notices());
  for (const side of sides) {
    const own = questionsAsked().filter(({ faction }) => !faction || faction === side.faction);
    refill(`questions-${side.faction}`, ...own.map((each) => question(each, `${side.faction}-`)));
    showReport(side.section, faultsOf(side), () => messageOf(side, answersGiven(side)), changeNotices(side));
  }
}

// On the public site it is most likely a player who asks for the result, so this goes to the side in sight.
function goToOwnResult(event) {
  const reached = (element) => element.getBoundingClientRect().top < innerHeight / 2;
  if (reached(byId("result"))) return;
  event.preventDefault();
  const side = sides.findLast(({ section }) => reached(section)) ?? sides[0];
  side.section.querySelector(".report").scrollIntoView();
}
