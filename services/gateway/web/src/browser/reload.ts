import { load, save } from "./storage";

/** Reloads the page, unless that was tried a moment ago or cannot be remembered: it must never loop. */
export function reloadOnce(quietMs = 30_000): void {
  const { at } = load("sessionStorage", "reload");
  if (typeof at === "number" && Date.now() - at < quietMs) return;
  save("sessionStorage", "reload", { at: Date.now() });
  if (load("sessionStorage", "reload").at !== at) location.reload();
}
