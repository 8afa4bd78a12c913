import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { act } from "../../../net/actions";
import type { Room } from "../../../state/state";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { useFetched } from "../../make/deck-tools/hooks";
import type { Terms } from "../../make/deck-tools/types";
import { CopyButton } from "../../play/room/invite/CopyButton";
import { KeepLink } from "../links/KeepLink";
import { noteKept } from "../links/kept-links";
import { linkTo, SecretLink } from "../links/SecretLink";
import { closeHostDialog } from "../tools/HostDialog";
import { replaceHostLink, saveGame } from "./commands";
import { LogoField } from "./LogoField";
import "../../make/deck-tools/deck-tools.css";
import { Details } from "./Details";
import { listIsKept, rememberedGame } from "./list";
import { NewSessionButton } from "./Sessions";

function HostLink({ room, hostKey }: { room: Room; hostKey: string | undefined }) {
  const [step, setStep] = useState<"asking" | "replaced" | null>(null);
  return (
    <section class="stack saved-part">
      <p>
        <b>{t().savedGames.hostLink}</b> {t().savedGames.hostLinkText}{" "}
        {listIsKept.value ? t().savedGames.inMyThings : <mark>{t().savedGames.notRemembered}</mark>}
      </p>
      {hostKey ? (
        <SecretLink
          room={room}
          label={t().savedGames.copyHostLink}
          link={linkTo(room, { "saved-games": hostKey })}
          onCopied={() => noteKept([hostKey])}
        />
      ) : (
        <button type="button" class="button small" onClick={() => saveGame(room)}>
          {t().savedGames.getHostLink}
        </button>
      )}
      <button type="button" class="button small" onClick={() => setStep("asking")}>
        {t().savedGames.replaceLink}
      </button>
      <div role="status">
        {step === "replaced" && <p class="banner won">{t().savedGames.linkReplaced}</p>}
      </div>
      {step === "asking" && (
        <Confirm
          title={t().savedGames.replaceTitle}
          text={t().savedGames.replaceWarning}
          action={t().savedGames.replace}
          onConfirm={async () => (await replaceHostLink(room)) && setStep("replaced")}
          onClose={() => setStep(null)}
        />
      )}
    </section>
  );
}

function DeleteButton({ room }: { room: Room }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setAsking(true)}>
        <Icon name="trash" />
        {t().savedGames.deleteGame}
      </button>
      {asking && (
        <Confirm
          title={t().savedGames.deleteTitle}
          text={t().savedGames.deleteWarning}
          action={t().savedGames.deleteForGood}
          onConfirm={() => act("deleteRoom", { code: room.code })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function SavedDialog({ room }: { room: Room }) {
  const { saved } = room;
  const hostKey = rememberedGame(room.code)?.hostKey;
  const fetched = useFetched<Terms>("/decks/studio.json");
  const terms = fetched?.ok ? fetched.body : null;
  if (!saved) return null;
  return (
    <Dialog title={t().savedGames.savedGame} onClose={closeHostDialog} class="saved large">
      {saved.isOwner && hostKey && (
        <KeepLink
          title={saved.title || t().savedGames.untitled}
          link={linkTo(room, { "saved-games": hostKey })}
          secret={hostKey}
        />
      )}
      <div class="columns">
        <div class="stack">
          {terms?.keepsData === false ? (
            <p class="banner">{t().savedGames.keepsNoData}</p>
          ) : (
            <p>{t().savedGames.keptText}</p>
          )}
          {saved.isOwner && <Details room={room} saved={saved} />}
          {saved.isOwner && hostKey && terms && (
            <LogoField room={room} hostKey={hostKey} mostBytes={terms.limits.pictureBytes} />
          )}
          <CopyButton room={room} label={t().savedGames.copyInvite} link={room.shareUrl} />
        </div>
        <div class="stack">
          {saved.isOwner ? <HostLink room={room} hostKey={hostKey} /> : <p>{t().savedGames.notOwner}</p>}
          <div class="row fill saved-part">
            <NewSessionButton room={room} />
            {saved.isOwner && <DeleteButton room={room} />}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
