import { useEffect, useState } from "preact/hooks";
import { acts, ask, useWork } from "./api";
import type { Sighting, Sightings } from "./api.gen";
import { OneField } from "./Now";
import { Problem, Section } from "./parts";
import { EraseName } from "./Remedies";
import { t } from "./words";

function Places({ name, sightings }: { name: string; sightings: Sighting[] }) {
  const erasable = sightings.filter(({ kind }) => kind !== "card");
  return (
    <article class="panel stack">
      <div class="line">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {erasable.length > 0 && <EraseName kind="primary" name={name} />}
      </div>
      <ul class="lines">
        {sightings.map(({ kind, title, room, session, player, deck }) => (
          <li key={[kind, room, session, player, deck].join()} class="line">
            <span>
              <a href={room ? `#room=${room}` : `#deck=${deck}`}>
                <bdi>{title || (room ? t.room(room) : t.untitled)}</bdi>
              </a>
              <small>{kind === "report" ? t.inReport(session) : t.places[kind]}</small>
            </span>
            {kind !== "card" && erasable.length > 1 && (
              <EraseName name={name} room={room} player={player} deck={deck} />
            )}
          </li>
        ))}
      </ul>
    </article>
  );
}

export function Names() {
  const [query, setQuery] = useState<{ name: string } | null>(null);
  const [found, setFound] = useState<Sightings | null>(null);
  const { busy, problem, run } = useWork();
  useEffect(() => {
    setFound(null);
    if (query) void run(() => ask<Sightings>("POST", "/names/search", query).then(setFound));
  }, [query, acts.value]);
  const sightings = found?.sightings ?? [];
  return (
    <>
      <Section title={t.findName}>
        <OneField label={t.nameLabel} action={t.find} onSubmit={(name) => setQuery({ name })} />
        <p class="note">{t.namesNote}</p>
        <Problem text={problem || (found?.more ? t.moreNames : "")} />
      </Section>
      <p class="empty" role="status">
        {busy ? t.searching : found && sightings.length === 0 && t.nobody}
      </p>
      {[...new Set(sightings.map(({ name }) => name))].map((name) => (
        <Places key={name} name={name} sightings={sightings.filter((each) => each.name === name)} />
      ))}
    </>
  );
}
