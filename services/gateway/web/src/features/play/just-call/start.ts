/** An installed page gets "Just call" ready at once, because its first use may be offline. */

function prepare(): void {
  import("./caller").then(
    ({ openGame }) => openGame(),
    (error) => console.warn("The page could not be made ready for offline use.", error),
  );
}

addEventListener("appinstalled", prepare);
if (matchMedia("(display-mode: standalone)").matches) prepare();
