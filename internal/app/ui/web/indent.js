// What the editor's keys do to a text. Each function returns an edit, or nothing if the key is left to the browser.

/** @import {Edit, Selected} from "./field.js" */

const TAB_SIZE = 4;

/** @param {string} text @param {number} at */
export const lineStart = (text, at) => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);

/** @param {string} text @param {number} at */
function lineEnd(text, at) {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** @param {string} line */
const indentOf = (line) => /^[ \t]*/.exec(line)?.[0] ?? "";

/** One level of indent, as the text's first indented line has it. @param {string} text */
const levelOf = (text) => /^(?:\t| {2,4})(?=[^\s*])/m.exec(text)?.[0] ?? " ".repeat(TAB_SIZE);

/** @param {string} indent @param {string} level */
function withoutLevel(indent, level) {
  const width = level === "\t" ? TAB_SIZE : level.length;
  const spaces = indent.length - indent.lastIndexOf("\t") - 1;
  return indent.slice(0, spaces === 0 ? -1 : -(spaces % width || width));
}

/**
 * Changes the start of each selected line, and keeps the selection on the same characters.
 * @param {Selected} selected @param {(lines: string[]) => string[]} change @returns {Edit}
 */
function changeLines({ text, start, end }, change) {
  // A selection that ends at a line's start has nothing of that line.
  const [from, to] = [lineStart(text, start), lineEnd(text, end > start && text[end - 1] === "\n" ? end - 1 : end)];
  const lines = text.slice(from, to).split("\n");
  const changed = change(lines);
  const insert = changed.join("\n");
  const movedStart = start === from && end > start ? from : Math.max(from, start + changed[0].length - lines[0].length);
  return { from, to, insert, start: movedStart, end: Math.max(movedStart, end + insert.length - (to - from)) };
}

/** Tab. @param {Selected} selected @returns {Edit} */
export function indent(selected) {
  const { text, start, end } = selected;
  const level = levelOf(text);
  if (start < end) return changeLines(selected, (lines) => lines.map((line) => line && level + line));
  return { from: start, to: end, insert: level.slice((start - lineStart(text, start)) % level.length) };
}

/** Shift-Tab. @param {Selected} selected @returns {Edit} */
export function dedent(selected) {
  const level = levelOf(selected.text);
  return changeLines(selected, (lines) => lines.map((line) => withoutLevel(indentOf(line), level) + line.slice(indentOf(line).length)));
}

/** Enter keeps the indent, and adds a level where a block opens. @param {Selected} selected @param {string} lineComment @returns {Edit} */
export function breakLine({ text, start, end }, lineComment) {
  const before = text.slice(lineStart(text, start), start);
  const after = text.slice(end, lineEnd(text, end));
  const kept = `\n${indentOf(before)}`;
  const to = before.trim() === "" ? end : end + indentOf(after).length;
  const code = before.replace(/"[^"]*"|'[^']*'/g, "_").split(lineComment || "\n")[0];
  if (!/[{[(:]\s*$/.test(code)) return { from: start, to, insert: kept };
  const deeper = kept + levelOf(text);
  const closesAtOnce = /^\s*[}\])]/.test(after);
  return { from: start, to, insert: closesAtOnce ? deeper + kept : deeper, start: start + deeper.length };
}

/** Backspace within an indent takes a whole level. @param {Selected} selected @returns {Edit | undefined} */
export function deleteLevel({ text, start, end }) {
  const from = lineStart(text, start);
  const before = text.slice(from, start);
  if (start < end || !/^[ \t]* $/.test(before)) return undefined;
  return { from, to: start, insert: withoutLevel(before, levelOf(text)) };
}

/** A } that begins its line goes under the line of its {. @param {Selected} selected @returns {Edit | undefined} */
export function closeBlock({ text, start, end }) {
  const from = lineStart(text, start);
  if (text.slice(from, start).trim() !== "") return undefined;
  for (let at = from - 1, depth = 1; at >= 0; at--) {
    depth += { "}": 1, "{": -1 }[text[at]] ?? 0;
    if (depth === 0) return { from, to: end, insert: `${indentOf(text.slice(lineStart(text, at), at))}}` };
  }
  return undefined;
}

/** Ctrl-/. @param {Selected} selected @param {string} sign that begins a comment @returns {Edit} */
export function toggleComment(selected, sign) {
  return changeLines(selected, (lines) => {
    const filled = lines.filter((line) => line.trim() !== "");
    if (filled.every((line) => line.trimStart().startsWith(sign))) return lines.map((line) => line.replace(new RegExp(`${sign} ?`), ""));
    const column = filled.reduce((least, line) => Math.min(least, indentOf(line).length), Number.POSITIVE_INFINITY);
    return lines.map((line) => (line.trim() === "" ? line : `${line.slice(0, column)}${sign} ${line.slice(column)}`));
  });
}
