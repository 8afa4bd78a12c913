import { t } from "../i18n";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  text: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, text, action, onConfirm, onClose }: Props) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {t().common.cancel}
      </button>
      <button type="button" class="button primary" onClick={confirm}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}
