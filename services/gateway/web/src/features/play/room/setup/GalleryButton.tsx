import { goTo } from "../../../../browser/address";
import type { DeckRef } from "../../../../protocol.gen";
import { Icon } from "../../../../ui/Icon";
import { t } from "../words";

export function GalleryButton({ deck }: { deck: DeckRef }) {
  return (
    <button type="button" class="button ghost small" onClick={() => goTo(`deck=${deck.version}`)}>
      <Icon name="picture" />
      {t().seeCards}
    </button>
  );
}
