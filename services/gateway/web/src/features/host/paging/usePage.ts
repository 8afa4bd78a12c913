import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../../state/state";

export const PAGE = 25;
const TYPING_MS = 150;
const RETRY_MS = 2000;

interface Search {
  query: string;
  offset: number;
}

type Answer = { ok: true; total: number } | ({ ok: false } & Problem);

interface Source<Asked, Reply> {
  ask(search: Asked & { limit: number }): Promise<Reply>;
  /** How often to ask again, for a list that changes under the reader. */
  refreshMs?: number;
  /** The page is asked for again when this changes. */
  revision?: unknown;
}

/**
 * One page of a list that is too long to send whole. `page` is the last that came, with the search that it
 * answers. `find` changes the search, and goes to the first page unless it is given an offset.
 */
export function usePage<Asked extends Search, Reply extends Answer>(
  first: Asked,
  { ask, refreshMs, revision }: Source<Asked, Reply>,
) {
  const [search, setSearch] = useState(first);
  type Page = Extract<Reply, { ok: true }> & { search: Asked };
  const [page, setPage] = useState<Page | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const find = (change: Partial<Asked>) => setSearch((before) => ({ ...before, offset: 0, ...change }));

  useEffect(() => {
    let wanted = true;
    async function fetchPage() {
      const answer: Answer = await ask({ ...search, limit: PAGE });
      if (!wanted) return;
      setProblem(answer.ok ? null : answer);
      if (answer.ok) {
        // The last page can empty under the reader's hands.
        const last = Math.max(0, Math.ceil(answer.total / PAGE) - 1) * PAGE;
        if (search.offset > last) return setSearch({ ...search, offset: last });
        setPage({ ...answer, search } as Page);
      }
      const wait = answer.ok ? refreshMs : RETRY_MS;
      if (wait) timer = setTimeout(fetchPage, wait);
    }
    let timer = setTimeout(fetchPage, search.query ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [search, revision]);

  return { search, page, problem, find };
}
