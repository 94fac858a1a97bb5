import { Configuration, MoneyApi, ProblemFromJSON, ResponseError } from "./index.js";
import type { NamedHandInput, PlayedHandInput, PlayerInput } from "./index.js";

const api = new MoneyApi(new Configuration({ basePath: process.argv[2] }));

async function settle(banker: NamedHandInput, player: PlayerInput): Promise<void> {
  try {
    const settleRequest = { banker, players: [player] };
    const { payments, notes, rules } = await api.settle({ settleRequest });
    const ledgerRequest = { debts: payments, paid: payments, rules }; // as they were answered
    if ((await api.ledger({ ledgerRequest })).payments.length) throw new Error("Not squared up.");
    const [{ payerId, payeeId, amount }] = payments;
    console.log([payerId, payeeId, amount, ...notes.map((note) => note.code)].join(" "));
  } catch (refusal) {
    if (!(refusal instanceof ResponseError)) throw refusal;
    const { status, errors } = ProblemFromJSON(await refusal.response.json());
    console.log([status, errors[0].code, errors[0].pointer, errors[0].facts.total].join(" "));
  }
}

const eighteen = { id: "kari", cards: ["10H", "8S"] };
const split: PlayedHandInput[] = [{ kind: "pontoon" }, { cards: ["A", "4", "4"], buys: [5] }];
await settle(eighteen, { id: "bo", stake: 10, cards: ["4", "5", "K"], buys: [15] });
await settle({ id: "kari", total: 20 }, { id: "bo", stake: 10, total: 19 });
await settle(eighteen, { id: "bo", stake: 2.5, hands: split });
await settle(eighteen, { id: "bo", stake: 131072.01, cards: ["K", "9"] });
await settle(eighteen, { id: "bo", stake: 10, cards: ["K", "Q", "J", "10"] });
