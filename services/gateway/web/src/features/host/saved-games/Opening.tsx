import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { explain } from "../../../i18n/problems";
import { backoffMs } from "../../../net/backoff";
import type { Problem } from "../../../state/state";
import { state } from "../../../state/store";
import { CardBack } from "../../../ui/Card";
import { Screen } from "../../../ui/Screen";
import { openGame } from "./commands";

const WORTH_RETRYING = ["offline", "unavailable", "busy"];

interface Props {
  hostKey: string;
  /** Shows the room, or the menu. */
  close(): void;
  onBack(): void;
}

/** Opens a saved game with its key, and says why if it cannot. */
export function Opening({ hostKey, close, onBack }: Props) {
  const [problem, setProblem] = useState<Problem | null>(null);
  const online = state.value.connection === "online";

  useEffect(() => {
    if (!online) return undefined;
    let wanted = true;
    async function open() {
      const answer = await openGame(hostKey);
      if (!wanted) return;
      if (answer.ok) return close();
      setProblem(answer);
      if (WORTH_RETRYING.includes(answer.reason))
        setTimeout(() => wanted && open(), backoffMs(1, answer.retryAfterMs));
    }
    setProblem(null);
    void open();
    return () => {
      wanted = false;
    };
  }, [hostKey, online]);

  const trying = !problem || WORTH_RETRYING.includes(problem.reason);
  return (
    <Screen name="doorway" title={t().savedGames.savedGame}>
      {trying && (
        <span class="slot shuffling">
          <CardBack />
        </span>
      )}
      {trying && <p role="status">{t().savedGames.opening}</p>}
      {problem && (
        <p class="banner" role="alert">
          {explain(problem)}
        </p>
      )}
      <div class="row">
        <button type="button" class="button ghost small" onClick={onBack}>
          {t().savedGames.myThings}
        </button>
        <button type="button" class="button ghost small" onClick={close}>
          {state.value.room ? t().savedGames.backToRoom : t().savedGames.backToMenu}
        </button>
      </div>
    </Screen>
  );
}
