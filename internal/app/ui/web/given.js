// The box for a right solution to a problem that is neither built in nor the user's own. Each problem keeps its own.
import { afterPause, ask } from "./api.js";
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { described } from "./problem.js";
import { onChange, referenceFor, setReference } from "./state.js";

const details = byId("given-details", HTMLDetailsElement);
const editor = new Editor(byId("given", HTMLTextAreaElement), () => {
  setReference(shownFor, editor.text);
  tellLanguage();
});
const tellLanguage = afterPause(async () => {
  editor.language = (await ask("POST", "identify", { json: { code: editor.text } })).language;
});
/** The name of the problem whose solution is in the box. */
let shownFor = "";

onChange(() => {
  const found = described();
  if (!found) return;
  const { problem } = found;
  const name = problem && !problem.isBuiltIn && !problem.isOwn ? problem.name : "";
  const code = referenceFor(name);
  details.hidden = name === "";
  byId("given-lacking").hidden = Boolean(problem?.hasReference);
  byId("given-other").hidden = !problem?.hasReference;
  if (code !== editor.text && code !== "") tellLanguage();
  if (name === shownFor) editor.show(code);
  else editor.load(code);
  if (name !== shownFor) details.open = !problem?.hasReference || code !== "";
  shownFor = name;
});
