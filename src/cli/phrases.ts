import { AREAS } from "../model/phrases/index.ts";

/** Prints the catalogue as a `look` section. JSON's strings and lists are YAML too. */
export function run(): void {
  const lines = Object.entries(AREAS).flatMap(([area, phrases]) => [
    `    ${area}:`,
    ...Object.entries(phrases).map(([key, wording]) => `      ${key}: ${JSON.stringify(wording)}`),
  ]);
  process.stdout.write(["look:", "  phrases:", ...lines, ""].join("\n"));
}
