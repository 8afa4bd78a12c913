/** A list on its way into a deck: what was typed or chosen, how it is read, and which of its cards are wanted. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Headers } from "../../deck-tools/request";
import type { Answer, Choices, Content, Limits, Listed } from "../../deck-tools/types";
import { useTypedList } from "../hooks";
import { EMPTY } from "../model/changes";
import { type Access, type List, readList } from "../model/lists";
import { takeIn } from "../model/taking-in";

const PAUSE_MS = 500;
/** More characters at once than typing brings. */
const PASTED = 8;
const NEEDS_A_LOOK = ".list-too-many, .list-reading";

interface Asked {
  source: string | File;
  choices: Partial<Choices>;
}

export type ListState = ReturnType<typeof useList>;

const firstLine = (text: string) => text.trim().split("\n", 1)[0];

/** `subject` is the deck's id, or "" for a new one. */
export function useList(subject: string, limits: Limits, access: Access, file?: File) {
  const [text, keepText] = useTypedList(subject);
  const [asked, setAsked] = useState<Asked & { pause: number }>({
    source: file ?? text,
    choices: {},
    pause: 0,
  });
  const [read, setRead] = useState<{ asked: Asked; answer: Answer<Listed> } | null>(null);
  /** Places in the list's cards. */
  const [off, setOff] = useState<ReadonlySet<number>>(new Set());
  const granted = useRef<Headers>({});
  const latest = useRef(asked);
  latest.current = asked;
  const typed = typeof asked.source === "string";
  const empty = typeof asked.source === "string" && !asked.source.trim();

  async function ask(headers = granted.current): Promise<Answer<Listed>> {
    const answer = await readList(asked.source, asked.choices, limits, { headers, ...access });
    if (answer.ok) granted.current = headers;
    if (latest.current === asked) setRead({ asked, answer });
    return answer;
  }

  useEffect(() => {
    if (empty) return setRead(null);
    const timer = setTimeout(ask, asked.pause);
    return () => clearTimeout(timer);
  }, [asked]);

  function reread(next: Asked, pause = 0) {
    setAsked({ ...next, pause });
    setOff(new Set());
  }

  const current = read?.asked === asked ? read.answer : null;
  return {
    text,
    file: typeof asked.source === "string" ? null : asked.source,
    empty,
    /** The last reading, which stays in view while the next is on its way. */
    answer: empty ? null : (read?.answer ?? null),
    reading: !empty && !current,
    off,
    setOff,
    /** What was decided about a list holds while it is added to. */
    type(next: string) {
      keepText(next);
      const choices = firstLine(next) === firstLine(text) ? asked.choices : {};
      setAsked({ source: next, choices, pause: Math.abs(next.length - text.length) > PASTED ? 0 : PAUSE_MS });
      if (!next.startsWith(text)) setOff(new Set());
    },
    open: (source: File | null) => reread({ source: source ?? text, choices: {} }),
    /** A choice undoes those that were made on its result: another separator gives other columns. */
    choose(change: Partial<Choices>) {
      const recut = "separator" in change || "across" in change;
      const { sheet = null, unmark = null, separator = null } = asked.choices;
      const kept = "sheet" in change ? {} : recut ? { sheet, unmark, separator } : asked.choices;
      reread({ source: asked.source, choices: { ...kept, ...change } });
    },
    keepRow(number: number) {
      const keep = [...(asked.choices.keep ?? []), number];
      reread({ source: asked.source, choices: { ...asked.choices, keep } });
    },
    /**
     * The ticked cards, to go `into` a deck. Null if the person has something to see first: a file's table, a
     * question, or that they do not all fit. With no deck, nothing is asked. What was in view is not said again.
     */
    async settle(into: Content | null, headers?: Headers): Promise<Answer<List | null>> {
      const answer = current?.ok ? current : await ask(headers);
      if (!answer.ok) return answer;
      const { table, problems, notes } = answer.body;
      const cards = answer.body.cards.filter((_, place) => !off.has(place));
      const seen = answer === current;
      const asks = !seen && (table.doubts.length > 0 || !typed);
      const over = into && takeIn(into, { ...EMPTY, cards }, limits.mostCards).leftOut > 0;
      if (into && (asks || over)) {
        requestAnimationFrame(() => document.querySelector<HTMLElement>(NEEDS_A_LOOK)?.focus());
        return { ok: true, body: null };
      }
      return { ok: true, body: { cards, problems: seen ? [] : problems, notes: seen ? [] : notes } };
    },
    /** Once it is in a deck. Typed words that gave way to a file are kept. */
    done: () => void (typed && keepText("")),
  };
}
