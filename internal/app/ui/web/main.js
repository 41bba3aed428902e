// Starts the page, and switches between its two screens.
import { Refusal, request, wordsOf } from "./api.js";
import { cancel, check } from "./check.js";
import "./clicks.js";
import { editor, openFile } from "./code.js";
import { listCollections, offerArchive } from "./collections.js";
import { byId, say } from "./dom.js";
import { saved as draftIsSaved, isUnsaved as draftIsUnsaved } from "./draft.js";
import { listen, stopListening } from "./events.js";
import { historyKeyOf } from "./field.js";
import "./files.js";
import "./given.js";
import { listHistory } from "./history.js";
import { goOn, openLastDraft, refreshDraft, takeDropped } from "./own.js";
import { describeAgain } from "./problem.js";
import { restoreResult } from "./result.js";
import { change, hasUnsavedText, load, saveTexts, state, sync } from "./state.js";
import { listToolchains } from "./toolchains.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const isOwnScreen = () => location.hash === "#own";

function showScreen() {
  byId("own-screen").hidden = !isOwnScreen();
  byId("check-screen").hidden = isOwnScreen();
  byId("to-own").ariaCurrent = isOwnScreen() ? "page" : null;
  byId("to-check").ariaCurrent = isOwnScreen() ? null : "page";
}

async function quit() {
  if (!(await draftIsSaved())) {
    location.hash = "own"; // which says why
    return;
  }
  stopListening();
  cancel();
  await sync().catch(() => {}); // the user has been told
  await request("POST", "quit");
  for (const gone of [main, byId("quit"), byId("to-own"), byId("to-check")]) gone.hidden = true;
  byId("ended").hidden = false;
}

/** @param {DragEvent} event */
function drag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  const [file] = event.dataTransfer.files;
  if (event.type !== "drop" || !file) return;
  if (/\.(zip|t?gz)$/i.test(file.name)) offerArchive(file);
  else if (isOwnScreen()) takeDropped(file);
  else openFile(file);
}
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) document.addEventListener(type, drag);

// Whatever fails outside a place of its own is said at the top, until the user does something else.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) event.preventDefault();
  if (!main.hidden) say(byId("notice"), wordsOf(event.reason));
});
for (const type of ["click", "input"]) main.addEventListener(type, () => say(byId("notice")), { capture: true });
addEventListener("hashchange", showScreen);
document.addEventListener("keydown", (event) => {
  // After a button has changed the code, the focus is not in the editor.
  const step = historyKeyOf(event);
  if (step && !isOwnScreen() && !(/** @type {Element} */ (event.target).closest("input, textarea, dialog"))) {
    event.preventDefault();
    editor[step]();
  }
  if (event.key === "Escape" && !event.isComposing && !document.querySelector("dialog[open]") && event.target !== byId("problem")) cancel();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat || main.hidden) return;
  event.preventDefault();
  if (isOwnScreen()) goOn();
  else check();
});
addEventListener("beforeunload", (event) => {
  if (!main.hidden && (hasUnsavedText() || draftIsUnsaved())) event.preventDefault();
});

/** Takes over what was done meanwhile, in another tab or to a problem's files. If banrye has ended, the next action says so. */
function catchUp() {
  if (document.hidden || main.hidden || main.inert) return;
  Promise.allSettled([sync(), describeAgain(), refreshDraft(), listHistory(), listCollections()]);
}
addEventListener("focus", catchUp);
addEventListener("blur", saveTexts);
document.addEventListener("visibilitychange", catchUp);
byId("language").addEventListener("click", () => change({ lang: document.documentElement.lang }));
byId("quit").addEventListener("click", quit);

async function start() {
  showScreen();
  listToolchains(false);
  try {
    await load();
    await Promise.all([restoreResult(), listHistory(), listCollections(), openLastDraft()]);
  } finally {
    main.inert = false;
    listen();
    if (!isOwnScreen()) byId(state.problem ? "code" : "problem").focus();
  }
}
start();
