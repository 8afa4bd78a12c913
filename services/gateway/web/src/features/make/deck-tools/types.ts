/** What the studio's HTTP routes take and give. docs/deck-api.md describes them. */

import type { Crop } from "../../../net/decks";

export type { Crop };

/** A text in each language, by its code. */
export type Translations = Record<string, string>;

export interface Credit {
  artist: string;
  link: string;
}

/** A card as its maker has it. `id` stays with it through every edit. */
export interface Draft extends Credit {
  id: string;
  name: string;
  names: Translations;
  clue: string;
  clues: Translations;
  picture: string | null;
  crop: Crop | null;
}

export interface Bean extends Credit {
  picture: string;
}

export interface Content {
  title: string;
  titles: Translations;
  licence: string;
  language: string;
  cards: Draft[];
  bean: Bean | null;
}

export interface Claim extends Credit {
  card: string;
  state: "claimed" | "offered" | "declined" | "approved";
  until: number | null;
  /** Private until it is approved: it is fetched with a key. */
  picture: string | null;
  crop: Crop | null;
  note: string;
  /** Declined, and the card is free again: only the note is left. */
  released: boolean;
}

export interface OpenCall {
  key: string;
  open: boolean;
  brief: string;
  claimHours: number;
  claims: Claim[];
}

/** A deck as its owner sees it. */
export interface Owned {
  id: string;
  revision: number;
  content: Content;
  /** Null until it has enough cards to be played. */
  version: string | null;
  expiresAt: number;
  call: OpenCall | null;
}

export interface WallCard {
  id: string;
  state: "free" | "claimed" | "offered" | "done";
  name: string;
  names: Translations;
  clue?: string;
  clues?: Translations;
  artist: string;
  picture: string | null;
  crop?: Crop;
}

/** An open call as a contributor sees it. */
export interface Wall {
  id: string;
  title: string;
  licence: string;
  brief: string;
  open: boolean;
  version: string | null;
  cards: WallCard[];
  mine: Claim[];
}

export interface Limits {
  fewestCards: number;
  mostCards: number;
  nameLength: number;
  clueLength: number;
  linkLength: number;
  licenceLength: number;
  noteLength: number;
  languages: number;
  pictureBytes: number;
  zipBytes: number;
  listBytes: number;
}

/** What this server's studio allows. */
export interface Terms {
  open: boolean;
  passphrase: boolean;
  keepsData: boolean;
  idleDays: number;
  full: boolean;
  /** Where others reach this server, if its operator said. */
  publicUrl: string | null;
  limits: Limits;
}

/** What the server could not use, and what it wants known. Each is a sentence that names its file or row. */
export interface Remarks {
  problems: string[];
  notes: string[];
}

export interface Refusal {
  ok: false;
  code: string;
  problems: string[];
  limit?: number;
  card?: string;
  field?: string;
  /** With `conflict`: the deck as it is now. */
  deck?: Owned;
}

export type Answer<Body> = { ok: true; body: Body } | Refusal;
