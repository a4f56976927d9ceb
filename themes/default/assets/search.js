// Search as the reader types, over window.searchIndex: [name, what it is, address, prose].
{
  const MOST = 60;
  // Letters that Unicode does not treat as a base and an accent.
  const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ", "’": "'", "‘": "'" };
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[øłđıßæœς’‘]/g, (letter) => PLAIN[letter]);
  // In scripts that have no spaces, each character counts as a word.
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
  const split = (text) => fold(text).replace(UNSPACED, " $& ").match(/(?:[^\s\p{P}]|')+/gu) ?? [];
  const typedWords = (text) => split(text).map((word) => word.replaceAll("'", "")).filter(Boolean);
  const keyOf = (text) => typedWords(text).join("");
  // So that "d'Estrées" is found by "destrees" and by "estrees".
  const storedWords = (text) => split(text).flatMap((word) => (word.includes("'") ? [word.replaceAll("'", ""), ...word.split("'")] : word));
  // And "Warspite" by "spite", or "Z12" by "12".
  const endings = (text) => typedWords(text).flatMap((word) => [...word.slice(2)].map((_, index) => word.slice(index + 1))).join(" ");

  const entries = window.searchIndex.map(([name, about, address, text], id) => (
    { id, name, about, address, text, endings: endings(name), key: keyOf(name), aboutKey: keyOf(about) }));
  const index = new MiniSearch({
    fields: ["name", "about", "endings", "text"],
    tokenize: storedWords,
    searchOptions: { tokenize: typedWords, combineWith: "AND", prefix: true, boost: { name: 8, about: 2, endings: 0.5 } },
  });
  index.addAll(entries);

  const slipsAllowed = (word) => (word.length < 3 || /\d/.test(word) ? 0 : word.length < 6 ? 1 : 2);
  const ABBREVIATED = new Map([["st", "saint"], ["mt", "mount"], ["ft", "fort"]]);
  // The library counts two swapped letters as two slips, so each such spelling is looked for by itself.
  const swapsOf = (word) => [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));
  const spellingsLike = (word) => ({
    combineWith: "OR",
    queries: [
      { queries: [word], fuzzy: slipsAllowed },
      ...(/^\d+$/.test(word) ? [] : swapsOf(word.slice(0, 40))),
      ...(ABBREVIATED.has(word) ? [ABBREVIATED.get(word)] : []),
    ],
  });
  const nearMisses = (text, fields) => index.search({ combineWith: "AND", fields, queries: typedWords(text).map(spellingsLike) });

  const ranked = (hits, key) => {
    const remoteness = ({ entry, inProse }) => [
      entry.key === key || entry.aboutKey === key,
      entry.key.startsWith(key),
      !inProse.length,
      true,
    ].indexOf(true);
    // The sort is stable, so the library's order holds among equals.
    return hits
      .map(({ id, match, terms }) => ({ entry: entries[id], inProse: terms.filter((term) => match[term].every((field) => field === "text")) }))
      .map((hit) => ({ ...hit, remoteness: remoteness(hit) }))
      .sort((one, other) => one.remoteness - other.remoteness);
  };

  const [field, results, found] = ["query", "results", "found"].map((id) => document.getElementById(id));
  const make = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);

  // Folding changes a text's length, so the hit is found again word by word.
  const excerpt = (entry, terms) => {
    const text = entry.text.split(" ");
    const at = terms.length ? text.findIndex((each) => storedWords(each).some((word) => terms.includes(word))) : -1;
    if (at < 0) return "";
    const small = make("small", "");
    small.append(`… ${text.slice(Math.max(0, at - 10), at).join(" ")} `, make("mark", text[at]), ` ${text.slice(at + 1, at + 14).join(" ")} …`);
    return small;
  };

  const search = () => {
    const key = keyOf(field.value);
    const exact = ranked(index.search(field.value), key);
    // Near misses would crowd out a name that is spelt as typed. A chance hit in prose is no such name.
    const isNamed = exact.some(({ inProse }) => !inProse.length);
    const near = isNamed ? [] : ranked(nearMisses(field.value, exact.length ? ["name"] : ["name", "about", "text"]), key);
    const hits = [...exact, ...near.filter(({ entry }) => !exact.some((hit) => hit.entry === entry))];
    results.replaceChildren(...hits.slice(0, MOST).map(({ entry, inProse }) => {
      const item = make("li", "");
      item.append(make("a", entry.name, { href: entry.address }), make("span", entry.about), excerpt(entry, inProse));
      return item;
    }));
    const count = hits.length > MOST ? `The first ${MOST} of ${hits.length}` : `${hits.length} found`;
    if (hits.length) found.textContent = hits.length === exact.length ? `${count}.` : `${count}, ${exact.length ? "some " : ""}with a spelling like that.`;
    else found.textContent = field.value.trim() ? "Nothing found." : "";
  };

  field.addEventListener("input", () => {
    search();
    // In the address, the query outlasts Back and a reload, and can be sent to a friend.
    history.replaceState(null, "", field.value ? `?${new URLSearchParams({ q: field.value })}` : location.pathname);
  });
  field.form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  search();
}
