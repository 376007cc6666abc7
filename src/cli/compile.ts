import { compile } from "../compiler/index.ts";
import { printDiagnostics } from "./shared/diagnostics.ts";
import type { GameFlags } from "./shared/flags.ts";
import { loadRules } from "./shared/load.ts";
import { printJson } from "./shared/output.ts";

export async function run(file: string, flags: GameFlags): Promise<void> {
  const { rules, source, diagnostics } = await loadRules(file, flags, compile);
  printDiagnostics(diagnostics, source, process.stderr);
  printJson(rules);
}
