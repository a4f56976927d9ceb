// Shows everything from the marks. This file comes last, and starts the page.
function showReport(part, faults, text, remarks) {
  const report = part.querySelector(".report");
  report.querySelector(".faults").replaceChildren(...remarks, ...faults);
  report.querySelector("pre").textContent = faults.length ? "" : text();
  for (const each of all(report, "pre, [data-copy]")) each.hidden = faults.length > 0;
}

function show() {
  if (levy) showLevy();
  for (const side of sides) side.ships.forEach(draw);
  refill("changed", ...sides.flatMap(changeNotices));
  if (!table.reader) showResult();
  else if (byId("ready")) showOwnResult();
  byId("undo").disabled = steps.length < 2;
}

for (const side of sides) setShips(side, all(side.section, ".ship-sheet"));
for (const each of all(document, "[data-copy]")) each.onclick = () => copyText(each.previousElementSibling);
for (const each of all(document, "[data-scripted]")) each.hidden = false;
if (!table.reader) byId("take").onclick = takeMessages;
// A battle that is put off takes no result until it is due again.
else if (byId("ready")) wireOwnResult();
if (table.isPublic) byId("to-result").onclick = goToOwnResult;
document.body.classList.add("scripted");
showFinder();
show();
// A reload returns to the middle of the page, far from any notice.
if (byId("changed").hasChildNodes()) announce("A sheet has changed, and its marks are not shown. See Result.");
