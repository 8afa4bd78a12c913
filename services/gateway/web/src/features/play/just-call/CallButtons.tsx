import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import { advance, choices, pause, resume, running, stepMs } from "./caller";
import { type Calling, currentIcon, isFinished } from "./calling";
import { NewGameButton } from "./NewGame";

function MainButton({ game }: { game: Calling }) {
  if (isFinished(game)) return <NewGameButton class="gold large" />;
  const [icon, label, press] =
    choices.value.speedMs === 0
      ? (["next", game.teasing ? t().justCall.turnCard : t().room.nextCard, advance] as const)
      : running.value
        ? (["pause", t().room.pause, pause] as const)
        : ([
            "play",
            currentIcon(game) === undefined ? t().justCall.start : t().justCall.goOn,
            resume,
          ] as const);
  return (
    <button type="button" class="button gold large" onClick={press}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function CallButtons({ game, onReview }: { game: Calling; onReview(): void }) {
  const timed = choices.value.speedMs > 0 && !isFinished(game);
  return (
    <div class="solo-controls">
      <p class="solo-count">
        {t().room.callCount(game.called, game.order.length)}
        <span class="solo-time">
          {running.value && (
            <span key={`${game.called} ${game.teasing}`} style={{ animationDuration: `${stepMs(game)}ms` }} />
          )}
        </span>
      </p>
      <button type="button" class="button ghost solo-tool" onClick={onReview}>
        <Icon name="review" />
        {t().room.calls}
      </button>
      <MainButton game={game} />
      {timed && (
        <button type="button" class="button ghost solo-tool" onClick={advance}>
          <Icon name="next" />
          {game.teasing ? t().justCall.turnCard : t().room.nextCard}
        </button>
      )}
    </div>
  );
}
