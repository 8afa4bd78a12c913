// The baseline for a visit: Express, with each recorded response ready in memory.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import express from "express";

const text = { type: "string" };
const { values } = parseArgs({ options: { host: text, port: text, folder: text } });
const app = express().set("etag", false);
JSON.parse(readFileSync(`${values.folder}/files.json`)).forEach(({ path, headers }, number) => {
  const body = readFileSync(`${values.folder}/${number}`);
  app.get(path, (_, response) => response.set(headers).send(body));
});
app.get("/readyz", (_, response) => response.end());
app.listen(Number(values.port), values.host, 4096);
