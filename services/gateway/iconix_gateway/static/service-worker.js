const BUILD = {"id":"f0738f0973ee","entry":"assets/index.astro_astro_type_script_index_0_lang.Dc-RaPwu.js","files":["assets/01-gallo.C-1Dp-vR.svg","assets/06-sirena.DVcxVs2k.svg","assets/23-luna.CvtqtCkw.svg","assets/27-corazon.Dyie6b37.svg","assets/46-sol.6ATaFPLw.svg","assets/DeckScreen.CIELHrdS.js","assets/Fan.CCvayRC6.js","assets/Field.Cs3ZROKG.js","assets/LanguageField.fyLxHsCU.js","assets/caller.Lx6hnLoD.js","assets/en.Cuu162MR.js","assets/es.DMZxLrAC.js","assets/fr.BhWaLqVS.js","assets/fredoka-latin-500-normal.B0JifZgm.woff2","assets/index.Lb6sS1W3.css","assets/index.astro_astro_type_script_index_0_lang.Dc-RaPwu.js","assets/lilita-one-latin-400-normal.87r-Z-Re.woff2","assets/offline-deck.DnKay3fm.js","assets/pt.BJpFy6Fl.js","assets/route.B_QT-WXy.js","assets/route.BtSSsqxy.js","assets/route.ORLdNzxG.js","assets/shared.CFy1D1yV.js","favicon.svg","too-old.js"]};
const PAGE = registration.scope;
const PREFIX = `iconix-page ${PAGE} `;
const GIVE_UP_MS = 8000;
async function keepBuild() {
    const cache = await caches.open(PREFIX + BUILD.id);
    await cache.addAll([PAGE, ...BUILD.files]);
    const page = await (await cache.match(PAGE))?.text();
    if (!page?.includes(BUILD.entry))
        throw new Error("The page is of another build.");
    await skipWaiting();
}
async function dropOtherBuilds() {
    const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD.id);
    await Promise.all(others.map((name) => caches.delete(name)));
    await clients.claim();
}
const keptCopy = (url) => caches.match(url, { ignoreVary: true });
async function freshOrKept(request, url) {
    const kept = await keptCopy(url);
    if (!kept)
        return fetch(request);
    const late = new Promise((resolve) => setTimeout(resolve, GIVE_UP_MS));
    const fresh = await Promise.race([fetch(request).catch(() => undefined), late]);
    return fresh && fresh.status < 500 ? fresh : kept;
}
function answer(request) {
    const url = request.url.replace(/[?#].*/, "");
    if (request.method !== "GET" || !url.startsWith(PAGE))
        return undefined;
    const path = url.slice(PAGE.length);
    if (path === "" || path === "index.html")
        return freshOrKept(request, PAGE);
    if (/^(assets|decks\/pictures)\/|^decks\/[^/]+\/pictures\//.test(path)) {
        return keptCopy(url).then((kept) => kept ?? fetch(request));
    }
    return /^decks\/(index|[^/]+\/deck)\.json$/.test(path) || BUILD.files.includes(path)
        ? freshOrKept(request, url)
        : undefined;
}
addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
    const response = answer(event.request);
    if (response)
        event.respondWith(response);
});
