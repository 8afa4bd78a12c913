import { signal } from "@preact/signals";
import { render } from "preact";
import { keepToken, token, useAnswer } from "./api";
import type { Queue as Answer, OfferList } from "./api.gen";
import { Deck } from "./Deck";
import { Log } from "./Log";
import { Names } from "./Names";
import { Now } from "./Now";
import { Offers } from "./Offers";
import { news, Pending, Problem } from "./parts";
import { grouped, Queue } from "./Queue";
import { Room } from "./Room";
import { SignIn } from "./SignIn";
import { Storage } from "./Storage";
import { language, t } from "./words";

const TABS = ["reports", "offers", "now", "names", "storage", "log"] as const;
const PAGES = { now: Now, names: Names, storage: Storage, log: Log };
const REFRESH_MS = 5000;
const OFFERS_MS = 60_000;

const address = signal(new URLSearchParams());

/** The link that `iconix play` prints has the token, which must not stay in the address bar. */
function readAddress(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const given = fields.get("token");
  if (given) {
    history.replaceState(null, "", location.pathname);
    keepToken(given);
  }
  address.value = fields;
  scrollTo(0, 0);
}

function Console() {
  const { body, problem } = useAnswer<Answer>("/reports", REFRESH_MS);
  const groups = body && grouped(body.reports);
  const offered = useAnswer<OfferList>("/offers", OFFERS_MS);
  const counts: Partial<Record<string, number>> = {
    reports: groups?.length ?? 0,
    offers: offered.body?.offers.length ?? 0,
  };
  const [room, deck] = [address.value.get("room"), address.value.get("deck")];
  const tab = room ? "now" : deck ? "storage" : (TABS.find((each) => address.value.has(each)) ?? "reports");
  document.title = `${groups?.length ? `(${groups.length}) ` : ""}${t.tabs[tab]} · ${t.console}`;

  function page() {
    if (room) return <Room code={room} />;
    if (deck) return <Deck id={deck} />;
    if (tab === "offers") {
      return offered.body ? <Offers offers={offered.body.offers} /> : <Pending problem={offered.problem} />;
    }
    if (tab !== "reports") {
      const Page = PAGES[tab];
      return <Page />;
    }
    return groups ? (
      [<Problem key="" text={problem} />, <Queue key="queue" groups={groups} />]
    ) : (
      <Pending problem={problem} />
    );
  }

  return (
    <>
      <nav aria-label={t.console}>
        {TABS.map((each) => (
          <a key={each} href={`#${each}`} aria-current={each === tab ? "page" : undefined}>
            {t.tabs[each]}
            {Boolean(counts[each]) && <span class="badge">{counts[each]}</span>}
          </a>
        ))}
      </nav>
      <main class="stack">
        <h1 class="unseen">{t.tabs[tab]}</h1>
        {page()}
      </main>
      <div class="news" role="status">
        {news.value && <p class="toast">{news.value}</p>}
      </div>
    </>
  );
}

function App() {
  return (
    <>
      <header class="header">
        <p class="brand">
          <span class="logo">
            <span>Iconix</span> <span>Bingo</span>
          </span>
          <span class="note">{t.console}</span>
        </p>
        {token.value && (
          <button type="button" class="chip" onClick={() => keepToken("")}>
            {t.signOut}
          </button>
        )}
      </header>
      {token.value ? <Console /> : <SignIn />}
    </>
  );
}

document.documentElement.lang = language;
addEventListener("hashchange", readAddress);
readAddress();
render(<App />, document.body);
