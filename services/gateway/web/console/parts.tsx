/** What the console's pages are built from. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { acts, useWork } from "./api";
import { t } from "./words";

const NEWS_MS = 6000;
export const news = signal("");

/** Says that an act is done, and has the page read again what it shows. */
export function did(sentence: string): void {
  news.value = sentence;
  acts.value++;
  setTimeout(() => {
    if (news.peek() === sentence) news.value = "";
  }, NEWS_MS);
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="banner" role="alert">
      {text}
    </p>
  ) : null;
}

/** Stands in for an answer that has not come. */
export function Pending({ problem }: { problem: string | undefined }) {
  return problem ? <Problem text={problem} /> : <p class="empty">{t.loading}</p>;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  actions: ComponentChildren;
}

export function Dialog({ title, onClose, children, actions }: DialogProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current?.showModal(), []);
  return (
    <dialog ref={ref} class="panel" aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
      </div>
      <div class="dialog-body stack">{children}</div>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => ref.current?.close()}>
          {t.cancel}
        </button>
        {actions}
      </div>
    </dialog>
  );
}

interface ActProps {
  label: string;
  /** What it is done to. */
  subject: string;
  /** What will happen, to be agreed to first. */
  warning: string;
  done: string;
  kind?: string;
  work(): Promise<unknown>;
  /** Fields that go with it. */
  children?: ComponentChildren;
}

export function ActButton({ label, subject, warning, done, kind = "primary", work, children }: ActProps) {
  const [asking, setAsking] = useState(false);
  const { busy, problem, run } = useWork();
  const confirm = () =>
    run(async () => {
      await work();
      setAsking(false);
      did(done);
    });
  const action = (
    <button type="button" class={`button ${kind || "primary"}`} aria-disabled={busy} onClick={confirm}>
      {label}
    </button>
  );
  return (
    <>
      <button type="button" class={`button small ${kind}`} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)} actions={action}>
          <bdi class="subject">{subject}</bdi>
          <p>{warning}</p>
          {children}
          <Problem text={problem} />
        </Dialog>
      )}
    </>
  );
}
