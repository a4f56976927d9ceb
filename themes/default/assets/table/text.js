// A side's result as YAML, and that text read back after a chat program has had its way with the spaces.
function written(value) {
  if (value instanceof Map) return `{${[...value].map((pair) => pair.map(written).join(": ")).join(", ")}}`;
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value !== "string") return String(value);
  const bare = /^\p{L}[\p{L}\p{N} _./'()-]*$/u.test(value) && !/^(null|true|false|yes|no|on|off)$/i.test(value);
  const escaped = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return bare ? value : JSON.stringify(value).replace(/[\u0085\u2028\u2029\ufeff]/g, escaped);
}

const indented = (lines) => lines.map((line) => `  ${line}`);
const squeezed = (text) => text.trim().replace(/\s+/g, " ");

function lossLines(side, { damaged, ...others }) {
  const lines = Object.entries(others)
    .filter(([, listed]) => listed.length || listed.size)
    .map(([key, listed]) => `${key}: ${written(listed)}`);
  if (damaged.size) lines.push("damaged:", ...indented([...damaged].map((pair) => pair.map(written).join(": "))));
  return lines.length ? [`${written(side.name)}:`, ...indented(lines)] : [`${written(side.name)}: {}`];
}

// The last line shows that a message was not cut short. Between the two is the inside of one mapping in
// braces, so that no indent or line break matters. source/result_messages.py reads it too.
const HEADING = "Battle result:";
const END = "End of result";
const pairText = (pair) => pair.map(written).join(": ");
const whichBattle = () => [["turn", table.turn], ["result", table.place], ...Object.entries(table.keys)];
const headingOf = (side) => squeezed(`${HEADING} ${side.name} at ${table.place}, turn ${table.turn}`);

function bracedLosses({ damaged, ...others }) {
  const listed = Object.entries(others).filter(([, each]) => each.length || each.size);
  const lines = listed.map((pair) => `${pairText(pair)},`);
  if (damaged.size) lines.push("damaged: {", ...indented([...damaged].map((pair) => `${pairText(pair)},`)), "},");
  return lines.length ? ["losses: {", ...indented(lines), "},"] : ["losses: {},"];
}

// `answers` and `prose` are lists of keys with their values.
function messageOf(side, answers, prose = []) {
  const ships = levy?.faction === side.faction ? [[levy.verb, levyEntries()]] : [];
  const lines = (pairs) => pairs.map((pair) => `${pairText(pair)},`);
  const figures = [
    lines([...whichBattle(), ["briefing", table.id]]).join(" "),
    ...lines([["faction", side.name], ...answers, ...ships]),
    ...bracedLosses(lossesOf(side)),
  ];
  const check = ["check", checkOf(readPairs(figures.join(" ")))];
  return [headingOf(side), ...figures, ...lines([check, ...prose]), END].join("\n");
}

// A sum over all but the prose, by which a slip in the figures shows. source/result_messages.py has it too.
function checkOf(pairs) {
  const flat = (value) => (typeof value === "string" ? value : [...value].map(flat).join(""));
  const checked = [...pairs].filter(([key]) => !["check", "title", "report"].includes(key));
  return [...flat(checked).replace(/[^A-Za-z0-9]/g, "")].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % 9973, 0);
}

// The inside of a mapping, as `written` makes one. Throws if it is not that.
function readPairs(text) {
  const tokens = `{${text}}`.match(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s"[\]{}:,][^"[\]{}:,]*/g);
  const until = (closing, read) => {
    const found = [];
    while (tokens[0] !== closing) found.push(read());
    tokens.shift();
    return found;
  };
  function value() {
    const token = tokens.shift();
    if (token === "[") return until("]", value);
    if (token === "{") return new Map(until("}", () => [value(), value()]));
    return token.startsWith('"') ? JSON.parse(token) : token.trim();
  }
  const pairs = value();
  if (tokens.length) throw new SyntaxError("There is more after the mapping.");
  return pairs;
}

// The text of each of this side's messages for this battle, with null for one that is cut short.
function messagesIn(text, side) {
  const lines = text.split("\n").map((line) => squeezed(line).replace(/^[\s>|]+/, "")).filter(Boolean);
  const opening = squeezed(whichBattle().map(pairText).join(", "));
  return lines.flatMap((line, index) => {
    // A chat program may put the sender's name in front of the first line, or of every line.
    if (!line.endsWith(headingOf(side))) return [];
    const sender = line.slice(0, -headingOf(side).length);
    const rest = lines.slice(index + 1).map((each) => (each.startsWith(sender) ? each.slice(sender.length) : each));
    if (!rest.join(" ").startsWith(`${opening},`)) return [];
    const end = rest.findIndex((each) => each === END || each.startsWith(HEADING));
    return [rest[end] === END ? rest.slice(0, end).join(" ") : null];
  });
}
