import type { RoomSettings } from "../../../protocol.gen";

/** Where a new room starts. The host can change each setting afterwards. */
export const PRESETS = {
  friends: {},
  classroom: {
    hostPlays: false,
    generatedNames: true,
    pattern: ["row", "column", "diagonal"],
    callSpeed: 0,
    tieWindowMs: 5000,
    places: 3,
  },
  // A crowd completes a line in a handful of calls, and some of it watches a picture that is 10 s late.
  stream: {
    hostPlays: false,
    generatedNames: true,
    hideCode: true,
    pattern: ["x"],
    tieWindowMs: 15000,
    places: 3,
  },
} satisfies Record<string, Partial<RoomSettings>>;

export type Preset = keyof typeof PRESETS;
