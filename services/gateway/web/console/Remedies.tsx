/** The acts that more than one page offers. */

import { useState } from "preact/hooks";
import { ask, useAnswer, useWork } from "./api";
import type { AddressUse, NameQuery } from "./api.gen";
import { ActButton, Dialog, did, Pending, Problem } from "./parts";
import { t } from "./words";

export function TakeDownDeck({ id, title }: { id: string; title: string }) {
  const work = () => ask("DELETE", `/decks/${id}`);
  return <ActButton {...t.takeDownDeck} subject={title || t.untitled} work={work} />;
}

export function TakeDownLogo({ logo, room }: { logo: string; room: string }) {
  return (
    <ActButton {...t.takeDownLogo} subject={t.room(room)} work={() => ask("DELETE", `/logos/${logo}`)} />
  );
}

export function EndRoom({ code, kind = "primary" }: { code: string; kind?: string }) {
  const work = () => ask("DELETE", `/rooms/${code}`);
  return <ActButton {...t.endRoom} kind={kind} subject={t.room(code)} work={work} />;
}

export function EraseName({ kind = "", ...query }: Partial<NameQuery> & { name: string; kind?: string }) {
  const wording = query.room || query.deck ? t.eraseHere : t.eraseEverywhere;
  const work = () => ask("POST", "/names/erase", query);
  return <ActButton {...wording} kind={kind} subject={query.name} work={work} />;
}

export function BlockDialog({ address, onClose }: { address: string; onClose(): void }) {
  const { body: use, problem: unknown } = useAnswer<AddressUse>(`/addresses/${encodeURIComponent(address)}`);
  const [minutes, setMinutes] = useState(60);
  const { busy, problem, run } = useWork();
  const action = use && (
    <button
      type="button"
      class="button primary"
      aria-disabled={busy}
      onClick={() =>
        run(async () => {
          await ask("PUT", `/blocks/${use.address}`, { minutes, evenIfShared: use.shared });
          onClose();
          did(t.blocked);
        })
      }
    >
      {use.shared ? t.blockAll : t.block}
    </button>
  );
  return (
    <Dialog title={t.blockAddress} onClose={onClose} actions={action}>
      <code class="subject">{address}</code>
      {!use && <Pending problem={unknown} />}
      {use?.shared && <Problem text={t.shared(use.connections)} />}
      {use && !use.shared && <p>{t.connectionsNow(use.connections)}</p>}
      {use?.yours && <Problem text={t.ownAddress} />}
      <p>{t.blockWarning}</p>
      <label class="field">
        <span class="label">{t.blockFor}</span>
        <select value={minutes} onChange={(event) => setMinutes(Number(event.currentTarget.value))}>
          {Object.entries(t.spells).map(([length, words]) => (
            <option key={length} value={length}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <Problem text={problem} />
    </Dialog>
  );
}

export function BlockButton({ address, label = t.block }: { address: string; label?: string }) {
  const [open, setOpen] = useState(false);
  if (!address) return null;
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <BlockDialog address={address} onClose={() => setOpen(false)} />}
    </>
  );
}
