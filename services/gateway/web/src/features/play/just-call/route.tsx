/** One phone calls for a party with paper boards: no room, and no need of a connection. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { address, type RouteProps, replaceAddress } from "../../../browser/address";
import { keepScreenOn } from "../../../browser/wake-lock";
import { t } from "../../../i18n";
import { findVoices } from "../../../sound/voice";
import { CardBack } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { dialogs, worksOffline } from "../../../ui/Notices";
import { RoundButton } from "../../../ui/RoundButton";
import { Screen } from "../../../ui/Screen";
import { CallButtons } from "./CallButtons";
import { CalledCards } from "./CalledCards";
import { CallOptions } from "./CallOptions";
import { calling, callingDeck, newGame, openGame, pause } from "./caller";
import { AskToShuffle } from "./NewGame";
import { Stage } from "./Stage";
import "./just-call.css";

keepScreenOn(worksOffline);

function Waiting() {
  return (
    <div class="solo-waiting stack">
      <span class="slot shuffling">
        <CardBack />
      </span>
      {callingDeck.value === "missing" && (
        <>
          <p role="alert">{t().justCall.deckMissing}</p>
          <button type="button" class="button gold" onClick={openGame}>
            {t().justCall.tryAgain}
          </button>
          <button type="button" class="button ghost small" onClick={() => newGame()}>
            {t().justCall.newGame}
          </button>
        </>
      )}
    </div>
  );
}

export default function JustCall({ fields, close }: RouteProps) {
  const otherDeck = useSignal<string | null>(null);
  const open = useSignal<"options" | "called" | null>(null);
  useEffect(() => {
    worksOffline.value = true;
    findVoices();
    void openGame().then(() => {
      // `#just-call=DECK` asks for a deck, once: a reload goes on with the game.
      const wanted = fields.get("just-call");
      const game = calling.peek();
      if (!wanted || !address.peek().has("just-call")) return;
      replaceAddress("just-call");
      if (wanted === game?.deck.id || wanted === game?.deck.version) return;
      if (game?.called) otherDeck.value = wanted;
      else void newGame(wanted);
    });
    return () => {
      worksOffline.value = false;
      pause();
    };
  }, []);
  // Whoever opens a dialog is no longer watching the calls.
  useEffect(() => void (dialogs.value.length > 0 && pause()), [dialogs.value]);

  const show = (dialog: typeof open.value) => () => {
    open.value = dialog;
  };
  const [game, deck] = [calling.value, callingDeck.value];
  const buttons = (
    <>
      <RoundButton icon="back" kind="solo-exit" label={t().common.exitToMenu} onClick={close} />
      <button type="button" class="chip" onClick={show("options")}>
        <Icon name="sliders" />
        {t().justCall.options}
      </button>
    </>
  );
  return (
    <Screen name="solo" title={t().justCall.justCall} buttons={buttons}>
      {game && deck && deck !== "missing" ? (
        <>
          <Stage game={game} deck={deck} />
          <CallButtons game={game} onReview={show("called")} />
          {open.value === "called" && <CalledCards game={game} deck={deck} onClose={show(null)} />}
        </>
      ) : (
        <Waiting />
      )}
      {otherDeck.value && (
        <AskToShuffle
          deck={otherDeck.value}
          onClose={() => {
            otherDeck.value = null;
          }}
        />
      )}
      {open.value === "options" && <CallOptions onClose={show(null)} />}
    </Screen>
  );
}
