// A piece of text that scrolls to what is marked in it, and that can be copied whole.
customElements.define(
  "banrye-panel",
  class extends HTMLElement {
    connectedCallback() {
      const mark = this.querySelector("mark, .suspect.first");
      const scroller = mark?.closest("pre, #source, .sheets");
      if (mark && scroller) {
        // A panel on a screen that is hidden has no size yet.
        const sizes = new ResizeObserver(() => {
          if (scroller.clientWidth === 0) return;
          sizes.disconnect();
          scrollToMark(scroller, mark);
        });
        sizes.observe(scroller);
      }
      const button = this.querySelector("button.copy");
      button?.addEventListener("click", () => this.copy(button));
    }

    /** @param {Element} button */
    async copy(button) {
      const link = this.querySelector("a");
      try {
        const response = link && (await fetch(link.href));
        if (response && !response.ok) throw new Error(response.statusText);
        await navigator.clipboard.writeText((await response?.text()) ?? button.getAttribute("data-text") ?? "");
        button.setAttribute("data-outcome", "✓");
      } catch {
        button.setAttribute("data-outcome", "✕");
        link?.parentElement?.removeAttribute("hidden");
      }
      setTimeout(() => button.removeAttribute("data-outcome"), 2000);
    }
  },
);

/** @param {Element} scroller @param {Element} mark */
function scrollToMark(scroller, mark) {
  const box = scroller.getBoundingClientRect();
  const place = mark.getBoundingClientRect();
  scroller.scrollTop += place.top - box.top - box.height / 3;
  if (place.left > box.right - box.width / 4) scroller.scrollLeft += place.left - box.left - box.width / 2;
}
