import { expect, test } from "vitest";
import { sceneOf } from "../../src/present/scene.ts";
import { BAZAAR, open, restored, standing } from "../session/harness.ts";

const PEOPLE = ["human", "human"];
const LOOK = "look:\n  names: { shop: Market }\nvalues:";

test("an edit to look alone shows at once, and leaves the moves, the log and the undo as they were", async () => {
  const { session, table, lines, play, edit } = await open(BAZAAR, PEOPLE);
  await play("gamble", "rest", "work");
  const [before, saved] = [table.state(2), lines.length];
  expect(edit("values:", LOOK)).toBeUndefined();
  const after = table.state(2);
  expect(sceneOf(after).places.get("shop").label).toBe("Market");
  expect(after.notice).toBe("The new look is on the table.");
  expect([after.view, after.log, after.moves, after.decision]).toEqual([
    before.view,
    before.log,
    before.moves,
    before.decision,
  ]);
  expect(lines).toHaveLength(saved);
  expect(await table.undo(2)).toBeUndefined();
  await play("peek");
  expect(standing(restored(lines))).toEqual(standing(session));
});

test("an edit to look and to the rules is a change of rules", async () => {
  const { table, edit } = await open(BAZAAR, PEOPLE);
  edit("values:", `${LOOK}\n  luck: 1`);
  expect(table.state(1).notice).toBe("The new rules are in play.");
});
