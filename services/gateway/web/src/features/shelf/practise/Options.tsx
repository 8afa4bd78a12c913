import { t } from "../../../i18n";
import { language } from "../../../i18n/format";
import { type Deck, nameOf } from "../../../net/decks";
import { voiceFor } from "../../../sound/voice";
import { DeckCredit } from "../../../ui/Credits";
import { Dialog } from "../../../ui/Dialog";
import { Segments } from "../../../ui/Segments";
import { Switch } from "../../../ui/Switch";
import { LanguageField } from "../../make/deck-tools/LanguageField";
import { type AskBy, type Asking, hasClues } from "./questions";

interface Props {
  deck: Deck;
  asking: Asking;
  aloud: boolean;
  keptOffline: boolean;
  onAsking(asking: Asking): void;
  onAloud(aloud: boolean): void;
  onRestart(): void;
  onClose(): void;
}

export function Options({ deck, asking, aloud, keptOffline, onAsking, onAloud, onRestart, onClose }: Props) {
  const ways: AskBy[] = hasClues(deck) ? ["name", "sound", "clue"] : ["name", "sound"];
  const voiced = voiceFor(nameOf(deck, 0, asking.language).lang ?? language.value);
  return (
    <Dialog title={t().practise.options} onClose={onClose}>
      <div class="stack">
        <Segments
          label={t().practise.askBy}
          choices={ways.map((by) => [by, t().practise.ways[by]])}
          chosen={asking.by}
          onChoose={(by) => onAsking({ ...asking, by })}
        />
        <LanguageField
          deck={deck}
          chosen={asking.language}
          onChoose={(chosen) => onAsking({ ...asking, language: chosen })}
        />
        <div>
          <Switch label={t().practise.aloud} on={aloud} onChange={onAloud} />
          {!voiced && <p class="note">{t().practise.noVoice}</p>}
        </div>
        <button type="button" class="button" onClick={onRestart}>
          {t().practise.startAgain}
        </button>
        <p class="note">{keptOffline ? t().practise.opensOffline : t().practise.staysOpenOffline}</p>
        <DeckCredit deck={deck} />
      </div>
    </Dialog>
  );
}
