import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { RoundButton } from "../../../ui/RoundButton";
import { drawSheet } from "./output/canvas";
import type { Sheet } from "./sheets/marks";

/** Lets typing finish. */
const SETTLE_MS = 80;
const RETRY_MS = 3000;
const MOST_PIXELS = 1500;

/** One sheet at a time, as the PDF will have it. */
export function Preview({ sheets }: { sheets: Sheet[] }) {
  const [wanted, setWanted] = useState(0);
  const [drawn, setDrawn] = useState<Sheet | "failed" | null>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const page = Math.max(0, Math.min(wanted, sheets.length - 1));
  const sheet = sheets[page];

  useEffect(() => {
    const stop = new AbortController();
    let timer = setTimeout(draw, SETTLE_MS);
    async function draw() {
      const shown = canvas.current;
      if (!sheet || !shown) return;
      const width = Math.min(
        MOST_PIXELS,
        Math.round((shown.parentElement?.clientWidth || 600) * Math.max(1.5, devicePixelRatio)),
      );
      try {
        const done = await drawSheet(sheet, width, stop.signal);
        stop.signal.throwIfAborted();
        Object.assign(shown, { width, height: done.height }).getContext("2d")?.drawImage(done, 0, 0);
        setDrawn(sheet);
      } catch (error) {
        if (stop.signal.aborted) return;
        console.warn("The preview could not be drawn.", error);
        setDrawn("failed");
        timer = setTimeout(draw, RETRY_MS);
      }
    }
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [sheet]);

  const turn = (step: -1 | 1) => (
    <RoundButton
      icon={step < 0 ? "back" : "forward"}
      data-repeats
      label={step < 0 ? t().print.previousPage : t().print.nextPage}
      aria-disabled={sheets.length < 2}
      onClick={() => setWanted((page + step + sheets.length) % sheets.length || 0)}
    />
  );
  return (
    <section class="print-preview" aria-label={t().print.preview}>
      <div
        class="print-sheet"
        role="img"
        aria-label={t().print.pageOf(page + 1, sheets.length)}
        aria-busy={drawn !== sheet}
      >
        <canvas ref={canvas} width={0} height={0} />
      </div>
      <div class="print-pager">
        {turn(-1)}
        <p role="status">
          {drawn === "failed" ? t().common.deckTrouble : sheet && t().print.pageOf(page + 1, sheets.length)}
        </p>
        {turn(1)}
      </div>
    </section>
  );
}
