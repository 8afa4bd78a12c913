import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { report } from "../../../state/store";
import { announce } from "../../../ui/announce";
import { Icon } from "../../../ui/Icon";
import { inform } from "../../../ui/Notices";
import { RoundButton } from "../../../ui/RoundButton";
import { useAttempt } from "../deck-tools/hooks";
import { explainRefusal } from "../deck-tools/Refused";
import { passes } from "../deck-tools/request";
import { ClashDialog } from "./ClashDialog";
import { playable, titled } from "./model/changes";
import type { OpenDeck, Question } from "./model/open-deck";
import type { Project } from "./model/projects";

function standing({ deck, intake }: Project) {
  const refused = deck.refused.value;
  if (deck.question.value || (refused && !passes(refused))) return "refused";
  if (refused || intake.progress.value?.stage === "offline")
    return deck.remembered.value ? "local" : "refused";
  return deck.dirty.value || intake.progress.value ? "saving" : "saved";
}

const ICONS = { saved: "check", saving: "clock", local: "clock", refused: "warning" } as const;

function travel(deck: OpenDeck, way: "undo" | "redo"): void {
  if (deck.history.steps[way].peek().length === 0) return;
  deck.travel(way);
  announce(t().studio.travelled[way]);
}

/** Ctrl+Z and its kin, except where text is typed or a dialog is open. */
function useUndoKeys(deck: OpenDeck): void {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if ((event.target as Element).closest("input, textarea, dialog")) return;
      event.preventDefault();
      travel(deck, key === "y" || event.shiftKey ? "redo" : "undo");
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [deck]);
}

/** Takes the place of Play until the maker has said whose changes stand. */
function Choose({ question }: { question: Question }) {
  const [open, setOpen] = useState(false);
  // A notice also shows over a card's dialog, and leaves the focus where it is.
  useEffect(() => inform(t().studio.clashNotice), [question]);
  const settled = question.clashes().length === 0;
  useEffect(() => void (settled && question.answer("mine")), [settled, question]);
  return (
    <>
      <button type="button" class="button large primary" onClick={() => setOpen(true)}>
        {t().studio.chooseSide}
      </button>
      {open && <ClashDialog question={question} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Always in reach: undo, whether the work is saved, and the way into a game. */
export function Bar({ project, onPlay }: { project: Project; onPlay(): void }) {
  const { deck, intake, limits } = project;
  const { attempt } = useAttempt();
  const size = playable(deck.content.value).length;
  const missing = limits.fewestCards - size;
  const now = standing(project);
  const question = deck.question.value;
  useUndoKeys(deck);

  async function saveFirst() {
    await intake.suggester.settled;
    deck.edit((now) => titled(now, limits.nameLength));
    const answer = await deck.flush();
    if (answer.ok) onPlay();
    else report({ reason: "deck_unsaved", message: explainRefusal(answer) });
    return answer;
  }

  function play() {
    if (missing > 0)
      report({ reason: "deck_short", message: t().studio.needsMore(missing, limits.fewestCards) });
    else if (intake.progress.peek()) report({ reason: "deck_uploading", message: t().studio.stillUploading });
    else void attempt(saveFirst);
  }

  return (
    <div class="studio-bar">
      {(["undo", "redo"] as const).map((way) => (
        <RoundButton
          icon={way}
          key={way}
          data-repeats
          label={t().deckTools[way]}
          aria-disabled={deck.history.steps[way].value.length === 0}
          onClick={() => travel(deck, way)}
        />
      ))}
      <div class="studio-standing">
        <b>{missing > 0 ? t().studio.ofFewest(size, limits.fewestCards) : t().deckTools.cardCount(size)}</b>
        <p class={`note ${now}`} role={now === "local" || now === "refused" ? "alert" : undefined}>
          <Icon name={ICONS[now]} />
          {question ? t().studio.clashTitle : t().studio.standings[now]}
        </p>
      </div>
      {question ? (
        <Choose question={question} />
      ) : (
        <button type="button" class={`button large ${missing > 0 ? "ghost" : "gold"}`} onClick={play}>
          <Icon name="play" />
          {t().deckTools.play}
        </button>
      )}
    </div>
  );
}
