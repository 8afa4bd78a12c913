import { deckOf, pictureUrl } from "../../../../net/decks";
import type { Room } from "../../../../state/state";
import { Card, CardBack, CardFace } from "../../../../ui/Card";
import { riddleOf } from "./riddle";

function Top({ room }: { room: Room }) {
  const riddle = riddleOf(room);
  const last = room.calledIcons.at(-1);
  if (!riddle) return last === undefined ? null : <Card deck={deckOf(room.roundDeck)} icon={last} />;
  const { picture, crop } = riddle.pictured ?? {};
  if (!picture) return <span class="card card-back riddle" />;
  return <CardFace icon={null} name="" src={pictureUrl(picture)} crop={crop} shows="pictures" />;
}

/** The deck, and on top of it the last call: face down while its clue is open. It fills its parent. */
export function CallCard({ room }: { room: Room }) {
  return (
    <>
      <CardBack />
      <Top key={`${room.calledIcons.length} ${room.clue?.number}`} room={room} />
    </>
  );
}
