// The finished message, and the ways to send it. This file comes last, and starts the form.
function showMessage(readings) {
  const duties = dutiesLeft(readings);
  const binding = duties.filter((duty) => duty.binding !== false);
  const faults = binding.length + readings.filter((reading) => reading.faults.length).length;
  refill("warnings",
    dropped && warning("The campaign has changed since you began, and some of your orders no longer apply."),
    !readings.length && !faults && make("p", {}, form.if_empty),
    ...duties.map((duty) => (binding.includes(duty) ? fault : warning)(duty.message)),
    ...adviceOn(readings).map(warning));
  byId("ready").hidden = faults > 0;
  byId("message").textContent = faults ? "" : messageOf(readings);
  const count = `${readings.length || "no"} order${readings.length === 1 ? "" : "s"}`;
  byId("review").textContent = faults ? `${faults} to settle` : `Send ${count}`;
}

const copyMessage = () => copyText(byId("message"), "Paste it into a message to the GM.");

async function shareMessage() {
  try {
    await navigator.share({ text: byId("message").textContent });
  } catch (error) {
    // Many desktop browsers cannot share. An abort is the player's own change of mind.
    if (error.name !== "AbortError") await copyMessage();
  }
}

function downloadMessage() {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(byId("message").textContent)}`;
  make("a", { href, download: form.file }).click();
}

byId("copy").onclick = copyMessage;
byId("share").onclick = shareMessage;
byId("download").onclick = downloadMessage;

function show() {
  const readings = review(orders);
  showBoard(readings);
  showLists(readings);
  showMessage(readings);
}

const saved = savedOrders();
if (saved) orders = saved.filter(isStillOffered);
else tickWhatFits();
const dropped = saved?.length > orders.length;
document.addEventListener("orders", show);
byId("form").hidden = false;
show();
