// The code: pasting and choosing it, and what it says about its language and its problem.
import { ask, Newest } from "./api.js";
import { byId, confirmed, say, translate } from "./dom.js";
import { offer } from "./problem.js";
import { isCodeChecked } from "./result.js";
import { change, onChange, state } from "./state.js";

const area = byId("code", HTMLTextAreaElement);
const numbers = byId("numbers");
const language = byId("code-language", HTMLSelectElement);
const chooser = byId("file", HTMLInputElement);
const identifying = new Newest();
const TYPING_PAUSE_MS = 400;

let typingTimer = 0;
let numberedLines = 0;
/** Whether the code is a new program, which may replace the problem. An edit only fills in a missing one. */
let isNewProgram = false;
let isAnotherProgram = false;
let isIdentified = true;
/** The code as it came from a file or an example, from where it can be had again. */
let unedited = "";

/** Whether a language that the user chose can be meant for a new program. @param {string} found what that program seems to be in */
function fitsChoice(found) {
  const alike = state.name ? [["Python", "PyPy"]] : [["Python", "PyPy"], ["C", "C++"]];
  return [state.language, ""].includes(found) || alike.some((pair) => pair.includes(found) && pair.includes(state.language));
}

/** Returns once the language and the problem are those of the present code. */
export async function identify() {
  clearTimeout(typingTimer);
  if (isIdentified) return;
  await identifying.start(async (signal) => {
    const { code } = state;
    const found = await ask("POST", "identify", { json: state, signal });
    if (!state.isLanguageChosen || (isNewProgram && !fitsChoice(found.language))) change({ language: found.language, isLanguageChosen: false });
    if (isNewProgram || !state.problem) offer(found.problems, found.isSure, isNewProgram && isAnotherProgram);
    [isNewProgram, isIdentified] = [false, code === state.code];
  });
}

/** Asks the user, if the code is nowhere but in the editor. */
export function mayReplaceCode() {
  const isKept = state.file !== "" || ["", unedited.trim()].includes(state.code.trim()) || isCodeChecked();
  return isKept || confirmed("지금 코드는 아직 검사하지 않아 기록에 없습니다. 지워도 될까요?", "The code that is here has not been checked, so it is not in the history. Discard it?");
}

/** Whether half of a program's longer lines were in an earlier one. @param {string} earlier @param {string} code */
function sharesLines(earlier, code) {
  /** @param {string} program */
  const linesOf = (program) => program.split("\n").map((line) => line.trim()).filter((line) => line.length > 8);
  const known = new Set(linesOf(earlier));
  return 2 * linesOf(code).filter((line) => known.has(line)).length >= linesOf(code).length;
}

/** @param {string} code @param {{name?: string, file?: string}} from */
function takeProgram(code, { name = "", file = "" }) {
  isAnotherProgram = (name !== "" && state.name !== "" && name !== state.name) || !sharesLines(state.code, code);
  change({ code, name, file });
  [isNewProgram, isIdentified] = [true, false];
  return identify();
}

/** Puts in a program that was not typed or pasted. @param {string} code @param {{name?: string, file?: string}} from */
export function setProgram(code, from = {}) {
  unedited = code;
  return takeProgram(code, from);
}

/** @param {File | undefined} file */
export async function openFile(file) {
  if (!file) return;
  const code = await ask("POST", "decode", { body: file });
  if (code === state.code || mayReplaceCode()) await setProgram(code, { name: file.name });
}

/** @param {number} number */
export function selectLine(number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  area.scrollTop = (number - 1) * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}

let replacesAll = false;
area.addEventListener("beforeinput", (event) => {
  replacesAll = event.inputType === "insertFromPaste" && area.selectionEnd - area.selectionStart >= area.value.trim().length;
});
area.addEventListener("input", () => {
  if (replacesAll) {
    takeProgram(area.value, {});
    return;
  }
  change({ code: area.value });
  isIdentified = false;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(identify, TYPING_PAUSE_MS);
});
area.addEventListener("paste", () => {
  if (state.file) say(byId("notice"), { ko: "파일을 따라가는 동안에는 여기서 고칠 수 없습니다. 저장할 때마다 검사를 먼저 끄세요.", en: "The code cannot be edited here while its file is followed. Turn Follow a file off first." });
});
area.addEventListener("scroll", () => {
  numbers.scrollTop = area.scrollTop;
});
language.addEventListener("change", () => {
  change({ language: language.value, isLanguageChosen: language.value !== "" });
  isIdentified = false;
  identify();
});
byId("clear-code").addEventListener("click", () => mayReplaceCode() && setProgram(""));
byId("choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  openFile(chooser.files?.[0]);
  chooser.value = ""; // so that the same file can be chosen again
});

onChange(() => {
  if (area.value !== state.code) area.value = state.code;
  area.readOnly = state.file !== "";
  byId("file-name").textContent = state.name;
  const lineCount = state.code.split("\n").length;
  if (lineCount !== numberedLines) numbers.textContent = Array.from({ length: lineCount }, (_, index) => index + 1).join("\n");
  numberedLines = lineCount;
  language.value = state.isLanguageChosen ? state.language : "";
  // A followed file is run under its own name, so only Python has a choice.
  for (const option of language.options) option.disabled = state.file !== "" && !fitsChoice(option.value);
  const detected = state.isLanguageChosen ? "" : state.language;
  Object.assign(language.options[0].dataset, detected ? { ko: `${detected} (자동)`, en: `${detected} (detected)` } : { ko: "언어: 자동", en: "Language: detect" });
  translate();
});
