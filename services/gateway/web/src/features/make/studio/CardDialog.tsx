import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { inform } from "../../../ui/Notices";
import { CropControls, Preview } from "../deck-tools/Framing";
import type { Crop } from "../deck-tools/types";
import { Sources } from "../pad/Sources";
import { recallSketch } from "../pad/strokes";
import { addCard } from "./Adding";
import { CardFields } from "./CardFields";
import { faceOf } from "./Cards";
import { changeCard, isBlank, removeCard, setPicture } from "./model/changes";
import type { Project } from "./model/projects";
import { PictureChoices } from "./pictures/PictureChoices";
import { hasOwnPicture } from "./pictures/shared";
import { Uploads } from "./Warnings";

interface Props {
  project: Project;
  id: string;
  drawing?: boolean;
  /** Goes to another card, or with null closes the dialog. */
  onCard(id: string | null): void;
}

export function CardDialog({ project, id, drawing, onCard }: Props) {
  const { deck, intake } = project;
  const { cards } = deck.content.value;
  const index = cards.findIndex((card) => card.id === id);
  const card = cards[index];
  // It stays open from card to card, for someone who is drawing them all.
  const [picturing, setPicturing] = useState(drawing === true);
  const sheet = useRef<HTMLDivElement>(null);

  // Another tab may delete the card.
  useEffect(() => void (card || onCard(null)), [card, onCard]);
  useEffect(() => {
    if (!card?.name && !drawing) sheet.current?.querySelector<HTMLElement>(".studio-name input")?.focus();
  }, [id]);
  if (!card) return null;

  const face = faceOf(project, card);
  const onCrop = (crop: Crop | null) => deck.edit((now) => changeCard(now, id, { crop }), `${id} crop`);
  const stored = card.picture !== null && !intake.previews.value[id];

  /** A card that was added and left blank goes again, unless it has a drawing under way. */
  function leave(next: string | null) {
    if (card && isBlank(card) && !face.src && recallSketch(id).length === 0)
      deck.edit((now) => removeCard(now, id));
    onCard(next);
  }

  function remove() {
    deck.edit((now) => removeCard(now, id));
    inform(t().studio.deleted);
    onCard(null);
  }

  const [before, after] = [cards[index - 1], cards[index + 1]];
  const next = () =>
    after ? leave(after.id) : face.name || face.src ? leave(addCard(project) ?? id) : undefined;
  const actions = (
    <>
      <button
        type="button"
        class="button small studio-narrow"
        aria-label={t().studio.deleteCard}
        title={t().studio.deleteCard}
        onClick={remove}
      >
        <Icon name="trash" />
      </button>
      <button
        type="button"
        class="button small studio-narrow"
        data-repeats
        aria-label={t().deckTools.previousCard}
        aria-disabled={!before}
        onClick={() => before && leave(before.id)}
      >
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="button small studio-narrow"
        data-repeats
        aria-label={after ? t().deckTools.nextCard : t().studio.newCard}
        onClick={next}
      >
        <Icon name={after ? "forward" : "plus"} />
      </button>
      <button type="button" class="button primary" onClick={() => leave(null)}>
        {t().deckTools.done}
      </button>
    </>
  );

  return (
    <Dialog
      title={t().deckTools.cardOf(index + 1, cards.length)}
      class="large"
      onClose={() => leave(null)}
      actions={actions}
    >
      <Uploads intake={intake} />
      <div class="deck-sheet" ref={sheet}>
        <Preview icon={index} {...face} onCrop={stored ? onCrop : () => {}} />
        <div class="deck-sources">
          <button
            type="button"
            class="button small gold"
            aria-expanded={picturing}
            onClick={() => setPicturing(!picturing)}
          >
            <Icon name="picture" />
            {t().studio.fields.picture}
          </button>
          {picturing && (
            <Sources
              title={card.name || t().studio.drawing}
              subject={id}
              drawing={drawing}
              onDone={(picture) => intake.addPicture(id, picture)}
              onFile={(file) => intake.addPhoto(id, file)}
            >
              {stored && (
                <button
                  type="button"
                  class="button small"
                  onClick={() => deck.edit((now) => setPicture(now, id, null, null))}
                >
                  <Icon name="close" />
                  {t().studio.removePicture}
                </button>
              )}
            </Sources>
          )}
        </div>
        {hasOwnPicture(card)
          ? picturing && stored && <CropControls crop={card.crop} onCrop={onCrop} />
          : !intake.previews.value[id] && <PictureChoices key={id} project={project} card={card} />}
        <CardFields project={project} card={card} index={index} />
      </div>
    </Dialog>
  );
}
