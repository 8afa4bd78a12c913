import { goTo } from "../../../browser/address";
import { t } from "../../../i18n";
import { state } from "../../../state/store";
import { Icon } from "../../../ui/Icon";
import { closeHostDialog } from "../tools/HostDialog";

function print(): void {
  closeHostDialog();
  goTo(`print=${state.peek().room?.deck.version}`);
}

export function PrintButton({ class: kind = "" }: { class?: string }) {
  return (
    <button type="button" class={`button small ${kind}`} onClick={print}>
      <Icon name="print" />
      {t().paper.printBoards}
    </button>
  );
}
