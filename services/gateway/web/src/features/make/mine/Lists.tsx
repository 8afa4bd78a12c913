import { useState } from "preact/hooks";
import { isolate } from "../../../i18n";
import { CardBack } from "../../../ui/Card";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { forgetGame, savedGames } from "../../host/saved-games/list";
import { shortDayAndTime } from "../../host/saved-games/times";
import { dayOf } from "../deck-tools/words";
import { forgetDeck, myDecks } from "../my-decks/store";
import { t } from "./words";

function Forget({ title, warning, onForget }: { title: string; warning: string; onForget(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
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
          text={warning}
          action={t().forget}
          onConfirm={onForget}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Decks({ idleDays }: { idleDays: number | undefined }) {
  const decks = myDecks.value;
  return (
    <section class="panel stack my-decks">
      <h2>{t().decks}</h2>
      <ul>
        {decks.map(({ id, title, size, expiresAt }) => {
          const name = isolate(title || t().untitled);
          return (
            <li key={id}>
              <span class="slot">
                <CardBack />
              </span>
              <p>
                <b>{name}</b>
                <span class="note">
                  {t().cardCount(size)} · {t().keptUntil(dayOf(expiresAt))}
                </span>
              </p>
              <a class="button small teal" aria-label={`${t().open}: ${name}`} href={`#studio=${id}`}>
                {t().open}
              </a>
              <Forget title={name} warning={t().forgetDeck} onForget={() => forgetDeck(id)} />
            </li>
          );
        })}
      </ul>
      <p class="note">{decks.length === 0 ? t().noDecks : idleDays && t().decksExpire(idleDays)}</p>
      <a class="button small" href="#studio">
        <Icon name="brush" />
        {t().makeDeck}
      </a>
    </section>
  );
}

export function Games({ onOpen }: { onOpen(hostKey: string): void }) {
  const games = savedGames.value;
  return (
    <section class="panel stack my-games">
      <h2>{t().games}</h2>
      <ul>
        {games.map(({ code, hostKey, title, startsAt, usedAt }) => {
          const name = isolate(title || t().untitledGame);
          return (
            <li key={code}>
              <Icon name="bookmark" />
              <p>
                <b>{name}</b>
                <span class="note">
                  {startsAt && startsAt > Date.now()
                    ? t().startsOn(shortDayAndTime(startsAt))
                    : t().lastUsed(shortDayAndTime(usedAt))}
                </span>
              </p>
              <button
                type="button"
                class="button small teal"
                aria-label={`${t().open}: ${name}`}
                onClick={() => onOpen(hostKey)}
              >
                {t().open}
              </button>
              <Forget title={name} warning={t().forgetGame} onForget={() => forgetGame(code)} />
            </li>
          );
        })}
      </ul>
      {games.length === 0 && <p class="note">{t().noGames}</p>}
    </section>
  );
}
