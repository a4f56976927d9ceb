// Search as the reader types, over window.searchIndex: [name, what it is, address, prose].
{
  const MOST = 60;
  // Letters that Unicode does not treat as a base and an accent.
  const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ", "’": "'", "‘": "'" };
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[øłđıßæœς’‘]/g, (letter) => PLAIN[letter]);
  const entries = window.searchIndex.map(([name, about, address, text]) => (
    { name, about, address, text, key: fold(name), label: fold(`${name} ${about}`), body: fold(text) }));
  const [field, results, found] = ["query", "results", "found"].map((id) => document.getElementById(id));
  const make = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);

  const remoteness = (entry, phrase, words) => [
    () => entry.key === phrase,
    () => entry.key.startsWith(phrase),
    () => words.every((word) => entry.key.includes(word)),
    () => words.every((word) => entry.label.includes(word)),
    () => words.every((word) => entry.label.includes(word) || entry.body.includes(word)),
  ].findIndex((test) => test());

  // Folding changes a text's length, so the hit is found again word by word.
  const excerpt = (entry, words) => {
    const text = entry.text.split(" ");
    const at = text.findIndex((each) => words.some((word) => fold(each).includes(word)));
    const small = make("small", "");
    if (at >= 0) small.append(`… ${text.slice(Math.max(0, at - 10), at).join(" ")} `, make("mark", text[at]), ` ${text.slice(at + 1, at + 14).join(" ")} …`);
    return small;
  };

  const search = () => {
    const words = fold(field.value).split(/\s+/).filter(Boolean);
    const hits = (words.length ? entries : [])
      .map((entry) => [remoteness(entry, words.join(" "), words), entry])
      .filter(([rank]) => rank >= 0)
      .sort(([one], [other]) => one - other);
    results.replaceChildren(...hits.slice(0, MOST).map(([rank, entry]) => {
      const item = make("li", "");
      item.append(make("a", entry.name, { href: entry.address }), make("span", entry.about), rank === 4 ? excerpt(entry, words) : "");
      return item;
    }));
    found.textContent = !words.length ? "" : !hits.length ? "Nothing found." : hits.length > MOST ? `The first ${MOST} of ${hits.length}.` : `${hits.length} found.`;
  };

  field.addEventListener("input", search);
  field.form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  // Coming back to the page, the browser refills the field only after scripts have run.
  window.addEventListener("pageshow", search);
  search();
}
