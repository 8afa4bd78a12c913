import { t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";

const ADDED = 3;
/** A larger room has company enough. */
const FEW = 8;

/** Adds a few of the server's bots, or removes them all. */
export function BotsButton({ room, class: kind = "" }: { room: Room; class?: string }) {
  const { isHost, players, count, code } = room;
  const present = players.some(({ bot }) => bot);
  if (!isHost || (!present && count > FEW)) return null;
  const press = () => (present ? act("removeBots", { code }) : act("addBots", { code, count: ADDED }));
  return (
    <button type="button" class={`button small ${kind}`} title={t().bots.botsHint} onClick={press}>
      <Icon name="robot" />
      {present ? t().bots.removeBots : t().bots.addBots}
    </button>
  );
}
