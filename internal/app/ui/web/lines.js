// Finds a line again in a later version of its text. It compares the two, so it works alike after typing, an undo, a save elsewhere or a reload.

/** @typedef {{lines: string[], from: number, to: number}} Span */

/** @param {string} text @returns {Span} */
function spanOf(text) {
  const lines = text.split("\n").map((line) => line.trim());
  return { lines, from: 0, to: lines.length };
}

/** Where each line of a span is, or -1 for one that it has several times. @param {Span} span */
function placesIn({ lines, from, to }) {
  /** @type {Map<string, number>} */
  const places = new Map();
  for (let at = from; at < to; at++) places.set(lines[at], places.has(lines[at]) ? -1 : at);
  return places;
}

/** The share of the shorter of two lines that the other begins and ends with. @param {string} a @param {string} b */
function likeness(a, b) {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (tail < shorter - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return (head + tail) / Math.max(1, shorter, Math.max(a.length, b.length) / 2);
}

/** Looks among lines of which none is as it was. @param {Span} old @param {Span} now @param {number} at */
function editedLine(old, now, at) {
  const isRewrittenInPlace = old.to - old.from === 1 && now.to - now.from === 1;
  let [best, bestLikeness] = [isRewrittenInPlace ? now.from : -1, 0.5];
  for (let other = now.from; other < now.to; other++) {
    const alike = likeness(old.lines[at], now.lines[other]);
    if (alike > bestLikeness) [best, bestLikeness] = [other, alike];
  }
  return best;
}

/** @param {Span} old @param {Span} now @param {number} at @returns {number} */
function follow(old, now, at) {
  for (; now.from < now.to && old.lines[old.from] === now.lines[now.from]; old.from++, now.from++) {
    if (old.from === at) return now.from;
  }
  for (; now.from < now.to && old.lines[old.to - 1] === now.lines[now.to - 1]; old.to--, now.to--) {
    if (old.to - 1 === at) return now.to - 1;
  }
  // A line that both have once is the same line. The nearest such above and below narrow the search.
  const [oldPlaces, places] = [placesIn(old), placesIn(now)];
  /** @param {number} index */
  const partnerOf = (index) => (oldPlaces.get(old.lines[index]) === index ? (places.get(old.lines[index]) ?? -1) : -1);
  if (partnerOf(at) >= 0) return partnerOf(at);
  let [above, below] = [at - 1, at + 1];
  while (above >= old.from && partnerOf(above) < 0) above--;
  const from = above < old.from ? now.from : partnerOf(above) + 1;
  while (below < old.to && partnerOf(below) < from) below++;
  if (above < old.from && below === old.to) return editedLine(old, now, at);
  return follow({ ...old, from: above + 1, to: below }, { ...now, from, to: below === old.to ? now.to : partnerOf(below) }, at);
}

/** @param {string} earlier @param {number} number of one of its lines @param {string} text @returns {number} its number now, or 0 if it is gone */
export function followLine(earlier, number, text) {
  if (earlier === text) return number;
  const old = spanOf(earlier);
  return number > old.to ? 0 : follow(old, spanOf(text), number - 1) + 1;
}
