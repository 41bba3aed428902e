// A draft's format: its guesses, the inputs that are drawn from it, and confirming it.
import { afterPause, job, Newest, wordsOf } from "./api.js";
import { button, byId, element, rendered, t, warnings } from "./dom.js";
import { draft, edit, onDraft, saved, showIn } from "./draft.js";
import { Editor } from "./editor.js";

/** @import {Words} from "./dom.js" */
/** @import {Mark} from "./editor.js" */

const [SCRIPT, METADATA] = ["problem.star", "metadata.yaml"];
const GUESS = /#\s*((?:guess|추측).*)/;
/** How each of the files with settings says that it is a draft, and gives the title. One that has no format has the second. */
const SETTINGS = [
  { file: SCRIPT, draftLine: /^draft\s*=\s*True.*\n?/m, titleLine: /^title\s*=.*/m, title: "title = " },
  { file: METADATA, draftLine: /^draft:\s*true.*\n?/m, titleLine: /^title:.*/m, title: "title: " },
];

export const editor = new Editor(byId("script", HTMLTextAreaElement), () => edit({ [SCRIPT]: editor.text }));
editor.language = "Python";
showIn(SCRIPT, editor);

const previewing = new Newest();
const previewSoon = afterPause(() => previewing.start(preview));
/** @type {Mark[]} */
let mistakes = [];
/** What the inputs were last asked for. */
let previewed = "";

/** A guess's remark is often beyond the editor's edge, so they are listed too. */
function showGuesses() {
  const { text } = editor;
  const guesses = text.split("\n").flatMap((content, index) => (GUESS.test(content) ? [{ content, line: index + 1 }] : []));
  editor.marks = [...mistakes, ...guesses.map(({ line }) => /** @type {Mark} */ ({ text, line, kind: "guess" }))];
  const rows = guesses.map(({ content, line }) => {
    const [code, remark] = content.split(GUESS);
    return element("li", {}, button("small", () => editor.goTo(line), t(`${line}번째 줄`, `Line ${line}`)), " ", element("code", {}, code.trim()), " ", remark);
  });
  byId("guesses").replaceChildren(...rows);
}

/** @param {Words[]} notes @param {string} [text] of the format, if they say why it cannot be used */
function showPreviewNotes(notes, text) {
  byId("preview-notes").replaceChildren(...warnings(notes));
  const line = Number(/problem\.star:(\d+)/.exec(notes[0]?.en ?? "")?.[1]);
  mistakes = text !== undefined && line ? [{ text, line, kind: "fault" }] : [];
  showGuesses();
}

/** @param {AbortSignal} signal */
async function preview(signal) {
  const inputs = byId("preview");
  const { text } = editor;
  if (!draft.name || !(await saved())) return;
  try {
    for await (const message of job("POST", "preview", { query: { name: draft.name }, signal })) {
      if (message.inputs === undefined) continue;
      inputs.replaceChildren(rendered(message.inputs));
      inputs.classList.remove("outdated");
      showPreviewNotes(message.notes ?? []);
    }
  } catch (error) {
    if (!signal.aborted) showPreviewNotes([wordsOf(error)], text);
  }
}

/** @param {string} title */
export async function setTitle(title) {
  const settings = SETTINGS.find(({ file }) => draft.texts[file]);
  if (!settings) return;
  const [text, line] = [draft.texts[settings.file] ?? "", settings.title + JSON.stringify(title)];
  await edit({ [settings.file]: settings.titleLine.test(text) ? text.replace(settings.titleLine, () => line) : `${line}\n${text}` });
}

const unconfirmed = () => SETTINGS.filter(({ file, draftLine }) => draftLine.test(draft.texts[file] ?? ""));

byId("confirm-format").addEventListener("click", () => {
  edit(Object.fromEntries(unconfirmed().map(({ file, draftLine }) => [file, draft.texts[file]?.replace(draftLine, "")])));
  editor.input.focus(); // where it can be undone
});
onDraft((isOpened) => {
  byId("unconfirmed").hidden = unconfirmed().length === 0;
  const drawnFrom = JSON.stringify(Object.entries(draft.texts).filter(([name]) => name === SCRIPT || name.startsWith("sample")));
  if (!isOpened && drawnFrom === previewed) return;
  previewed = drawnFrom;
  previewing.cancel();
  byId("preview").classList.add("outdated");
  if (isOpened) {
    byId("preview").replaceChildren();
    showPreviewNotes([]);
    previewing.start(preview);
  } else {
    showGuesses();
    previewSoon();
  }
});
