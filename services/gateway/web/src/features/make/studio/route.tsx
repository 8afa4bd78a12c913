/** `#studio` starts a deck, `#studio=ID.KEY` is a deck's edit link, and `#studio=ID` opens one of "My things". */

import { useEffect } from "preact/hooks";
import { type RouteProps, replaceAddress } from "../../../browser/address";
import { hostedElsewhere } from "../../../browser/backend";
import { t } from "../../../i18n";
import { noteKept } from "../../host/links/kept-links";
import { NoDeck, wayOut } from "../deck-tools/DeckScreen";
import { useFetched } from "../deck-tools/hooks";
import { readKeyed } from "../deck-tools/links";
import { bearer, deckPath, refusal } from "../deck-tools/request";
import type { Owned, Terms } from "../deck-tools/types";
import { myDecks } from "../my-decks/store";
import { Editor } from "./Editor";
import { LinkOut } from "./LinkOut";
import { closeProject, openProject, projects } from "./model/projects";
import { Start } from "./Start";
import "./studio.css";

interface Props {
  id: string;
  /** The key in the address, if it has one. */
  given: string;
  terms: Terms;
  close(): void;
}

function Opening({ id, given, terms, close }: Props) {
  const back = {
    label: t().studio.myThings,
    go: () => replaceAddress(myDecks.peek().length > 0 ? "mine" : "studio"),
  };
  const open = projects.get(id);
  const known = myDecks.peek().find((deck) => deck.id === id)?.editKey;
  const key = known ?? given;
  const answer = useFetched<Owned>(key && !open ? deckPath(id) : null, bearer(key));
  const project = open ?? (answer?.ok ? openProject(answer.body, key, terms) : null);

  // People share what is in the address bar, so the key stays there only if nothing else remembers it.
  const remembered = project?.deck.remembered.value;
  useEffect(() => {
    if (project) replaceAddress(`studio=${id}${remembered ? "" : `.${project.deck.editKey}`}`);
  }, [project, remembered, id, given]);

  // Whoever came by the edit link has it already.
  useEffect(() => void (given && !known && noteKept([given])), [given]);

  if (project) return <Editor project={project} back={back} showRoom={close} />;
  const refused = key ? (answer?.ok ? null : answer) : refusal("no_key");
  const forget = () => {
    closeProject(id);
    back.go();
  };
  return (
    <NoDeck refusal={refused} back={back}>
      {known && refused?.code === "not_found" && (
        <button type="button" class="button" onClick={forget}>
          {t().studio.forget}
        </button>
      )}
      {!key && (
        <a class="button primary" href={`#deck=${id}`}>
          {t().studio.playInstead}
        </a>
      )}
    </NoDeck>
  );
}

export default function Studio({ fields, close }: RouteProps) {
  const { id, key } = readKeyed(fields.get("studio"));
  const terms = useFetched<Terms>("/decks/studio.json");
  if (!terms?.ok) return <NoDeck refusal={terms} back={wayOut(close)} />;
  if (hostedElsewhere && !import.meta.env.DEV && terms.body.open)
    return <LinkOut terms={terms.body} close={close} />;
  if (!id) return <Start terms={terms.body} back={wayOut(close)} />;
  return <Opening key={id} id={id} given={key} terms={terms.body} close={close} />;
}
