import type { ComponentProps } from "preact";
import { Icon } from "./Icon";
import type { IconName } from "./icons";

type Props = ComponentProps<"button"> & { icon: IconName; label: string; kind?: string };

/** A button that shows only an icon. `kind` is a further class. */
export function RoundButton({ icon, label, kind, ...rest }: Props) {
  const classes = kind ? `round-button ${kind}` : "round-button";
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
