// A draft's checker, which is shown only where it has one.
import { byId } from "./dom.js";
import { draft, edit, onDraft } from "./draft.js";
import { Editor } from "./editor.js";

const LANGUAGES = new Map([
  ["checker.py", "Python"],
  ["checker.java", "Java"],
  ["checker.cpp", "C++"],
  ["checker.js", "JavaScript"],
]);

/** It stays while its text is deleted, so that this can be undone. */
let name = "";
const editor = new Editor(byId("checker", HTMLTextAreaElement), () => edit({ [name]: editor.text }));

onDraft((isOpened) => {
  name = [...LANGUAGES.keys()].find((key) => draft.texts[key]) ?? (isOpened ? "" : name);
  byId("checker-part").hidden = name === "";
  byId("checker-name").textContent = name;
  editor.language = LANGUAGES.get(name) ?? "";
  editor[isOpened ? "load" : "show"](draft.texts[name] ?? "");
});
