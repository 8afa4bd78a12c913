import { useEffect } from "preact/hooks";
import { isolate, t } from "../../../i18n";
import { clueOf, type Deck, nameOf } from "../../../net/decks";
import { Card } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";

interface Props {
  deck: Deck;
  icon: number;
  /** Null closes it. */
  onShow(icon: number | null): void;
}

/** One card, as large as the screen allows. */
export function Viewer({ deck, icon, onShow }: Props) {
  const { length } = deck.cards;
  const turn = (step: number) => onShow((icon + step + length) % length);
  useEffect(() => {
    function press({ key }: KeyboardEvent) {
      if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const card = deck.cards[icon];
  const clue = clueOf(deck, icon);
  const name = nameOf(deck, icon).text;
  const others = new Set([card?.name, ...Object.values(card?.names ?? {})].filter((each) => each !== name));
  const actions = ([-1, 1] as const).map((step) => (
    <button
      key={step}
      type="button"
      class="button"
      data-repeats
      aria-label={step < 0 ? t().deckTools.previousCard : t().deckTools.nextCard}
      onClick={() => turn(step)}
    >
      <Icon name={step < 0 ? "back" : "forward"} />
    </button>
  ));
  return (
    <Dialog
      title={t().deckTools.cardOf(icon + 1, length)}
      class="deck-viewer"
      onClose={() => onShow(null)}
      actions={actions}
    >
      <div class="stack" aria-live="polite">
        <span class="slot">
          <Card deck={deck} icon={icon} />
        </span>
        {others.size > 0 && <b translate={false}>{[...others].join(" · ")}</b>}
        {clue && (
          <p class="deck-clue" lang={clue.lang} dir="auto">
            {clue.text}
          </p>
        )}
        {card?.artist && deck.artists.length > 1 && (
          <p class="note">{t().deckTools.by(isolate(card.artist))}</p>
        )}
      </div>
    </Dialog>
  );
}
