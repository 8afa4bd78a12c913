import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { RoundButton } from "../../../ui/RoundButton";
import { PAGE } from "./usePage";
import "./paging.css";

interface Props {
  page: { total: number; search: { offset: number } } | null;
  onTurn(offset: number): void;
  /** What to say of an empty list. */
  empty?: string | undefined;
}

export function Pager({ page, onTurn, empty = t().paging.nobody }: Props) {
  const [offset, total] = [page?.search.offset ?? 0, page?.total ?? 0];
  const pager = useRef<HTMLDivElement>(null);
  useEffect(() => {
    (pager.current?.closest("dialog")?.querySelector(".dialog-body") ?? window).scrollTo(0, 0);
  }, [offset]);

  const arrow = (name: "back" | "forward", to: number) => {
    const possible = to >= 0 && to < total;
    return (
      total > PAGE && (
        // Not `disabled`, which would drop the focus on the last page.
        <RoundButton
          icon={name}
          label={t().paging.pages[name]}
          aria-disabled={!possible}
          onClick={() => possible && onTurn(to)}
        />
      )
    );
  };
  const range = total ? t().paging.range(offset + 1, Math.min(total, offset + PAGE), total) : empty;
  return (
    <div class="pager" ref={pager}>
      {arrow("back", offset - PAGE)}
      <p role="status">{page ? range : t().common.loading}</p>
      {arrow("forward", offset + PAGE)}
    </div>
  );
}
