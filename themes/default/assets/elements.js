// Every name reaches the page through here, as text.
const byId = (id) => document.getElementById(id);

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const small = (text) => text && make("small", {}, text);
const caption = (label, note) => make("span", {}, label, small(note));
const aside = (text) => make("p", { className: "aside" }, text);
const fault = (text) => make("p", { className: "fault" }, text);
const warning = (text) => make("p", { className: "warning" }, text);

// Redraws a part of the page, and leaves the keyboard's focus on the control that had it.
function refill(id, ...children) {
  const focused = document.activeElement?.id;
  byId(id).replaceChildren(...children.filter(Boolean));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

let statusTimer;
function announce(text) {
  byId("status").textContent = text;
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => (byId("status").textContent = ""), 4000);
}

async function copyText(element, next = "") {
  try {
    await navigator.clipboard.writeText(element.textContent);
    announce(`Copied. ${next}`);
  } catch {
    // A browser gives no clipboard to a page that came over plain HTTP.
    getSelection().selectAllChildren(element);
    announce(`The text is selected: copy it. ${next}`);
  }
}
