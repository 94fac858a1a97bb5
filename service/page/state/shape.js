// Tests of shape, for what comes from storage, a link or a file. They say nothing of the rules.

export const text = (value) => typeof value === "string";
export const flag = (value) => typeof value === "boolean";
export const whole = Number.isInteger;

export const optional = (fits) => (value) => value == null || fits(value);

export const list =
  (fits, least = 0) =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.every((each) => fits(each));

export const object = (fields) => (value) =>
  value?.constructor === Object &&
  Object.entries(fields).every(([name, fits]) => fits(value[name]));

export const values = (fits) => (value) => object({})(value) && list(fits)(Object.values(value));

export const distinct = (ids) => new Set(ids).size === ids.length;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
