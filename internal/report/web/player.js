// The one player for every problem. It simulates nothing: it applies and undoes
// the changes that each frame lists.
(() => {
  /** @typedef {[id: string, what: string, value: string]} Change */
  /** @typedef {{t: [ko: string, en: string], c: Change[], s?: string, n?: boolean}} Frame */

  /** @param {string} id @returns {HTMLElement} */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Frame[]} */
  const frames = JSON.parse(byId("frames").textContent ?? "[]");
  const last = frames.length - 1;
  const root = document.documentElement;

  /** @type {Change[][]} what each applied frame replaced */
  const undo = [];
  let timer = 0;

  byId("language").addEventListener("click", () => {
    root.lang = root.lang === "ko" ? "en" : "ko";
    if (last >= 0) label();
  });
  if (last < 0) return;

  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const latest = byId("latest");
  // A long run plays faster, and then several frames at a time, to last about a minute.
  const pace = Math.max(40, Math.min(800, 60000 / last));
  const stride = Math.ceil((last * pace) / 60001) || 1;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;

  // A large picture can be zoomed in on whatever rides the trail.
  const ZOOMED_SIZE = 720;
  const picture = byId("picture");
  const wholeView = picture.getAttribute("viewBox") ?? "";
  const [, , width, height] = wholeView.split(" ").map(Number);
  const rider = /** @type {SVGElement | null} */ (document.querySelector(".rides"));
  let zoomed = false;

  function aim() {
    picture.setAttribute("viewBox", wholeView);
    if (!zoomed || !rider) return;
    const { e: x, f: y } = new DOMMatrix(rider.style.transform);
    /** @param {number} centre @param {number} extent */
    const corner = (centre, extent) => Math.max(0, Math.min(extent - ZOOMED_SIZE, centre - ZOOMED_SIZE / 2));
    picture.setAttribute("viewBox", `${corner(x, width)} ${corner(y, height)} ${ZOOMED_SIZE} ${ZOOMED_SIZE}`);
  }

  /** @param {Change} change @returns {Change} the change that undoes it */
  function apply([id, what, value]) {
    const shape = byId(id);
    const old = (what === "text" ? shape.textContent : shape.getAttribute(what)) ?? "";
    if (what === "text") shape.textContent = value;
    else shape.setAttribute(what, value);
    return [id, what, old];
  }

  /** @param {number} target */
  function show(target) {
    const at = Math.max(0, Math.min(last, target));
    const duration = timer ? pace * 0.8 : 400;
    const animated = at === undo.length + 1 && !still && duration > 60;
    picture.classList.toggle("animated", animated);
    root.style.setProperty("--pace", `${duration}ms`);
    while (undo.length < at) undo.push(frames[undo.length + 1].c.map(apply).reverse());
    while (undo.length > at) undo.pop()?.forEach(apply);

    let first = at;
    while (first > 0 && !frames[first].n) first--;
    byId("trail").setAttribute("d", frames.slice(first, at).map((frame) => frame.s ?? "").join(""));
    latest.setAttribute("d", frames[at].s ?? "");
    for (const running of document.getAnimations()) if (!(running instanceof CSSTransition)) running.cancel();
    if (animated) trace(frames[at].s ?? "", duration);
    aim();
    label();
  }

  /**
   * Draws the newest stroke from its beginning, with whatever rides on it.
   * @param {string} stroke @param {number} duration
   */
  function trace(stroke, duration) {
    latest.animate({ strokeDasharray: ["0 1", "1 1"] }, duration);
    const path = `path("${stroke}")`;
    rider?.animate({ transform: ["none", "none"], offsetPath: [path, path], offsetDistance: ["0%", "100%"] }, duration);
  }

  function label() {
    const at = undo.length;
    const korean = root.lang === "ko";
    byId("caption").textContent = frames[at].t[korean ? 0 : 1];
    byId("play").textContent = timer ? (korean ? "일시정지" : "Pause") : korean ? "재생" : "Play";
    byId("position").textContent = `${at} / ${last}`;
    byId("back").toggleAttribute("disabled", at === 0);
    byId("next").toggleAttribute("disabled", at === last);
    byId("ending").classList.toggle("reached", at === last);
    slider.value = String(at);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
  }

  /** @param {number} target */
  function jump(target) {
    pause();
    show(target);
  }

  function togglePlay() {
    if (timer) {
      jump(undo.length);
      return;
    }
    if (undo.length === last) show(0);
    const advance = () => {
      if (undo.length + stride >= last) pause();
      show(undo.length + stride);
    };
    timer = setInterval(advance, pace);
    advance();
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => jump(undo.length - 1),
    ArrowRight: () => jump(undo.length + 1),
    Home: () => jump(0),
    End: () => jump(last),
    " ": togglePlay,
  };
  document.addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  byId("back").addEventListener("click", keys.ArrowLeft);
  byId("next").addEventListener("click", keys.ArrowRight);
  byId("play").addEventListener("click", togglePlay);
  byId("zoom").hidden = !rider || width < 1.5 * ZOOMED_SIZE;
  byId("zoom").addEventListener("click", () => {
    zoomed = !zoomed;
    byId("zoom").setAttribute("aria-pressed", String(zoomed));
    aim();
  });
  slider.max = String(last);
  slider.addEventListener("input", () => jump(Number(slider.value)));
  show(0);
})();
