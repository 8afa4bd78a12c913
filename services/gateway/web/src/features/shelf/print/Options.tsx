import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import type { Deck } from "../../../net/decks";
import type { Shows } from "../../../ui/Card";
import { RoundButton } from "../../../ui/RoundButton";
import { Segments } from "../../../ui/Segments";
import { Switch } from "../../../ui/Switch";
import { LanguageField } from "../../make/deck-tools/LanguageField";
import { kindsFor } from "../printed/kinds";
import { type Choices, PER_SHEET, placesOf } from "./choices";
import { MOST_BOARDS, type Progress } from "./series";

const TITLE_LENGTH = 80;

interface Props {
  deck: Deck;
  choices: Choices;
  progress: Progress;
  choose(change: Partial<Choices>): void;
}

function Line({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="print-line">
      <span aria-hidden="true">{label}</span>
      {children}
    </div>
  );
}

function Count({ choices: { count, kind }, choose }: Props) {
  const step = (by: -1 | 1) => (
    <RoundButton
      icon={by < 0 ? "minus" : "plus"}
      data-repeats
      label={by < 0 ? t().print.fewer : t().print.more}
      onClick={() =>
        choose({
          count: `${Math.min(MOST_BOARDS, Math.max(1, Math.round(Number(count)) + by * kind.together))}`,
        })
      }
    />
  );
  return (
    <Line label={t().print.howMany}>
      <div class="print-count">
        {step(-1)}
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={MOST_BOARDS}
          aria-label={t().print.howMany}
          value={count}
          onInput={(event) => choose({ count: event.currentTarget.value })}
        />
        {step(1)}
      </div>
    </Line>
  );
}

/** Says which boards these are, and whether any repeats another. */
function Twins({ deck, choices, progress, choose }: Props) {
  const { made, kind } = progress;
  const places = placesOf(choices, progress);
  const copies = choices.copiesFrom !== null;
  const sets = kind.sets(deck.cards.length);
  return (
    <div class="print-twins">
      <p class={places ? "note" : "deck-wrong"} role="status">
        {!places
          ? t().print.outOfRange(MOST_BOARDS, copies ? made : 0)
          : places.first <= made
            ? t().print.copiesOf(places.first, Math.min(made, places.last))
            : made > 0
              ? t().print.goesOn(places.first, places.last, made)
              : t().print.allDifferent}{" "}
        {places && places.last > sets && t().print.fewSets(sets)}
      </p>
      {made > 0 && (
        <Switch
          label={t().print.printCopies}
          on={copies}
          onChange={(on) => choose({ copiesFrom: on ? "1" : null })}
        />
      )}
      {copies && (
        <Line label={t().print.startingAt}>
          <input
            type="number"
            inputMode="numeric"
            min={1}
            max={made}
            aria-label={t().print.startingAt}
            value={choices.copiesFrom ?? ""}
            onInput={(event) => choose({ copiesFrom: event.currentTarget.value })}
          />
        </Line>
      )}
    </div>
  );
}

function BoardOptions(props: Props) {
  const { deck, choices, choose } = props;
  const kinds = kindsFor(deck);
  return (
    <>
      <Count {...props} />
      <Twins {...props} />
      {kinds.length > 1 && (
        <Line label={t().print.boardSize}>
          <Segments
            label={t().print.boardSize}
            choices={kinds.map((kind) => [kind, `${kind.rows}×${kind.columns}`])}
            chosen={choices.kind}
            onChoose={(kind) => choose({ kind, copiesFrom: null })}
          />
        </Line>
      )}
      {choices.kind.together > 1 ? (
        <p class="note">{t().print.inStrips}</p>
      ) : (
        <Line label={t().print.perPage}>
          <Segments
            label={t().print.perPage}
            choices={PER_SHEET.map((each) => [each, `${each}`])}
            chosen={choices.perSheet}
            onChoose={(perSheet) => choose({ perSheet })}
          />
        </Line>
      )}
    </>
  );
}

function Wording({ deck, choices, choose }: Props) {
  return (
    <details>
      <summary>{t().print.titleAndNames}</summary>
      <div class="stack">
        <label class="field">
          <span class="label">{t().print.title}</span>
          <input
            dir="auto"
            maxLength={TITLE_LENGTH}
            value={choices.title}
            onInput={(event) => choose({ title: event.currentTarget.value })}
          />
        </label>
        {deck.cards.some(({ picture }) => picture) && (
          <label class="field">
            <span class="label">{t().print.cardsShow}</span>
            <select
              value={choices.shows}
              onChange={(event) => choose({ shows: event.currentTarget.value as Shows })}
            >
              {Object.entries(t().print.shows).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        )}
        <LanguageField deck={deck} chosen={choices.language} onChoose={(language) => choose({ language })} />
      </div>
    </details>
  );
}

export function Options(props: Props) {
  const { choices, choose } = props;
  const boards = choices.what === "boards";
  return (
    <div class="panel stack print-options">
      <Segments<Choices["what"]>
        label={t().print.whatToPrint}
        choices={[
          ["boards", t().print.boards],
          ["cards", t().print.cutOuts],
        ]}
        chosen={choices.what}
        onChoose={(what) => choose({ what })}
      />
      {boards && <BoardOptions {...props} />}
      <Line label={t().print.paper}>
        <Segments<Choices["paper"]>
          label={t().print.paper}
          choices={[
            ["a4", "A4"],
            ["letter", t().print.letter],
          ]}
          chosen={choices.paper}
          onChoose={(paper) => choose({ paper })}
        />
      </Line>
      <div>
        <Switch label={t().print.saveInk} on={choices.saveInk} onChange={(saveInk) => choose({ saveInk })} />
        {boards ? (
          <Switch
            label={t().print.checklist}
            on={choices.checklist}
            onChange={(checklist) => choose({ checklist })}
          />
        ) : (
          <Switch label={t().print.backs} on={choices.backs} onChange={(backs) => choose({ backs })} />
        )}
        {!boards && choices.backs && <p class="note">{t().print.bothSides}</p>}
      </div>
      <Wording {...props} />
    </div>
  );
}
