/** "Play with friends": the rules, each with its limits and exact edge, then a table or a tournament. */

import t from "#words/common";
import words from "#words/home";
import tournamentWords from "#words/tournament";
import { currencyName } from "../../felt/differences";
import type { Table } from "../../platform/currency";
import { percent } from "../../platform/format";
import { moneyIn } from "../../platform/money";
import { openTable } from "../../platform/open";
import type { Edge, House, PostedRules, Presets, TableWanted } from "../../platform/protocol";
import { aboutPreset } from "../../platform/rules";
import { counted, explain, persist, request } from "../../platform/transport";
import { lengthChoice } from "../../tournament/length";
import { setUpCasinoNight } from "../../tournament/setup";
import { button, workButton } from "../../ui/controls";
import { openDialog } from "../../ui/dialog";
import { fill, h, set, write } from "../../ui/dom";
import { about, wanted } from "./store";

const say = words.friends;

/** @param first the table that is chosen to begin with */
export async function gatherFriends(first: Table) {
  let chosen = first;
  const list = h(
    "div.tables",
    { role: "radiogroup", "aria-label": say.rules },
    h("p.muted", say.loading),
  );
  const refusal = h("p.outcome.loss", { role: "alert" });
  const refuse = (error: unknown) => write(refusal, explain(error));
  const hands = set(lengthChoice(), { "aria-label": tournamentWords.setup.length });
  const open = (more: TableWanted) =>
    openTable({ ...wanted(chosen), ...more }, { invite: !POCKET && !more.tournament }).catch(
      refuse,
    );
  const contest = () => open({ tournament: { hands: Number(hands.value) } });
  const night = () => setUpCasinoNight(wanted(chosen), hands.value);

  openDialog(
    POCKET ? say.alone : say.title,
    list,
    h("p.muted.small", say.about, " ", !POCKET && h("a", { href: "/odds" }, say.own)),
    h(
      "div.gathering",
      refusal,
      workButton("primary large", POCKET ? words.play : say.table, () => open({})),
      !POCKET && [
        workButton("", tournamentWords.name, contest),
        hands,
        button("quiet night", tournamentWords.setup.toNight, night),
      ],
    ),
  );

  function choice(table: Table, rules: PostedRules, [name, special]: string[], house = false) {
    const edge = h("b", "…");
    const limits = moneyIn(rules.currency).range(rules.min_ante, rules.max_ante);
    showEdge(edge, table).catch(() => write(edge, "–"));
    const checked = about(table) === about(first) || (house && !about(first));
    const onchange = () => {
      chosen = table;
    };
    return h(
      "label",
      h("input", { type: "radio", name: "table", checked, onchange }),
      h("strong", name, house && h("small", t.houseTable)),
      h("span.terms", h("span", say.ante(limits)), h("span", `${say.edge} `, edge)),
      h("span.special", special),
    );
  }

  try {
    const [{ presets }, house, own] = await persist(
      () =>
        Promise.all([
          request<Presets>("/api/presets"),
          request<House>("/api/house"),
          first.currency ? request<House>(`/api/house${about(first)}`) : null,
        ]),
      { aloud: true },
    );
    const place = (each: Presets["presets"][number]) =>
      each.name === first.preset ? 0 : each.house ? 1 : 2;
    presets.sort((one, other) => place(one) - place(other));
    fill(
      list,
      own && choice(first, own.rules, [currencyName(own.rules.currency), say.inCurrency]),
      !presets.some((each) => each.house) &&
        choice({}, house.rules, [t.houseTable, say.houseRules]),
      presets.map(({ name, rules, house }) =>
        choice({ preset: name }, rules, aboutPreset(name), house),
      ),
    );
  } catch (error) {
    refuse(error);
  }
}

/** The analyst may be busy, and nobody need wait for it to choose. */
async function showEdge(node: HTMLElement, table: Table) {
  const onProgress = (done: number | null) =>
    write(node, done === null ? say.preparing : say.counting(percent(done, 0)));
  const ask = () => counted<Edge>(`/api/edge${about(table)}`, {}, onProgress);
  const { house_edge } = await persist(ask, { goOn: () => node.isConnected });
  write(node, percent(house_edge, 3));
}
