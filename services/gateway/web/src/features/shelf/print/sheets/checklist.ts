/** The caller's list to tick: every card, with what is read out for it. */
import { t } from "../../../../i18n";
import { ballsOf, range } from "../../../../state/board";
import { cardsOf } from "./cards";
import { credit, type Job } from "./job";
import {
  type Box,
  FAINT,
  GREY,
  INK,
  inGroupsOf,
  inset,
  line,
  MARGIN,
  type Mark,
  PINK,
  rounded,
  type Sheet,
} from "./marks";
import { headingFace, setText } from "./type";

const HEAD = 17;
const FOOT = 6;
const BOX = 4.6;
const TALLEST_ROW = 24;

export function checklistSheets(job: Job): Sheet[] {
  const icons = range(job.deck.cards.length);
  const [columns, mostRows] = ballsOf(job.deck)
    ? [icons.length / 15, 15]
    : icons.some(job.clue)
      ? [2, 14]
      : [3, 18];
  const sheets = Math.ceil(icons.length / (columns * mostRows));
  const rows = Math.ceil(icons.length / sheets / columns);
  const page = inset({ x: 0, y: 0, ...job.paper }, MARGIN + 2);
  const width = page.width / columns;
  const height = Math.min(TALLEST_ROW, (page.height - HEAD - FOOT) / rows);
  const thumb = { width: Math.min(15, (height - 2) * 0.85), height: height - 2 };
  const card = cardsOf({ ...job, shows: "pictures" }, thumb);

  function entry(icon: number, x: number, y: number): Mark[] {
    const pictured = Boolean(job.deck.cards[icon]?.picture);
    const left = x + BOX + 2 + (pictured ? thumb.width + 2 : 0);
    const room: Box = { x: left, y: y + 0.8, width: x + width - 3 - left, height: height - 1.6 };
    const [name, clue] = [job.name(icon), job.clue(icon)];
    const share = clue ? room.height * 0.36 : room.height;
    const label = pictured && !job.deck.topics?.includes("maths") ? `${icon + 1}. ${name.text}` : name.text;
    const rest = { ...room, y: room.y + share, height: room.height - share };
    return [
      rounded({ x, y: y + (height - BOX) / 2, width: BOX, height: BOX }, 0.9, { stroke: INK, weight: 0.25 }),
      ...(pictured ? [card(icon, x + BOX + 2, y + 1)] : []),
      ...setText(
        label,
        { ...room, height: share },
        { face: "bold", largest: ballsOf(job.deck) ? 7 : 3.7, lang: name.lang, align: "left" },
      ),
      ...(clue
        ? setText(clue.text, rest, { face: "plain", largest: 3.3, lang: clue.lang, align: "left" })
        : []),
      line(x, y + height, width - 3, 0, { stroke: FAINT, weight: 0.12 }),
    ];
  }

  const colour = job.saveInk ? GREY : PINK;
  return inGroupsOf(rows * columns, icons).map((group) => ({
    ...job.paper,
    marks: () => [
      ...setText(
        job.title,
        { ...page, height: 9 },
        { face: headingFace(job.title), largest: 8, colour, align: "left" },
      ),
      ...setText(
        t().print.checklistHow,
        { ...page, y: page.y + 9, height: 5 },
        { face: "plain", largest: 3.5, align: "left" },
      ),
      ...group.flatMap((icon, n) =>
        entry(icon, page.x + Math.floor(n / rows) * width, page.y + HEAD + (n % rows) * height),
      ),
      ...credit(job, group, { ...page, y: page.y + page.height - FOOT + 1, height: FOOT }),
    ],
  }));
}
