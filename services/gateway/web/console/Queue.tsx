import { ask, useWork } from "./api";
import type { OpenComplaint } from "./api.gen";
import { Edition, Logo } from "./Evidence";
import { moment } from "./format";
import { did, Problem } from "./parts";
import { BlockButton, EndRoom, EraseName, TakeDownDeck, TakeDownLogo } from "./Remedies";
import { t } from "./words";

/** Complaints about one thing, the newest first. */
type Group = [OpenComplaint, ...OpenComplaint[]];

export function grouped(queue: OpenComplaint[]): Group[] {
  const groups = new Map<string, Group>();
  for (const each of queue) {
    const about = [each.kind, each.room || each.deck, each.player, each.logo].join();
    groups.set(about, [...(groups.get(about) ?? []), each] as Group);
  }
  return [...groups.values()];
}

function Evidence({ group }: { group: Group }) {
  const [{ kind, logo, title }] = group;
  const names = [...new Set(group.flatMap((each) => each.names))];
  const versions = [...new Set(group.flatMap((each) => each.versions))];
  if (kind === "logo") return <Logo logo={logo} />;
  if (kind === "deck")
    return versions.map((version) => <Edition key={version} version={version} under={title} />);
  return names.length > (kind === "name" ? 1 : 0) ? (
    <ul class="row">
      {names.map((name) => (
        <li key={name} class="tag">
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  ) : null;
}

function Case({ group }: { group: Group }) {
  const [{ kind, title, deck, room, player, names, logo, address }] = group;
  const { busy, problem, run } = useWork();
  const dismiss = () =>
    run(async () => {
      for (const { id } of group) await ask("DELETE", `/reports/${id}`);
      did(t.dismissed);
    });
  const heading = kind === "name" ? names[0] : title || (room ? t.room(room) : t.untitled);
  return (
    <article class="panel stack case">
      <div class="row">
        <span class="tag kind">{t.kinds[kind]}</span>
        <a class="aside" href={room ? `#room=${room}` : `#deck=${deck}`}>
          {room ? t.seeRoom : t.seeDeck}
        </a>
      </div>
      <h2>
        <bdi>{heading}</bdi>
      </h2>
      <ul class="reasons">
        {group.map(({ id, reason, note, at }) => (
          <li key={id}>
            <span class="reason">
              {t.reasons[reason]} <span class="note">{moment(at)}</span>
            </span>
            {note && <blockquote dir="auto">{note}</blockquote>}
          </li>
        ))}
      </ul>
      <Evidence group={group} />
      <Problem text={problem} />
      <div class="row remedies">
        {kind === "deck" && <TakeDownDeck id={deck} title={title} />}
        {kind === "logo" && <TakeDownLogo logo={logo} room={room} />}
        {kind === "name" && <EraseName kind="primary" name={names[0] ?? ""} room={room} player={player} />}
        {kind === "room" && <EndRoom code={room} />}
        <BlockButton address={address} label={t.blockAddress} />
        <button type="button" class="button small" aria-disabled={busy} onClick={dismiss}>
          {t.dismiss}
        </button>
      </div>
    </article>
  );
}

export function Queue({ groups }: { groups: Group[] }) {
  if (groups.length === 0) return <p class="empty">{t.noReports}</p>;
  return groups.map((group) => <Case key={group.at(-1)?.id} group={group} />);
}
