// Maps pan and zoom. Until one is zoomed, a single finger still scrolls the page.
for (const viewport of document.querySelectorAll(".viewport")) {
  const svg = viewport.querySelector("svg");
  const [left, top, width, height] = svg.getAttribute("viewBox").split(" ").map(Number);
  const closest = Math.max(3, width / 250);
  const view = { x: left, y: top, scale: 1 };
  const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  // In pixels to a unit of the map: names are enlarged below SMALL, and a large map hides them below LEGIBLE.
  const [LEGIBLE, SMALL] = [0.4, 0.7];
  const large = width > 1200;
  const hatches = large ? svg.querySelectorAll(".hatch") : [];
  const menu = make("select");
  const whole = () => svg.getBoundingClientRect().width / width;

  const look = (x, y, scale) => {
    view.x = clamp(x, left, left + width - width / scale);
    view.y = clamp(y, top, top + height - height / scale);
    view.scale = scale;
    svg.setAttribute("viewBox", [view.x, view.y, width / scale, height / scale].join(" "));
    const size = whole() * scale;
    const distant = large && size > 0 && size < LEGIBLE;
    viewport.classList.toggle("zoomed", scale > 1);
    viewport.classList.toggle("reduced", size < SMALL);
    viewport.classList.toggle("distant", distant);
    if (distant) viewport.style.setProperty("--pixel", 1 / size);
    for (const hatch of hatches) hatch.setAttribute("patternTransform", `scale(${distant ? 0.75 / size : 1.5})`);
  };

  // Scales by `factor`, and brings what was under the point `from` to the point `to`.
  const shift = (factor, from, to = from) => {
    const box = svg.getBoundingClientRect();
    const scale = clamp(view.scale * factor, 1, closest);
    const along = (pixels, size) => (pixels / box.width) * (width / size);
    const x = view.x + along(from.x - box.left, view.scale) - along(to.x - box.left, scale);
    const y = view.y + along(from.y - box.top, view.scale) - along(to.y - box.top, scale);
    look(x, y, scale);
    menu.selectedIndex = 0;
  };

  const centre = ({ x, y }, scale) => look(x - width / scale / 2, y - height / scale / 2, scale);
  const spotOf = (element) => {
    const { e: x, f: y } = element.transform.baseVal[0].matrix;
    return { x, y };
  };
  // To a battle, or to as much of a realm as can be read at once.
  const goTo = (element) => {
    const scaleFor = (size) => clamp(size / whole(), 1, closest);
    if (!element.dataset.box) return centre(spotOf(element), scaleFor(0.9));
    const [x1, y1, x2, y2] = element.dataset.box.split(" ").map(Number);
    const fitting = Math.min(width / (x2 - x1 + 200), height / (y2 - y1 + 160));
    const least = scaleFor(LEGIBLE * 1.1);
    const name = { x: Number(element.getAttribute("x")), y: Number(element.getAttribute("y")) };
    if (fitting < least) centre(name, least);
    else centre({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 }, Math.min(fitting, scaleFor(1)));
  };
  // The order form asks for a system to be brought into sight, and so does the Tab key.
  svg.addEventListener("reveal", ({ target }) => {
    if (large) centre(spotOf(target), clamp(SMALL / whole(), view.scale, closest));
  });
  svg.addEventListener("focusin", ({ target }) => {
    if (target.matches("a:focus-visible")) centre(spotOf(target), view.scale);
  });

  const buttons = make("div", { className: "zoom" });
  if (large) {
    buttons.append(menu);
    menu.setAttribute("aria-label", "Go to a faction or a battle");
    const sights = new Map();
    const group = (label, selector) => {
      const options = [...svg.querySelectorAll(`[data-name]:is(${selector})`)].map((element) => {
        const option = new Option(element.dataset.name);
        sights.set(option, element);
        return option;
      });
      const list = make("optgroup", { label });
      list.append(...options.sort((one, other) => one.text.localeCompare(other.text)));
      return options.length ? [list] : [];
    };
    const fill = () => {
      sights.clear();
      menu.replaceChildren(new Option("Go to…"), new Option("Whole map"),
        ...group("Factions", ".realm"), ...group("Battles", ".fought, .due"));
    };
    fill();
    // The time machine redraws the map.
    new MutationObserver(fill).observe(svg, { childList: true, subtree: true });
    menu.addEventListener("change", () => {
      const sight = sights.get(menu.selectedOptions[0]);
      if (sight) goTo(sight);
      else look(left, top, 1);
    });
  }
  for (const [sign, name, factor] of [["−", "Zoom out", 1 / 1.8], ["+", "Zoom in", 1.8]]) {
    const button = make("button", { textContent: sign, title: name });
    button.setAttribute("aria-label", name);
    button.addEventListener("click", () => {
      const box = svg.getBoundingClientRect();
      shift(factor, { x: box.left + box.width / 2, y: box.top + box.height / 2 });
    });
    buttons.append(button);
  }
  viewport.nextElementSibling.append(buttons);

  // The order form's map has no size until its script shows it.
  let opened = false;
  new ResizeObserver(() => {
    if (!whole()) return;
    look(view.x, view.y, view.scale);
    const own = svg.querySelector(".realm.own");
    if (!opened && own && viewport.classList.contains("distant")) goTo(own);
    opened = true;
  }).observe(viewport);

  // Scrolls the page by up to so many pixels, and says how far it went.
  const scroll = (pixels) => {
    const before = scrollY;
    scrollBy({ top: pixels, behavior: "instant" });
    return scrollY - before;
  };
  // A zoomed map may fill the screen, so it must not keep the finger to itself. The page scrolls until
  // the map's edge is in sight, then the map pans, and at the map's end the page scrolls on.
  const drag = (from, to) => {
    const box = svg.getBoundingClientRect();
    const wanted = from.y - to.y;
    const rest = wanted - scroll(clamp(wanted, Math.min(0, box.top - 60), Math.max(0, box.bottom + 60 - innerHeight)));
    const before = view.y;
    shift(1, from, { x: to.x, y: from.y - rest });
    scroll(rest - (view.y - before) * whole() * view.scale);
  };

  const fingers = new Map();
  let travelled = 0;
  const grip = () => {
    const [one, other = one] = fingers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
  };
  svg.addEventListener("pointerdown", (event) => {
    if (!fingers.size) travelled = 0;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  window.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const after = grip();
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    if (event.pointerType !== "mouse" && fingers.size === 1 && view.scale > 1) drag(before, after);
    else shift(before.span ? after.span / before.span : 1, before, after);
  });
  for (const end of ["pointerup", "pointercancel"]) window.addEventListener(end, (event) => fingers.delete(event.pointerId));
  // Two fingers drifting up or down would otherwise start a scroll, which cancels the pinch.
  svg.addEventListener("touchmove", (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(), { passive: false });
  svg.addEventListener("click", (event) => event.detail && travelled > 8 && event.preventDefault());
  svg.addEventListener("dragstart", (event) => event.preventDefault());
  // A pinch on a trackpad arrives as the wheel with Ctrl.
  svg.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    shift(Math.exp(-clamp(event.deltaY, -30, 30) / 100), { x: event.clientX, y: event.clientY });
  }, { passive: false });
}
