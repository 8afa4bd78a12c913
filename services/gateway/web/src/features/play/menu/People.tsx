import { displayName } from "../../../i18n";
import { state } from "../../../state/store";
import { t } from "./words";

export function People() {
  const { count, players } = state.value.menu;
  return (
    <section class="people" aria-label={t().players}>
      {count > 0 && (
        <details>
          <summary>{t().atMenu(count)}</summary>
          <ul>
            {players.map(({ id, name }) => (
              <li key={id}>
                <bdi>{displayName(name)}</bdi>
              </li>
            ))}
            {count > players.length && <li>{t().andMore(count - players.length)}</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
