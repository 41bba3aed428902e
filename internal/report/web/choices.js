// Lets the keyboard reach what a mouse clicks in a replay. A grid, the code or the output is one stop for Tab.
// Enter goes into it, the arrows then move among its cells, lines or pieces, and Enter clicks one.

const CHOICE = "[data-step], [data-number]";
/** @type {Record<string, number>} */
const DIRECTIONS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** @param {Element} group @param {Element} choice @param {string} key */
function neighbour(group, choice, key) {
  if (choice instanceof HTMLTableCellElement && (key === "ArrowUp" || key === "ArrowDown")) {
    const row = key === "ArrowUp" ? choice.parentElement?.previousElementSibling : choice.parentElement?.nextElementSibling;
    return row?.children[choice.cellIndex];
  }
  const all = [...group.querySelectorAll(CHOICE)];
  return all[all.indexOf(choice) + DIRECTIONS[key]];
}

/** @param {Element | null | undefined} choice */
function focusOn(choice) {
  if (!(choice instanceof HTMLElement)) return;
  choice.tabIndex = -1;
  choice.focus();
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const group = /** @type {HTMLElement | null} */ (target.closest(".choices"));
  if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target === group) {
    if (event.key !== "Enter") return;
    focusOn(group.querySelector(`:is(${CHOICE}):is(.now, .current)`) ?? group.querySelector(CHOICE));
  } else if (event.key === "Enter") target.click();
  else if (event.key === "Escape") group.focus();
  else if (Object.hasOwn(DIRECTIONS, event.key)) focusOn(neighbour(group, target, event.key));
  else return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("keydown", press, { capture: true });
