import type { Winner } from "../../../protocol.gen";
import { placeLine } from "../../play/room/wins/winner-lines";

export function Places({ places }: { places: Winner[][] }) {
  if (places.length === 0) return null;
  return (
    <ul class="places">
      {places.map((sharers, index) => (
        <li key={index}>{placeLine(sharers)}</li>
      ))}
    </ul>
  );
}
