import { useId, useState } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import type { Deck } from "../../../net/decks";
import { state } from "../../../state/store";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { IconName } from "../../../ui/icons";
import { useAttempt } from "../../make/deck-tools/hooks";
import { PlayForm } from "../../make/deck-tools/PlayForm";
import { Refused } from "../../make/deck-tools/Refused";
import type { Uses } from "../../make/deck-tools/types";
import { PassphraseField } from "../../make/studio/PassphraseField";
import { playAgainstBots } from "../../play/bots/against-bots";
import { remix } from "./remix";

const ICONS = {
  play: "play",
  host: "people",
  print: "print",
  practise: "star",
  remix: "brush",
} satisfies Record<string, IconName>;

interface ActionProps {
  is: keyof typeof ICONS;
  busy?: boolean;
  /** Why it cannot be done. */
  barred?: string | false;
  onClick(): void;
}

function Action({ is, busy, barred, onClick }: ActionProps) {
  const id = useId();
  const [label, note] = t().deck.actions[is];
  return (
    <button
      type="button"
      class={`button deck-action ${is === "play" ? "gold" : ""} to-${is}`}
      aria-describedby={id}
      aria-disabled={busy}
      disabled={Boolean(barred)}
      onClick={onClick}
    >
      <Icon name={ICONS[is]} />
      <span>{label}</span>
      <small id={id} aria-hidden="true">
        {barred || note}
      </small>
    </button>
  );
}

interface Props {
  deck: Deck;
  /** What the address calls it: its id, or an edition's version. */
  name: string;
  allowed: Uses["remix"];
  showRoom(): void;
}

export function Actions({ deck, name, allowed, showRoom }: Props) {
  const [step, setStep] = useState<"playing" | "hosting" | null>(null);
  const remixing = useAttempt();
  const [passphrase, setPassphrase] = useState("");
  const { room } = state.value;
  const open = (route: string) => () => goTo(`${route}=${encodeURIComponent(name)}`);

  async function play() {
    if (step) return;
    setStep("playing");
    if (await playAgainstBots(deck)) showRoom();
    else setStep(null);
  }
  async function copy(event?: Event) {
    event?.preventDefault();
    const made = await remixing.attempt(() => remix(deck, passphrase));
    if (made) goTo(`studio=${made.body.id}.${made.body.editKey}`);
  }

  // A room that one of these buttons has just made is about to be shown.
  const inRoom = room !== null && step === null;
  return (
    <div class="deck-actions">
      {!inRoom && <Action is="play" busy={step === "playing"} onClick={play} />}
      {!inRoom && <Action is="host" onClick={() => setStep(step ?? "hosting")} />}
      {inRoom && room.deck.id !== deck.id && (
        <div class="deck-in-room">
          <PlayForm deck={deck.id} showRoom={showRoom} />
        </div>
      )}
      <Action is="print" onClick={open("print")} />
      <Action is="practise" onClick={open("practise")} />
      {(allowed === "yes" || allowed === "licence") && (
        <Action
          is="remix"
          busy={remixing.busy}
          barred={allowed === "licence" && t().deck.noRemix}
          onClick={copy}
        />
      )}
      {passphrase || remixing.refused?.code === "passphrase" ? (
        <form class="panel stack" onSubmit={copy}>
          <PassphraseField value={passphrase} onInput={setPassphrase} />
          <Refused refusal={passphrase ? remixing.refused : null} />
          <button type="submit" class="button primary">
            {t().deckTools.done}
          </button>
        </form>
      ) : (
        <Refused refusal={remixing.refused} />
      )}
      {step === "hosting" && (
        <Dialog title={t().deck.whoIsItFor} onClose={() => setStep(null)}>
          <PlayForm deck={deck.id} showRoom={showRoom} />
        </Dialog>
      )}
    </div>
  );
}
