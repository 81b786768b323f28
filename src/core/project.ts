import type { Feature } from "./feature.ts";
import type { Gate } from "./gate.ts";
import type { Profile } from "./profile.ts";

/** A user's folders, read and found sound. */
export interface Project {
  /** Absolute. */
  dir: string;
  features: Feature[];
  gates: Gate[];
  errorBudget: number;
  profile: Profile;
  /** The absolute path of every file that was read, a TypeScript golden file's imports among them. */
  files: string[];
}
