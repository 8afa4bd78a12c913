/** For unit tests: as much of a browser as the page's modules touch when they load. */
import { vi } from "vitest";

type Stored = Record<string, object>;

function storage(values: Stored) {
  const items = new Map(
    Object.entries(values).map(([key, value]) => [`iconix.${key}`, JSON.stringify({ ...value, format: 1 })]),
  );
  return {
    getItem: (key: string) => items.get(key),
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  };
}

/** Modules that are imported after this load afresh, at that address and with what is stored. */
export function openBrowser({ hash = "", local = {} as Stored, session = {} as Stored }): void {
  vi.resetModules();
  const globals = {
    window: globalThis,
    name: "",
    top: null,
    self: null,
    location: new URL(`https://bingo.example/${hash}`),
    history: { state: null },
    document: { querySelector: () => null },
    navigator: { languages: ["en"] },
    addEventListener() {},
    BroadcastChannel: undefined,
    sessionStorage: storage(session),
    localStorage: storage(local),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}
