// The finished message, and the ways to send it. This file comes last, and starts the form.
function showMessage(readings) {
  const duties = dutiesLeft(readings);
  const binding = duties.filter((duty) => duty.binding !== false);
  const faults = binding.length + readings.filter((reading) => reading.faults.length).length;
  refill("warnings",
    ...dropped.map(({ words = "an order" }) =>
      warning(`The campaign has changed since you began, and this no longer applies: ${words}.`)),
    !readings.length && !faults && make("p", {}, form.if_empty),
    ...duties.map((duty) => (binding.includes(duty) ? fault : warning)(duty.message)),
    ...adviceOn(readings).map(warning));
  byId("ready").hidden = faults > 0;
  byId("message").textContent = faults ? "" : messageOf(readings);
  if (canSeal) sealAfresh();
  const count = `${readings.length || "no"} order${readings.length === 1 ? "" : "s"}`;
  const next = matchesHeld(readings) ? `GM has ${count}` : `Send ${count}`;
  byId("review").textContent = faults ? `${faults} to settle` : next;
}

// The element whose text is about to leave the page.
function outgoing({ plain = !canSeal } = {}) {
  markAsKnown(byId("message").textContent);
  return plain ? byId("message") : sealedToSend();
}

const copyPlain = () => copyText(outgoing({ plain: true }), "Send it to the GM alone.");
const copyMessage = () => (canSeal ? copyText(outgoing(), "Post it in the club’s chat.") : copyPlain());

async function shareMessage() {
  try {
    await navigator.share({ text: outgoing().textContent });
  } catch (error) {
    // Many desktop browsers cannot share. An abort is the player's own change of mind.
    if (error.name !== "AbortError") await copyMessage();
  }
}

function downloadMessage() {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(outgoing().textContent)}`;
  make("a", { href, download: form.file }).click();
}

// A long list would leave the buttons below the screen, so this goes to them and not to its head.
function goToNextStep(event) {
  event.preventDefault();
  const target = document.querySelector("#send .fault") ?? byId("copy");
  target.scrollIntoView({ block: "center" });
  target.focus({ preventScroll: true });
}

byId("copy").onclick = copyMessage;
byId("copy-plain").onclick = copyPlain;
byId("share").onclick = shareMessage;
byId("download").onclick = downloadMessage;
byId("review").onclick = goToNextStep;

function show() {
  const readings = review(orders);
  showBoard(readings);
  showLists(readings);
  showHeld(readings);
  showMessage(readings);
}

for (const element of document.querySelectorAll(canSeal ? ".if-plain" : ".if-sealed")) element.hidden = true;
byId("plain").open = !canSeal;
startList();
document.addEventListener("orders", show);
byId("form").hidden = false;
show();
