/** Dragging a card to another place: by its grip with a finger, or anywhere on it with a mouse. */

import type { TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";

const SLACK = 8;
/** Near the window's edge the page scrolls. The lower edge is above the bar. */
const EDGES = { top: 50, bottom: 130 };
const SCROLL_STEP = 10;

/** `move` is told of each place that the card is carried over. `drag` tells one drag from the next. */
export function useReordering(move: (id: string, to: number, drag: number) => void) {
  const [carried, setCarried] = useState<string | null>(null);

  function pickUp(down: TargetedPointerEvent<HTMLElement>, id: string) {
    const gripped = (down.target as Element).closest(".studio-grip") !== null;
    const list = down.currentTarget.parentElement;
    if (down.button !== 0 || !list || !(gripped || down.pointerType === "mouse")) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let at: PointerEvent | null = null;

    function place({ clientX, clientY }: PointerEvent) {
      const under = document.elementFromPoint(clientX, clientY)?.closest("[data-card]");
      const to = under ? [...(list?.children ?? [])].indexOf(under) : -1;
      if (to >= 0) move(id, to, down.timeStamp);
    }

    function scroll() {
      if (!at || listening.signal.aborted) return;
      const way = Number(at.clientY > innerHeight - EDGES.bottom) - Number(at.clientY < EDGES.top);
      if (way !== 0) {
        scrollBy(0, way * SCROLL_STEP);
        place(at);
      }
      requestAnimationFrame(scroll);
    }

    function follow(event: PointerEvent) {
      if (!at && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
      if (!at) {
        // The card's own element moves in the list, which would end its hold on the pointer. This also
        // keeps the release from being a click on the card.
        list?.setPointerCapture(event.pointerId);
        setCarried(id);
        requestAnimationFrame(scroll);
      }
      at = event;
      place(event);
    }

    function drop() {
      listening.abort();
      setCarried(null);
    }

    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", drop, options);
    addEventListener("pointercancel", drop, options);
  }

  return { carried, pickUp };
}
