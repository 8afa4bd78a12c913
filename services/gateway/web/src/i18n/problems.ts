import { t } from ".";

/** Why a command was refused. A reason that is newer than this build is told in the server's own words. */
export function explain({ reason, message }: { reason: string; message?: string }): string {
  const known: Partial<Record<string, string>> = t().problems;
  return known[reason] ?? message ?? t().problems.bad_field;
}
