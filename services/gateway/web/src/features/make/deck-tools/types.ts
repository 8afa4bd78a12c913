/** What the studio's HTTP routes take and give, which is generated, and how the page holds an answer. */

import type * as api from "./api.gen";

export type * from "./api.gen";

/** A text in each language, by its code. */
export type Translations = api.Draft["names"];

export type Credit = Pick<api.Draft, "artist" | "link">;

/** Sentences in the reader's language, each of which names its file or row. */
export type Remarks = Pick<api.Imported, "problems" | "notes">;

export type Refusal = api.Refusal & { ok: false };

export type Answer<Body> = { ok: true; body: Body } | Refusal;
