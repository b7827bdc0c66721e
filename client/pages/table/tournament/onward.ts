import { explain, Refusal } from "../../../platform/transport";
import { showRefusal } from "../../../ui/notice";
import { send } from "../commands";

/** What a rematch or a start is refused with when another tap, here or elsewhere, has done it. */
const DONE_ALREADY = ["not_started", "tournament_running"];

/** Takes a tournament to its next stages in turn. */
export async function goOnward(...types: ("rematch" | "start")[]) {
  try {
    for (const type of types) await send({ type });
  } catch (error) {
    const done = error instanceof Refusal && DONE_ALREADY.includes(error.code);
    if (!done) showRefusal(explain(error));
  }
}
