import { useEffect, useState } from "preact/hooks";
import { preferences } from "../../../browser/preferences";
import { t } from "../../../i18n";
import { configure, createGame } from "../../../net/actions";
import { fetchDeck } from "../../../net/decks";
import type { Room } from "../../../state/state";
import { state } from "../../../state/store";
import { PresetPicker } from "../../host/setup/PresetPicker";
import { type Preset, settingsFor } from "../../host/setup/presets";

interface Props {
  deck: string;
  showRoom(): void;
}

function InRoom({ room, deck, showRoom }: Props & { room: Room }) {
  if (!room.isHost) return <p>{t().deckTools.leaveFirst}</p>;
  const use = async () => (await configure(room, { deck })).ok && showRoom();
  return (
    <button type="button" class="button primary large" onClick={use}>
      {t().deckTools.useInRoom}
    </button>
  );
}

/** Makes a room with the deck, or gives it to the room that the player hosts. */
export function PlayForm({ deck, showRoom }: Props) {
  const [name, setName] = useState(preferences.peek().name);
  const [preset, setPreset] = useState<Preset>("friends");
  const [asked, setAsked] = useState(false);
  const { room } = state.value;
  // The room may come after the answer, and leaving before it has would flash the menu.
  useEffect(() => void (asked && room && showRoom()), [asked, room]);
  if (room && !asked) return <InRoom room={room} deck={deck} showRoom={showRoom} />;

  async function create(event: Event) {
    event.preventDefault();
    setAsked(true);
    await createGame(name, { ...settingsFor(preset, await fetchDeck(deck)), deck });
  }
  return (
    <form class="stack" onSubmit={create}>
      <PresetPicker chosen={preset} onChoose={setPreset} />
      <label class="field">
        <span class="label">{t().common.yourName}</span>
        <input
          value={name}
          placeholder={t().deckTools.optional}
          dir="auto"
          maxLength={256}
          autocomplete="nickname"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary large">
        {t().deckTools.createGame}
      </button>
    </form>
  );
}
