// One process runs them all, since starting Python and warming the scripts up takes seconds.
import { readdirSync } from "node:fs";

const files = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  name.endsWith(".test.js"),
);
await Promise.all(files.map((name) => import(`./${name}`)));
