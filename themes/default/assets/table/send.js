// A player's part: the one message that has the side's result, sealed if the view is behind a private link.
const PROSE = ["title", "report"];
const proseField = (key) => byId(`result-${key}`);
let sealedText;

function showOwnResult() {
  const [side] = sides;
  const { answers } = marks();
  for (const key of PROSE) {
    if (proseField(key) !== document.activeElement) proseField(key).value = answers[key] ?? "";
  }
  const faults = askQuestions("message");
  const prose = PROSE.map((key) => [key, answers[key]?.trim()]).filter(([, words]) => words);
  const text = faults.length ? "" : messageOf(side, answersGiven(), prose);
  refill("faults", ...notices(), ...faults);
  byId("ready").hidden = !text;
  byId("message").textContent = text;
  if (canSeal) sealAhead(text);
}

// Safari allows a copy only within the tap, so the word is made as soon as the message is.
async function sealAhead(text) {
  if (text === sealedText) return;
  sealedText = text;
  const offer = (word) => {
    byId("sealed").textContent = word;
    byId("copy").disabled = byId("share").disabled = !word;
  };
  offer("");
  if (!text) return;
  const about = { campaign: table.campaign, faction: table.reader, turn: table.turn };
  const word = await sealedMessage({ ...about, stage: `result ${table.id}`, text });
  if (text === sealedText) offer(word);
}

const toSend = () => byId(canSeal ? "sealed" : "message");
const copyResult = () => copyText(toSend(), canSeal ? "Post it where the GM will see it." : "Send it to the GM.");

async function shareResult() {
  try {
    await navigator.share({ text: toSend().textContent });
  } catch (error) {
    // An abort is the player's own change of mind.
    if (error.name !== "AbortError") await copyResult();
  }
}

function wireOwnResult() {
  for (const key of PROSE) {
    // Typing amends the last step, or each letter would be a step to undo.
    proseField(key).oninput = ({ target }) =>
      keep(steps.with(-1, { ...marks(), answers: { ...marks().answers, [key]: target.value } }));
  }
  for (const each of all(document, "[data-sealed]")) each.hidden = !canSeal;
  byId("plain").open = !canSeal;
  byId("share").hidden = !navigator.share;
  byId("copy").onclick = copyResult;
  byId("share").onclick = shareResult;
  byId("copy-plain").onclick = () => copyText(byId("message"), "Send it to the GM alone.");
}
