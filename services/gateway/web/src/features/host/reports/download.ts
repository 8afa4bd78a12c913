/** A whole part of a report, fetched page by page and saved as a CSV file. */

import { offerFile } from "../../../browser/files";
import { displayName, t } from "../../../i18n";
import { cardName } from "../../../net/decks";
import { report as showProblem } from "../../../state/store";
import { winNames } from "../../play/room/wins/winner-lines";
import { type Cell, toCsv } from "./csv";
import {
  type Asked,
  askForReport,
  cardNames,
  mistakeCount,
  type Part,
  type Report,
  winWords,
} from "./report";

const PAGE = 200;

async function whole(asked: Asked, part: Part): Promise<Report | null> {
  let all: Report | null = null;
  for (let offset = 0; !all || offset < all.total; offset += PAGE) {
    const page = await askForReport({ ...asked, part, offset, limit: PAGE });
    if (!page.ok) {
      showProblem(page);
      return null;
    }
    all ??= { ...page, players: [], winners: [], cards: [] };
    all.players.push(...page.players);
    all.winners.push(...page.winners);
    all.cards.push(...page.cards);
  }
  return all;
}

function playerRows(report: Report, { winners }: Report): Cell[][] {
  const c = t().reports.columns;
  const rounds = report.rounds
    .map(({ round }) => round)
    .filter((round) => report.players.some((player) => player.rounds.some((each) => each.round === round)));
  const head = [c.typedName, c.name, c.points, c.rank, c.wins, c.claimCode, c.missed, c.wrong, c.note];
  const byRound = rounds.flatMap((round) =>
    [c.missed, c.wrong].map((kind) => `${t().room.round(round)}${t().common.colon}${kind}`),
  );
  const rows = report.players.map((player) => {
    const wins = winners.filter(({ id }) => id === player.id);
    const mistakes = rounds.flatMap((round) => {
      const { missed = [], wrong = [] } = player.rounds.find((each) => each.round === round) ?? {};
      return [cardNames(report, round, missed), cardNames(report, round, wrong)];
    });
    return [
      player.typedName ?? "",
      displayName(player.name),
      player.points,
      player.points > 0 ? player.rank : "",
      wins.map(winWords).join(" / "),
      wins.map(({ claimCode }) => claimCode).join(" / "),
      mistakeCount(player, "missed"),
      mistakeCount(player, "wrong"),
      player.removed ? t().reports.removed : player.bot ? t().room.bot : "",
      ...mistakes,
    ];
  });
  return [[...head, ...byRound], ...rows];
}

function winnerRows({ winners }: Report): Cell[][] {
  const c = t().reports.columns;
  return [
    [c.typedName, c.name, c.round, c.prize, c.place, c.pattern, c.claimCode],
    ...winners.map((win) => [
      win.typedName ?? "",
      win.paper ? t().room.paperBoard(win.name) : displayName(win.name),
      win.round,
      win.stage,
      win.place,
      winNames(win.wins),
      win.claimCode,
    ]),
  ];
}

function cardRows({ cards, decks }: Report): Cell[][] {
  const c = t().reports.columns;
  return [
    [c.card, c.dealt, c.missed, c.wrong],
    ...cards.map(({ deck, icon, dealt, missed, wrong }) => [
      cardName(decks.get(deck.version) ?? null, icon),
      dealt,
      missed,
      wrong,
    ]),
  ];
}

async function rowsOf(asked: Asked, part: Part): Promise<Cell[][] | null> {
  const report = await whole(asked, part);
  if (!report) return null;
  if (part !== "players") return part === "winners" ? winnerRows(report) : cardRows(report);
  const wins = await whole(asked, "winners");
  return wins && playerRows(report, wins);
}

export async function downloadCsv(asked: Asked, part: Part, name: string): Promise<void> {
  const rows = await rowsOf(asked, part);
  if (!rows) return;
  offerFile(new Blob([toCsv(rows)], { type: "text/csv;charset=utf-8" }), `${name}.csv`);
}
