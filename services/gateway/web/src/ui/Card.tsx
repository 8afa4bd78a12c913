/** The one way a card is drawn: on a board, as a call, in the studio and on paper. It fills its parent. */
import { t } from "../i18n";
import { language } from "../i18n/format";
import { type Crop, type Deck, nameLanguage, nameOf, pictureUrl, type Wording } from "../net/decks";
import { EMPTY } from "../protocol.gen";
import { ballsOf, LETTERS } from "../state/board";
import { Picture } from "./Picture";
import { fitsDisplayFace, fittingSize } from "./type/fit";
import { hyphenated } from "./type/hyphens";
import { Typeset } from "./type/Typeset";

/** One of six grounds for each card, chosen so that no picture of the emoji deck sits on its own colour. */
export const GROUNDS = "013210410521342043013045023140125143205312403025152432";

/** A card that has no picture shows its name whatever is asked. */
export type Shows = "both" | "names" | "pictures";

interface FaceProps {
  /** From 0. Null leaves out the number and the ground's colour, which would tell which card it is. */
  icon: number | null;
  name: string;
  lang?: string | undefined;
  /** A whole URL. With none, the name is set large in its place. */
  src: string | null;
  /** With one, the picture fills the card to its edge. */
  crop?: Crop | null | undefined;
  shows?: Shows | undefined;
  /** Set in the system's face even if the display face could, to match the rest of its deck. */
  plain?: boolean;
  /** Beside a clock or a fraction, its number would read as part of the question. */
  unnumbered?: boolean | undefined;
  /** Its name in the player's helper language. */
  helper?: Wording | null;
}

function Name({ name, lang, alone, plain }: { alone: boolean } & Omit<FaceProps, "icon" | "src">) {
  const face = !plain && fitsDisplayFace(name) ? "display" : "system";
  const text = hyphenated(name, lang || language.value, alone);
  return (
    <span
      class={`card-name ${face} ${alone ? "alone" : ""}`}
      style={{ fontSize: fittingSize(text, face) }}
      lang={lang}
      dir="auto"
      // Page translation would give a vocabulary game away, and its words would not fit.
      translate={false}
    >
      <Typeset text={text} />
    </span>
  );
}

function cropStyle({ x, y, zoom }: Crop) {
  return { objectPosition: `${x}% ${y}%`, transformOrigin: `${x}% ${y}%`, scale: `${zoom / 100}` };
}

export function CardFace({ icon, src, crop, shows = "both", helper, unnumbered, ...words }: FaceProps) {
  const picture = shows === "names" ? null : src;
  const named = !picture || shows !== "pictures";
  const kind = picture ? (crop ? "filled" : "framed") : "lettered";
  const ground = icon === null ? 1 : GROUNDS[icon % GROUNDS.length];
  return (
    <span class={`card ${kind} ground-${ground} ${named ? "" : "unnamed"}`} data-icon={icon}>
      <span class="card-ground">
        {picture && <Picture src={picture} style={crop ? cropStyle(crop) : {}} />}
        {/* Beside a word, a number would read as part of a sum. */}
        {picture && icon !== null && !unnumbered && (
          <span class="card-number" aria-hidden="true" data-letters={icon + 1} />
        )}
      </span>
      {named && <Name {...words} alone={!picture} />}
      {named && helper && (
        <span
          class="card-helper"
          lang={helper.lang}
          dir="auto"
          translate={false}
          style={{ "--letters": helper.text.length }}
        >
          {helper.text}
        </span>
      )}
    </span>
  );
}

function FreeCard({ icon }: { icon: number }) {
  return (
    <span class="card free" data-icon={icon}>
      <span class="card-ground" />
      <Name name={t().common.free} alone={false} />
    </span>
  );
}

/** A number of 75-ball or 90-ball bingo. Its colour is its column's. */
export function Ball({ icon, balls }: { icon: number; balls: number }) {
  const column = balls === 75 ? Math.floor(icon / 15) : Math.min(8, Math.floor((icon + 1) / 10));
  return (
    <span class={`card ball ground-${column % 6}`} data-icon={icon}>
      <span>
        {balls === 75 && <small>{LETTERS[column]}</small>}
        <b>{icon + 1}</b>
      </span>
    </span>
  );
}

/** By deck and language: every card of a board asks, at every call. */
const faces = new WeakMap<Deck, Map<string, boolean>>();

/** In Polish, say, half the words have a letter that the display face lacks. A lone "π" changes no other card. */
function needsSystemFace(deck: Deck): boolean {
  const [known, tag] = [faces.get(deck) ?? new Map<string, boolean>(), nameLanguage(deck)];
  if (!known.has(tag)) {
    const misfits = deck.cards.filter((_, icon) => !fitsDisplayFace(nameOf(deck, icon, tag).text));
    faces.set(deck, known.set(tag, misfits.length > deck.cards.length / 8));
  }
  return known.get(tag) === true;
}

interface Props {
  deck: Deck | null;
  /** Below 0 is the free centre, or a ticket's empty cell. */
  icon: number;
  shows?: Shows | undefined;
  helper?: Wording | null;
}

export function Card({ deck, icon, shows, helper = null }: Props) {
  if (icon === EMPTY) return <span class="card blank" data-icon={icon} />;
  if (icon < 0) return <FreeCard icon={icon} />;
  if (ballsOf(deck)) return <Ball icon={icon} balls={ballsOf(deck)} />;
  const card = deck?.cards[icon];
  const { text, lang } = nameOf(deck, icon);
  return (
    <CardFace
      icon={icon}
      name={text}
      lang={lang}
      src={card?.picture ? pictureUrl(card.picture) : null}
      crop={card?.crop}
      shows={shows}
      unnumbered={deck?.topics?.includes("maths")}
      helper={helper}
      plain={deck !== null && needsSystemFace(deck)}
    />
  );
}

export function CardBack() {
  return <span class="card card-back" />;
}
