/** `#saved-games` is "My games", and `#saved-games=KEY` is a host link. */

import { useEffect, useState } from "preact/hooks";
import { type RouteProps, replaceAddress } from "../../../browser/address";
import { isolate } from "../../../i18n";
import { explain } from "../../../i18n/problems";
import { backoffMs } from "../../../net/backoff";
import type { Problem } from "../../../state/state";
import { state } from "../../../state/store";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { Screen } from "../../../ui/Screen";
import { openGame } from "./commands";
import { forgetGame, type RememberedGame, savedGames } from "./list";
import { shortDayAndTime } from "./times";
import { t } from "./words";
import "./saved-games.css";

const WORTH_RETRYING = ["offline", "unavailable", "busy"];

function Game({ game, onOpen }: { game: RememberedGame; onOpen(): void }) {
  const [asking, setAsking] = useState(false);
  const title = isolate(game.title || t().untitled);
  const { startsAt, usedAt } = game;
  return (
    <li>
      <p>
        <b>{title}</b>
        <span class="note">
          {startsAt && startsAt > Date.now()
            ? t().startsOn(shortDayAndTime(startsAt))
            : t().lastUsed(shortDayAndTime(usedAt))}
        </span>
      </p>
      <button type="button" class="button small teal" aria-label={`${t().open}: ${title}`} onClick={onOpen}>
        {t().open}
      </button>
      <button
        type="button"
        class="round-button"
        aria-label={`${t().forget}: ${title}`}
        title={t().forget}
        onClick={() => setAsking(true)}
      >
        <Icon name="close" />
      </button>
      {asking && (
        <Confirm
          title={t().forgetTitle(title)}
          text={t().forgetWarning}
          action={t().forget}
          onConfirm={() => forgetGame(game.code)}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export default function MyGames({ fields, close }: RouteProps) {
  const linked = fields.get("saved-games") || null;
  const [chosen, setChosen] = useState<string | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const hostKey = linked ?? chosen;
  const online = state.value.connection === "online";

  // The link stays in the address until it is answered, so that a reload on a slow line does not lose it.
  useEffect(() => {
    if (!hostKey || !online) return undefined;
    let wanted = true;
    async function open(key: string) {
      const answer = await openGame(key);
      if (!wanted) return;
      if (answer.ok) return close();
      setProblem(answer);
      if (WORTH_RETRYING.includes(answer.reason))
        return void setTimeout(() => wanted && open(key), backoffMs(1, answer.retryAfterMs));
      setChosen(null);
      replaceAddress("saved-games");
    }
    setProblem(null);
    void open(hostKey);
    return () => {
      wanted = false;
    };
  }, [hostKey, online]);

  return (
    <Screen name="doorway my-games">
      <div class="panel stack">
        <h1 tabIndex={-1}>{t().myGames}</h1>
        {problem && (
          <p class="banner" role="alert">
            {explain(problem)}
          </p>
        )}
        {hostKey ? (
          <p role="status">{t().opening}</p>
        ) : (
          <>
            <ul>
              {savedGames.value.map((game) => (
                <Game key={game.code} game={game} onOpen={() => setChosen(game.hostKey)} />
              ))}
            </ul>
            <p class="note">{savedGames.value.length > 0 ? t().listIsLocal : t().noGames}</p>
          </>
        )}
      </div>
      <button type="button" class="button ghost small" onClick={close}>
        {state.value.room ? t().backToRoom : t().backToMenu}
      </button>
    </Screen>
  );
}
