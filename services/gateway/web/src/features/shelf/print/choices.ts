/** What the person chooses to print, and the sheets that come of it. */
import { backend } from "../../../browser/backend";
import { load, save } from "../../../browser/storage";
import { clueOf, type Deck, deckTitle, nameLanguage, nameOf } from "../../../net/decks";
import type { Room } from "../../../state/state";
import type { Shows } from "../../../ui/Card";
import { type BoardKind, kindsFor } from "../printed/kinds";
import { printedBoards } from "../printed/numbers";
import { MOST_BOARDS, type Progress } from "./series";
import { boardSheets } from "./sheets/boards";
import { checklistSheets } from "./sheets/checklist";
import { cutOutSheets } from "./sheets/cut-outs";
import type { Job } from "./sheets/job";
import { PAPERS, type Sheet } from "./sheets/marks";

export const PER_SHEET = [1, 2, 4, 6];
/** Where Letter is the usual paper. */
const LETTER_REGIONS = /-(US|CA|MX|CL|CO|CR|DO|GT|PA|PH|PR|SV|VE|NI|BZ|419)\b/i;

export interface Choices {
  what: "boards" | "cards";
  kind: BoardKind;
  /** As typed. */
  count: string;
  /** As typed: the place of the first board, to print copies. Null goes on from the last print. */
  copiesFrom: string | null;
  perSheet: number;
  paper: keyof typeof PAPERS;
  saveInk: boolean;
  checklist: boolean;
  backs: boolean;
  title: string;
  shows: Shows;
  /** Of the cards' names, or "" for the deck's own. */
  language: string;
}

/** In a room that plays with the deck, boards are as the room's are. */
export function firstChoices(deck: Deck, room: Room | null): Choices {
  const kinds = kindsFor(deck);
  const { paper, perSheet, saveInk } = load("localStorage", "print");
  const usual = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  return {
    what: "boards",
    kind: kinds.find(({ rows }) => rows === (room?.settings.boardSize ?? 4)) ?? (kinds[0] as BoardKind),
    count: "30",
    copiesFrom: null,
    perSheet: PER_SHEET.find((each) => each === perSheet) ?? 2,
    paper: paper === "a4" || paper === "letter" ? paper : usual,
    saveInk: saveInk === true,
    checklist: true,
    backs: true,
    title: room?.saved?.title || deckTitle(deck),
    shows: room?.settings.boardShows ?? "both",
    language: nameLanguage(deck),
  };
}

/** Those that are about the printer. */
export function keepChoices({ paper, perSheet, saveInk }: Choices): void {
  save("localStorage", "print", { paper, perSheet, saveInk });
}

/** The places of the first and last boards, or null if what is typed is out of range. */
export function placesOf(
  { count, copiesFrom }: Choices,
  { made, kind }: Progress,
): { first: number; last: number } | null {
  const [first, many] = [Number(copiesFrom ?? made + 1), Number(count)];
  const within = (value: number, most: number) => Number.isInteger(value) && value >= 1 && value <= most;
  if (!within(first, made + 1) || !within(many, MOST_BOARDS)) return null;
  // Tickets come in whole strips.
  const { together } = kind;
  return {
    first: first - ((first - 1) % together),
    last: Math.ceil((first + many - 1) / together) * together,
  };
}

export function sheetsOf(deck: Deck, room: Room | null, choices: Choices, progress: Progress): Sheet[] {
  const { title, shows, saveInk, language } = choices;
  const { callBy, callLanguage } = room?.settings ?? {};
  const job: Job = {
    deck,
    title,
    shows,
    saveInk,
    logo: room?.saved?.logo ? `${backend}/logos/${room.saved.logo}` : null,
    paper: PAPERS[choices.paper],
    name: (icon) => nameOf(deck, icon, language),
    clue: (icon) => (callBy === "translation" ? nameOf(deck, icon, callLanguage) : clueOf(deck, icon)),
  };
  if (choices.what === "cards") return cutOutSheets(job, choices.backs);
  const places = placesOf(choices, progress);
  if (!places) return [];
  const boards = printedBoards(deck, progress, places.first, places.last);
  return [
    ...boardSheets(
      job,
      progress.kind,
      boards,
      progress.kind.together > 1 ? progress.kind.together : choices.perSheet,
    ),
    ...(choices.checklist ? checklistSheets(job) : []),
  ];
}
