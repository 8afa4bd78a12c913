// Moves a finished build into the Python package, with the licences of all that it bundles.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeServiceWorker } from "./service-worker.mjs";

const target = "../iconix_gateway/static";
const BUNDLED = [
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "socket.io-client",
  "socket.io-parser",
  "engine.io-client",
  "engine.io-parser",
  "@socket.io/component-emitter",
  "uqr",
  "hyphen",
  "fflate",
  "@cantoo/pdf-lib",
  "culori",
  "html-entities",
  "node-html-better-parser",
  "idb-keyval",
  "@noble/hashes",
  "@fontsource/fredoka",
  "@fontsource/lilita-one",
];
const DECKS = "../../../shared/iconix/decks/built_in";

function licenceIn(folder, title) {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  if (files.length === 0) throw new Error(`${folder} has no licence file`);
  const texts = files.sort().map((name) => readFileSync(join(folder, name), "utf8").trim());
  return `${title}\n${"=".repeat(title.length)}\n\n${texts.join("\n\n")}\n`;
}

const licences = [
  ...readdirSync(DECKS)
    .filter((deck) => existsSync(join(DECKS, deck, "LICENSE.txt")))
    .sort()
    .map((deck) => licenceIn(join(DECKS, deck), `The pictures of the "${deck}" deck`)),
  ...BUNDLED.map((name) => licenceIn(join("node_modules", name), name)),
];
writeFileSync("dist/licences.txt", licences.join("\n\n").replaceAll("\r\n", "\n"));

writeServiceWorker();

cpSync("dist", target, { recursive: true });
for (const name of readdirSync(target, { recursive: true })) {
  if (!existsSync(join("dist", name))) rmSync(join(target, name), { recursive: true, force: true });
}
