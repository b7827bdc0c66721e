import hostWords from "#words/host";
import words from "#words/table";
import type { Person } from "../platform/protocol";
import { h } from "../ui/dom";
import { icon } from "../ui/icons";
import { badge } from "./badge";

/** What goes in a `.name`. A long name is cut short, and never the mark that tells it apart. */
export const nameplate = ({ seat, name, mark, bot, host }: Person & { host?: boolean }) => [
  seat > 0 && badge(seat, bot),
  host && hostBadge(),
  h("bdi", { title: !bot && name }, bot ? words.computer(seat) : name),
  mark !== null && h("span.mark", `#${mark}`),
];

const hostBadge = () =>
  h(
    "span.host",
    { role: "img", "aria-label": hostWords.badge, title: hostWords.badge },
    icon("crown"),
  );
