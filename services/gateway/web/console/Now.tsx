import { useState } from "preact/hooks";
import { ask, useAnswer, useWork } from "./api";
import type { Block, Overview, RoomEntry } from "./api.gen";
import { figure, moment } from "./format";
import { did, Pending, Problem, Section } from "./parts";
import { BlockDialog } from "./Remedies";
import { t } from "./words";

const REFRESH_MS = 5000;
const NOTICE_LENGTH = 200;

export function roomFacts({ phase, asleep, players, watchers, saved, public: open }: RoomEntry): string {
  const facts = [
    asleep ? t.asleep : t.phases[phase],
    t.players(players),
    watchers > 0 && t.watchers(watchers),
  ];
  return [...facts, saved && t.savedGame, open && t.publicTable].filter(Boolean).join(" · ");
}

interface FormProps {
  label: string;
  action: string;
  placeholder?: string;
  most?: number;
  onSubmit(text: string): void;
}

export function OneField({ label, action, placeholder, most = 256, onSubmit }: FormProps) {
  const [text, setText] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) onSubmit(text.trim());
  }
  return (
    <form class="field-row" onSubmit={submit}>
      <label class="field">
        <span class="label">{label}</span>
        <input
          required
          dir="auto"
          autocomplete="off"
          value={text}
          maxLength={most}
          placeholder={placeholder}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button teal">
        {action}
      </button>
    </form>
  );
}

function Notice({ shown }: { shown: string }) {
  const { problem, run } = useWork();
  const set = (text: string) =>
    run(() => ask("PUT", "/notice", { text }).then(() => did(text ? t.noticeSet : t.noticeCleared)));
  return (
    <Section title={t.notice}>
      {shown && (
        <div class="line">
          <blockquote dir="auto">{shown}</blockquote>
          <button type="button" class="button small" onClick={() => set("")}>
            {t.clear}
          </button>
        </div>
      )}
      <OneField
        key={shown}
        label={t.noticeLabel}
        action={t.show}
        placeholder={t.noticeExample}
        most={NOTICE_LENGTH}
        onSubmit={set}
      />
      <Problem text={problem} />
    </Section>
  );
}

function Blocks({ blocks }: { blocks: Block[] }) {
  const [typed, setTyped] = useState("");
  const { problem, run } = useWork();
  const lift = (address: string) => run(() => ask("DELETE", `/blocks/${address}`).then(() => did(t.lifted)));
  return (
    <Section title={t.blocks}>
      <ul class="lines">
        {blocks.map(({ address, until }) => (
          <li key={address} class="line">
            <span>
              <code>{address}</code>
              <small>{t.until(moment(until))}</small>
            </span>
            <button type="button" class="button small" onClick={() => lift(address)}>
              {t.lift}
            </button>
          </li>
        ))}
      </ul>
      <OneField key={blocks.length} label={t.addressLabel} action={t.block} onSubmit={setTyped} />
      <Problem text={problem} />
      {typed && <BlockDialog address={typed} onClose={() => setTyped("")} />}
    </Section>
  );
}

export function Now() {
  const { body: now, problem } = useAnswer<Overview>("/overview", REFRESH_MS);
  if (!now) return <Pending problem={problem} />;
  const counts = { people: now.connections, rooms: now.roomCount, gateways: now.gateways };
  return (
    <>
      <Problem text={problem} />
      <dl class="counts">
        {(["people", "rooms", "gateways"] as const).map((what) => (
          <div key={what}>
            <dt>{t.counts[what]}</dt>
            <dd>{figure(counts[what])}</dd>
          </div>
        ))}
      </dl>
      <div class="columns wide-first">
        <Section title={t.counts.rooms}>
          <OneField
            label={t.codeLabel}
            action={t.open}
            onSubmit={(code) => {
              location.hash = `room=${code.replace(/\W/g, "").toUpperCase()}`;
            }}
          />
          <ul class="lines">
            {now.rooms.map((room) => (
              <li key={room.code}>
                <a class="line" href={`#room=${room.code}`}>
                  <span>
                    <code>{room.code}</code> <bdi>{room.title}</bdi>
                    <small>{roomFacts(room)}</small>
                  </span>
                </a>
              </li>
            ))}
          </ul>
          {now.roomCount > now.rooms.length && <p class="note">{t.fullest(now.rooms.length)}</p>}
        </Section>
        <div class="stack">
          <Notice shown={now.notice} />
          <Blocks blocks={now.blocks} />
        </div>
      </div>
    </>
  );
}
