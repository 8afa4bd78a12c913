import { useAnswer } from "./api";
import type { RoomDetails } from "./api.gen";
import { Logo } from "./Evidence";
import { roomFacts } from "./Now";
import { Pending, Section } from "./parts";
import { BlockButton, EndRoom, EraseName, TakeDownLogo } from "./Remedies";
import { t } from "./words";

export function Room({ code }: { code: string }) {
  const { body, problem } = useAnswer<RoomDetails>(`/rooms/${encodeURIComponent(code)}`);
  if (!body || problem) return <Pending problem={problem} />;
  const { room, seats } = body;
  return (
    <Section title={t.room(room.code)}>
      {room.title && <bdi class="subject">{room.title}</bdi>}
      <p class="note">
        {roomFacts(room)} · <a href={`#deck=${room.deck}`}>{t.seeDeck}</a>
      </p>
      {room.logo && <Logo logo={room.logo} />}
      <div class="row">
        <EndRoom code={room.code} />
        {room.logo && <TakeDownLogo logo={room.logo} room={room.code} />}
      </div>
      <ul class="lines">
        {seats.map(({ id, name, host, typed, address }) => (
          <li key={id} class="line">
            <span>
              <bdi>{name}</bdi> {host && <span class="tag">{t.host}</span>}
              <small>
                <code>{address}</code>
              </small>
            </span>
            {typed && <EraseName name={name} room={room.code} player={id} />}
            <BlockButton address={address} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
