/** Start times, which are stored as moments and shown in each reader's own zone. */
import { language } from "../../../i18n/format";

/** The reader's own variety of the page's language, which decides between "3:00 PM" and "15:00". */
function locale(): string {
  return navigator.languages.find((tag) => tag.split("-")[0] === language.value) ?? language.value;
}

export function dayAndTime(moment: number): string {
  return new Date(moment).toLocaleString(locale(), {
    weekday: "long",
    month: "long",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

export function shortDayAndTime(moment: number): string {
  return new Date(moment).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** "in 5 minutes", "in 3 hours", "in 2 days". */
export function fromNow(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const words = new Intl.RelativeTimeFormat(language.value);
  if (minutes < 90) return words.format(minutes, "minute");
  return minutes < 48 * 60
    ? words.format(Math.round(minutes / 60), "hour")
    : words.format(Math.round(minutes / 1440), "day");
}

/** As a `datetime-local` field holds it. `new Date` reads that back in the same zone. */
export function asFieldValue(moment: number): string {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
