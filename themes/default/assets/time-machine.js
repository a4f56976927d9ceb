// Plays window.timeMachine: numbered pieces of map, and for each turn those that come and go.
// A piece is its layer, and then the numbers of its tags.
{
  const { tags, pieces, turns } = window.timeMachine;
  const [stage, slider, caption, play, shown] = ["stage", "turn", "caption", "play", "shown"].map((id) => document.getElementById(id));
  const first = Number(slider.min);
  const last = first + turns.length - 1;
  const group = () => document.createElementNS("http://www.w3.org/2000/svg", "g");
  const layers = Array.from({ length: 1 + pieces.reduce((most, [layer]) => Math.max(most, layer), 0) }, group);
  stage.replaceChildren(...layers);
  const drawn = new Map();
  let current = -1;
  let timer = null;

  const show = (wanted) => {
    current = Math.min(last, Math.max(first, wanted));
    const needed = new Set();
    for (const { add, drop } of turns.slice(0, current - first + 1)) {
      drop.forEach((number) => needed.delete(number));
      add.forEach((number) => needed.add(number));
    }
    for (const [number, element] of drawn) {
      if (needed.has(number)) continue;
      element.remove();
      drawn.delete(number);
    }
    for (const number of needed) {
      if (drawn.has(number)) continue;
      const [layer, ...parts] = pieces[number];
      const element = layers[layer].appendChild(group());
      element.innerHTML = parts.map((part) => tags[part]).join("><");
      element.firstElementChild?.classList.add("fresh");
      drawn.set(number, element);
    }
    caption.innerHTML = turns[current - first].caption;
    slider.value = shown.value = current;
  };

  const stop = () => {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  };
  const go = (turn) => {
    show(turn);
    history.replaceState(null, "", `#${current}`);
  };
  const step = (by) => {
    stop();
    go(current + by);
  };

  play.addEventListener("click", () => {
    if (timer) return stop();
    go(current === last ? first : current + 1);
    play.textContent = "Pause";
    timer = setInterval(() => (current < last ? go(current + 1) : stop()), 1500);
  });
  document.getElementById("back").addEventListener("click", () => step(-1));
  document.getElementById("forward").addEventListener("click", () => step(1));
  // Safari limits how often the address may change, so a drag sets it only at the end.
  slider.addEventListener("input", () => {
    stop();
    show(Number(slider.value));
  });
  slider.addEventListener("change", () => go(Number(slider.value)));
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.target.matches("input, select") && !(event.altKey || event.metaKey || event.ctrlKey)) step(by);
  });
  const follow = () => show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : current < 0 ? last : current);
  window.addEventListener("hashchange", follow);
  follow();
  document.getElementById("dial").hidden = false;
}
