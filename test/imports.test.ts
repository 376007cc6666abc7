import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderWith } from "./files/folder.ts";

/** Runs the check on a source folder that has only these files. */
function check(files: Record<string, string>) {
  return spawnSync(process.execPath, ["scripts/check-imports.js", folderWith(files)], { encoding: "utf8" });
}

test("imports that keep to the rules pass", () => {
  const { status, stderr } = check({
    "bots/a.ts": 'import { a } from "../runtime/search/index.ts";\nconst hint = `Take it from "node:fs"`;',
    "compiler/syntax/a.ts": 'import { a } from "../yaml/a.ts";\nimport { parse } from "yaml";',
    "host/a.ts": 'import { a } from "../session/a.ts";\nimport { readFile } from "node:fs";',
  });
  expect([status, stderr]).toEqual([0, ""]);
});

test.each([
  ["rules/a.ts", 'import type {\n  A,\n} from "../runtime/a.ts";', "a.ts:1: rules may not import runtime/a"],
  ["web/b/a.tsx", '\nexport * from "../../session/a.ts";', "a.tsx:2: web may not import session/a"],
  ["bots/a.ts", 'import { a } from "../runtime/machine/a.ts";', "bots may not import runtime/machine/a"],
  ["host/a.ts", 'import "../cli/a.ts";', "host may not import cli/a"],
  ["runtime/a.ts", 'const fs = await import("node:fs");', "node:fs is not listed as portable"],
  ["session/a.ts", 'import { WebSocket } from "ws";', "ws is not listed as portable"],
  ["compiler/yaml/a.ts", 'import { a } from "../syntax/a.ts";', "syntax is a later stage than yaml"],
  ["compiler/extra/a.ts", "", "extra has no place in STAGES"],
  ["extra/a.ts", "", "extra has no row in PARTS"],
])("%s is refused with %j", (path, text, message) => {
  const { status, stderr } = check({ [path]: text });
  expect(stderr).toContain(message);
  expect(status).toBe(1);
});
