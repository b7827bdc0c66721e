/** The pages' only way to the casino. Nothing else knows that it is on a server, or where. */

export { explain, Refusal } from "./refusal";
export { ANALYST_MS, addressOf, counted, downloadOf, request } from "./requests";
export { persist, trouble } from "./retry";
export { connect } from "./socket";
