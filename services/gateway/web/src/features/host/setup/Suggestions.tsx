import { t } from "../../../i18n";
import { configure } from "../../../net/actions";
import { deckOf } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { presetOf } from "./presets";
import { lackingCount, waysToCall, withItsCompanions } from "./ways-to-call";

/** One tap to a setting that suits the room. */
export function Suggestions({ room }: { room: Room }) {
  const { settings } = room;
  const deck = deckOf(room.deck);
  if (!room.isHost || !deck) return null;
  const ways = waysToCall(deck, settings);
  const lacking = ways.includes(settings.callBy) ? lackingCount(deck, settings) : 0;
  const classroom = presetOf(settings) === "classroom";
  const offer = (words: string[], change: Partial<typeof settings>) => (
    <div class="suggestion">
      <p>{words[0]}</p>
      <button
        type="button"
        class="button small"
        onClick={() => configure(room, withItsCompanions(deck, settings, change))}
      >
        {words[1]}
      </button>
    </div>
  );
  return (
    <>
      {lacking > 0 && <p class="suggestion">{t().tools.lacking(lacking)}</p>}
      {!ways.includes(settings.callBy) && offer(t().tools.suggest.card, { callBy: "card" })}
      {classroom &&
        settings.generatedNames &&
        !settings.requireName &&
        offer(t().tools.suggest.names, { requireName: true })}
    </>
  );
}
