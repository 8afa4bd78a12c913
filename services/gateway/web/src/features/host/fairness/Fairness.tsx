import { computed, signal } from "@preact/signals";
import { t } from "../../../i18n";
import { forPrizes, isPicked } from "../../../state/selectors";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { addNotice } from "../../../ui/Notices";
import { RoundButton } from "../../../ui/RoundButton";
import { type Evidence, evidence, record } from "./evidence";
import { isFault, judge, sealedText } from "./verdict";
import "./fairness.css";

const finding = computed(
  () =>
    evidence.value && {
      ...evidence.value,
      verdict: judge(evidence.value.record, evidence.value.proof, evidence.value.deckSize),
    },
);

function findingIn(room: Room) {
  const found = finding.value;
  const shown = forPrizes(room) && found?.record.code === room.code && found.record.round === room.round;
  return shown ? found : null;
}

/** The verdict on the round that has just ended, in a line. */
export function Verdict({ room }: { room: Room }) {
  const found = findingIn(room);
  if (!found) return null;
  const { verdict, record } = found;
  const failed = isFault(verdict);
  return (
    <span class={`fairness ${failed ? "failed" : verdict}`}>
      <Icon name={failed ? "warning" : verdict === "unseen" || verdict === "picked" ? "seal" : "shield"} />
      {failed
        ? t().fairness.unfair(record.round, t().fairness.faults[verdict])
        : t().fairness.verdicts[verdict](record.sealedAt ?? 0)}
    </span>
  );
}

/** The verdict, which unfolds into all that it takes to repeat the check elsewhere. */
export function Fairness({ room }: { room: Room }) {
  const found = findingIn(room);
  if (!found) return null;
  if (found.verdict === "picked") return <Verdict room={room} />;
  return (
    <details class="proof">
      <summary>
        <Verdict room={room} />
      </summary>
      <p class="note">{t().fairness.proofHow}</p>
      <dl>
        <dt class="label">{t().fairness.sealSeen}</dt>
        <dd>{found.record.commitment}</dd>
        <dt class="label">{t().fairness.sealOpened}</dt>
        <dd>{sealedText(found.proof)}</dd>
      </dl>
    </details>
  );
}

/** During a round: the start of its commitment, for anyone who wants to note it down. */
export function Seal({ room }: { room: Room }) {
  if (!forPrizes(room)) return null;
  const commitment = record.value?.commitment ?? "";
  return (
    <p class="fairness note" title={commitment}>
      <Icon name="seal" />
      {isPicked(room) ? t().fairness.verdicts.picked(0) : t().fairness.sealed(commitment.slice(0, 8))}
    </p>
  );
}

const dismissed = signal<Evidence["proof"] | null>(null);

/** A failed check stays up until it is closed: a round that is cut short has no result screen to carry it. */
function UnfairNotice() {
  const found = finding.value;
  if (!found || !isFault(found.verdict) || found.proof === dismissed.value) return null;
  const dismiss = () => {
    dismissed.value = found.proof;
  };
  return (
    <div class="toast error lasting" role="alert">
      {t().fairness.unfair(found.record.round, t().fairness.faults[found.verdict])}
      <RoundButton icon="close" label={t().common.close} onClick={dismiss} />
    </div>
  );
}

addNotice(UnfairNotice);
