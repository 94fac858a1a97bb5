// Which control holds what an error of /settle points at.

const IN_THE_ROWS = [
  [/^\/kitty/, "kitty"],
  [/^\/banker\/name/, "banker-name"],
  [/^\/banker/, "banker-hand"],
  [/^\/players\/(\d+)\/(name|stake)/, "$2-$1"],
  [/^\/players\/(\d+)\/hands\/(\d+)/, "hand-$1-$2"],
  [/^\/players\/(\d+)/, "hand-$1-0"],
];

const IN_THE_PICKER = [
  [/^\/banker_doubled/, "doubled"],
  [/^\/players\/(\d+)\/insurance/, "insurance-$1"],
  [/^\/players\/(\d+)\/hands\/(\d+)\/buys\/(\d+)/, "hand-$1-$2-buy-$3"],
  [/^\/players\/(\d+)\/hands\/(\d+)\/(shoot|surrendered)/, "hand-$1-$2-$3"],
];

const among = (controls) => (pointer) => {
  const [pattern, id] = controls.find(([each]) => each.test(pointer)) ?? [];
  return pattern && pattern.exec(pointer)[0].replace(pattern, id);
};

/** The id of a control in the table's rows. A hand's button stands for all that its picker holds. */
export const controlInRows = among(IN_THE_ROWS);

export const controlInPicker = among(IN_THE_PICKER);
