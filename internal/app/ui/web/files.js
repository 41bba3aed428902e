// The dialog in which a file on disk is picked to be followed.
import { ask, wordsOf } from "./api.js";
import { mayReplaceCode } from "./code.js";
import { button, byId, element, say } from "./dom.js";
import { Field } from "./field.js";
import { change, onChange, state } from "./state.js";

const dialog = byId("files", HTMLDialogElement);
const field = byId("path", HTMLInputElement);
const typed = new Field(field);

/** @param {string} path */
async function visit(path) {
  try {
    /** @type {{file?: string, path: string, entries: {name: string, path: string, isFolder: boolean}[]}} */
    const listing = await ask("GET", "files", { query: { path } });
    say(byId("files-error"));
    if (listing.file) {
      dialog.close();
      if (mayReplaceCode()) change({ file: listing.file });
      return;
    }
    const wasInList = byId("entries").contains(document.activeElement);
    const buttons = listing.entries.map((entry) => button("wide", () => visit(entry.path), entry.name + (entry.isFolder ? "/" : "")));
    byId("entries").replaceChildren(...buttons.map((each) => element("li", {}, each)));
    typed.show(listing.path);
    if (wasInList) buttons[0].focus();
    else field.select();
  } catch (error) {
    say(byId("files-error"), wordsOf(error));
  }
}

let lastFolder = "";
byId("follow").addEventListener("click", async () => {
  if (state.file) {
    change({ file: "" });
    return;
  }
  await visit(lastFolder);
  dialog.showModal();
  field.select();
});
byId("path-form").addEventListener("submit", (event) => {
  event.preventDefault();
  visit(field.value);
});
byId("close-files").addEventListener("click", () => dialog.close());
onChange(() => {
  if (state.file) lastFolder = `${state.file}/..`;
  byId("follow").ariaPressed = String(state.file !== "");
  byId("followed").hidden = !state.file;
  byId("followed-path").textContent = state.file;
});
