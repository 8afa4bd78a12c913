import type { TargetedKeyboardEvent } from "preact";
import { t } from "../../../i18n";
import { pictureUrl } from "../../../net/decks";
import { announce } from "../../../ui/announce";
import { CardFace } from "../../../ui/Card";
import { RoundButton } from "../../../ui/RoundButton";
import type { Draft } from "../deck-tools/types";
import { moveCard } from "./model/changes";
import type { Project } from "./model/projects";
import { useReordering } from "./reordering";

/** The card as it will be played, with a picture that is still on its way. */
export function faceOf({ intake }: Project, { id, name, picture, crop }: Draft) {
  return { name, src: picture && pictureUrl(picture), crop, ...intake.previews.value[id] };
}

export function moveAloud({ deck }: Project, id: string, to: number): void {
  const { length } = deck.content.peek().cards;
  const place = Math.min(Math.max(to, 0), length - 1);
  deck.edit((now) => moveCard(now, id, place), `move ${id}`);
  announce(t().deckTools.cardOf(place + 1, length));
}

function Tag({ project: { deck }, card }: { project: Project; card: Draft }) {
  const claim = deck.saved.value.call?.claims.find((each) => each.card === card.id && !each.released);
  if (deck.refused.value?.card === card.id)
    return <span class="deck-tag urgent">{t().studio.standings.refused}</span>;
  if (!card.name.trim()) return <span class="deck-tag urgent">{t().studio.needsName}</span>;
  if (!claim || claim.state === "approved") return null;
  return (
    <span class={`deck-tag ${claim.state === "offered" ? "urgent" : ""}`}>
      {t().openCall.claimStates[claim.state]}
    </span>
  );
}

export function Cards({ project, onCard }: { project: Project; onCard(id: string): void }) {
  const { deck } = project;
  const { cards } = deck.content.value;
  const { carried, pickUp } = useReordering((id, to, drag) =>
    deck.edit((now) => moveCard(now, id, to), `drag ${drag}`),
  );

  function moveByKey(event: TargetedKeyboardEvent<HTMLElement>, id: string, index: number) {
    const grip = event.currentTarget;
    const across = getComputedStyle(grip.closest("ol") ?? grip).gridTemplateColumns.split(" ").length;
    const all = cards.length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across, Home: -all, End: all }[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    moveAloud(project, id, index + step);
    // An element that is moved in the document loses the focus.
    requestAnimationFrame(() => grip.focus());
  }

  return (
    <>
      <ol class={`deck-grid studio-cards ${carried ? "carrying" : ""}`} aria-label={t().studio.cards}>
        {cards.map((card, index) => {
          const name = card.name || t().deckTools.cardOf(index + 1, cards.length);
          return (
            <li
              key={card.id}
              class={carried === card.id ? "carried" : undefined}
              data-card={card.id}
              onPointerDown={(event) => pickUp(event, card.id)}
            >
              <button
                type="button"
                class="slot"
                aria-label={t().studio.editCard(name)}
                onClick={() => onCard(card.id)}
              >
                <CardFace icon={index} {...faceOf(project, card)} />
              </button>
              <Tag project={project} card={card} />
              <RoundButton
                icon="grip"
                kind="studio-grip"
                label={t().studio.moveCard(name)}
                aria-describedby="studio-moving"
                title={t().studio.movingHelp}
                onKeyDown={(event) => moveByKey(event, card.id, index)}
              />
            </li>
          );
        })}
      </ol>
      <p id="studio-moving" hidden>
        {t().studio.movingHelp}
      </p>
    </>
  );
}
