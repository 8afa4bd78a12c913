import { language } from "./words";

const moments = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const moment = (ms: number): string => moments.format(ms);

export const figure = (count: number): string => count.toLocaleString(language);

export function size(bytes: number): string {
  const [unit, each] =
    bytes >= 1e9 ? ["gigabyte", 1e9] : bytes >= 1e6 ? ["megabyte", 1e6] : ["kilobyte", 1e3];
  return (bytes / each).toLocaleString(language, { style: "unit", unit, maximumSignificantDigits: 3 });
}
