// What axe finds to be serious or critical on a page that has it loaded.
async () => {
  // Contrast takes most of axe's time, so of the elements that are dressed and nested alike it is given one.
  const dresses = new Map([[null, ""]]);
  function dressOf(element) {
    if (!dresses.has(element)) {
      const { color, background, opacity, font, display, position } = getComputedStyle(element);
      const kind = [element.tagName, element.getAttribute("class"), element.checkVisibility()];
      const style = [color, background, opacity, font, display, position];
      dresses.set(element, `${dressOf(element.parentElement)} > ${kind} ${style}`);
    }
    return dresses.get(element);
  }
  // Axe passes no verdict on a single character, so one with more to read is the better sample.
  const isText = (node) => node.nodeType === Node.TEXT_NODE;
  const letters = (element) => [...element.childNodes].filter(isText).map((node) => node.data.trim()).join("");
  const samples = new Map();
  for (const element of document.body.querySelectorAll("*")) {
    const sample = samples.get(dressOf(element));
    if (!sample || letters(element).length > letters(sample).length) samples.set(dressOf(element), element);
  }
  for (const element of samples.values()) element.dataset.sample = "";
  // Axe would parse the same few colours again for every element.
  const { prototype: colours } = axe.commons.color.Color;
  const { parseString } = colours;
  const parsed = new Map();
  colours.parseString = function (text) {
    if (!parsed.has(text)) {
      const { r, g, b, alpha } = parseString.call(this, text);
      parsed.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, parsed.get(text));
  };
  const isGrave = (rule) => ["serious", "critical"].includes(rule.impact);
  const slight = axe._audit.rules.filter((rule) => !isGrave(rule)).map(({ id }) => ({ id, enabled: false }));
  axe.configure({ rules: [...slight, { id: "color-contrast", selector: "[data-sample]" }] });

  // By itself axe would fetch the style sheets again, which file:// forbids.
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  for (const element of samples.values()) delete element.dataset.sample;
  return violations.map((each) => [each.id, each.nodes[0].html]);
}
