import { t } from "../../../i18n";
import type { Winner } from "../../../protocol.gen";
import { Icon } from "../../../ui/Icon";
import { sharing, winNames, winnerName } from "../../play/room/wins/winner-lines";
import { Places } from "./Places";

export const STEPS = 3;
const MOST_NAMED = 3;

function Names({ winners }: { winners: Winner[] }) {
  const named = winners.slice(0, MOST_NAMED);
  const all = winners[0]?.sharedBy ?? winners.length;
  return (
    <ul class={`podium-names ${all > 1 ? "shared" : ""}`}>
      {named.map((winner) => (
        <li key={winner.id}>
          <b>{winnerName(winner)}</b> {all < MOST_NAMED && winNames(winner.wins)}
        </li>
      ))}
      {all > named.length && <li>{t().common.andMore(all - named.length)}</li>}
    </ul>
  );
}

export function Podium({ winners }: { winners: Winner[] }) {
  return (
    <ol class="podium">
      {sharing(winners)
        .slice(0, STEPS)
        .map((sharers, index) => (
          <li key={index} class={`step-${index + 1}`}>
            {index === 0 && <Icon name="crown" />}
            <Names winners={sharers} />
            <b class="step">{t().room.place(index + 1)}</b>
          </li>
        ))}
    </ol>
  );
}

/** In the podium's place after a round of several prizes: who came first for each, and as many more as fit. */
export function Prizes({ winners }: { winners: Winner[] }) {
  const stages = [...new Set(winners.map(({ stage = 1 }) => stage))];
  return (
    <ol class="big-prizes">
      {stages.map((number) => {
        const [first = [], ...later] = sharing(winners.filter(({ stage = 1 }) => stage === number));
        return (
          <li key={number}>
            <b class="step">{t().room.prize(number)}</b>
            <div>
              <Names winners={first} />
              {stages.length <= STEPS && <Places places={later.slice(0, STEPS - 1)} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
