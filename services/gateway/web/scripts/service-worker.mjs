// Writes dist/service-worker.js, with the list of all that the menu, "Just call", a deck's page and Practise need.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import ts from "typescript";

export function writeServiceWorker() {
  const chunks = JSON.parse(readFileSync("dist/.vite/manifest.json", "utf8"));
  rmSync("dist/.vite", { recursive: true });

  const entry = Object.keys(chunks).find((source) => chunks[source].isEntry);
  const sources = new Set([
    entry,
    ...Object.keys(chunks).filter((source) => /\/(languages|just-call|shelf\/deck|practise)\//.test(source)),
  ]);
  // A set's loop also visits what is added on the way.
  for (const source of sources) {
    for (const imported of chunks[source].imports ?? []) sources.add(imported);
  }
  const files = [
    ...[...sources].map((source) => chunks[source].file),
    ...readdirSync("dist/assets")
      .filter((name) => !name.endsWith(".js"))
      .map((name) => `assets/${name}`),
    "too-old.js",
    "favicon.svg",
  ].sort();

  const id = createHash("sha256").update(`${files}`).update(readFileSync("dist/index.html")).digest("hex");
  const build = { id: id.slice(0, 12), entry: chunks[entry].file, files };
  const script = ts.transpile(readFileSync("src/app/service-worker.ts", "utf8"), {
    target: ts.ScriptTarget.ES2022,
    removeComments: true,
  });
  writeFileSync("dist/service-worker.js", `const BUILD = ${JSON.stringify(build)};\n${script}`);
}
