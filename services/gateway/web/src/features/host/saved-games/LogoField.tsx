import { t } from "../../../i18n";
import { asStaff } from "../../../net/site";
import type { Room } from "../../../state/state";
import { FileButton } from "../../make/deck-tools/FileButton";
import { useAttempt } from "../../make/deck-tools/hooks";
import { explainRefusal } from "../../make/deck-tools/Refused";
import { bearer, refusal } from "../../make/deck-tools/request";
import { shrink } from "../../make/deck-tools/shrink";
import type { Refusal } from "../../make/deck-tools/types";
import { upload } from "../../make/deck-tools/upload";
import { describeGame } from "./commands";
import { GameLogo } from "./Heading";

/** Those of the studio's sentences that speak of decks would mislead here. */
function explain(refused: Refusal): string {
  const sentences: Partial<Record<string, string>> = t().savedGames.logoRefusals;
  return sentences[refused.code] ?? explainRefusal(refused);
}

interface Props {
  room: Room;
  hostKey: string;
  mostBytes: number;
}

export function LogoField({ room, hostKey, mostBytes }: Props) {
  const { busy, refused, attempt } = useAttempt();
  const logo = room.saved?.logo;
  async function send([original]: File[]) {
    const sent = await attempt(async () => {
      const shrunk = original && (await shrink(original));
      if (!shrunk) return refusal("bad_file");
      const withPassphrase = (passphrase: string) => {
        const headers = {
          ...bearer(hostKey),
          ...(passphrase && { "X-Passphrase": encodeURIComponent(passphrase) }),
        };
        return upload<{ logo: string }>("/logos", headers, shrunk.file, mostBytes, () => {});
      };
      const answer = await asStaff(withPassphrase, (answer) => !answer.ok && answer.code === "passphrase");
      return answer ?? refusal("passphrase");
    });
    if (sent) await describeGame(room, { logo: sent.body.logo });
  }
  return (
    <>
      <div class="row logo-field">
        <GameLogo saved={room.saved} />
        <FileButton
          kind="picture"
          label={
            busy ? t().savedGames.sendingLogo : logo ? t().savedGames.changeLogo : t().savedGames.addLogo
          }
          onPick={send}
        />
        {logo && (
          <button type="button" class="button small" onClick={() => describeGame(room, { logo: "" })}>
            {t().savedGames.removeLogo}
          </button>
        )}
      </div>
      {refused && (
        <p class="banner" role="alert">
          {explain(refused)}
        </p>
      )}
    </>
  );
}
