/** Two hexadecimal digits a byte. `randomUUID` is missing on plain http. */
export function randomKey(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
