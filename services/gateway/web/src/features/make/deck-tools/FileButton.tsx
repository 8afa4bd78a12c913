import { Icon } from "../../../ui/Icon";
import type { IconName } from "../../../ui/icons";

const PICTURES = "image/*,.svg,.heic,.heif";

const KINDS = {
  picture: { icon: "picture", input: { accept: PICTURES } },
  camera: { icon: "camera", input: { accept: "image/*", capture: "environment" } },
  files: {
    icon: "picture",
    input: { accept: `${PICTURES},.zip,.csv,.tsv,.txt,.xlsx,.xls,.ods,.json,.toml`, multiple: true },
  },
  folder: { icon: "folder", input: { webkitdirectory: true } },
} as const satisfies Record<string, { icon: IconName; input: object }>;

interface Props {
  kind: keyof typeof KINDS;
  label: string;
  onPick(files: File[]): void;
}

export function FileButton({ kind, label, onPick }: Props) {
  function pick(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (files.length > 0) onPick(files);
  }
  return (
    <label class={`button small deck-file deck-file-${kind} `}>
      <Icon name={KINDS[kind].icon} />
      {label}
      <input type="file" {...KINDS[kind].input} onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}
