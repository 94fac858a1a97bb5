// Plays and settles a deal through a client generated from openapi.yaml: `node build/play.js URL`.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./build/api.js";

type Schemas = components["schemas"];

const baseUrl = process.argv[2];

// Every route can answer in text too; this says that we ask for JSON.
const api = createClient<paths, `application/${string}`>({ baseUrl });

const moves: Schemas["MoveInput"][] = [];

async function play(move: Schemas["MoveInput"]): Promise<Schemas["PlayAnswer"]> {
  moves.push(move);
  const { data, error } = await api.POST("/play", {
    body: {
      banker: { name: "Kari", sticks_on: 17 },
      players: [{ name: "Bo" }],
      pack: ["5H", "KS", "6D", "7C", "JC"],
      moves,
      view: "Bo",
      rules: { preset: "traditional" },
    },
  });
  assert.ok(data, error?.detail);
  assert.equal(data.foul, null);
  return data;
}

const dealt = await play({ action: "bet", amount: 2.5 });
const advice = await api.POST("/advise", {
  body: { cards: dealt.players[0]?.hands[0]?.cards ?? [], stake: 2.5 },
});
assert.equal(advice.data?.best?.action, "buy");
assert.equal(advice.data.best.amount, dealt.turn?.actions?.buy.max);
await play({ action: "buy", amount: advice.data.best.amount ?? undefined });
const over = await play({ action: "stick" });

const settled = await api.POST("/settle", {
  body: {
    banker: { name: over.banker.name, cards: over.banker.hand.cards },
    players: over.players.map(({ name, stake, hands }) => ({
      name,
      stake: stake ?? 0,
      hands: hands.map(({ cards, buys }) => ({ cards, buys })),
    })),
    rules: { preset: "traditional" },
  },
});
assert.deepEqual(settled.data, over.settlement);
assert.deepEqual(settled.data?.payments, [
  { payer: "Kari", payer_id: null, payee: "Bo", payee_id: null, amount: 7.5 },
]);

// An answer's payments and rules go into a request unchanged.
assert.ok(settled.data);
const { payments, rules } = settled.data;
const squared = await api.POST("/ledger", { body: { debts: payments, paid: payments, rules } });
assert.deepEqual([squared.data?.payments, squared.data?.rules], [[], rules]);

// A host sends the returned record back, with one more move.
const opened = await api.POST("/play", {
  body: { banker: { computer: "cautious" }, players: [{ chips: 10 }], seed: "abc", host: true },
});
assert.ok(opened.data?.host);
const bet: Schemas["MoveInput"] = { action: "bet", amount: 4 };
const hosted = await api.POST("/play", {
  body: { ...opened.data.host.record, moves: [bet, { action: "stick" }], host: true },
});
assert.equal(hosted.data?.host?.views[0]?.view.players[0]?.chips, 6);

const ranked = await api.GET("/rank", { params: { query: { hands: ["9,8,4", "A,J"] } } });
assert.equal(ranked.data?.ranking[0]?.kind, "pontoon");

const refused = await api.GET("/compare", {
  params: { query: { player: "K7,H10", banker: "18" } },
});
assert.equal(refused.error?.errors[0]?.code, "ambiguous_card");

console.log("The generated client played and settled a deal.");
