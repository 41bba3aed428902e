// The code: pasting and choosing it, and what it says about its language and its problem.
import { afterPause, ask, inTurn } from "./api.js";
import { byId, confirmed, say, translate } from "./dom.js";
import { Editor } from "./editor.js";
import { offer } from "./problem.js";
import { isCodeChecked } from "./result.js";
import { change, changeByTyping, onChange, showState, state } from "./state.js";

/** @import {Cause} from "./field.js" */
/** @import {State} from "./state.js" */

const area = byId("code", HTMLTextAreaElement);
export const editor = new Editor(area, takeEdit);
const language = byId("code-language", HTMLSelectElement);
const chooser = byId("file", HTMLInputElement);

/** Whether the code is a new program, which may replace the problem. An edit only fills in a missing one. */
let isNewProgram = false;
/** Whether the new program is no version of the one before it. */
let isAnotherProgram = false;
/** @type {string | undefined} the code whose language and problem are known */
let identified;
/** Counts the programs that have been put in, so that an answer about an earlier one is dropped. */
let switches = 0;
/** The code as it came from a file or an example, from where it can be had again. */
let unedited = "";
/** @type {Map<string, Partial<State>>} what went with each program that was replaced, for when an undo brings it back */
const replaced = new Map();

/** Whether a language that the user chose can be meant for a new program. @param {string} found what that program seems to be in */
function fitsChoice(found) {
  const alike = state.name ? [["Python", "PyPy"]] : [["Python", "PyPy"], ["C", "C++"]];
  return [state.language, ""].includes(found) || alike.some((pair) => pair.includes(found) && pair.includes(state.language));
}

/** Returns once the language and the problem are those of the present code. */
export const identify = inTurn(async () => {
  while (state.code !== identified) {
    const [code, switchesBefore] = [state.code, switches];
    const found = await ask("POST", "identify", { json: state });
    if (switches !== switchesBefore) continue;
    if (!state.isLanguageChosen || (isNewProgram && !fitsChoice(found.language))) change({ language: found.language, isLanguageChosen: false });
    if (isNewProgram || !state.problem) offer(found.problems, found.isSure, isNewProgram && isAnotherProgram);
    [isNewProgram, identified] = [false, code];
  }
});
const identifySoon = afterPause(identify);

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

/** Puts in a program with what is known about it. @param {Partial<State> & {code: string}} program */
export function switchProgram(program) {
  const { code, name, language, isLanguageChosen, problem } = state;
  replaced.set(code, { name, language, isLanguageChosen, ...(problem && code.trim() ? { problem } : {}) });
  replaced.delete(program.code);
  switches++;
  [isNewProgram, identified] = [false, undefined];
  change({ file: "", ...program });
}

/** @param {string} code @param {{name?: string, file?: string}} from */
function takeProgram(code, { name = "", file = "" }) {
  isAnotherProgram = (name !== "" && state.name !== "" && name !== state.name) || !sharesLines(state.code, code);
  switchProgram({ code, name, file });
  isNewProgram = true;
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

/** @param {Cause} cause */
function takeEdit(cause) {
  const code = editor.text;
  if (cause === "replaceAll") takeProgram(code, {});
  else if (cause === "history" && replaced.has(code)) switchProgram({ ...replaced.get(code), code });
  else changeByTyping({ code, file: "" });
  identifySoon();
}

area.addEventListener("paste", () => {
  if (state.file) say(byId("notice"), { ko: "파일을 따라가는 동안에는 여기서 고칠 수 없습니다. 저장할 때마다 검사를 먼저 끄세요.", en: "The code cannot be edited here while its file is followed. Turn Follow a file off first." });
});
language.addEventListener("change", () => {
  change({ language: language.value, isLanguageChosen: language.value !== "" });
  identified = undefined;
  identify();
});
byId("undo").addEventListener("click", () => editor.undo());
byId("redo").addEventListener("click", () => editor.redo());
byId("clear-code").addEventListener("click", () => mayReplaceCode() && setProgram(""));
byId("choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  openFile(chooser.files?.[0]);
  chooser.value = ""; // so that the same file can be chosen again
});

/** What the controls above the code were last drawn for. Drawing them for each key would slow typing. */
let drawnFor = "";
showState("code", editor);
onChange((isFirst) => {
  if (isFirst && state.language) identified = state.code;
  area.readOnly = state.file !== "";
  byId("undo").ariaDisabled = String(!editor.canUndo);
  byId("redo").ariaDisabled = String(!editor.canRedo);
  const about = JSON.stringify([state.name, state.file, state.language, state.isLanguageChosen]);
  if (about === drawnFor) return;
  drawnFor = about;
  editor.language = state.language;
  byId("file-name").textContent = state.name;
  language.value = state.isLanguageChosen ? state.language : "";
  // A followed file is run under its own name, so only Python has a choice.
  for (const option of language.options) option.disabled = state.file !== "" && !fitsChoice(option.value);
  const detected = state.isLanguageChosen ? "" : state.language;
  Object.assign(language.options[0].dataset, detected ? { ko: `${detected} (자동)`, en: `${detected} (detected)` } : { ko: "언어: 자동", en: "Language: detect" });
  translate();
});
