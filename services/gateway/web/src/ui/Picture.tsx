import type { ImgHTMLAttributes } from "preact";
import { shownFrom } from "../net/bundles";

const RETRY_MS = 2000;

function retry({ currentTarget }: Event): void {
  const image = currentTarget as HTMLImageElement;
  // Setting the address again is what makes a browser fetch it again.
  setTimeout(
    () => image.isConnected && image.setAttribute("src", image.getAttribute("src") ?? ""),
    RETRY_MS * (1 + Math.random()),
  );
}

/** A picture that the words beside it already name. One that fails to load is asked for again. */
export function Picture({ src, ...props }: { src: string } & Pick<ImgHTMLAttributes, "class" | "style">) {
  return (
    <img
      {...props}
      src={shownFrom(src) ?? undefined}
      data-picture={src}
      alt=""
      draggable={false}
      onError={retry}
    />
  );
}
