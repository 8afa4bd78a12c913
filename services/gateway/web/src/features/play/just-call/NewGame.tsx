import { useState } from "preact/hooks";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { newGame } from "./caller";
import { t } from "./words";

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
      title={t().newGameTitle}
      text={t().newGameText}
      action={t().shuffle}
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
        {t().newGame}
      </button>
      {asking && <AskToShuffle onDone={onDone} onClose={() => setAsking(false)} />}
    </>
  );
}
