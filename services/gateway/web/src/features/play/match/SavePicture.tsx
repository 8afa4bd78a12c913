/** A match's podium as a picture to keep. It has the names that the room shows, and never its code. */

import { offerFile } from "../../../browser/files";
import { t } from "../../../i18n";
import { dayOf } from "../../../i18n/format";
import { deckOf, deckTitle } from "../../../net/decks";
import type { Score } from "../../../protocol.gen";
import { range } from "../../../state/board";
import type { Room } from "../../../state/state";
import { Icon } from "../../../ui/Icon";
import { stepsOf } from "./steps";

const [WIDTH, HEIGHT, FLOOR, STEP_WIDTH] = [1200, 900, 800, 320];
const LOOKS = [
  { across: 0, tall: 280, metal: "#ffc233" },
  { across: -1, tall: 200, metal: "#d9dcf0" },
  { across: 1, tall: 150, metal: "#f0a877" },
];
const FLAGS = ["#cf1567", "#ffc233", "#7fd3f5", "#9be3b5", "#c5b0fa", "#ffbe8a"];

function draw(pen: CanvasRenderingContext2D, title: string, standings: Score[]): void {
  function write(text: string, x: number, y: number, size: number, colour: string, room = WIDTH - 100) {
    Object.assign(pen, {
      font: `${size}px "Lilita One", system-ui, sans-serif`,
      fillStyle: colour,
      textAlign: "center",
    });
    pen.fillText(text, x, y, room);
  }
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, "#140f3c");
  sky.addColorStop(1, "#3b1a66");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (const flag of range(WIDTH / 80)) {
    pen.fillStyle = FLAGS[flag % FLAGS.length] ?? "";
    pen.fill(new Path2D(`M${flag * 80 + 4} 0h72l-36 64z`));
  }
  write(title, WIDTH / 2, 180, 76, "#ffc233");
  write(`Iconix Bingo · ${dayOf(Date.now())}`, WIDTH / 2, 862, 32, "#d5cbf2");
  const steps = stepsOf(standings);
  for (const [index, { across, tall, metal }] of LOOKS.entries()) {
    const step = steps[index];
    if (!step) return;
    const [x, top] = [
      WIDTH / 2 + (across + (steps.length === 2 ? 0.5 : 0)) * (STEP_WIDTH + 16),
      FLOOR - tall,
    ];
    pen.fillStyle = metal;
    pen.beginPath();
    pen.roundRect(x - STEP_WIDTH / 2, top, STEP_WIDTH, tall, [24, 24, 6, 6]);
    pen.fill();
    write(`${step.place}`, x, top + tall / 2 + 10, 84, "#2a1740");
    write(t().scoreboard.points(step.points), x, top + tall / 2 + 56, 36, "#2a1740");
    const size = step.lines.length > 1 ? 42 : 60;
    for (const [above, line] of step.lines.toReversed().entries()) {
      write(line, x, top - 26 - above * size * 1.2, size, "#fff6e0", STEP_WIDTH);
    }
  }
}

export function SavePicture({ room, standings }: { room: Room; standings: Score[] }) {
  function save() {
    const deck = deckOf(room.roundDeck);
    const title = room.saved?.title || (deck ? deckTitle(deck) : t().match.result);
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    draw(canvas.getContext("2d") as CanvasRenderingContext2D, title, standings);
    canvas.toBlob((file) => file && offerFile(file, `${t().match.result} - ${title}.png`));
  }
  return (
    <button type="button" class="button small teal save-picture" onClick={save}>
      <Icon name="download" />
      {t().match.savePicture}
    </button>
  );
}
