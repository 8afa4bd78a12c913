/**
 * Lets "Just call" and Practise open with no connection. The page is always asked of the gateway first, so a deploy reaches
 * the next load. scripts/service-worker.mjs writes in the files of the build, which makes each build a new worker.
 */
declare const BUILD: { id: string; entry: string; files: string[] };
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const PAGE = registration.scope;
const PREFIX = `iconix-page ${PAGE} `;
/** A connection that neither works nor fails. */
const GIVE_UP_MS = 8000;

async function keepBuild(): Promise<void> {
  const cache = await caches.open(PREFIX + BUILD.id);
  await cache.addAll([PAGE, ...BUILD.files]);
  // In the middle of a deploy the page may come from another release. The next load tries again.
  const page = await (await cache.match(PAGE))?.text();
  if (!page?.includes(BUILD.entry)) throw new Error("The page is of another build.");
  await skipWaiting();
}

async function dropOtherBuilds(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD.id,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

const keptCopy = (url: string) => caches.match(url, { ignoreVary: true });

async function freshOrKept(request: Request, url: string): Promise<Response> {
  const kept = await keptCopy(url);
  if (!kept) return fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, GIVE_UP_MS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : kept;
}

function answer(request: Request): Promise<Response> | undefined {
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !url.startsWith(PAGE)) return undefined;
  const path = url.slice(PAGE.length);
  if (path === "" || path === "index.html") return freshOrKept(request, PAGE);
  // These are named by their content, so a kept copy is never stale.
  if (/^(assets|decks\/pictures)\/|^decks\/[^/]+\/pictures\//.test(path)) {
    return keptCopy(url).then((kept) => kept ?? fetch(request));
  }
  return /^decks\/(index|[^/]+\/deck)\.json$/.test(path) || BUILD.files.includes(path)
    ? freshOrKept(request, url)
    : undefined;
}

addEventListener("install", (event) => (event as WorkerEvent).waitUntil(keepBuild()));
addEventListener("activate", (event) => (event as WorkerEvent).waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const response = answer((event as WorkerEvent).request);
  if (response) (event as WorkerEvent).respondWith(response);
});
