// A draft's samples, each an input and its answer.
import { button, byId, confirmed, element, t } from "./dom.js";
import { draft, edit, onDraft } from "./draft.js";
import { Field } from "./field.js";

const list = byId("samples");
/** @type {Map<number, {row: HTMLElement, fields: Map<string, Field>}>} by their numbers */
const samples = new Map();

/** @param {number} number */
function addRow(number) {
  /** @type {Map<string, Field>} */
  const fields = new Map();
  /** @param {string} name @param {Node} label @returns {HTMLElement} */
  const box = (name, label) => {
    const area = Object.assign(document.createElement("textarea"), { name, rows: 4, wrap: "off", spellcheck: false });
    const field = new Field(area, () => edit({ [name]: field.text }));
    field.load(draft.texts[name] ?? "");
    fields.set(name, field);
    return element("label", {}, element("span", { className: "caption" }, label, " ", element("small", {}, name)), area);
  };
  const remove = () => {
    if (!confirmed(`예제 ${number}번을 지울까요?`, `Delete sample ${number}?`)) return;
    row.remove();
    samples.delete(number);
    edit(Object.fromEntries([...fields.keys()].map((name) => [name, ""])));
    byId("add-sample").focus();
  };
  const boxes = [box(`sample${number}.in`, t("입력", "Input")), box(`sample${number}.out`, t("정답", "Answer"))];
  const row = element("div", { className: "sample" }, ...boxes, button("small", remove, t("지우기", "Delete")));
  samples.set(number, { row, fields });
  list.append(row);
  return row;
}

byId("add-sample").addEventListener("click", () => addRow(Math.max(0, ...samples.keys()) + 1).querySelector("textarea")?.focus());
onDraft((isOpened) => {
  if (isOpened) {
    samples.clear();
    list.replaceChildren();
  }
  const numbers = Object.keys(draft.texts).flatMap((name) => (draft.texts[name] && /^sample([1-9]\d*)\./.exec(name)?.[1]) || []);
  for (const number of numbers.map(Number).sort((a, b) => a - b)) if (!samples.has(number)) addRow(number);
  for (const { fields } of samples.values()) for (const [name, field] of fields) field.show(draft.texts[name] ?? "");
});
