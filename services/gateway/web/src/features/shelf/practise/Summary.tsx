import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { type Deck, nameOf } from "../../../net/decks";
import { fanfare } from "../../../sound/effects";
import { speak } from "../../../sound/voice";
import { Card } from "../../../ui/Card";
import { Confetti } from "../../../ui/Confetti";
import { Icon } from "../../../ui/Icon";
import { type Lesson, lessonOfMisses, nextLesson, toWorkOn } from "./lesson";

interface Props {
  deck: Deck;
  lesson: Lesson;
  /** Of the names that were asked. */
  language: string;
  begin(lesson: Lesson): void;
  restart(): void;
}

export function Summary({ deck, lesson, language, begin, restart }: Props) {
  const missed = toWorkOn(lesson);
  const [count, perfect] = [lesson.cards.length, missed.length === 0];
  const stars = perfect ? 3 : missed.length <= count / 3 ? 2 : 1;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    fanfare(perfect);
  }, []);
  const more = lesson.later.length > 0;
  return (
    <div class="practise-summary">
      {perfect && <Confetti />}
      <div class="practise-stars">
        {[1, 2, 3].map((star) => (
          <span key={star} class={star <= stars ? "won" : ""}>
            <Icon name="star" />
          </span>
        ))}
      </div>
      <h2 ref={heading} tabIndex={-1}>
        {t().practise.score(count - missed.length, count)}
      </h2>
      <p class="note">{more ? t().practise.stillToCome(lesson.later.length) : t().practise.allSeen}</p>
      {!perfect && (
        <>
          <h3>{t().practise.workOn}</h3>
          <ul class="practise-missed" data-repeats>
            {missed.map((card) => {
              const { text, lang } = nameOf(deck, card, language);
              return (
                <li key={card}>
                  <button type="button" class="slot" aria-label={text} onClick={() => speak(text, lang)}>
                    <Card deck={deck} icon={card} />
                  </button>
                  {text !== nameOf(deck, card).text && (
                    <p class="deck-caption" lang={lang} dir="auto" translate={false}>
                      {text}
                    </p>
                  )}
                </li>
              );
            })}
          </ul>
        </>
      )}
      <div class="row fill">
        {!perfect && (
          <button type="button" class="button gold large" onClick={() => begin(lessonOfMisses(lesson))}>
            {t().practise.practiseThese}
          </button>
        )}
        <button
          type="button"
          class={`button large ${perfect ? "gold" : "ghost"}`}
          onClick={() => (more ? begin(nextLesson(lesson)) : restart())}
        >
          {more ? t().practise.nextCards : t().practise.startAgain}
        </button>
      </div>
    </div>
  );
}
