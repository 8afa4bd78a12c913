// Holds the client's layers: imports go one way, with no circle between files or between features.
// Imports of types count too.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

/** Each may import those before it. */
const LAYERS = [
  "protocol.gen.ts",
  "art",
  "browser",
  "i18n",
  "state",
  "net",
  "sound",
  "ui",
  "features",
  "app",
];

const files = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.(tsx?|css|svg)$/.test(file));

function importsOf(file) {
  if (!/\.tsx?$/.test(file)) return [];
  const { importedFiles } = ts.preProcessFile(readFileSync(`src/${file}`, "utf8"));
  return importedFiles.flatMap(({ fileName }) => {
    if (!fileName.startsWith(".")) return [];
    const path = posix.join(posix.dirname(file), fileName.split("?")[0]);
    return files.filter((each) => [path, `${path}.ts`, `${path}.tsx`, `${path}/index.ts`].includes(each));
  });
}

/** One circle among the `[from, to]` pairs, as the names along it, or undefined. */
function findCircle(pairs) {
  const cleared = new Set();
  function visit(name, trail) {
    if (trail.includes(name)) return [...trail.slice(trail.indexOf(name)), name];
    if (cleared.has(name)) return undefined;
    for (const [from, to] of pairs) {
      const circle = from === name && visit(to, [...trail, name]);
      if (circle) return circle;
    }
    cleared.add(name);
    return undefined;
  }
  return pairs.map(([from]) => visit(from, [])).find(Boolean);
}

const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);
const featureOf = (file) => file.match(/^features\/[^/]+\/[^/]+/)?.[0];

const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
const betweenFeatures = imports
  .map((pair) => pair.map(featureOf))
  .filter(([from, to]) => from && to && from !== to);

const faults = [
  ...files.filter((file) => layerOf(file) < 0).map((file) => `${file} is in no layer.`),
  ...imports
    .filter(([from, to]) => layerOf(to) > layerOf(from))
    .map(([from, to]) => `${from} imports ${to}, which is in a higher layer.`),
  ...[findCircle(imports), findCircle(betweenFeatures)]
    .filter(Boolean)
    .map((circle) => `These import each other in a circle: ${circle.join(" → ")}`),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
