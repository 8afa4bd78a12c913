import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { preferences } from "./preferences";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const result = signal(list.matches);
  list.addEventListener("change", () => {
    result.value = list.matches;
  });
  return result;
}

/** Whether the room's panel fits beside the board. features/round/round.css has the same query. */
export const wide = matches("(min-width: 1000px) and (min-height: 560px)");

/** Upright or on its side. */
export const phone = matches("(max-width: 520px), (max-height: 460px)");

const reducedMotion = matches("(prefers-reduced-motion: reduce)");
export const moving = computed(() => preferences.value.motion && !reducedMotion.value);
