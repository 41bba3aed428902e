// The one player for every problem. It simulates nothing: it applies and undoes
// the changes that each frame lists.

/** @typedef {[id: string, what: string, value: string]} Change */
/** @typedef {{t: [ko: string, en: string], c?: Change[], s?: string, n?: boolean, p?: [row: number, column: number]}} Frame */
/** @typedef {{side: number, cellSize: number, isNumbered: boolean}} Grid */
/** @typedef {{frames: Frame[], order: number[], chapters: number[], grid: Grid | null}} Script */

const STEPS_A_SECOND = [0.5, 1, 2, 5, 20, 100, 1000];
const SHORTEST_TICK_MS = 40;
const FOLLOWED_CELLS = 18;

const isKorean = () => document.documentElement.lang === "ko";
const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement} */
const find = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @param {string} tag @param {Record<string, string | number>} attributes */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** A picture at one step of its script. */
class Picture {
  /** @param {HTMLElement} svg @param {Script} script */
  constructor(svg, script) {
    this.svg = svg;
    this.frames = script.order.map((index) => script.frames[index]);
    /** @type {Map<string, HTMLElement>} */
    this.shapes = new Map();
    for (const shape of /** @type {NodeListOf<HTMLElement>} */ (svg.querySelectorAll("[data-id], [data-style]"))) {
      this.shapes.set(shape.dataset.id ?? "", shape);
      if (shape.dataset.style) shape.style.cssText = shape.dataset.style;
    }
    /** @type {Change[][]} what each applied frame replaced */
    this.undo = [];
    this.rider = /** @type {HTMLElement | null} */ (svg.querySelector(".rides"));
  }

  get step() {
    return this.undo.length;
  }

  get lastStep() {
    return this.frames.length - 1;
  }

  /** @param {string} id */
  shape(id) {
    return /** @type {HTMLElement} */ (this.shapes.get(id));
  }

  /** @param {Change} change @returns {Change} the change that undoes it */
  apply([id, what, value]) {
    const shape = this.shape(id);
    const old = (what === "text" ? shape.textContent : shape.getAttribute(what)) ?? "";
    if (what === "text") shape.textContent = value;
    else if (what === "style") shape.style.cssText = value;
    else shape.setAttribute(what, value);
    return [id, what, old];
  }

  /** @param {number} step @param {number} duration of the move in ms, or 0 to jump */
  show(step, duration) {
    this.svg.classList.toggle("animated", duration > 0);
    this.svg.style.setProperty("--pace", `${duration}ms`);
    while (this.step < step) this.undo.push((this.frames[this.step + 1].c ?? []).map((change) => this.apply(change)).reverse());
    while (this.step > step) for (const change of this.undo.pop() ?? []) this.apply(change);

    let first = step;
    while (first > 0 && !this.frames[first].n) first--;
    const earlier = this.frames.slice(first, step).map((frame) => frame.s ?? "");
    const stroke = this.frames[step].s ?? "";
    this.shape("trail").setAttribute("d", earlier.join(""));
    this.shape("latest").setAttribute("d", stroke);
    for (const shape of [this.shape("latest"), this.rider]) for (const running of shape?.getAnimations() ?? []) running.cancel();
    if (duration === 0) return;
    const path = `path("${stroke}")`;
    this.shape("latest").animate({ strokeDasharray: ["0 1", "1 1"] }, duration);
    this.rider?.animate({ transform: ["none", "none"], offsetPath: [path, path], offsetDistance: ["0%", "100%"] }, duration);
  }

  /** Where whatever rides on the trail is, part of the way through the latest stroke. @param {number} share */
  riderAt(share) {
    const stroke = /** @type {SVGPathElement} */ (/** @type {Element} */ (this.shape("latest")));
    if (share < 1) return stroke.getPointAtLength(share * stroke.getTotalLength());
    const { e: x, f: y } = new DOMMatrix(this.rider?.style.transform);
    return { x, y };
  }
}

/** Shows a large board whole, or the part around its ball, with the numbers of the rows and columns at the edges. */
class Camera {
  /** @param {Picture} picture @param {Grid} grid */
  constructor(picture, grid) {
    this.picture = picture;
    this.grid = grid;
    this.extent = Number(picture.svg.getAttribute("viewBox")?.split(" ")[2]);
    this.canFollow = picture.rider !== null && grid.side > 1.3 * FOLLOWED_CELLS;
    this.follows = this.canFollow;
    this.rulers = picture.svg.appendChild(svgElement("g", {}));
    this.request = 0;
  }

  /** @param {number} duration of the ball's move in ms */
  aim(duration) {
    cancelAnimationFrame(this.request);
    const began = performance.now();
    const look = () => {
      const share = this.follows && duration > 0 ? Math.min(1, (performance.now() - began) / duration) : 1;
      this.lookAt(this.picture.riderAt(share));
      if (share < 1) this.request = requestAnimationFrame(look);
    };
    look();
  }

  /** @param {{x: number, y: number}} centre */
  lookAt({ x, y }) {
    const { cellSize, isNumbered } = this.grid;
    const margin = this.follows || isNumbered ? 0 : this.extent / 25 - cellSize;
    const size = this.follows ? FOLLOWED_CELLS * cellSize : this.extent + 1.5 * margin;
    const [left, top] = [x, y].map((middle) => (this.follows ? Math.max(0, Math.min(this.extent - size, middle - size / 2)) : -margin));
    this.picture.svg.setAttribute("viewBox", `${left} ${top} ${size} ${size}`);
    this.picture.svg.classList.toggle("following", this.follows);
    this.rulers.replaceChildren();
    if (this.canFollow && !this.follows) this.rulers.append(svgElement("path", { class: "crosshair", d: `M0 ${y}H${this.extent}M${x} 0V${this.extent}` }));
    if (this.follows || !isNumbered) this.drawRulers(left, top, size, cellSize + margin);
  }

  /** @param {number} left @param {number} top @param {number} size @param {number} band the width of a ruler */
  drawRulers(left, top, size, band) {
    const { side, cellSize } = this.grid;
    this.rulers.append(svgElement("path", { class: "paper", d: `M${left - 1} ${top - 1}h${size + 2}v${band}H${left + band - 1}V${top + size + 1}H${left - 1}z` }));
    /** @param {number} number @param {number} x @param {number} y */
    const write = (number, x, y) => {
      this.rulers.appendChild(svgElement("text", { class: "faint", x, y, dy: "0.35em", "font-size": band / 2 })).textContent = String(number);
    };
    const every = this.follows ? 1 : 10;
    for (let number = every; number <= side; number += every) {
      const middle = (number + 0.5) * cellSize;
      if (middle > left + band && middle < left + size) write(number, middle, top + band / 2);
      if (middle > top + band && middle < top + size) write(number, left + band / 2, middle);
    }
  }
}

/** The controls around one picture. */
class Playback {
  /** @param {HTMLElement} player @param {HTMLTemplateElement} scene */
  constructor(player, scene) {
    const parts = document.importNode(scene.content, true);
    /** @type {Script} */
    const script = JSON.parse(find(parts, "script").textContent ?? "");
    for (const selector of ["#picture", ".chapters", ".conclusion"]) find(player, selector).replaceWith(find(parts, selector));
    this.player = player;
    this.chapters = script.chapters;
    this.picture = new Picture(find(player, "#picture"), script);
    this.camera = script.grid && new Camera(this.picture, script.grid);
    this.slider = /** @type {HTMLInputElement} */ (find(player, "#slider"));
    this.speed = /** @type {HTMLSelectElement} */ (find(player, "#speed"));
    this.timer = 0;

    this.picture.svg.classList.toggle("board", this.camera !== null);
    this.slider.max = String(this.picture.lastStep);
    find(player, "#zoom").hidden = !this.camera?.canFollow;
    // A run lasts about a minute at most, unless a ball has to be followed by eye.
    const wanted = this.camera?.follows ? 2 : Math.max(1, this.picture.lastStep / 60);
    this.speed.value = String(STEPS_A_SECOND.find((speed) => speed >= wanted) ?? STEPS_A_SECOND.at(-1));
    for (const [index, button] of [...find(player, ".chapters").children].entries()) button.addEventListener("click", () => this.jump(this.chapters[index]));
    this.show(0);
  }

  get tick() {
    return Math.max(SHORTEST_TICK_MS, 1000 / Number(this.speed.value));
  }

  /** @param {number} target */
  show(target) {
    const step = Math.max(0, Math.min(this.picture.lastStep, target));
    const pace = this.timer ? 0.8 * this.tick : 400;
    const duration = step === this.picture.step + 1 && pace >= SHORTEST_TICK_MS && !prefersStill() ? pace : 0;
    this.picture.show(step, duration);
    this.camera?.aim(duration);
    this.label();
  }

  label() {
    const { step, lastStep, frames } = this.picture;
    const chapterStart = Math.max(0, ...this.chapters.filter((last) => last < step));
    const [row, column] = frames[step].p ?? [];
    /** @param {string} selector @param {string} ko @param {string} en */
    const write = (selector, ko, en) => {
      find(this.player, selector).textContent = (isKorean() ? ko : en).replace("{step}", String(step - chapterStart));
    };
    write("#caption", ...frames[step].t);
    write("#play", this.timer ? "일시정지" : "재생", this.timer ? "Pause" : "Play");
    write("#coordinates", row ? `${row}행 ${column}열` : "", row ? `row ${row}, column ${column}` : "");
    find(this.player, "#position").textContent = `${step} / ${lastStep}`;
    find(this.player, "#caption").ariaLive = this.timer ? "off" : "polite";
    find(this.player, "#back").toggleAttribute("disabled", step === 0);
    find(this.player, "#next").toggleAttribute("disabled", step === lastStep);
    find(this.player, "#zoom").ariaPressed = String(Boolean(this.camera?.follows));
    find(this.player, "#ending").classList.toggle("reached", step === lastStep);
    this.slider.value = String(step);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** @param {number} target */
  jump(target) {
    this.pause();
    this.show(target);
  }

  togglePlay() {
    if (this.timer) {
      this.jump(this.picture.step);
      return;
    }
    if (this.picture.step === this.picture.lastStep) this.show(0);
    const advance = () => {
      const target = this.picture.step + Math.round((this.tick * Number(this.speed.value)) / 1000);
      this.timer = target < this.picture.lastStep ? setTimeout(advance, this.tick) : 0;
      this.show(target);
    };
    advance();
  }

  toggleFollowing() {
    if (this.camera) this.camera.follows = !this.camera.follows;
    this.show(this.picture.step);
  }

  /** @param {number} by */
  changeSpeed(by) {
    this.speed.selectedIndex = Math.max(0, Math.min(STEPS_A_SECOND.length - 1, this.speed.selectedIndex + by));
  }
}

/** @type {Record<string, (playback: Playback) => void>} */
const KEYS = {
  ArrowLeft: (playback) => playback.jump(playback.picture.step - 1),
  ArrowRight: (playback) => playback.jump(playback.picture.step + 1),
  Home: (playback) => playback.jump(0),
  End: (playback) => playback.jump(playback.picture.lastStep),
  " ": (playback) => playback.togglePlay(),
  "+": (playback) => playback.changeSpeed(1),
  "-": (playback) => playback.changeSpeed(-1),
};

/** Whether a key is meant for a player, and not for a replay, a field, a button or a text that scrolls. @param {KeyboardEvent} event @param {Element} player */
function isForPlayer(event, player) {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches("textarea, select, input:not(#slider), [tabindex='0']")) return false;
  if (target.closest("banrye-replay")) return false;
  if (event.key === " " && target.matches("button, summary")) return false;
  const { top, bottom, height } = player.getBoundingClientRect();
  // The other keys scroll the page, which they should do until the player is seen.
  return event.key.startsWith("Arrow") ? height > 0 : bottom > 0 && top < innerHeight;
}

customElements.define(
  "banrye-player",
  class extends HTMLElement {
    removal = new AbortController();

    connectedCallback() {
      const scenes = this.querySelectorAll("template");
      const board = /** @type {HTMLSelectElement} */ (find(this, "#board"));
      find(this, "#speed").append(...STEPS_A_SECOND.map((speed) => new Option(`${speed} / s`, String(speed))));
      let playback = new Playback(this, scenes[board.selectedIndex]);

      const { signal } = this.removal;
      signal.addEventListener("abort", () => playback.pause());
      board.addEventListener("change", () => {
        playback.pause();
        playback = new Playback(this, scenes[board.selectedIndex]);
      });
      find(this, "#back").addEventListener("click", () => KEYS.ArrowLeft(playback));
      find(this, "#next").addEventListener("click", () => KEYS.ArrowRight(playback));
      find(this, "#play").addEventListener("click", () => playback.togglePlay());
      find(this, "#zoom").addEventListener("click", () => playback.toggleFollowing());
      find(this, "#slider").addEventListener("input", () => playback.jump(Number(playback.slider.value)));
      document.addEventListener("translate", () => playback.label(), { signal });
      /** @param {KeyboardEvent} event */
      const press = (event) => {
        if (!Object.hasOwn(KEYS, event.key) || !isForPlayer(event, this)) return;
        event.preventDefault();
        KEYS[event.key](playback);
      };
      document.addEventListener("keydown", press, { signal });
    }

    disconnectedCallback() {
      this.removal.abort();
    }
  },
);
