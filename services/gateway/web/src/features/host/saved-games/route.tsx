/** `#saved-games=KEY` is a host link. It stays in the address until the game opens, so a reload loses nothing. */

import { useEffect } from "preact/hooks";
import { type RouteProps, replaceAddress } from "../../../browser/address";
import { noteKept } from "../links/kept-links";
import { Opening } from "./Opening";

const showMine = () => replaceAddress("mine");

export default function HostLink({ fields, close }: RouteProps) {
  const hostKey = fields.get("saved-games");
  useEffect(() => (hostKey ? noteKept([hostKey]) : showMine()), [hostKey]);
  return hostKey ? <Opening hostKey={hostKey} close={close} onBack={showMine} /> : null;
}
