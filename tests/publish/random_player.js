// Plays the order form at random, through its controls alone. Returns the message that it ends with.
(seed) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (all) => all[Math.floor(random() * all.length)];
  const usable = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.disabled);
  const tap = (element) => element?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const editor = document.getElementById("editor");
  const names = [
    "No", "null", "010", 'O\'Neil, "Ace"', "a: b #c", "[x] {y} \\", "Слава 🚀", "<b>&amp;",
    "*&!|>%@`", "$&",
  ];

  function answer(control) {
    if (!control) return;
    if (control.matches("[type=radio], [type=checkbox]")) return control.click();
    if (control.matches("select")) control.value = pick(usable(`#${control.id} option`))?.value;
    else if (control.type === "text") control.value = `${pick(names)}${pick(["", " 7", "\u2028x"])}`;
    else control.value = Math.floor(random() ** 2 * (Number(control.max) + 2));
    control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
  }

  function finishEditing() {
    const accept = document.getElementById("accept");
    for (let tries = 0; editor.open && tries < 12 && (accept.disabled || random() < 0.7); tries += 1) {
      answer(pick(usable("#questions :is(input, select)")));
    }
    if (editor.open) (accept.disabled ? document.getElementById("cancel") : accept).click();
  }

  function orderAFleet() {
    pick(usable("#fleets [aria-pressed=false]"))?.click();
    if (random() < 0.3) tap(pick(usable("[data-place]:not(.far)")));
    else pick(usable(pick(["#chosen .choice", "#actions .button", "#chosen .change"])))?.click();
  }

  // It never looks, and laying out the page after each tap would take half of its time.
  document.body.hidden = true;
  for (let step = 0; step < 35; step += 1) {
    const roll = random();
    if (roll < 0.45) orderAFleet();
    else pick(usable(roll < 0.85 ? "#offers :is(button, input)" : "#orders button"))?.click();
    finishEditing();
  }
  // As a player would, it drops the orders that have come to clash, and brings out what must arrive.
  for (let tries = 0; document.getElementById("ready").hidden && tries < 200; tries += 1) {
    const faulty = document.querySelector("#orders li:has(.fault) .remove");
    if (faulty) faulty.click();
    else orderAFleet();
    finishEditing();
  }
  document.body.hidden = false;
  return document.getElementById("message").textContent;
}
