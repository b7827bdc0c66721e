import { svg } from "./dom";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const PATHS = {
  back: "M14 6l-6 6 6 6",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9 12.5v2M15 12.5v2",
  cards: "M9 3h10v15H9zM9 6H5v15h10v-3",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  check: "M5 12.5l4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  coach: "M9.5 21h5M9 17.5h6c0-3.5 3-4.5 3-8.5A6 6 0 0 0 6 9c0 4 3 5 3 8.5z",
  crown: "M4 18h16l1-11-5 4-4-7-4 7-5-4z",
  forward: "M10 6l6 6-6 6",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  invite: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM3 20c1-6 13-6 14 0M19 8v6M16 11h6",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.2 12.3L20 3.5M16.5 7l3 3",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  pause: "M9 5v14M15 5v14",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-6 13-6 14 0",
  plus: "M6 12h12M12 6v12",
  power: "M12 3v9M7 6a8 8 0 1 0 10 0",
  quick: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  receipt: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM9 11.5l2 2.5 4-5",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  trophy: "M7 4h10v5A5 5 0 0 1 7 9zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 14v6M8 20h8",
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
