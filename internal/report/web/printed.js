// What a replayed program has printed so far, in the pieces that its steps printed.

/** @import {Recording} from "./recording.js" */

const MOST_PIECES = 300;

/** @param {[step: number, text: string]} printed */
function pieceOf([step, text]) {
  const piece = Object.assign(document.createElement("span"), { textContent: text });
  piece.dataset.step = String(step);
  return piece;
}

export class Printed extends HTMLElement {
  // The pieces from first up to end are shown.
  first = 0;
  end = 0;

  /** @param {Recording} recording */
  show({ run: { printed }, step }) {
    const place = /** @type {HTMLElement} */ (this.querySelector("samp"));
    let end = this.end;
    while (end < printed.length && printed[end][0] <= step) end++;
    while (end > 0 && printed[end - 1][0] > step) end--;
    const first = Math.max(0, end - MOST_PIECES);
    if (end !== this.end) {
      for (const [offset, old] of [...place.children].entries()) if (this.first + offset < first || this.first + offset >= end) old.remove();
      place.prepend(...printed.slice(first, Math.min(end, this.first)).map(pieceOf));
      place.append(...printed.slice(Math.max(first, this.end), end).map(pieceOf));
      this.classList.toggle("has-more", first > 0);
      this.scrollTop = this.scrollHeight;
    }
    place.querySelector(".now")?.removeAttribute("class");
    if (printed[end - 1]?.[0] === step) place.lastElementChild?.classList.add("changed", "now");
    [this.first, this.end] = [first, end];
  }
}
customElements.define("banrye-printed", Printed);
