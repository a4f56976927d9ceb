// A side whose ships are chosen at the table, within a budget.
const { levy } = table;
const designNamed = (name) => levy.designs.find((design) => design.name === name);
const chosenDesigns = () => marks().levy.filter(designNamed);
const numberOf = (name) => chosenDesigns().filter((each) => each === name).length;
const levyValue = () => chosenDesigns().reduce((sum, name) => sum + designNamed(name).value, 0);
let drawnLevy;

const levyName = (design, number) => levy.naming.replace(/{(\w+)}/g, (_, part) => (part === "design" ? design : number));

function levySheet(design, number) {
  const name = levyName(design.name, number);
  const about = small(`${design.about} · mass ${design.mass}`);
  const card = make("article", { className: "ship-sheet" }, make("h4", {}, make("i", {}, name), " ", about));
  card.dataset.name = name;
  // The theme drew these sheets, and escaped their text.
  card.insertAdjacentHTML("beforeend", window.levySheets[design.name]);
  return card;
}

function showLevy() {
  const names = [...new Set(chosenDesigns())];
  const room = levy.budget - levyValue();
  const option = ({ name, about, value }) =>
    make("option", { value: name, disabled: value > room }, `${name}, ${about}: ${value}`);
  refill("levy-add", make("option", {}, "Add a ship"), ...levy.designs.map(option));
  byId("levy-add").onchange = ({ target }) => change((next) => next.levy.push(target.value));
  const line = (name) => {
    // The last of them goes, and its marks with it, or the next to be added would have them.
    const last = levyName(name, numberOf(name));
    const remove = () => change((next) => {
      next.levy.splice(next.levy.lastIndexOf(name), 1);
      delete next.ships[sideOf(levy.faction).ships.find((ship) => ship.name === last).id];
    });
    return make("p", {}, `${numberOf(name)} × ${name}`, button("Remove one", remove));
  };
  const spent = make("p", {}, `${levyValue()} of ${levy.budget} spent.`);
  refill("levy-chosen", ...names.map(line), spent, ...levyWarnings());

  if (drawnLevy === JSON.stringify(chosenDesigns())) return;
  drawnLevy = JSON.stringify(chosenDesigns());
  const cards = names.flatMap((name) =>
    Array.from({ length: numberOf(name) }, (_, index) => levySheet(designNamed(name), index + 1)));
  refill("levy-ships", ...cards);
  setShips(sideOf(levy.faction), cards);
  showFinder();
}

function levyFaults() {
  const { name } = sideOf(levy.faction);
  if (!chosenDesigns().length) return [fault(`Choose ${name}’s ships, on its part of this page.`)];
  return levyValue() > levy.budget ? [fault(`${name}’s ships are over its budget.`)] : [];
}

function levyWarnings() {
  const isShort = chosenDesigns().length && levyValue() < levy.least;
  const text = `${sideOf(levy.faction).name} should spend ${levy.least} or more, and has spent ${levyValue()}.`;
  return isShort ? [warning(text)] : [];
}

const levyEntries = () =>
  [...new Set(chosenDesigns())].map((name) => new Map([["design", name], ["count", numberOf(name)]]));

function levyLines() {
  const ships = levyEntries().map((entry) => `- ${written(entry)}`);
  return [`- ${levy.verb}: ${written(table.place)}`, "  ships:", ...indented(indented(ships))];
}
