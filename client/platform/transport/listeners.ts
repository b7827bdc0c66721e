import type { View } from "../protocol";

/** What a page hears from its line to a table. */
export type Listeners = {
  onView: (view: View) => void;
  /** Before the first view after any gap. */
  onBack: () => void;
  /** When there is no such table. */
  onGone: (refusal: unknown) => void;
};
