import { useState } from "preact/hooks";
import { exchange, keepToken, useWork } from "./api";
import { Problem } from "./parts";
import { t } from "./words";

export function SignIn() {
  const [typed, setTyped] = useState("");
  const { busy, problem, run } = useWork();
  function submit(event: Event) {
    event.preventDefault();
    // A header can hold nothing else, and neither can a token.
    const given = typed.trim().replace(/[^!-~]/g, "?");
    void run(() => exchange("GET", "/reports", undefined, given).then(() => keepToken(given)));
  }
  return (
    <main class="sign-in">
      <form class="panel stack" onSubmit={submit}>
        <h1>{t.console}</h1>
        <label class="field">
          <span class="label">{t.token}</span>
          <input
            required
            type="password"
            autocomplete="current-password"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p class="note">{t.tokenNote}</p>
        <Problem text={problem} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t.signIn}
        </button>
      </form>
    </main>
  );
}
