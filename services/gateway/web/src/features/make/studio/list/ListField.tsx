import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../../../i18n";
import { Icon } from "../../../../ui/Icon";
import { RoundButton } from "../../../../ui/RoundButton";
import { Refused } from "../../deck-tools/Refused";
import { passes } from "../../deck-tools/request";
import type { Refusal } from "../../deck-tools/types";
import { Reading } from "./Reading";
import type { ListState } from "./use-list";
import "./list.css";

interface Props {
  list: ListState;
  /** What a press of the form's own button met with. */
  refused: Refusal | null;
  /** Goes over the table. */
  children?: ComponentChildren;
}

/** The words or the file, and under them the table that they are read as. */
export function ListField({ list, refused, children }: Props) {
  const id = useId();
  const { answer, file } = list;
  // Typed words can wait for a connection, and any list for its passphrase.
  const waits = answer?.ok === false && (answer.code === "passphrase" || (!file && passes(answer)));
  const unread = answer?.ok === false && !waits ? answer : null;
  return (
    <div class={`studio-list ${answer?.ok ? "read" : ""}`}>
      {file ? (
        <div class="list-file">
          <Icon name="list" />
          <b dir="auto">{file.name}</b>
          <RoundButton icon="close" label={t().list.putAway} onClick={() => list.open(null)} />
        </div>
      ) : (
        <>
          <label for={id}>{t().list.pasteWords}</label>
          <textarea
            id={id}
            rows={5}
            dir="auto"
            value={list.text}
            placeholder={t().list.sampleList}
            aria-describedby={`${id}-note`}
            onInput={(event) => list.type(event.currentTarget.value)}
          />
          <p class="note" id={`${id}-note`} hidden={answer?.ok}>
            {t().list.listHelp}
          </p>
        </>
      )}
      {file && !answer && <p role="status">{t().list.reading}</p>}
      {children}
      {answer?.ok && <Reading list={list} read={answer.body} />}
      <Refused refusal={unread}>
        <button type="button" class="button small" onClick={() => list.open(file)}>
          {t().list.readAfresh}
        </button>
      </Refused>
      {refused?.code !== unread?.code && <Refused refusal={refused} />}
    </div>
  );
}
