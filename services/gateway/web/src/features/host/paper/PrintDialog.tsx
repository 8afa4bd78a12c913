import { useEffect, useId, useState } from "preact/hooks";
import { act } from "../../../net/actions";
import { deckOf } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { changeRoom, report } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Segments } from "../../../ui/Segments";
import { Switch } from "../../../ui/Switch";
import { closeHostDialog, HostDialogButton } from "../../play/room/setup/HostDialog";
import { type PrintJob, Sheets } from "./Sheets";
import { t } from "./words";

const MOST_CARDS = 200;

/** Opens the browser's print dialog once every picture has come. Paper with holes in it is wasted. */
async function printWhenLoaded(): Promise<void> {
  const pictures = [...document.querySelectorAll<HTMLImageElement>(".sheets img")];
  const arrival = (picture: HTMLImageElement) =>
    new Promise((settle) => Object.assign(picture, { onload: settle, onerror: settle }));
  await Promise.all(pictures.filter(({ complete }) => !complete).map(arrival));
  await document.fonts.ready;
  if (pictures.some(({ isConnected }) => !isConnected)) return;
  if (pictures.every(({ naturalWidth }) => naturalWidth > 0)) print();
  else report({ reason: "pictures_missing", message: t().picturesMissing });
}

function PrintDialog({ room }: { room: Room }) {
  const made = room.paperCount;
  // Fixed while the dialog is open, so that a second try after a paper jam prints the same cards.
  const [earlier] = useState(made);
  const [first, setFirst] = useState(String(made < MOST_CARDS ? made + 1 : 1));
  const [count, setCount] = useState(String(Math.min(4, MOST_CARDS - made) || 4));
  const [perPage, setPerPage] = useState(4);
  const [callSheet, setCallSheet] = useState(made === 0);
  const [saveInk, setSaveInk] = useState(false);
  const [job, setJob] = useState<PrintJob | null>(null);
  const deck = deckOf(room.deck);
  const form = useId();
  useEffect(() => void (job && printWhenLoaded()), [job]);

  async function submit(event: Event) {
    event.preventDefault();
    const [from, last] = [Number(first), Number(first) + Number(count) - 1];
    if (![from, last].every(Number.isInteger) || from < 1 || last < from || last > MOST_CARDS) {
      return report({ reason: "paper_range", message: t().paperRange(MOST_CARDS) });
    }
    if (!deck) return report({ reason: "pictures_missing", message: t().deckTrouble });
    setJob(null);
    const answer = await act("printCards", { code: room.code, count: last });
    if (!answer.ok) return;
    // Another of the host's screens may have changed the deck just now.
    if (answer.deck && answer.deck.version !== deck.version)
      return report({ reason: "pictures_missing", message: t().picturesMissing });
    // Printing sends no event.
    changeRoom({ paperCount: Math.max(made, last) });
    const cards = answer.cards.map((card, index) => ({ ...card, number: index + 1 })).slice(from - 1);
    setJob({ deck, cards, settings: room.settings, saved: room.saved, perPage, callSheet, saveInk });
  }

  const number = (label: string, value: string, set: (value: string) => void) => (
    <label class="field">
      <span class="label">{label}</span>
      <input
        type="number"
        min={1}
        max={MOST_CARDS}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
  const actions = (
    <button type="submit" form={form} class="button primary">
      <Icon name="print" />
      {t().print}
    </button>
  );
  return (
    <>
      <Dialog title={t().printCards} onClose={closeHostDialog} actions={actions}>
        <form id={form} class="stack" noValidate onSubmit={submit}>
          <p>
            {t().printText} {!room.saved && t().printUnsaved}
          </p>
          <div class="field-row">
            {number(t().howMany, count, setCount)}
            {earlier > 0 && number(t().startingAt, first, setFirst)}
          </div>
          {earlier > 0 && <p class="note">{t().alreadyMade(earlier)}</p>}
          <Segments
            label={t().cardSize}
            choices={[4, 1].map((each) => [each, t().perPage(each)])}
            chosen={perPage}
            onChoose={setPerPage}
          />
          <div>
            <Switch label={t().addCallSheet} on={callSheet} onChange={setCallSheet} />
            <Switch label={t().saveInk} on={saveInk} onChange={setSaveInk} />
          </div>
        </form>
      </Dialog>
      {job && <Sheets job={job} />}
    </>
  );
}

export function PrintButton(props: { class?: string }) {
  return <HostDialogButton opens={PrintDialog} icon="print" label={t().printCards} {...props} />;
}
