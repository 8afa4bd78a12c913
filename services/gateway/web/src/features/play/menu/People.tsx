import { displayName, t } from "../../../i18n";
import { state } from "../../../state/store";

export function People() {
  const { count, players } = state.value.menu;
  return (
    <section class="people" aria-label={t().common.players}>
      {count > 0 && (
        <details>
          <summary>{t().menu.atMenu(count)}</summary>
          <ul>
            {players.map(({ id, name }) => (
              <li key={id}>
                <bdi>{displayName(name)}</bdi>
              </li>
            ))}
            {count > players.length && <li>{t().common.andMore(count - players.length)}</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
