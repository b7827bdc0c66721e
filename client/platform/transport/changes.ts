/** Building whole views from a socket that pushes only what has changed. */

import type { View } from "../protocol";

/**
 * For one socket, whose first push is a whole view. No view that it has given out is altered.
 * @param now in milliseconds
 */
export function createAssembler(
  now: () => number = () => performance.now(),
): (changes: Record<string, unknown>) => View {
  let view = {} as View;
  let clockSetAt = 0;

  return (changes) => {
    for (const [path, value] of Object.entries(changes))
      view = put(view, path.split("/"), value) as View;
    if ("clock" in changes) clockSetAt = now();
    if (!view.clock) return view;
    const left = Math.max(0, view.clock.seconds_left - (now() - clockSetAt) / 1000);
    return { ...view, clock: { ...view.clock, seconds_left: left } };
  };
}

function put(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const parts = whole as Record<string, unknown>;
  const copy = Array.isArray(whole) ? [...whole] : { ...parts };
  return Object.assign(copy, { [key]: put(parts[key], rest, value) });
}
