import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { newGame } from "./caller";

interface Props {
  /** The deck to change to. */
  deck?: string;
  onDone?: (() => void) | undefined;
  onClose(): void;
}

/** Shuffling loses the called cards, which may be all there is to check a win against. */
export function AskToShuffle({ deck, onDone, onClose }: Props) {
  const shuffle = () => newGame(deck).then(onDone);
  return (
    <Confirm
      title={t().justCall.newGameTitle}
      text={t().justCall.newGameText}
      action={t().justCall.shuffle}
      onConfirm={shuffle}
      onClose={onClose}
    />
  );
}

export function NewGameButton({ class: kind = "", onDone }: { class?: string; onDone?: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={`button ${kind}`} onClick={() => setAsking(true)}>
        <Icon name="shuffle" />
        {t().justCall.newGame}
      </button>
      {asking && <AskToShuffle onDone={onDone} onClose={() => setAsking(false)} />}
    </>
  );
}
