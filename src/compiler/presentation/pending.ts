import type { Program as Base } from "../program/program.ts";
import type { LookSpec } from "../schema/look.ts";

export type Program = Base & { spec: { look?: LookSpec } };
