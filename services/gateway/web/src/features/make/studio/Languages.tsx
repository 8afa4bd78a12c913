import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { languageName } from "../../../i18n/format";
import type { Content, Translations } from "../deck-tools/types";

/** Those most taught and spoken. A list's column may be headed with any other language's code. */
export const COMMON = (
  "en es fr de it pt ca eu gl nl sv da no fi pl cs hu ro el tr uk ru ar he fa ur hi bn pa ta zh ja ko vi th id tl " +
  "sw so am ht qu gn nah cy ga la"
).split(" ");

export function languagesOf({ titles, cards }: Content): string[] {
  const texts = [titles, ...cards.flatMap(({ names, clues }) => [names, clues])];
  return [...new Set(texts.flatMap(Object.keys))].sort();
}

/** An empty text is no translation. */
export function translated(texts: Translations, code: string, text: string): Translations {
  return Object.fromEntries(Object.entries({ ...texts, [code]: text }).filter(([, each]) => each));
}

interface SelectProps {
  label: string;
  /** What the choice of no language is called. */
  none: string;
  value: string;
  except?: string[];
  onChange(code: string): void;
}

export function LanguageSelect({ label, none, value, except = [], onChange }: SelectProps) {
  const codes = [...new Set([value, ...COMMON])].filter((code) => code && !except.includes(code));
  const named = codes.map((code) => ({ code, name: languageName(code) }));
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{none}</option>
        {named
          .sort((one, other) => one.name.localeCompare(other.name))
          .map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
      </select>
    </label>
  );
}

interface Props {
  content: Content;
  most: number;
  fields(code: string, name: string): ComponentChildren;
}

/** Fields for each language that the deck has anywhere, and a way to add one. */
export function Languages({ content, most, fields }: Props) {
  const [shown, setShown] = useState(() => languagesOf(content));
  const codes = [...new Set([...shown, ...languagesOf(content)])];
  return (
    <div class="stack">
      {codes.map((code) => (
        <div key={code} class="studio-pair">
          {fields(code, languageName(code))}
        </div>
      ))}
      {codes.length < most && (
        <LanguageSelect
          key={codes.length}
          label={t().studio.addLanguage}
          none={t().studio.choose}
          value=""
          except={codes}
          onChange={(code) => code && setShown([...codes, code])}
        />
      )}
    </div>
  );
}
