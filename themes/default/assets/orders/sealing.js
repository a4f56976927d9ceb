// Keeps a sealed copy of the message ready, since Safari allows Copy and Share only within the tap itself.
// Of a faction's messages the one made last counts, so the copy is made anew for as long as the page is in sight.
const RESEAL_MILLISECONDS = 1000;
let sealed = { text: "", message: "", made: 0 };
let lastMade = 0;

const isSealReady = () => sealed.message !== "" && sealed.text === byId("message").textContent;

function showSealed() {
  byId("sealed").textContent = isSealReady() ? sealed.message : "";
  for (const id of ["copy", "share", "download"]) byId(id).disabled = !isSealReady();
}

async function reseal() {
  const text = byId("message").textContent;
  if (!text || document.hidden) return;
  // A clock may be put back, and another tab may have sent a message in this very millisecond.
  const made = (lastMade = Math.max(Date.now(), lastMade + 1, (recalled("made") ?? 0) + 1));
  const message = await sealedMessage({ ...form.envelope, text, made });
  if (made < sealed.made || text !== byId("message").textContent) return;
  sealed = { text, message, made };
  if (!byId("sealed").textContent) showSealed();
}

function sealAfresh() {
  sealed = { ...sealed, message: "" };
  showSealed();
  reseal();
}

// Puts the newest copy on the page, and returns the element that has it.
function sealedToSend() {
  showSealed();
  remember("made", sealed.made);
  return byId("sealed");
}

if (canSeal) {
  setInterval(reseal, RESEAL_MILLISECONDS);
  // A phone that wakes has a copy as old as its sleep.
  document.addEventListener("visibilitychange", sealAfresh);
  byId("ready").addEventListener("pointerdown", reseal);
  // The player may be about to copy it by hand.
  byId("sealed").addEventListener("focus", sealedToSend);
}
