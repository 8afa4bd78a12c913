import { useEffect, useRef, useState } from "preact/hooks";
import { load, save } from "../../../browser/storage";
import { t } from "../../../i18n";
import { report } from "../../../state/store";
import { type Brought, chosen, dropped } from "./model/files";

/** Takes files that are dropped or pasted anywhere on the page, and says whether some are held over it. */
export function useDropping(take: (files: Brought[], on: Element) => void): boolean {
  const [held, setHeld] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function over(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHeld(event.type === "dragover");
      if (event.type !== "drop") return;
      dropped(event.dataTransfer).then(
        (files) => latest.current(files, event.target as Element),
        () => report({ reason: "drop_failed", message: t().studio.readFailed }),
      );
    }
    function paste({ clipboardData, target }: ClipboardEvent) {
      // A spreadsheet's cells come with a picture of themselves.
      if (!clipboardData?.files.length || clipboardData.types.includes("text/plain")) return;
      latest.current(chosen([...clipboardData.files]), target as Element);
    }
    addEventListener("dragover", over, options);
    addEventListener("drop", over, options);
    addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || setHeld(false), options);
    addEventListener("paste", paste, options);
    return () => listening.abort();
  }, []);
  return held;
}

/** A list that is being typed. It outlasts a reload, and a dialog that was closed by a slip. */
export function useTypedList(subject: string) {
  const [text, setText] = useState(() => {
    const stored = load("sessionStorage", "list");
    return stored.subject === subject && typeof stored.text === "string" ? stored.text : "";
  });
  function type(next: string) {
    setText(next);
    save("sessionStorage", "list", { subject, text: next });
  }
  return [text, type] as const;
}
