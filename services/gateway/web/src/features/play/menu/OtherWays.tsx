import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import type { IconName } from "../../../ui/icons";
import { savedGames } from "../../host/saved-games/list";
import { myDecks } from "../../make/my-decks/store";

function Way({ to, icon, label }: { to: string; icon: IconName; label: string }) {
  return (
    <button type="button" class="button ghost small" onClick={() => goTo(to)}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** What the page offers besides Play, Join and the shelf. */
export function OtherWays({ onCreate }: { onCreate(): void }) {
  return (
    <div class="other-ways">
      <button type="button" class="button primary small" onClick={onCreate}>
        {t().menu.createGame}
      </button>
      <Way to="just-call" icon="sound" label={t().menu.justCall} />
      <Way to="studio" icon="brush" label={t().menu.makeDeck} />
      {savedGames.value.length + myDecks.value.length > 0 && (
        <Way to="mine" icon="bookmark" label={t().mine.myThings} />
      )}
    </div>
  );
}
