/** Puts the server's problems and notes, which come as codes and values, into the reader's language. */

import { t } from "../../../i18n";
import type { CodedRemarks, Remark } from "./types";

type Value = Remark["values"][string];
type Wordings = Partial<Record<string, (values: never) => string>>;

/** Null if it holds a code that this page does not know, from a newer server. */
function wording(value: Value): string | null {
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) {
    const items = value.map(wording);
    return items.includes(null) ? null : items.join(", ");
  }
  const say = (t().remarks as Wordings)[value.code];
  const values = Object.entries(value.values ?? {}).map(([name, each]) => [name, wording(each)]);
  const where = wording(value.where ?? "");
  if (!say || where === null || values.some(([, text]) => text === null)) return null;
  return (where && `${where}${t().common.colon}`) + say(Object.fromEntries(values) as never);
}

type Kind = "problems" | "notes";
type Remarked = Partial<Record<Kind, string[]>> & { remarks?: Partial<CodedRemarks> };

/** An answer's body, with its English `problems` and `notes` replaced by the page's own wording. */
export function worded<Body>(body: Body): Body {
  const sent = (body ?? {}) as Remarked;
  for (const kind of ["problems", "notes"] as const) {
    const remarks = sent.remarks?.[kind];
    if (remarks) sent[kind] = remarks.map((remark, index) => wording(remark) ?? sent[kind]?.[index] ?? "");
  }
  return body;
}
