// A double click, or a key that is held, presses a button once. The second press would do its work again,
// or reach whatever the first has moved there, such as the next row's Delete.

/** Where each press is meant to count. */
const REPEATING = "banrye-player, banrye-replay, #undo, #redo";

/** @param {Event} event */
function ignore(event) {
  const target = /** @type {Element} */ (event.target);
  if (!target.closest("button, a, summary, [role=option]") || target.closest(REPEATING)) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", (event) => event.detail > 1 && ignore(event), { capture: true });
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), { capture: true });
