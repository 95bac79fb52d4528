const code = (text) => `\`${text}\``;
const codes = (texts) => texts.map(code).join(", ");
const figure = (number) => number.toLocaleString("en-US");

/** A sentence of help, as a table's cell. */
const cell = (text) => text[0].toUpperCase() + text.slice(1).replace(/\.$/, "");

/** Gives `[key, items]` for each key, in the order in which the keys first occur. */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

module.exports = { cell, code, codes, figure, grouped };
