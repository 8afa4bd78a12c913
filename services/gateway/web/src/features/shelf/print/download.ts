import { useEffect, useRef, useState } from "preact/hooks";
import { offerFile } from "../../../browser/files";
import { t } from "../../../i18n";
import { report } from "../../../state/store";
import type { Sheet } from "./sheets/marks";

/** Makes one PDF at a time. `done` is how many of its sheets are ready, or null when none is being made. */
export function useDownload() {
  const [done, setDone] = useState<number | null>(null);
  const making = useRef<AbortController | null>(null);
  useEffect(() => () => making.current?.abort(), []);

  /** Says whether the file was handed to the browser. Paper with holes in it is wasted, so any fault stops it. */
  async function download(sheets: Sheet[], name: string): Promise<boolean> {
    if (making.current) return false;
    making.current = new AbortController();
    const { signal } = making.current;
    setDone(0);
    let loaded = false;
    try {
      const { writePdf } = await import("./output/pdf");
      loaded = true;
      const file = await writePdf(sheets, name, async (count) => {
        setDone(count);
        // Lets the page draw. A timer would wait a second for each sheet in a tab that is out of view.
        if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
      });
      offerFile(file, `${name}.pdf`);
      return true;
    } catch (error) {
      console.warn("The PDF was not made.", error);
      if (signal.aborted) return false;
      // A deploy renames the page's files, and no second try would find them.
      if (!loaded && navigator.onLine) report({ reason: "load_failed" });
      else report({ reason: "pdf_failed", message: t().print.notMade });
      return false;
    } finally {
      making.current = null;
      setDone(null);
    }
  }
  return { done, download };
}
