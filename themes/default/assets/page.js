// Photographs enlarge in place, briefings print, and the menu closes when the reader looks elsewhere.
document.addEventListener("click", (event) => {
  const menu = document.querySelector(".menu[open]");
  if (menu && !menu.contains(event.target)) menu.open = false;
  const link = event.target.closest("a.photo");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const alt = link.querySelector("img").alt;
  const box = make("dialog", { className: "lightbox", ariaLabel: alt });
  box.append(
    make("img", { src: link.href, alt }),
    make("p", { textContent: link.closest("figure")?.querySelector("figcaption")?.textContent ?? "" }),
    make("button", { className: "button", textContent: "Close" }),
  );
  box.addEventListener("click", () => box.close());
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
});

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
