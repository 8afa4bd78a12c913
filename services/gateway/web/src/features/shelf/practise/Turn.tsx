import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { cardName, type Deck } from "../../../net/decks";
import { cheerSound, notYet } from "../../../sound/effects";
import { allowSpeech } from "../../../sound/voice";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { Prompt } from "./Prompt";
import { type Asking, questionFor } from "./questions";

/** How long a card that has been found stays in view. */
const PRAISE_MS = 900;
/** A tap this soon was meant for the cards before. */
const UNSEEN_MS = 250;

interface Props {
  deck: Deck;
  card: number;
  /** Differs from one question to the next. */
  turn: number;
  asking: Asking;
  aloud: boolean;
  onDone(found: boolean): void;
}

/** One question. After a miss the right card is pointed out, and waits to be tapped. */
export function Turn({ deck, card, turn, asking, aloud, onDone }: Props) {
  const question = useMemo(() => questionFor(deck, card, asking), [deck, card, turn, asking]);
  const shownAt = useMemo(() => performance.now(), [question]);
  // The buttons outlive a question, so that the keyboard keeps its place.
  const [picked, setPicked] = useState({ question, cards: [] as number[] });
  const picks = picked.question === question ? picked.cards : [];
  const found = picks.includes(card);
  const wrong = picks.filter((pick) => pick !== card);

  useEffect(() => {
    if (!found) return undefined;
    const timer = setTimeout(onDone, PRAISE_MS, wrong.length === 0);
    return () => clearTimeout(timer);
  }, [found, question]);

  function pick(choice: number) {
    if (found || performance.now() - shownAt < UNSEEN_MS) return;
    if (aloud) allowSpeech();
    setPicked({ question, cards: [...picks, choice] });
    if (choice === card) cheerSound();
    else notYet();
  }

  const last = wrong.at(-1);
  return (
    <>
      <Prompt
        key={`${turn} ${asking.by} ${asking.language}`}
        words={question.prompt}
        byEar={asking.by === "sound" && picks.length === 0}
        aloud={aloud}
      />
      <p class={`practise-verdict ${found ? "right" : ""}`} role="status">
        {found
          ? wrong.length > 0
            ? t().practise.comesBack
            : t().practise.right
          : last !== undefined && t().practise.wrong(cardName(deck, last), cardName(deck, card))}
      </p>
      <div class="practise-table">
        <div>
          <ul class="practise-choices" aria-label={t().practise.findIt} data-repeats>
            {question.choices.map((choice, place) => {
              const is =
                picks.length > 0 && choice === card ? "right" : wrong.includes(choice) ? "wrong" : null;
              return (
                <li key={place}>
                  <button
                    type="button"
                    class={`slot ${is ?? (picks.length > 0 ? "other" : "")}`}
                    aria-label={cardName(deck, choice)}
                    onClick={() => pick(choice)}
                  >
                    <Card key={choice} deck={deck} icon={choice} shows={is ? "both" : question.shows} />
                    {is && <Icon name={is === "right" ? "check" : "close"} />}
                  </button>
                </li>
              );
            })}
          </ul>
        </div>
      </div>
    </>
  );
}
