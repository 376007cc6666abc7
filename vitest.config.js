import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // What a test learns must not land in the user's own cache.
    env: { TT_CACHE: resolve("node_modules/.cache/tt") },
  },
});
