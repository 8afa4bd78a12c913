// Left alone, Rollup makes a file for each set of screens that share some code, and a room would need many.
// This puts all that the menu needs in one, and all that a room shares with other screens in another.
const ROOM = "/app/RoomScreens.tsx";
const worked = new WeakMap();

function chunksOf({ getModuleIds, getModuleInfo }) {
  const modules = [...getModuleIds()].map(getModuleInfo);
  function reached(roots) {
    const found = new Set(roots.map(({ id }) => id));
    for (const id of found) {
      for (const imported of getModuleInfo(id).importedIds) found.add(imported);
    }
    return found;
  }
  const menu = reached(modules.filter(({ isEntry }) => isEntry));
  const room = reached(modules.filter(({ id }) => id.endsWith(ROOM)));
  // Astro's own build of the page's HTML has none of the client in it.
  if (room.size === 0) return new Map();
  const others = reached(modules.filter(({ id }) => id.endsWith("/route.tsx")));
  const shared = [...room].filter((id) => others.has(id));
  return new Map([...shared.map((id) => [id, "shared"]), ...[...menu].map((id) => [id, "menu"])]);
}

export function manualChunks(id, graph) {
  if (!worked.has(graph)) worked.set(graph, chunksOf(graph));
  return worked.get(graph).get(id);
}
