// What users had and got at ab310e4. See README.md in the fixtures' folder.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect } from "vitest";
import { losses } from "./losses.ts";

const unpacked = new Map();

export function bytesOf(name) {
  return gunzipSync(readFileSync(`test/fixtures/ab310e4/${name}.gz`));
}

export function fixture(name) {
  if (!unpacked.has(name)) unpacked.set(name, JSON.parse(bytesOf(`${name}.json`).toString()));
  return unpacked.get(name);
}

export const GAMES = Object.keys(fixture("games")).flatMap((file) => file.match(/^.*(?=\.yaml$)/) ?? []);

/** A folder that holds the files of these fixtures, until the tests of the calling file have run. */
export function folderOf(...names) {
  const folder = mkdtempSync(join(tmpdir(), "tt-promises-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [file, text] of names.flatMap((name) => Object.entries(fixture(name)))) {
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** Expects `answer` to hold all that the release answered to the same question. */
export function expectKept(topic, question, answer, varying = []) {
  const old = fixture(`answers-${topic}`)[question];
  expect(losses(old, JSON.parse(JSON.stringify(answer)), varying).slice(0, 10), question).toEqual([]);
}
