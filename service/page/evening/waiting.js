// The saved deals that the referee has yet to pay. They alone can be held up by a doubt.

import { read, wrap, write } from "../state/storage.js";
import { tonight } from "./evening.js";
import { askLedger, dealsLeftOut } from "./ledger.js";

/** Once the ledger has added up the evening, none of its deals waits any longer. */
export function notePaidDeals() {
  const evening = tonight.value;
  if (!evening.deals.some(({ waits }) => waits) || !askLedger(evening).answer) return;
  tonight.amend(({ deals }) => deals.forEach((deal) => delete deal.waits));
}

/** Release 2.0 did not mark them, but its last ledger shows which it had not counted. */
export function takeUpWaitingDeals() {
  if (read("release") !== null) return;
  write("release", wrap(1, 3));
  if (!dealsLeftOut(tonight.value).length) return;
  tonight.amend((evening) => dealsLeftOut(evening).forEach((deal) => (deal.waits = true)));
}
