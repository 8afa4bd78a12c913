/** A card on paper, after ui/Card.tsx. */
import { t } from "../../../../i18n";
import { pictureUrl } from "../../../../net/decks";
import { EMPTY, FREE } from "../../../../protocol.gen";
import { ballsOf } from "../../../../state/board";
import { GROUNDS } from "../../../../ui/Card";
import { fitsDisplayFace } from "../../../../ui/type/fit";
import type { Job } from "./job";
import {
  type Box,
  type Face,
  GOLD,
  GREY,
  INK,
  inset,
  type Mark,
  PINK,
  rounded,
  type Size,
  star,
  WHITE,
} from "./marks";
import { setText, widthOf } from "./type";

/** `.ground-0` to `.ground-5` of the page's styles. */
const COLOURS = ["#7fd3f5", "#ffdd66", "#ffaac8", "#9be3b5", "#c5b0fa", "#ffbe8a"];
/** In millimetres. A narrower card has no room for its number. */
const NUMBERED_FROM = 16;

function cardMarks(job: Job, icon: number, face: Face, size: Size): Mark[] {
  const { deck, saveInk, shows } = job;
  const whole: Box = { x: 0, y: 0, ...size };
  const unit = Math.min(size.width, size.height) / 100;
  const radius = 6 * unit;
  const edge = { stroke: saveInk ? GREY : INK, weight: saveInk ? 0.15 : Math.max(0.2, 0.8 * unit) };
  const outline = rounded(whole, radius, edge);
  const foot: Box = {
    x: 5 * unit,
    y: size.height - 23 * unit,
    width: size.width - 10 * unit,
    height: 22 * unit,
  };

  if (icon === FREE) {
    const paint = saveInk ? edge : { fill: PINK };
    return [
      rounded(whole, radius, { ...edge, fill: saveInk ? undefined : GOLD }),
      star(size.width / 2, foot.y / 2 + 5 * unit, 32 * unit, paint),
      ...setText(t().common.free, foot, { face: "display", largest: 16 * unit }),
    ];
  }
  if (icon === EMPTY) return [rounded(whole, radius, { ...edge, fill: saveInk ? undefined : "#fbe3cc" })];
  if (ballsOf(deck)) {
    return [
      outline,
      ...setText(`${icon + 1}`, inset(whole, 3 * unit), { face: "display", largest: 76 * unit }),
    ];
  }
  const card = deck.cards[icon];
  if (!card) return [];
  const { text, lang } = job.name(icon);
  const style = { face: fitsDisplayFace(text) ? face : "bold", lang } as const;
  const ground = saveInk ? WHITE : (COLOURS[Number(GROUNDS[icon % GROUNDS.length])] ?? WHITE);

  if (!card.picture || shows === "names") {
    const label = inset(whole, 6 * unit);
    return [
      rounded(whole, radius, { ...edge, fill: saveInk ? undefined : ground }),
      ...(saveInk ? [] : [rounded(label, radius / 2, { fill: WHITE })]),
      ...setText(text, inset(label, 4 * unit), { ...style, largest: (/\s/.test(text) ? 26 : 42) * unit }),
    ];
  }

  const named = shows !== "pictures";
  const picture = { is: "picture", src: pictureUrl(card.picture), crop: card.crop, ground, saveInk } as const;
  const marks: Mark[] = [];
  if (card.crop) {
    marks.push({ ...picture, ...whole, margin: 0, radius });
    const room = { ...inset(foot, 3 * unit), y: foot.y, height: 18 * unit };
    const lines = named ? setText(text, room, { ...style, largest: 12.5 * unit }) : [];
    const width = Math.max(...lines.map((each) => widthOf(each.text, each.face, each.size))) + 8 * unit;
    const plate = { ...room, x: (size.width - width) / 2, width };
    if (named)
      marks.push(rounded(plate, 4 * unit, { ...edge, weight: edge.weight * 0.7, fill: WHITE }), ...lines);
  } else {
    const frame = inset(whole, 4 * unit);
    if (named) frame.height = foot.y - frame.y;
    marks.push({ ...picture, ...frame, margin: 5 * unit, radius: radius / 2 });
    if (named) marks.push(...setText(text, foot, { ...style, largest: 14.5 * unit }));
  }
  if (size.width >= NUMBERED_FROM && !deck.topics?.includes("maths")) {
    const badge = { x: 3 * unit, y: 3 * unit, width: 16 * unit, height: 14 * unit };
    marks.push(
      rounded(badge, 6.9 * unit, { fill: WHITE }),
      ...setText(`${icon + 1}`, inset(badge, unit), { face: "display", largest: 10 * unit }),
    );
  }
  return [...marks, outline];
}

/** Gives the mark for a card of this size at a place. Each card is worked out once. */
export function cardsOf(job: Job, size: Size): (icon: number, x: number, y: number) => Mark {
  // As on screen, a deck whose language the display face cannot set has one face throughout.
  const misfits = job.deck.cards.filter((_, icon) => !fitsDisplayFace(job.name(icon).text));
  const face = misfits.length > job.deck.cards.length / 8 ? "bold" : "display";
  const known = new Map<number, Mark[]>();
  return (icon, x, y) => {
    const marks = known.get(icon) ?? cardMarks(job, icon, face, size);
    known.set(icon, marks);
    return { is: "repeat", marks, x, y, ...size };
  };
}
