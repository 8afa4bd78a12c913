import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import type { DeckRef } from "../../../protocol.gen";
import { Icon } from "../../../ui/Icon";

export function GalleryButton({ deck }: { deck: DeckRef }) {
  return (
    <button type="button" class="button ghost small" onClick={() => goTo(`deck=${deck.version}`)}>
      <Icon name="picture" />
      {t().room.seeCards}
    </button>
  );
}
