// What has been marked on a briefing. It is kept in the browser, and every change can be undone.
const table = JSON.parse(byId("table").textContent);
const all = (root, selector) => [...root.querySelectorAll(selector)];
// Campaigns and views may share a browser's storage, and a preview has the same address for each.
const storageKey = JSON.stringify(["briefing", table.campaign, location.pathname]);
const MOST_UNDONE = 100;
const unmarked = () => ({ ships: {}, officers: {}, answers: {}, levy: [] });

function savedSteps() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return null;
  }
}

// The last is how things stand.
let steps = savedSteps() ?? [unmarked()];
const marks = () => steps.at(-1);

function keep(newSteps) {
  steps = newSteps.slice(-MOST_UNDONE);
  try {
    localStorage.setItem(storageKey, JSON.stringify(steps));
  } catch {
    announce("This browser is not keeping the marks, so do not reload the page.");
  }
  show();
}

function change(edit) {
  const next = structuredClone(marks());
  edit(next);
  keep([...steps, next]);
}

byId("undo").onclick = () => keep(steps.slice(0, -1));
byId("clear").onclick = () => keep([...steps, unmarked()]);
// Another tab has the same briefing open.
addEventListener("storage", (event) => {
  if (event.key !== storageKey) return;
  steps = savedSteps() ?? [unmarked()];
  show();
});
