import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { state } from "../../../state/store";
import { CardBack } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { Screen } from "../../../ui/Screen";
import { explainRefusal } from "./Refused";
import { passes } from "./request";
import type { Refusal } from "./types";
import "./deck-tools.css";

export interface Way {
  label: string;
  go(): void;
}

/** Back to the room that the player is in, or else to the menu. */
export const wayOut = (close: () => void): Way => ({
  label: state.value.room ? t().deckTools.backToGame : t().deckTools.menu,
  go: close,
});

interface Props {
  name: string;
  back: Way;
  /** Holds the `h1`. */
  children: ComponentChildren;
}

/** The frame of every screen about a deck. */
export function DeckScreen({ name, back, children }: Props) {
  const button = (
    <button type="button" class="chip deck-back" onClick={back.go}>
      <Icon name="back" />
      {back.label}
    </button>
  );
  return (
    <Screen name={`deck-screen ${name}`} buttons={button}>
      {children}
    </Screen>
  );
}

/** Stands in for a deck that has not come yet, or says why it never will. */
export function NoDeck({ refusal, back, children }: Partial<Props> & { refusal: Refusal | null; back: Way }) {
  const waiting = !refusal || passes(refusal);
  return (
    <DeckScreen name="doorway" back={back}>
      <span class={`slot ${waiting ? "shuffling" : "deck-missing"}`}>
        <CardBack />
      </span>
      <h1 tabIndex={-1}>{waiting ? t().common.loading : t().deckTools.cannotOpen}</h1>
      <p role="status">{refusal && (waiting ? t().deckTools.stillTrying : explainRefusal(refusal))}</p>
      {children}
    </DeckScreen>
  );
}
