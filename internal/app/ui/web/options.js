// The options of a check. One that is empty is left to the problem.
import { byId } from "./dom.js";
import { change, onChange, state } from "./state.js";

const form = byId("options", HTMLFormElement);
const fields = /** @type {HTMLInputElement[]} */ ([...form.elements]);

/** @param {HTMLInputElement} field */
function contentOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.validity.valid ? Number(field.value) : 0;
  return field.value;
}

/** Points at an option that is not valid, if there is one. */
export function requireValidOptions() {
  if (form.checkValidity()) return true;
  form.closest("details")?.setAttribute("open", "");
  return form.reportValidity();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => change({ options: Object.fromEntries(fields.filter(contentOf).map((field) => [field.name, contentOf(field)])) }));
onChange(() => {
  const count = Object.keys(state.options).length;
  byId("options-set").textContent = count > 0 ? `(${count})` : "";
  for (const field of fields) {
    const wanted = state.options[field.name];
    if ((contentOf(field) || undefined) === wanted) continue;
    if (field.type === "checkbox") field.checked = Boolean(wanted);
    else field.value = String(wanted ?? "");
  }
});
