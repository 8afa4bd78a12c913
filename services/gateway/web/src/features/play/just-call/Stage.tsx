import { t } from "../../../i18n";
import { clueOf, type Deck, nameOf } from "../../../net/decks";
import { OPENING } from "../../../sound/voice";
import { ballsOf } from "../../../state/board";
import { Card, CardBack } from "../../../ui/Card";
import { type Calling, currentIcon, drawOf } from "./calling";

function Said({ game, deck }: { game: Calling; deck: Deck }) {
  const icon = currentIcon(game);
  if (icon === undefined) {
    return (
      <>
        <p class="solo-name" lang={OPENING.lang} translate={false}>
          {OPENING.text}
        </p>
        <p class="solo-verse">{t().justCall.introduction}</p>
      </>
    );
  }
  const name = game.teasing ? null : nameOf(deck, icon);
  const verse = clueOf(deck, icon, drawOf(game));
  return (
    <>
      {name && (
        <p class="solo-name" lang={name.lang} translate={false}>
          {!ballsOf(deck) && <span class="solo-number">{icon + 1}</span>} <bdi>{name.text}</bdi>
        </p>
      )}
      {verse && (
        <p class={`solo-verse ${game.teasing ? "open" : ""}`} lang={verse.lang} dir="auto" translate={false}>
          {verse.text}
        </p>
      )}
    </>
  );
}

/** The card, as large as there is room for, and what the caller says of it. */
export function Stage({ game, deck }: { game: Calling; deck: Deck }) {
  const icon = game.teasing ? undefined : currentIcon(game);
  return (
    <>
      <div class="solo-card" aria-hidden="true">
        <div class="slot">
          <CardBack />
          {icon !== undefined && <Card key={icon} deck={deck} icon={icon} />}
        </div>
      </div>
      <section class="solo-said" aria-label={t().room.lastCall}>
        <Said game={game} deck={deck} />
      </section>
    </>
  );
}
