/** A page of each part of a report. These are the only components that draw a typed name. */

import { displayName, t } from "../../../i18n";
import { figure } from "../../../i18n/format";
import { cardName } from "../../../net/decks";
import type { ReportedPlayer } from "../../../protocol.gen";
import { Card } from "../../../ui/Card";
import { winNames } from "../../play/room/wins/winner-lines";
import { EraseButton } from "./EraseButton";
import { cardNames, mistakeCount, type Report, winWords } from "./report";

type Props = { report: Report };

function Names({ name, typedName }: { name: string; typedName: string | null }) {
  return (
    <span class="report-name">
      <b>
        <bdi>{typedName ?? displayName(name)}</bdi>
      </b>{" "}
      {typedName !== null && typedName !== name && <bdi class="note">{displayName(name)}</bdi>}
    </span>
  );
}

function Player({ report, player }: Props & { player: ReportedPlayer }) {
  const [missed, wrong] = [mistakeCount(player, "missed"), mistakeCount(player, "wrong")];
  const line = (
    <>
      <Names {...player} />
      <span class="report-facts">
        {player.removed && <span class="tag">{t().reports.removed}</span>}
        {player.bot && <span class="tag">{t().room.bot}</span>}
        {missed > 0 && <span class="tag missed">{t().reports.missedCount(missed)}</span>}
        {wrong > 0 && <span class="tag wrong">{t().reports.wrongCount(wrong)}</span>}
        <b class="report-points">{t().reports.points(player.points)}</b>
      </span>
    </>
  );
  if (missed + wrong === 0) return <div class="report-line plain">{line}</div>;
  return (
    <details>
      <summary class="report-line">{line}</summary>
      <dl>
        {player.rounds.flatMap((mistakes) =>
          (["missed", "wrong"] as const).map(
            (kind) =>
              mistakes[kind].length > 0 && (
                <div key={`${mistakes.round} ${kind}`}>
                  <dt class="note">
                    {t().room.round(mistakes.round)} · {t().reports.columns[kind]}
                  </dt>
                  <dd translate={false}>{cardNames(report, mistakes.round, mistakes[kind])}</dd>
                </div>
              ),
          ),
        )}
      </dl>
    </details>
  );
}

function Players({ report }: Props) {
  return (
    <ul class="report-list">
      {report.players.map((player) => (
        <li key={player.id} class="report-player">
          <Player report={report} player={player} />
          <EraseButton session={report.session} player={player} />
        </li>
      ))}
    </ul>
  );
}

function Winners({ report }: Props) {
  return (
    <ul class="report-list">
      {report.winners.map((win) => (
        <li key={`${win.round} ${win.stage} ${win.id}`} class="report-line">
          <Names name={win.paper ? t().room.paperBoard(win.name) : win.name} typedName={win.typedName} />
          <span class="report-facts">
            <span class="note">{winWords(win) + t().common.colon + winNames(win.wins)}</span>
            <span class="unseen">{t().reports.columns.claimCode}</span>
            <b class="report-code" translate={false}>
              {win.claimCode}
            </b>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Cards({ report }: Props) {
  const { columns } = t().reports;
  if (report.cards.length === 0) return null;
  return (
    <table class="report-cards">
      <caption class="note">{t().reports.cardsText}</caption>
      <thead>
        <tr>
          {[columns.card, columns.missed, columns.wrong, columns.dealt].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {report.cards.map(({ deck: { version }, icon, dealt, missed, wrong }) => {
          const deck = report.decks.get(version) ?? null;
          return (
            <tr key={`${version} ${icon}`}>
              <th scope="row">
                <span>
                  {deck?.cards[icon]?.picture && (
                    <span class="slot" aria-hidden="true">
                      <Card deck={deck} icon={icon} shows="pictures" />
                    </span>
                  )}
                  <bdi translate={false}>{cardName(deck, icon)}</bdi>
                </span>
              </th>
              <td>{figure(missed)}</td>
              <td>{figure(wrong)}</td>
              <td>{figure(dealt)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export const LISTS = { players: Players, winners: Winners, cards: Cards };
