// A side's losses as YAML, and that text read back after a chat program has had its way with the spaces.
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

const headingOf = (side) => `# ${squeezed(side.heading)}`;
// The last line shows that a message was not cut short.
const END = "# End";
const messageOf = (side) => [headingOf(side), ...lossLines(side, lossesOf(side)), END].join("\n");

// A line's key and value, as `written` makes them.
function readLine(line) {
  const tokens = line.match(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s"[\]{}:,][^"[\]{}:,]*/g);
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
  return [value(), tokens.length ? value() : null];
}

// From the lines between a message's first and last. Throws if they are not such as `lossLines` makes.
function readLosses(lines) {
  const losses = { destroyed: [], captured: [], killed: [], rescued: new Map(), damaged: new Map() };
  let ofShips = false;
  for (const [key, value] of lines.slice(1).map(readLine)) {
    if (ofShips) losses.damaged.set(key, value);
    else if (key === "damaged") ofShips = true;
    else losses[key] = value;
  }
  return losses;
}
