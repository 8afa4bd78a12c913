/** `#draw=ID.KEY` is an open call's link for artists: the wall, filling up. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { RouteProps } from "../../../browser/address";
import { isolate, t } from "../../../i18n";
import { pictureUrl } from "../../../net/decks";
import { CardFace } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { DeckScreen, NoDeck, wayOut } from "../deck-tools/DeckScreen";
import { useFetched, usePrivatePicture, useRefreshing } from "../deck-tools/hooks";
import { readKeyed } from "../deck-tools/links";
import { refusal } from "../deck-tools/request";
import type { Claim, Terms, WallCard } from "../deck-tools/types";
import { Call, nameOnWall } from "./call";
import { Easel } from "./Easel";
import "./draw.css";

const REFRESH_MS = 3000;

interface TileProps {
  call: Call;
  card: WallCard;
  icon: number;
  claim: Claim | undefined;
  onOpen(): void;
}

function Tile({ call, card, icon, claim, onOpen }: TileProps) {
  const done = card.state === "done";
  const own = usePrivatePicture(done ? null : (claim?.picture ?? null), call.headers);
  const name = nameOnWall(card);
  const face = (
    <CardFace
      icon={icon}
      name={name}
      src={card.picture ? pictureUrl(card.picture) : own}
      crop={card.crop ?? claim?.crop}
    />
  );
  const mine = !done && claim && claim.state !== "approved" ? t().draw.mine[claim.state] : null;
  const free = card.state === "free" && call.wall.value?.open;
  if (mine || free) {
    return (
      <li class={mine ? "draw-mine" : "draw-free"}>
        <button type="button" class="slot" onClick={onOpen}>
          {face}
          <span class={`deck-tag ${mine ? "urgent" : ""}`}>{mine ?? t().draw.drawIt}</span>
        </button>
      </li>
    );
  }
  return (
    <li class={done ? "draw-done" : "draw-taken"}>
      <span class="slot">
        {face}
        {!done && card.state !== "free" && <span class="deck-tag">{t().draw.taken}</span>}
      </span>
      {card.artist && <p class="deck-caption">{t().deckTools.by(isolate(card.artist))}</p>}
    </li>
  );
}

export default function OpenCall({ fields, close }: RouteProps) {
  const { id, key } = readKeyed(fields.get("draw"));
  const call = useMemo(() => new Call(id, key), [id, key]);
  const terms = useFetched<Terms>("/decks/studio.json");
  const [chosen, setChosen] = useState<string | null>(null);
  useEffect(() => void call.refresh(), [call]);
  useRefreshing(call.refresh, REFRESH_MS);

  const wall = call.wall.value;
  if (!wall || !terms?.ok) {
    const off = terms?.ok && !terms.body.open;
    return <NoDeck refusal={off ? refusal("studio_off") : call.refused.value} back={wayOut(close)} />;
  }

  const { cards } = wall;
  const claimOn = (card: string) => wall.mine.find((claim) => claim.card === card && !claim.released);
  const drawn = cards.filter(({ state }) => state === "done").length;
  const free = cards.some(({ state }) => state === "free");
  const standing =
    drawn === cards.length && drawn > 0 ? "full" : !wall.open ? "closed" : free ? "open" : "allTaken";
  const icon = cards.findIndex((card) => card.id === chosen);
  const card = cards[icon];

  return (
    <DeckScreen name="deck-festive draw" back={wayOut(close)}>
      <div class="deck-heading">
        <h1 tabIndex={-1} dir="auto">
          {wall.title || t().draw.drawTogether}
        </h1>
        <p>{t().draw.standings[standing]}</p>
        {wall.brief && standing !== "full" && (
          <p class="draw-brief" dir="auto">
            {wall.brief}
          </p>
        )}
      </div>
      <div class="draw-progress">
        <div class="deck-meter">
          <b role="status">{t().deckTools.drawnCount(drawn, cards.length)}</b>
          <progress
            aria-label={t().deckTools.drawnCount(drawn, cards.length)}
            max={cards.length || 1}
            value={drawn}
          />
        </div>
        {wall.version && (
          <a class="button small gold" href={`#deck=${wall.id}`}>
            <Icon name="play" />
            {t().deckTools.play}
          </a>
        )}
      </div>
      {call.refused.value && <p class="banner">{t().deckTools.stillTrying}</p>}
      {wall.mine.map(({ card, state, note }) => {
        const about = cards.find(({ id }) => id === card);
        return (
          about &&
          state === "declined" && (
            <p key={card} class="deck-alert mild" role="status">
              {t().draw.sentBack(isolate(nameOnWall(about)), note)}
            </p>
          )
        );
      })}
      <ol class="deck-grid draw-wall" aria-label={t().draw.wall}>
        {cards.map((card, icon) => (
          <Tile
            key={card.id}
            {...{ call, card, icon }}
            claim={claimOn(card.id)}
            onOpen={() => setChosen(card.id)}
          />
        ))}
      </ol>
      {card && (
        <Easel
          key={card.id}
          {...{ call, wall, card, icon }}
          claim={claimOn(card.id)}
          limits={terms.body.limits}
          onClose={() => setChosen(null)}
        />
      )}
    </DeckScreen>
  );
}
