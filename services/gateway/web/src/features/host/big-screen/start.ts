import { load, save } from "../../../browser/storage";
import "./start.css";

const fields = new URLSearchParams(location.hash.slice(1));
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const reloaded = arrival?.type === "reload";

/** Whether this tab is a stream overlay. The address is tidied on arrival, so the tab remembers. */
export const isOverlay = fields.has("overlay") || (reloaded && load("sessionStorage", "overlay").on === true);

save("sessionStorage", "overlay", { on: isOverlay });
document.documentElement.classList.toggle("overlay", isOverlay);
