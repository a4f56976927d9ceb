// Makes a ship's sheet answer to taps, and draws the marks on it.
function button(text, onclick, properties = {}) {
  return make("button", { className: "button quiet", onclick, ...properties }, text);
}

function fateButtons(ship) {
  const buttons = ["destroyed", "captured"].map((fate) => {
    const toggle = () => changeShip(ship, { fate: marksOf(ship).fate === fate ? "" : fate });
    const text = fate[0].toUpperCase() + fate.slice(1);
    return button(text, toggle, { value: fate, ariaLabel: `${ship.name} ${fate}` });
  });
  return make("div", { className: "fate screen" }, ...buttons);
}

function wireTrack(ship, { element, key, before, total }) {
  const lose = (boxes) => changeShip(ship, { [key]: Math.min(total, Math.max(before, boxes)) });
  const lost = () => marksOf(ship)[key];
  // A tap marks every box up to this one. On the last that is marked, it rubs that one out.
  all(element, "i").forEach((box, index) => (box.onclick = () => lose(index + 1 === lost() ? index : index + 1)));
  const step = (text, by, words) => {
    const ariaLabel = `${ship.name}: one ${key.split("_")[0]} box ${words}`;
    return button(text, () => lose(lost() + by), { ariaLabel, className: "button quiet screen" });
  };
  element.querySelector(".count").append(step("−", -1, "fewer lost"), step("+", 1, "more lost"));
}

function wireSymbol(element, toggle) {
  const words = [element.parentNode.lastChild, ...element.childNodes].map((each) => each.textContent);
  Object.assign(element, { tabIndex: 0, onclick: toggle });
  element.setAttribute("role", "checkbox");
  element.setAttribute("aria-label", squeezed(`${words.join(" ")} out`));
  element.onkeydown = (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    toggle();
  };
}

// The campaign counts only whole groups, so single fighters are kept for the table alone.
const FIGHTERS_IN_A_GROUP = 6;
const fightersLeft = (ship, index) => (marksOf(ship).out[index] ? 0 : marksOf(ship).flying?.[index] ?? FIGHTERS_IN_A_GROUP);

function wireFighters(ship, item, index) {
  const loseOne = () => {
    const { out, flying } = marksOf(ship);
    // A tap past the last brings the whole group back.
    const left = (fightersLeft(ship, index) + FIGHTERS_IN_A_GROUP) % (FIGHTERS_IN_A_GROUP + 1);
    changeShip(ship, { out: out.with(index, !left), flying: { ...flying, [index]: left || FIGHTERS_IN_A_GROUP } });
  };
  item.counter = button("", loseOne, { className: "button quiet screen flying" });
  item.element.after(item.counter);
}

function wireOfficer(ship, officer) {
  const rescuers = ship.side.ships.filter((other) => other !== ship);
  const choices = [
    ["Stays with the ship", {}],
    ["Killed", { killed: true }],
    ...rescuers.map(({ name }) => [`Rescued by ${name}`, { rescuer: name }]),
  ];
  const select = make("select", { className: "screen", ariaLabel: `What became of ${officer.name}` });
  select.append(...choices.map(([text]) => make("option", {}, text)));
  const id = officerId(ship, officer);
  select.onchange = () => change((next) => (next.officers[id] = choices[select.selectedIndex][1]));
  officer.element.append(select);
  officer.draw = () => {
    const { killed, rescuer } = marks().officers[id] ?? {};
    select.selectedIndex = killed ? 1 : choices.findIndex(([, fate]) => fate.rescuer === rescuer);
  };
}

function wire(ship) {
  ship.tracks.forEach((track) => wireTrack(ship, track));
  ship.items.forEach(({ element }, index) =>
    wireSymbol(element, () => changeShip(ship, { out: marksOf(ship).out.with(index, !marksOf(ship).out[index]) })));
  ship.items.forEach((item, index) => item.key.endsWith("fighters") && wireFighters(ship, item, index));
  ship.drives.forEach((element, index) =>
    wireSymbol(element, () => changeShip(ship, { driveHits: index + (marksOf(ship).driveHits <= index) })));
  ship.officers.forEach((officer) => wireOfficer(ship, officer));
  ship.card.append(fateButtons(ship));
}

function draw(ship) {
  const now = marksOf(ship);
  const cross = (element, out) => element.setAttribute("aria-checked", element.classList.toggle("out", out));
  for (const { element, key } of ship.tracks) {
    all(element, "i").forEach((box, index) => box.classList.toggle("out", index < now[key]));
    element.querySelector(".count span").textContent = now[key] ? `, ${now[key]} lost` : "";
  }
  ship.items.forEach(({ element, counter }, index) => {
    cross(element, now.out[index]);
    const left = fightersLeft(ship, index);
    counter?.replaceChildren(`${left} left`);
    counter?.setAttribute("aria-label", `${ship.name}: ${left} left in this fighter group. Lose one`);
  });
  ship.drives.forEach((element, index) => cross(element, index < now.driveHits));
  ship.officers.forEach((officer) => officer.draw());
  ship.card.classList.toggle("gone", Boolean(fateOf(ship)));
  for (const each of all(ship.card, ".fate button")) each.setAttribute("aria-pressed", each.value === fateOf(ship));
}

function setShips(side, cards) {
  side.ships = cards.map((card) => readShip(side, card));
  side.ships.forEach(wire);
}

function showFinder() {
  const ships = sides.flatMap((side) => side.ships);
  const option = (ship) => make("option", { value: ship.id }, ship.name);
  const groups = sides.map((side) => make("optgroup", { label: side.name }, ...side.ships.map(option)));
  refill("find", make("option", {}, "Go to a ship"), ...groups);
  byId("find").onchange = ({ target }) => {
    ships.find((ship) => ship.id === target.value)?.card.scrollIntoView();
    target.selectedIndex = 0;
  };
}

// Marks that were made on a sheet which has since changed, or gone. They cannot be shown, so the page says so.
const shipOfOfficer = (id) => JSON.parse(id)[0];

// The ids under which such marks of this side are kept.
function outdatedIds(side) {
  const marked = new Set([...Object.keys(marks().ships), ...Object.keys(marks().officers).map(shipOfOfficer)]);
  return [...marked].filter((id) => {
    const [faction, name] = JSON.parse(id);
    if (faction !== side.faction) return false;
    const ship = side.ships.find((each) => each.name === name);
    // A ship that was chosen on this page is gone only if the reader removed it.
    return ship ? !marked.has(ship.id) : faction !== levy?.faction;
  });
}

function changeNotices(side) {
  const ids = outdatedIds(side);
  if (!ids.length) return [];
  const names = new Intl.ListFormat("en-GB").format(new Set(ids.map((id) => JSON.parse(id)[1])));
  const forget = () => change((next) => {
    for (const id of ids) delete next.ships[id];
    for (const id of Object.keys(next.officers)) if (ids.includes(shipOfOfficer(id))) delete next.officers[id];
  });
  const text = `The sheet for ${names} has changed since it was marked here, so those marks are not shown or counted.
    Mark again whatever it still lacks.`;
  return [make("div", { className: "changed" }, fault(text), button("Dismiss", forget))];
}
