// Writing a draft as a scenario file with no server, so that an edit is never stranded.

/** @param {object} table */
const entries = (table) => Object.entries(table).filter(([, value]) => value != null);

/** @param {string} text JSON's escapes are TOML's too, but TOML also needs one for Delete. */
const quoted = (text) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

/** @type {(entry: [string, unknown]) => string} */
const pair = ([key, value]) => `${/^[\w-]+$/.test(key) ? key : quoted(key)} = ${written(value)}`;

/** @type {(value: unknown) => string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (value == null || typeof value === "string") return quoted(value ?? "");
  return typeof value === "object" ? `{ ${entries(value).map(pair).join(", ")} }` : String(value);
}

/** @param {import("./draft-store.js").Draft} draft */
export function toToml({ missiles, landmarks, ships, victory, orders, ...top }) {
  /** @type {(header: string, table: object) => string} */
  const section = (header, table) => [header, ...entries(table).map(pair), ""].join("\n");
  const rows = Object.entries({ landmarks, ships, victory, orders }).flatMap(([key, tables]) =>
    tables.map((table) => section(`[[${key}]]`, table)),
  );
  return [section("", top), section("[missiles]", missiles), ...rows].join("\n").trimStart();
}
