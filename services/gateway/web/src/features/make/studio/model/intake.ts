/** Brings lists, pictures and zips into a deck. What fails is named, and the rest is kept. */

import { signal } from "@preact/signals";
import { t } from "../../../../i18n";
import { announce } from "../../../../ui/announce";
import { randomKey } from "../../deck-tools/random";
import { type Shrunk, shrink } from "../../deck-tools/shrink";
import type { Content, Draft, Limits, Remarks } from "../../deck-tools/types";
import { insist, upload, type Watcher } from "../../deck-tools/upload";
import { hasOwnPicture } from "../pictures/shared";
import { Suggester } from "../pictures/suggester";
import { BEAN, creditOf, EMPTY, setPicture } from "./changes";
import { type Brought, pack, sortOut, unpack } from "./files";
import { type List, readList } from "./lists";
import { same } from "./merge";
import type { OpenDeck } from "./open-deck";
import { dropParcel, keepParcel, type Parcel, parcelsFor } from "./outbox";
import { folded, type Taking, takeIn } from "./taking-in";
import { UploadQueue } from "./upload-queue";

/** Refusals that are no fault of the file, which is kept for another day. */
const NO_ROOM = new Set(["storage_full", "address_limit"]);

export class Intake extends UploadQueue {
  /** Pictures that are not stored yet, as they will look, by card. */
  readonly previews = signal<Record<string, { src: string } & Pick<Shrunk, "crop">>>({});
  readonly suggester: Suggester;
  /** Files with a list in them, which wait to be shown as tables. */
  readonly unread = signal<File[]>([]);
  /** What the last list or files did to the deck. */
  readonly takings = signal<Taking[]>([]);
  /** The card that each file was meant for, by a list that came before its pictures. */
  private readonly awaited = new Map<string, string>();

  constructor(
    private readonly deck: OpenDeck,
    private readonly limits: Limits,
  ) {
    super();
    this.suggester = new Suggester(deck);
    void parcelsFor(deck.id).then((parcels) => {
      for (const parcel of parcels) {
        if (parcel.target) this.queuePicture(parcel, parcel.target);
        else if (parcel.list) this.inTurn((watcher) => this.sendList(parcel, watcher));
        else this.inTurn((watcher) => this.sendZip(parcel, watcher));
      }
    });
  }

  addList(list: List): void {
    this.takings.value = [];
    this.dropOldRemarks();
    const { added } = this.take({ ...EMPTY, cards: list.cards }, list);
    this.expectFiles(list.cards);
    this.listed(added);
  }

  /** The pictures that a list names may come later. */
  expectFiles(listed: List["cards"]): void {
    const { cards } = this.deck.content.peek();
    for (const { file, name } of listed) {
      const card = file && cards.find((each) => !hasOwnPicture(each) && folded(each.name) === folded(name));
      if (card) this.awaited.set(folded(file), card.id);
    }
  }

  /** These cards have just been added from a list, to a new deck or an old one. */
  listed(cards: Draft[]): void {
    if (cards.length === 0) return;
    announce(t().deckTools.cardCount(this.deck.content.peek().cards.length));
    this.suggester.suggest(cards, { justAdded: true });
  }

  /** It waits in the browser until the server has read it, so words added offline outlast the tab. */
  queueList(file: File): void {
    const parcel = this.parcel(file, null, null, { list: true });
    this.inTurn((watcher) => this.sendList(parcel, watcher));
  }

  addPicture(target: string, { file, crop }: Shrunk): void {
    this.dropOldRemarks();
    this.queuePicture(this.parcel(file, target, crop), target);
  }

  async addPhoto(target: string, original: File): Promise<void> {
    const shrunk = await shrink(original);
    if (shrunk) this.addPicture(target, shrunk);
    else this.remark({ problems: [t().deckTools.unreadable(original.name)] });
  }

  addFiles(brought: Brought[]): void {
    if (!this.progress.peek()) this.takings.value = [];
    this.dropOldRemarks();
    const { zips, others, ...files } = sortOut(brought);
    const { lists, folder } = files;
    this.remark({ problems: others.map(({ path }) => t().studio.notUsed(path)) });
    if (files.pictures.length + zips.length + lists.length + others.length === 0) {
      this.remark({ problems: [t().studio.nothingThere] });
    }
    const pictures =
      lists.length > 0 ? files.pictures : files.pictures.filter((each) => !this.sendIfAwaited(each));
    for (const { file } of zips) this.inTurn((watcher) => this.openZip(file, watcher));
    // One more than the cards may be the bean.
    const tooMany = pictures.length > this.limits.mostCards + 1;
    const packing = pictures.length + files.details.length > 0 && !tooMany;
    if (tooMany)
      this.remark({ problems: [t().studio.tooManyPictures(pictures.length, this.limits.mostCards)] });
    if (packing) this.inTurn((watcher) => this.sendPictures({ ...files, pictures }, watcher));
    this.unread.value = [...this.unread.peek(), ...lists.slice(packing ? 1 : 0).map(({ file }) => file)];
    const title = folder.slice(0, this.limits.nameLength);
    if (title) this.inTurn(async () => this.deck.edit((now) => ({ ...now, title: now.title || title })));
  }

  private sendIfAwaited({ file }: Brought): boolean {
    const card = this.awaited.get(folded(file.name));
    if (card) this.inTurn(async ({ stop }) => (stop.aborted ? undefined : this.addPhoto(card, file)));
    return this.awaited.delete(folded(file.name));
  }

  private parcel(
    file: File,
    target: string | null,
    crop: Shrunk["crop"],
    more: Partial<Parcel> = {},
  ): Parcel {
    const deck = this.deck.id;
    const parcel = {
      id: `${deck} ${target ?? randomKey(8)}`,
      deck,
      madeAt: Date.now(),
      file,
      target,
      crop,
      ...more,
    };
    void keepParcel(parcel);
    return parcel;
  }

  /** Stores it with the deck, and hands the answer to `use`. */
  private async send<Body>(parcel: Parcel, watcher: Watcher, use: (body: Body) => void): Promise<void> {
    const { path, headers } = this.deck;
    const [route, most] = parcel.target
      ? ["pictures", this.limits.pictureBytes]
      : ["imports", this.limits.zipBytes];
    const answer = await insist(
      () => upload<Body>(`${path}/${route}`, headers, parcel.file, most, watcher.show, watcher.stop),
      watcher,
    );
    if (answer.ok) use(answer.body);
    else this.refuse(parcel.file.name, answer);
    if (!answer.ok && NO_ROOM.has(answer.code)) this.remark({ notes: [t().studio.keptForLater] });
    else await dropParcel(parcel);
  }

  private queuePicture(parcel: Parcel, target: string): void {
    const { file, crop } = parcel;
    const src = URL.createObjectURL(file);
    this.previews.value = { ...this.previews.peek(), [target]: { src, crop } };
    const old = creditOf(this.deck.content.peek(), target);
    const place = ({ picture, notes }: { picture: string; notes: string[] }) => {
      const { cards } = this.deck.content.peek();
      const twin = cards.find(
        (card) => card.id !== target && card.picture === picture && same(card.crop, crop),
      );
      if (twin && target !== BEAN) this.remark({ problems: [t().studio.samePicture(file.name, twin.name)] });
      else this.deck.edit((now) => setPicture(now, target, picture, crop, old));
      this.remark({ notes });
    };
    this.inTurn(async (watcher) => {
      await this.send(parcel, watcher, place);
      const others = Object.entries(this.previews.peek()).filter(([, preview]) => preview.src !== src);
      this.previews.value = Object.fromEntries(others);
      URL.revokeObjectURL(src);
    });
  }

  private async openZip(zip: File, watcher: Watcher): Promise<void> {
    const files = await unpack(zip);
    if (watcher.stop.aborted) return;
    if (files) return this.addFiles(files);
    const typed = new File([zip], zip.name, { type: "application/zip" });
    await this.sendZip(this.parcel(typed, null, null), watcher);
  }

  private sendZip(parcel: Parcel, watcher: Watcher): Promise<void> {
    return this.send<Remarks & { content: Content }>(parcel, watcher, (read) => {
      const cards = read.content.cards.map((card) => ({
        ...card,
        crop: card.crop ?? (card.picture ? parcel.crop : null),
      }));
      this.take({ ...read.content, cards }, read);
    });
  }

  private async sendPictures(files: Parameters<typeof pack>[0], watcher: Watcher): Promise<void> {
    const { zip, crop, unreadable } = await pack(files, watcher);
    this.remark({ problems: unreadable.map(t().deckTools.unreadable) });
    if (zip) await this.sendZip(this.parcel(zip, null, crop), watcher);
  }

  private async sendList(parcel: Parcel, watcher: Watcher): Promise<void> {
    const { file } = parcel;
    const answer = await insist(() => readList(file, {}, this.limits, this.deck), watcher);
    if (answer.ok) this.addList(answer.body);
    else this.refuse(file.name, answer);
    await dropParcel(parcel);
  }

  private take(brought: Content, remarks: Remarks): Taking {
    const { mostCards } = this.limits;
    const taking = takeIn(this.deck.content.peek(), brought, mostCards);
    const { before, content, leftOut } = taking;
    // What fills an empty deck is plain to see.
    if (before.cards.length > 0) this.takings.value = [...this.takings.peek(), taking];
    this.deck.edit(() => content);
    this.remark(remarks);
    if (leftOut > 0) this.remark({ problems: [t().studio.leftOut(leftOut, mostCards)] });
    announce(t().deckTools.cardCount(content.cards.length));
    return taking;
  }
}
