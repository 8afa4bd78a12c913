/** The cards themselves, nine to a sheet, with crop marks. Each sheet of backs follows its fronts. */
import { range } from "../../../../state/board";
import { cardsOf } from "./cards";
import { credit, type Job } from "./job";
import {
  FAINT,
  GOLD,
  GREY,
  INK,
  inGroupsOf,
  inset,
  line,
  type Mark,
  PINK,
  rounded,
  type Sheet,
  star,
  WHITE,
} from "./marks";
import { headingFace, setText } from "./type";

const SIDE = 3;
/** Nine fit on Letter too, with room for the marks. */
const CUT = { width: 58, height: 81 };
/** White all round, so that neither a wavering cut nor a printer's drift between sides spoils a card. */
const BORDER = 3;
const FACE = { width: CUT.width - 2 * BORDER, height: CUT.height - 2 * BORDER };
const [MARK_GAP, MARK_LENGTH] = [1.5, 4];

function backMarks({ title, saveInk }: Job): Mark[] {
  const whole = { x: 0, y: 0, ...FACE };
  const plate = { x: 7, y: FACE.height / 2 - 10, width: FACE.width - 14, height: 20 };
  const thin = { stroke: FAINT, weight: 0.2 };
  const stars = [15, FACE.height - 15].flatMap((y) =>
    [-1, 0, 1].map((n) => star(FACE.width / 2 + n * 13, y, n ? 3 : 6.5, saveInk ? thin : { fill: GOLD })),
  );
  return [
    rounded(whole, 3, saveInk ? thin : { fill: PINK }),
    ...(saveInk
      ? []
      : [
          rounded(inset(whole, 2.5), 1.5, { stroke: WHITE, weight: 0.4 }),
          rounded(plate, 3, { fill: WHITE }),
        ]),
    ...stars,
    ...setText(title, inset(plate, 2), {
      face: headingFace(title),
      largest: 7,
      colour: saveInk ? GREY : INK,
    }),
  ];
}

export function cutOutSheets(job: Job, backs: boolean): Sheet[] {
  const { paper } = job;
  const [width, height] = [SIDE * CUT.width, SIDE * CUT.height];
  // In the very middle, so that it falls on itself when the sheet is turned over.
  const [left, top] = [(paper.width - width) / 2, (paper.height - height) / 2];
  const x = (column: number) => left + column * CUT.width + BORDER;
  const y = (place: number) => top + Math.floor(place / SIDE) * CUT.height + BORDER;
  const paint = { stroke: INK, weight: 0.15 };
  const cropMarks = range(SIDE + 1).flatMap((n) => [
    line(left + n * CUT.width, top - MARK_GAP, 0, -MARK_LENGTH, paint),
    line(left + n * CUT.width, top + height + MARK_GAP, 0, MARK_LENGTH, paint),
    line(left - MARK_GAP, top + n * CUT.height, -MARK_LENGTH, 0, paint),
    line(left + width + MARK_GAP, top + n * CUT.height, MARK_LENGTH, 0, paint),
  ]);
  const foot = { x: left, y: top + height + MARK_GAP + MARK_LENGTH + 0.5, width, height: 5 };
  const card = cardsOf(job, FACE);
  const back = backMarks(job);

  return inGroupsOf(SIDE * SIDE, range(job.deck.cards.length)).flatMap((icons) => {
    const fronts = () => [
      ...cropMarks,
      ...icons.map((icon, n) => card(icon, x(n % SIDE), y(n))),
      ...credit(job, icons, foot),
    ];
    // Turned on its long edge, the left of a sheet is the right.
    const mirrored = () =>
      icons.map(
        (_, n): Mark => ({ is: "repeat", marks: back, x: x(SIDE - 1 - (n % SIDE)), y: y(n), ...FACE }),
      );
    return (backs ? [fronts, mirrored] : [fronts]).map((marks) => ({ ...paper, marks }));
  });
}
