// The compilers that are installed, and how to install the others.
import { ask } from "./api.js";
import { byId, element, t } from "./dom.js";
import { onChange, state } from "./state.js";

/** @typedef {{language: string, isInstalled: boolean, version: string, install: string}} Toolchain */

/** @type {Toolchain[]} */
let toolchains = [];
/** @type {Promise<void> | undefined} */
let looking;
/** @type {Toolchain | undefined} */
let warnedOf;

export async function installedLanguages() {
  await looking;
  return toolchains.filter((toolchain) => toolchain.isInstalled).map((toolchain) => toolchain.language);
}

/** @param {Toolchain} toolchain */
function installCommand({ install }) {
  const copy = element("button", { type: "button", className: "small copy" }, t("복사", "Copy"));
  copy.dataset.text = install;
  const panel = document.createElement("banrye-panel");
  panel.append(element("code", {}, install), " ", copy);
  return panel;
}

/** @param {boolean} again */
export function listToolchains(again) {
  const list = byId("toolchains");
  list.replaceChildren(element("li", {}, t("찾는 중…", "looking…")));
  looking = ask("GET", "toolchains", again ? { query: { again: "" } } : {}).then((found) => {
    toolchains = found;
    list.replaceChildren(
      ...toolchains.map((toolchain) => {
        const name = element("span", {}, `${toolchain.isInstalled ? "✓" : "✕"} ${toolchain.language} `, element("small", {}, toolchain.version));
        return element("li", {}, name, toolchain.isInstalled ? "" : installCommand(toolchain));
      }),
    );
    const hasNone = !toolchains.some((toolchain) => toolchain.isInstalled);
    byId("no-toolchain").hidden = !hasNone;
    if (hasNone) byId("toolchains-details", HTMLDetailsElement).open = true;
    warnOfMissingCompiler();
  });
  return looking;
}

function warnOfMissingCompiler() {
  const missing = toolchains.find((toolchain) => toolchain.language === state.language && !toolchain.isInstalled);
  if (missing === warnedOf) return;
  warnedOf = missing;
  const note = byId("no-compiler");
  note.hidden = !missing;
  if (missing) note.replaceChildren(t(`${missing.language} 도구가 설치되어 있지 않습니다. 설치 방법:`, `${missing.language} is not installed. To install it:`), installCommand(missing));
}

byId("look-again").addEventListener("click", () => listToolchains(true));
onChange(warnOfMissingCompiler);
