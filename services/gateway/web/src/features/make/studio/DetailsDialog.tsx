import beanUrl from "../../../art/bean.svg?url";
import { t } from "../../../i18n";
import { pictureUrl } from "../../../net/decks";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Picture } from "../../../ui/Picture";
import { Switch } from "../../../ui/Switch";
import { Field, LinkField } from "../deck-tools/Field";
import { FILL } from "../deck-tools/shrink";
import type { Content, Credit } from "../deck-tools/types";
import { Sources } from "../pad/Sources";
import { LanguageSelect, Languages, translated } from "./Languages";
import { Licence } from "./Licence";
import { BEAN } from "./model/changes";
import type { Project } from "./model/projects";
import { Uploads } from "./Warnings";

function Bean({ project: { deck, intake, limits } }: { project: Project }) {
  const { bean } = deck.content.value;
  const src = intake.previews.value[BEAN]?.src ?? (bean ? pictureUrl(bean.picture) : beanUrl);
  const credit = (key: keyof Credit, most: number) => ({
    label: t().studio.fields[key],
    value: bean?.[key] ?? "",
    most,
    onInput: (text: string) =>
      deck.edit((now) => ({ ...now, bean: now.bean && { ...now.bean, [key]: text } }), `${BEAN} ${key}`),
  });
  return (
    <section class="stack">
      <div class="studio-bean">
        <Picture class="ground-1" src={src} />
        <div>
          <h3>{t().studio.fields.bean}</h3>
          <p class="note">{t().studio.beanHelp}</p>
        </div>
        <Sources
          bean
          title={t().studio.fields.bean}
          subject={`${deck.id} ${BEAN}`}
          onDone={(picture) => intake.addPicture(BEAN, picture)}
          onFile={(file) => intake.addPhoto(BEAN, file)}
        >
          {bean && (
            <button
              type="button"
              class="button small"
              onClick={() => deck.edit((now) => ({ ...now, bean: null }))}
            >
              <Icon name="close" />
              {t().studio.removePicture}
            </button>
          )}
        </Sources>
      </div>
      <Uploads intake={intake} />
      {bean && (
        <div class="studio-pair">
          <Field {...credit("artist", limits.nameLength)} />
          <LinkField {...credit("link", limits.linkLength)} />
        </div>
      )}
    </section>
  );
}

export function DetailsDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const { deck, limits } = project;
  const content = deck.content.value;
  const change = (fields: Partial<Content>) =>
    deck.edit((now) => ({ ...now, ...fields }), `${Object.keys(fields)}`);
  const painted = content.cards.filter(({ picture }) => picture);
  const fillAll = (on: boolean) =>
    change({
      cards: content.cards.map((card) => ({
        ...card,
        crop: on && card.picture ? (card.crop ?? FILL) : null,
      })),
    });
  const done = (
    <button type="button" class="button primary" onClick={onClose}>
      {t().deckTools.done}
    </button>
  );
  return (
    <Dialog title={t().studio.dialogs.details} onClose={onClose} actions={done}>
      <div class="stack">
        <Bean project={project} />
        {painted.length > 0 && (
          <Switch label={t().studio.fillAll} on={painted.every(({ crop }) => crop)} onChange={fillAll} />
        )}
        <LanguageSelect
          label={t().studio.fields.language}
          none={t().studio.choose}
          value={content.language}
          onChange={(language) => change({ language })}
        />
        <Licence project={project} />
        <details>
          <summary>{t().studio.fields.titles}</summary>
          <Languages
            content={content}
            most={limits.languages}
            fields={(code, name) => (
              <Field
                label={`${t().studio.title} (${name})`}
                lang={code}
                value={content.titles[code] ?? ""}
                most={limits.nameLength}
                onInput={(title) => change({ titles: translated(content.titles, code, title) })}
              />
            )}
          />
        </details>
      </div>
    </Dialog>
  );
}
