// Saves record every question, so a file must go on asking the ones that it asked at ab310e4. `asked-always.json` lists
// the choices and actions that that commit asked even when they were empty. It is never made again.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";

const released = JSON.parse(readFileSync("test/secrets/asked-always.json", "utf8"));

test.each(Object.entries(released))("%s asks the same empty questions", async (file, names) => {
  const { actions } = compile((await readGame(file)).source).rules;
  // A handling is offered beside the question, and is never one.
  expect(actions.flatMap(({ name, secret, handling }) => (secret && !handling ? name : [])).join(" ")).toBe(names);
});
