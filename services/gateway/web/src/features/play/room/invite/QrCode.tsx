import { useMemo } from "preact/hooks";
import { useModule } from "../../../../ui/hooks";
import { t } from "../words";

const loadEncoder = () => import("uqr");

export function QrCode({ text, label = t().qrCode }: { text: string; label?: string }) {
  const encoder = useModule(loadEncoder);
  const code = useMemo(() => encoder?.encode(text, { ecc: "M", border: 3 }), [encoder, text]);
  const size = code?.size ?? 1;
  const path = code?.data
    .flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}
