// The fleets and the map: tap a fleet, and then where it is to go.
const places = new Map(
  [...document.querySelectorAll("[data-place]")].map((each) => [each.dataset.place, each]));
const THUMB = 32;
let chosenFleet;

const ordersOf = (fleet, readings) =>
  readings.filter(({ offer, steps }) => !offer.heading && steps[0].answer === fleet.id);

// Each offer that is open to a fleet. A new move replaces the one that the fleet has, unless that was typed.
function offersTo(fleet, readings) {
  const move = ordersOf(fleet, readings).find((each) => each.offer.on_map && !each.order.lines);
  return form.offers.filter((offer) => !offer.heading).flatMap((offer) => {
    const [question] = questionsIn(offer.questions);
    const option = question.options.find((each) => each.id === fleet.id);
    if (!option) return [];
    const old = offer.on_map ? move : undefined;
    const obstacle = obstacleTo(option, readings.filter((each) => each !== old));
    return [{ offer, answers: { [question.key]: fleet.id }, old: old?.order, obstacle }];
  });
}

function destinationsOf(fleet, readings) {
  return offersTo(fleet, readings).filter((each) => each.offer.on_map).flatMap((open) => {
    const { question } = stepsOf(open.answers, questionsIn(open.offer.questions))[1];
    const { key, options } = question;
    return options.map((option) =>
      ({ ...open, key, option, answers: { ...open.answers, [key]: option.id } }));
  });
}

// An order that leaves nothing to choose is given at once.
function sendTo({ offer, answers, old }) {
  const draft = attempt(offer, answers, old);
  const simple = draft.reading.steps.every((step) => step.kind === "one");
  if (simple && !draft.reading.faults.length) give(draft, old);
  else edit(offer, answers, { old, settled: 2 });
}

function choose(fleet) {
  chosenFleet = fleet;
  showBoard(review(orders));
  if (!fleet) return;
  byId(`fleet-${form.fleets.indexOf(fleet)}`).scrollIntoView({ block: "nearest", inline: "nearest" });
  places.get(fleet.place)?.dispatchEvent(new Event("reveal", { bubbles: true }));
  if (byId("board").getBoundingClientRect().top > 0) byId("board").scrollIntoView();
}

function tapPlace(place) {
  const open = chosenFleet ? destinationsOf(chosenFleet, review(orders)) : [];
  const destination = open.find((each) => each.option.place === place);
  const there = form.fleets.filter((fleet) => fleet.place === place);
  if (destination && !destination.obstacle) sendTo(destination);
  else if (there.length) choose(there[(there.indexOf(chosenFleet) + 1) % there.length]);
  else if (destination) announce(destination.obstacle);
  else announce(chosenFleet ? `${chosenFleet.label} cannot go there` : "Tap a fleet first");
}

function fleetButton(fleet, index, readings) {
  const [order] = ordersOf(fleet, readings).reverse();
  const bound = order?.offer.on_map ? `→ ${order.steps[1].said}` : order?.offer.says;
  return make("button", {
    id: `fleet-${index}`,
    className: order ? "ordered" : "",
    ariaPressed: String(fleet === chosenFleet),
    onclick: () => choose(fleet === chosenFleet ? undefined : fleet),
  }, caption(fleet.label, bound ?? fleet.note));
}

function actionButton({ offer, answers, obstacle }) {
  return make("button", {
    id: `offer-${offer.id}`,
    className: "button quiet",
    // It can still be tapped, so as to say what is in the way.
    ariaDisabled: String(Boolean(obstacle)),
    onclick: () => (obstacle ? announce(obstacle) : edit(offer, answers, { settled: 1 })),
  }, offer.label);
}

function destinationButton(destination, index) {
  const { offer, option, key, old, obstacle } = destination;
  return make("button", {
    id: `destination-${index}`,
    className: "choice",
    ariaPressed: String(old?.offer === offer.id && old.answers[key] === option.id),
    disabled: Boolean(obstacle),
    onclick: () => sendTo(destination),
  }, caption(option.label, obstacle || option.note));
}

function fleetPanel(fleet, readings) {
  return [
    make("h2", {}, fleet.label, " ", small(fleet.note)),
    fleet.remark && aside(fleet.remark),
    make("div", { className: "rows" }, ...destinationsOf(fleet, readings).map(destinationButton)),
    make("ol", {}, ...ordersOf(fleet, readings).map((each) => orderRow(each, "own"))),
  ];
}

function drawn(tag, attributes) {
  const element = document.createElementNS(byId("courses").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function pointOf(place) {
  const { e: x, f: y } = places.get(place).transform.baseVal[0].matrix;
  return { x, y };
}

function ring(place, kind) {
  const { x, y } = pointOf(place);
  return drawn("circle", { class: kind, cx: x, cy: y, r: 23 });
}

// An arrow from an order's first place to its last, or a ring if it has only one.
function course(reading) {
  const stops = reading.all("place");
  if (!stops.length || !(reading.offer.on_map || new Set(stops).size > 1)) return [];
  if (stops[0] === stops.at(-1)) return [ring(stops[0], "course")];
  const [from, to] = [stops[0], stops.at(-1)].map(pointOf);
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - 20;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${from.x} ${from.y}) rotate(${angle})`;
  return [drawn("path", { class: "course", transform, d: `M20 0H${tip}m-14 -11l14 11l-14 11` })];
}

function showBoard(readings) {
  if (!form.fleets) return;
  refill("fleets", ...form.fleets.map((fleet, index) => fleetButton(fleet, index, readings)));
  const actions = chosenFleet ? offersTo(chosenFleet, readings).filter((each) => !each.offer.on_map) : [];
  const hint = aside(chosenFleet?.remark ?? "Tap a fleet, and then where it is to go.");
  refill("actions", ...(actions.length ? actions.map(actionButton) : [hint]));
  refill("chosen", ...(chosenFleet ? fleetPanel(chosenFleet, readings) : []));
  const open = chosenFleet ? destinationsOf(chosenFleet, readings).filter((each) => !each.obstacle) : [];
  const reachable = new Set(open.map((each) => each.option.place).filter(Boolean));
  for (const [place, element] of places) {
    const near = !reachable.size || reachable.has(place) || place === chosenFleet.place;
    element.classList.toggle("far", !near);
  }
  refill("courses",
    chosenFleet?.place && ring(chosenFleet.place, "here"),
    ...[...reachable].map((place) => ring(place, "reachable")),
    ...readings.flatMap(course));
}

// A system can be smaller than a thumb, so a tap beside one counts.
function placeNear({ clientX, clientY }) {
  const distance = (place) => {
    const { e: x, f: y } = places.get(place).getScreenCTM();
    return Math.hypot(x - clientX, y - clientY);
  };
  return [...places.keys()].filter((place) => distance(place) < THUMB)
    .sort((one, other) => distance(one) - distance(other))[0];
}

// Outside the map, which has then had its chance to say that this was a drag.
document.querySelector("#board .viewport")?.addEventListener("click", (event) => {
  const place = event.target.closest("[data-place]")?.dataset.place ?? placeNear(event);
  if (place && !event.defaultPrevented) tapPlace(place);
});
