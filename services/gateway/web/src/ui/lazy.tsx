import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Loading } from "./Loading";

/**
 * A component whose code, words and styles are fetched when it is first drawn, or by `preload`.
 * It is for whole screens: a browser may remember a failed fetch until a reload, which `Loading` sees to.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | null>(null);
  const failed = signal(false);
  let started = false;

  function preload(): void {
    if (started) return;
    started = true;
    load().then(
      (component) => {
        loaded.value = component;
      },
      (error) => {
        console.warn("Part of the page did not load.", error);
        failed.value = true;
      },
    );
  }

  function Lazy(props: Props) {
    preload();
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <Loading failed={failed.value} />;
  }
  return Object.assign(Lazy, { preload });
}
