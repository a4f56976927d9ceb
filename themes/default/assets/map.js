// Maps pan and zoom. Until one is zoomed, a single finger still scrolls the page.
for (const viewport of document.querySelectorAll(".viewport")) {
  const svg = viewport.querySelector("svg");
  const [left, top, width, height] = svg.getAttribute("viewBox").split(" ").map(Number);
  const closest = Math.max(3, width / 250);
  const view = { x: left, y: top, scale: 1 };
  const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

  // Scales by `factor`, and brings what was under the point `from` to the point `to`.
  const shift = (factor, from, to = from) => {
    const box = svg.getBoundingClientRect();
    const scale = clamp(view.scale * factor, 1, closest);
    const along = (pixels, size) => (pixels / box.width) * (width / size);
    const x = view.x + along(from.x - box.left, view.scale) - along(to.x - box.left, scale);
    const y = view.y + along(from.y - box.top, view.scale) - along(to.y - box.top, scale);
    view.x = clamp(x, left, left + width - width / scale);
    view.y = clamp(y, top, top + height - height / scale);
    view.scale = scale;
    svg.setAttribute("viewBox", [view.x, view.y, width / scale, height / scale].join(" "));
    viewport.classList.toggle("zoomed", scale > 1);
  };

  const buttons = Object.assign(document.createElement("div"), { className: "zoom" });
  for (const [sign, name, factor] of [["−", "Zoom out", 1 / 1.8], ["+", "Zoom in", 1.8]]) {
    const button = Object.assign(document.createElement("button"), { textContent: sign, title: name });
    button.setAttribute("aria-label", name);
    button.addEventListener("click", () => {
      const box = svg.getBoundingClientRect();
      shift(factor, { x: box.left + box.width / 2, y: box.top + box.height / 2 });
    });
    buttons.append(button);
  }
  viewport.nextElementSibling.append(buttons);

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
    shift(before.span ? after.span / before.span : 1, before, after);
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
