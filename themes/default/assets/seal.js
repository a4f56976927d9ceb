// Seals a message with a key from the player's private link, so that it can be posted where everyone reads.
// source/sealed.py describes the word that this makes, and opens it.
const linkSecret = (() => {
  const root = new URL("..", document.currentScript.src);
  return root.pathname.match(/\/([0-9a-f]{32})\/$/)?.[1];
})();
// WebCrypto is missing outside a secure context, and compression in Safari before 16.4.
const canSeal = Boolean(linkSecret && crypto.subtle && window.CompressionStream);

const SEAL_BLOCK = 256;
const SEAL_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const utf8 = (text) => new TextEncoder().encode(text);
const inHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

async function derivedFromLink(purpose, length) {
  const secret = await crypto.subtle.importKey("raw", utf8(linkSecret), "HKDF", false, ["deriveBits"]);
  const recipe = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8(purpose) };
  return new Uint8Array(await crypto.subtle.deriveBits(recipe, secret, 8 * length));
}

// It is padded so that its length does not tell how many orders there are.
async function compressedAndPadded(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const padded = new Uint8Array(Math.ceil(packed.length / SEAL_BLOCK) * SEAL_BLOCK);
  padded.set(packed);
  return padded;
}

// The leading 1 keeps any zeros at the start of the bytes.
function inLettersAndDigits(bytes) {
  let word = "";
  for (let number = BigInt(`0x01${inHex(bytes)}`); number; number /= 62n) {
    word = SEAL_DIGITS[Number(number % 62n)] + word;
  }
  return word;
}

// `stage` is "orders", "builds" or "go", or for a battle "result" and its id. `text` is the plain message.
// `made` decides which of a faction's messages is the latest.
async function sealedMessage({ campaign, faction, turn, stage, text, made = Date.now() }) {
  const secret = await derivedFromLink("flagbridge key 1", 32);
  const key = await crypto.subtle.importKey("raw", secret, "AES-GCM", false, ["encrypt"]);
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const contents = await compressedAndPadded(JSON.stringify({ turn, stage, made, text }));
  const encrypted = new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, contents));
  const body = inLettersAndDigits([...iv, ...encrypted]);
  const link = inHex(await derivedFromLink("flagbridge name 1", 4));
  return `${campaign}: ${faction}, turn ${turn}\nFB1x${link}${String(body.length).padStart(5, "0")}${body}\n`;
}
