import { useState } from "preact/hooks";
import { isolate, t } from "../../../i18n";
import { dayOf } from "../../../i18n/format";
import { CardBack } from "../../../ui/Card";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { RoundButton } from "../../../ui/RoundButton";
import { forgetGame, savedGames } from "../../host/saved-games/list";
import { shortDayAndTime } from "../../host/saved-games/times";
import { forgetDeck, myDecks } from "../my-decks/store";

function Forget({ title, warning, onForget }: { title: string; warning: string; onForget(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <RoundButton
        icon="close"
        label={`${t().mine.forget}: ${title}`}
        title={t().mine.forget}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title={t().mine.forgetTitle(title)}
          text={warning}
          action={t().mine.forget}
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
      <h2>{t().mine.decks}</h2>
      <ul>
        {decks.map(({ id, title, size, expiresAt }) => {
          const name = isolate(title || t().deckTools.untitled);
          return (
            <li key={id}>
              <span class="slot">
                <CardBack />
              </span>
              <p>
                <b>{name}</b>
                <span class="note">
                  {t().deckTools.cardCount(size)} · {t().mine.keptUntil(dayOf(expiresAt))}
                </span>
              </p>
              <a class="button small teal" aria-label={`${t().mine.open}: ${name}`} href={`#studio=${id}`}>
                {t().mine.open}
              </a>
              <Forget title={name} warning={t().mine.forgetDeck} onForget={() => forgetDeck(id)} />
            </li>
          );
        })}
      </ul>
      <p class="note">{decks.length === 0 ? t().mine.noDecks : idleDays && t().mine.decksExpire(idleDays)}</p>
      <a class="button small" href="#studio">
        <Icon name="brush" />
        {t().mine.makeDeck}
      </a>
    </section>
  );
}

export function Games({ onOpen }: { onOpen(hostKey: string): void }) {
  const games = savedGames.value;
  return (
    <section class="panel stack my-games">
      <h2>{t().mine.games}</h2>
      <ul>
        {games.map(({ code, hostKey, title, startsAt, usedAt }) => {
          const name = isolate(title || t().mine.untitledGame);
          return (
            <li key={code}>
              <Icon name="bookmark" />
              <p>
                <b>{name}</b>
                <span class="note">
                  {startsAt && startsAt > Date.now()
                    ? t().mine.startsOn(shortDayAndTime(startsAt))
                    : t().mine.lastUsed(shortDayAndTime(usedAt))}
                </span>
              </p>
              <button
                type="button"
                class="button small teal"
                aria-label={`${t().mine.open}: ${name}`}
                onClick={() => onOpen(hostKey)}
              >
                {t().mine.open}
              </button>
              <Forget title={name} warning={t().mine.forgetGame} onForget={() => forgetGame(code)} />
            </li>
          );
        })}
      </ul>
      {games.length === 0 && <p class="note">{t().mine.noGames}</p>}
    </section>
  );
}
