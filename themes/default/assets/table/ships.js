// The sides and ships of the page, and the way from their marks to a side's `losses` and back.
const sides = all(document, "[data-faction]").map((section) => ({ section, ...section.dataset, ships: [] }));
const sideOf = (faction) => sides.find((side) => side.faction === faction);

// Call it before the sheet is drawn on, since it takes the sheet's marks for the ship's earlier damage.
function readShip(side, card) {
  const { name } = card.dataset;
  const tracks = all(card, ".track").map((element) => ({
    element,
    key: element.dataset.key,
    before: Number(element.dataset.lost),
    total: Number(element.dataset.total) || Infinity,
  }));
  const items = all(card, "li:not(.drive) b").map((element) => {
    const before = element.classList.contains("out");
    const group = element.parentNode;
    const key = (group.dataset.key ?? "systems_out") || (before ? "systems_out" : "");
    const word = element.dataset.word ?? (key === "systems_out" ? group.lastChild.textContent : "");
    // What a key that lists the systems left calls this one: a sensor's grade, or a beam's class.
    const listed = element.dataset.grade ?? Number(element.firstChild.textContent);
    return { element, key, word, before, listed };
  });
  const drives = all(card, ".drive b");
  return {
    side, card, name, tracks, items, drives,
    // With its sheet's version, so that marks do not outlive the battle whose damage they became.
    id: JSON.stringify([side.faction, name, card.querySelector(".record-sheet").dataset.version]),
    thrusts: [...drives.map((drive) => Number(drive.textContent)), 0],
    alsoOut: all(card, ".also-out span").map((word) => word.textContent),
    officers: all(card, "[data-officer]").map((element) => ({ element, name: element.dataset.officer })),
    start: {
      fate: "",
      ...Object.fromEntries(tracks.map((track) => [track.key, track.before])),
      driveHits: all(card, ".drive .out").length,
      out: items.map((item) => item.before),
    },
  };
}

const marksOf = (ship) => marks().ships[ship.id] ?? ship.start;
const changeShip = (ship, changed) => change((next) => (next.ships[ship.id] = { ...marksOf(ship), ...changed }));
const officerId = (ship, officer) => JSON.stringify([ship.id, officer.name]);
const isWrecked = (ship) => marksOf(ship).hull_lost >= ship.tracks.at(-1).total;
const fateOf = (ship) => (isWrecked(ship) ? "destroyed" : marksOf(ship).fate);
const canJump = (ship) => ship.items.some((item, index) => item.key === "ftl" && !marksOf(ship).out[index]);

// How each key of a ship's damage states the items that are left.
const STATED = {
  beams: (left) => left.map((item) => item.listed),
  fighters: (left) => left.length,
  fast_fighters: (left) => left.length,
  ortillery: (left) => left.length,
  ecm: (left) => left.length,
  sensors: (left) => (left.length ? left.map((item) => item.listed) : ["standard"]),
  ftl: (left) => left.length > 0,
  flag_bridge: (left) => left.length > 0,
};

// Boxes add to earlier damage. The other keys replace it, so they restate what was already out.
function damageOf(ship) {
  const now = marksOf(ship);
  const damage = new Map();
  for (const { key, before } of ship.tracks.toReversed()) {
    if (now[key] > before) damage.set(key, now[key] - before);
  }
  if (now.driveHits !== ship.start.driveHits) damage.set("thrust", ship.thrusts[now.driveHits]);
  const [systems, before] = [now.out, ship.start.out].map((out) => systemsOf(ship, out));
  // Restoring a system and crossing off its twin changes nothing that can be written down.
  return written(systems) === written(before) ? damage : new Map([...damage, ...systems]);
}

function systemsOf(ship, out) {
  const stated = new Map();
  const items = ship.items.map((item, index) => ({ ...item, out: out[index] })).filter((item) => item.key);
  for (const [key, state] of Object.entries(STATED)) {
    const alike = items.filter((item) => item.key === key);
    if (alike.some((item) => item.out || item.before)) stated.set(key, state(alike.filter((item) => !item.out)));
  }
  if (items.some((item) => item.word && (item.out || item.before))) {
    const words = items.filter((item) => item.word && item.out).map((item) => item.word);
    stated.set("systems_out", [...words, ...ship.alsoOut]);
  }
  return stated;
}

// The reverse of `damageOf`.
function marksFrom(ship, fate, damage) {
  const found = { ...ship.start, fate };
  for (const { key, before } of ship.tracks) found[key] = before + Number(damage.get(key) ?? 0);
  if (damage.has("thrust")) found.driveHits = ship.thrusts.indexOf(Number(damage.get("thrust")));
  const take = (list, value) => list.includes(value) && Boolean(list.splice(list.indexOf(value), 1));
  const words = [...(damage.get("systems_out") ?? [])];
  const lists = { beams: [...(damage.get("beams") ?? [])].map(Number), sensors: [...(damage.get("sensors") ?? [])] };
  const left = new Map([...damage].map(([key, value]) => [key, value === "true" ? 1 : Number(value) || 0]));
  found.out = ship.items.map(({ key, word, listed, before }) => {
    if (key && take(words, word)) return true;
    if (!damage.has(key)) return before;
    if (key === "systems_out") return false;
    if (key in lists) return !take(lists[key], listed);
    left.set(key, left.get(key) - 1);
    return left.get(key) < 0;
  });
  return found;
}

// Each officer of the side who has a fate, as `{killed: true}` or `{rescuer: name}`.
function officerFates(side) {
  return side.ships.flatMap((ship) =>
    ship.officers.map((officer) => ({ name: officer.name, ...marks().officers[officerId(ship, officer)] })));
}

function lossesOf(side) {
  const named = (fate) => side.ships.filter((ship) => fateOf(ship) === fate).map((ship) => ship.name);
  const afloat = side.ships.filter((ship) => fateOf(ship) !== "destroyed");
  const fates = officerFates(side);
  return {
    destroyed: named("destroyed"),
    captured: named("captured"),
    killed: fates.filter((each) => each.killed).map((each) => each.name),
    rescued: new Map(fates.filter((each) => each.rescuer).map((each) => [each.name, each.rescuer])),
    damaged: new Map(afloat.map((ship) => [ship.name, damageOf(ship)]).filter(([, damage]) => damage.size)),
  };
}

function faultsOf(side) {
  const survives = (name) => side.ships.some((ship) => ship.name === name && !fateOf(ship));
  return officerFates(side)
    .filter(({ rescuer }) => rescuer && !survives(rescuer))
    .map(({ name, rescuer }) => fault(`${rescuer} was lost, so it cannot have rescued ${name}.`));
}

// Lays a side's losses over its sheets, in place of whatever was marked.
function markLosses(next, side, losses) {
  for (const ship of side.ships) {
    const fate = ["destroyed", "captured"].find((each) => losses[each].includes(ship.name)) ?? "";
    next.ships[ship.id] = marksFrom(ship, fate, losses.damaged.get(ship.name) ?? new Map());
    for (const officer of ship.officers) {
      const killed = losses.killed.includes(officer.name);
      next.officers[officerId(ship, officer)] = { killed, rescuer: losses.rescued.get(officer.name) };
    }
  }
}
