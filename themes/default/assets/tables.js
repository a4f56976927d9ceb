// Rosters sort by any column.
for (const table of document.querySelectorAll("table.sortable")) {
  const body = table.tBodies[0];
  if (body.rows.length < 2) continue;
  const heads = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
  heads.forEach((head, column) => {
    const button = document.createElement("button");
    button.append(...head.childNodes);
    head.append(button);
    const numeric = head.classList.contains("n") || "sort" in body.rows[0].cells[column].dataset;
    const key = (row) => {
      const text = row.cells[column].dataset.sort ?? row.cells[column].textContent.trim();
      return numeric ? Number(text.replace("−", "-").replace(/[^-\d]/g, "")) : text;
    };
    button.addEventListener("click", () => {
      const was = head.getAttribute("aria-sort");
      const descending = was ? was === "ascending" : numeric;
      heads.forEach((other) => other.removeAttribute("aria-sort"));
      head.setAttribute("aria-sort", descending ? "descending" : "ascending");
      const order = (one, other) => (numeric ? key(one) - key(other) : collator.compare(key(one), key(other)));
      body.append(...[...body.rows].sort((one, other) => (descending ? order(other, one) : order(one, other))));
    });
  });
}

// A table that is too wide shows that it goes on, and keeps its first column in view.
{
  const mark = (frame) => {
    const hidden = frame.scrollWidth - frame.clientWidth;
    const names = frame.querySelector("th, td")?.offsetWidth ?? 0;
    frame.classList.toggle("goes-on", hidden - frame.scrollLeft > 2);
    frame.classList.toggle("scrolled", frame.scrollLeft > 0);
    // Very long names would leave no room for the other columns to pass.
    frame.classList.toggle("pinned", hidden > 0 && names < 0.6 * frame.clientWidth);
  };
  const sizes = new ResizeObserver((changes) => changes.forEach(({ target }) => mark(target)));
  for (const frame of document.querySelectorAll(".scroll")) {
    sizes.observe(frame);
    frame.addEventListener("scroll", () => mark(frame));
  }
}
