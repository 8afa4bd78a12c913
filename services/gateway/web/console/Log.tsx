import { useAnswer } from "./api";
import type { ActLog } from "./api.gen";
import { moment } from "./format";
import { Pending, Section } from "./parts";
import { t } from "./words";

export function Log() {
  const { body, problem } = useAnswer<ActLog>("/log");
  if (!body) return <Pending problem={problem} />;
  if (body.acts.length === 0) return <p class="empty">{t.noActs}</p>;
  const sentences: Partial<Record<string, string>> = t.acts;
  return (
    <Section title={t.logTitle}>
      <ul class="lines">
        {body.acts.map(({ at, act, subject, by }) => (
          <li key={`${at} ${act} ${subject}`} class="line">
            <span>
              {sentences[act] ?? act}{" "}
              <bdi class="note">{act === "name_erased" ? t.inPlaces(Number(subject)) : subject}</bdi>
              <small>
                {moment(at)} · {t.by} {by ? <code>{by}</code> : t.commandLine}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
