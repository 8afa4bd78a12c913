import { useEffect, useState } from "preact/hooks";

/** The events' clock. While `ticking`, the component is drawn again a few times a second. */
export function useNow(ticking: boolean): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!ticking) return undefined;
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, [ticking]);
  return performance.now();
}
