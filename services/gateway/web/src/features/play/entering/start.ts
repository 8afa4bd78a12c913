/** Tells a player once that their seat can be offered back only in this tab. */

import { hostedElsewhere } from "../../../browser/backend";
import { load, save, storageLasts } from "../../../browser/storage";
import { t } from "../../../i18n";
import { on } from "../../../state/store";
import { inform } from "../../../ui/Notices";

if (!storageLasts && !hostedElsewhere) {
  const stop = on("roomState", ({ seat }) => {
    if (!seat || load("sessionStorage", "warned").warned) return;
    save("sessionStorage", "warned", { warned: true });
    stop();
    inform(t().entering.keepsNothing);
  });
}
