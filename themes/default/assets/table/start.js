// Shows everything from the marks. This file comes last, and starts the page.
function showReport(part, faults, text) {
  const report = part.querySelector(".report");
  report.querySelector(".faults").replaceChildren(...faults);
  report.querySelector("pre").textContent = faults.length ? "" : text();
  for (const each of all(report, "pre, [data-copy]")) each.hidden = faults.length > 0;
}

function show() {
  if (levy) showLevy();
  for (const side of sides) {
    side.ships.forEach(draw);
    showReport(side.section, faultsOf(side), () => messageOf(side));
  }
  if (table.verdicts) showResult();
  byId("undo").disabled = steps.length < 2;
}

for (const side of sides) setShips(side, all(side.section, ".ship-sheet"));
for (const each of all(document, "[data-copy]")) each.onclick = () => copyText(each.previousElementSibling);
for (const each of all(document, "[data-scripted]")) each.hidden = false;
if (table.verdicts) byId("take").onclick = takeMessages;
document.body.classList.add("scripted");
showFinder();
show();
