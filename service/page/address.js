// The address's fragment says which screen is shown: `#rules`, `#deal=<id>`, `#table=<link>`.

const SECTION_OF = new Map([
  ["settle", "settle"],
  ["table", "settle"],
  ["evening", "evening"],
  ["people", "evening"],
  ["deal", "evening"],
  ["play", "play"],
  ["rules", "rules"],
  ["strategy", "rules"],
]);

/** `section` is the entry in the bar at the bottom under which the screen belongs. */
export function address() {
  const [asked, detail = ""] = location.hash.slice(1).split("=");
  const screen = SECTION_OF.has(asked) ? asked : "settle";
  return { screen, detail, section: SECTION_OF.get(screen) };
}

export const dealAddress = ({ id }) => `#deal=${encodeURIComponent(id)}`;

export function goTo(fragment) {
  location.hash = fragment;
}
