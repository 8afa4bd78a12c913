import { t } from "../../../../i18n";
import { announce } from "../../../../ui/announce";
import { Icon } from "../../../../ui/Icon";
import { playable } from "../model/changes";
import type { Project } from "../model/projects";
import { isShared, withoutShared } from "./shared";
import "./pictures.css";

/** Above the cards: how many have a shared picture, and one button to remove them all or to find them. */
export function SharedPictures({ project: { deck, intake } }: { project: Project }) {
  const cards = playable(deck.content.value);
  const count = cards.filter(({ picture }) => isShared(picture)).length;
  const bare = cards.filter(({ picture }) => !picture);
  const state = intake.suggester.state.value;
  if (count + bare.length === 0) return null;

  const removes = count > 0 && state !== "failed";
  function press() {
    if (state === "asking") return;
    if (!removes) return intake.suggester.suggest(bare);
    deck.edit(withoutShared);
    announce(t().pictures.removedAll);
  }
  const standing = removes
    ? `${t().pictures.readyMade(count)} ${t().pictures.tapToChange}`
    : t().pictures.suggesting[state];
  return (
    <div class="studio-shared">
      <p class="note" role={removes ? undefined : "status"}>
        {standing}
      </p>
      <button type="button" class="button small ghost" aria-disabled={state === "asking"} onClick={press}>
        <Icon name={removes ? "close" : "picture"} />
        {removes ? t().pictures.removeAll : t().pictures.findPictures}
      </button>
    </div>
  );
}
