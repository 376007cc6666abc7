// ROUNDS=50 makes a far wider sweep.
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { Game } from "../../src/runtime/index.ts";
import { SeededRandom } from "../../src/runtime/random.ts";
import { sourceOf } from "../compiler/harness.ts";
import { generate, recipes } from "./games.ts";
import { BLINDING, SAFE_SINKS, SINKS, SOURCES } from "./parts.ts";
import { difference } from "./seats.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 1);

const titled = (all) => all.map((recipe) => [recipe.title, recipe]);

function checked(recipe) {
  const text = generate(recipe);
  const { rules, diagnostics } = compile(sourceOf(text));
  if (!rules) throw new Error(`${text}\n${diagnostics.map(({ line, message }) => `${line}: ${message}`).join(" ")}`);
  const lines = text.split("\n");
  const warnings = diagnostics
    .filter(({ code }) => code === "leak")
    .map(({ line, message }) => `${lines[line - 1]} ${message}`);
  return { text, warnings, play: (asksBots) => difference(new Game(rules), SOURCES[recipe.source].worlds, asksBots) };
}

describe("a game that lets the first seat tell two worlds apart is warned of, at a line that reads the secret", () => {
  test.each(titled(recipes(SINKS, new SeededRandom(1), ROUNDS)))("%s", (_, recipe) => {
    const { text, warnings, play } = checked(recipe);
    expect(play(false), `It does not leak:\n${text}`).toBeDefined();
    expect(warnings, text).toContainEqual(expect.stringContaining("# reads"));
  });
});

describe("a game that keeps its secret has no warning, and is the same for the first seat and its bot", () => {
  test.each(titled(recipes(SAFE_SINKS, new SeededRandom(2), ROUNDS)))("%s", (_, recipe) => {
    const { text, warnings, play } = checked(recipe);
    expect(warnings.join(), text).toBe("");
    expect(play(true), text).toBeUndefined();
  });
});

const unblinded = (seed) =>
  recipes(SINKS, new SeededRandom(seed), ROUNDS).map((recipe) => ({
    ...recipe,
    carriers: recipe.carriers.filter((carrier) => !BLINDING.includes(carrier)),
  }));

describe("`public` says that it is meant", () => {
  test.each(titled(unblinded(3)))("%s", (_, recipe) => {
    const { text, warnings } = checked({ ...recipe, read: (number) => `public(${number})` });
    expect(warnings.join(), text).toBe("");
  });
});

describe("what has been shown is no secret", () => {
  test.each(titled(unblinded(4).filter(({ source, sink }) => SOURCES[source].show && !sink.isFixed)))(
    "%s",
    (_, recipe) => {
      const { text, warnings } = checked({ ...recipe, before: [SOURCES[recipe.source].show] });
      expect(warnings.join(), text).toBe("");
    },
  );
});
