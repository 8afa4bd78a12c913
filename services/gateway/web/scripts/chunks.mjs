// Left alone, Rollup makes a file for each set of screens that share some code, and a room would need many.
// This puts all that a room shares with other screens in one.
const ROOM = "/app/RoomScreens.tsx";
const worked = new WeakMap();

function sharedWithRoom({ getModuleIds, getModuleInfo }) {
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
  const others = reached(modules.filter(({ id }) => id.endsWith("/route.tsx")));
  return new Set([...room].filter((id) => others.has(id) && !menu.has(id)));
}

export function manualChunks(id, graph) {
  if (!worked.has(graph)) worked.set(graph, sharedWithRoom(graph));
  return worked.get(graph).has(id) ? "shared" : undefined;
}
