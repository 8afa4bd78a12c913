/** `#practise=DECK` asks its cards of one learner, with no room. `&cards=3,14` asks only those. */

import { useEffect, useState } from "preact/hooks";
import { goTo, type RouteProps } from "../../../browser/address";
import { muted, prefer } from "../../../browser/preferences";
import { load, save } from "../../../browser/storage";
import { t } from "../../../i18n";
import { type Deck, deckTitle, warmPictures } from "../../../net/decks";
import { keepOffline } from "../../../net/offline-deck";
import { findVoices } from "../../../sound/voice";
import { state } from "../../../state/store";
import { Icon } from "../../../ui/Icon";
import { worksOffline } from "../../../ui/Notices";
import { DeckScreen, NoDeck } from "../../make/deck-tools/DeckScreen";
import { useDeck } from "../../make/deck-tools/hooks";
import { answered, cardsNamed, firstLesson, type Lesson, readLesson } from "./lesson";
import { Options } from "./Options";
import { type Asking, usualAsking } from "./questions";
import { Summary } from "./Summary";
import { Turn } from "./Turn";
import "./practise.css";

interface Practice {
  lesson: Lesson;
  asking: Asking;
  aloud: boolean;
}

/** The tab keeps it over a reload. The device does not, since the next to hold it may be another child. */
function usePractice(subject: string, deck: Deck, cards: number[]) {
  const [practice, set] = useState<Practice>(() => {
    const kept = load("sessionStorage", "practice");
    const lesson = kept.subject === subject && readLesson(kept.lesson, cards);
    const asking = { ...usualAsking(deck), ...(lesson ? Object(kept.asking) : {}) };
    return { lesson: lesson || firstLesson(cards), asking, aloud: kept.aloud !== false };
  });
  useEffect(() => void save("sessionStorage", "practice", { subject, ...practice }), [practice]);
  return [practice, (change: Partial<Practice>) => set((before) => ({ ...before, ...change }))] as const;
}

function Practising({ subject, deck, cards }: { subject: string; deck: Deck; cards: number[] }) {
  const [{ lesson, asking, aloud }, change] = usePractice(subject, deck, cards);
  const [choosing, setChoosing] = useState(false);
  const [keptOffline, setKeptOffline] = useState(false);
  useEffect(() => {
    worksOffline.value = true;
    findVoices();
    warmPictures(deck.cards.map(({ picture }) => picture));
    void keepOffline("practice", deck).then(setKeptOffline);
    return () => {
      worksOffline.value = false;
    };
  }, []);

  function restart() {
    // A turn that is new gets a new question, even about the same card.
    change({ lesson: { ...firstLesson(cards), turn: lesson.turn + 1 } });
    setChoosing(false);
  }
  const [card] = lesson.queue;
  const [count, done] = [lesson.cards.length, lesson.cards.length - lesson.queue.length];
  const speaks = aloud && !muted.value;
  return (
    <>
      <div class="practise-head">
        <h1 tabIndex={-1}>
          <span class="unseen">{t().practise.practise}</span> <bdi>{deckTitle(deck)}</bdi>
        </h1>
        <progress max={count} value={done} aria-label={t().practise.progress} />
        <b>{t().practise.doneOf(done, count)}</b>
        <button type="button" class="chip" onClick={() => setChoosing(true)}>
          <Icon name="sliders" />
          {t().practise.options}
        </button>
      </div>
      {card === undefined ? (
        <Summary
          deck={deck}
          lesson={lesson}
          language={asking.language}
          begin={(next) => change({ lesson: next })}
          restart={restart}
        />
      ) : (
        <Turn
          deck={deck}
          card={card}
          turn={lesson.turn}
          asking={asking}
          aloud={speaks}
          onDone={(found) => change({ lesson: answered(lesson, found) })}
        />
      )}
      {choosing && (
        <Options
          deck={deck}
          asking={asking}
          aloud={speaks}
          keptOffline={keptOffline}
          onAsking={(chosen) => change({ asking: chosen })}
          onAloud={(on) => {
            change({ aloud: on });
            if (on && muted.peek()) prefer({ voice: true });
          }}
          onRestart={restart}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

export default function Practise({ fields, close }: RouteProps) {
  const { name, answer } = useDeck(fields);
  const back = state.value.room
    ? { label: t().deckTools.backToGame, go: close }
    : { label: t().deckTools.theDeck, go: () => goTo(`deck=${encodeURIComponent(name)}`) };
  if (!answer?.ok) return <NoDeck refusal={answer} back={back} />;
  const deck = answer.body;
  const subject = `${deck.version} ${fields.get("cards") ?? ""}`;
  const cards = cardsNamed(fields.get("cards"), deck.cards.length);
  return (
    <DeckScreen name="practise" back={back}>
      <Practising key={subject} subject={subject} deck={deck} cards={cards} />
    </DeckScreen>
  );
}
