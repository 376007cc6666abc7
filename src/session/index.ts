export { HUMAN } from "../bots/index.ts";
export { type BuildSettings, buildGame, type GameBuilder, type LogReader } from "./chapter.ts";
export { type Clock, think } from "./clock.ts";
export type { Host, RestoreOptions, SessionOptions, SessionSetup } from "./options.ts";
export { SaveError, type SaveStore } from "./save.ts";
export { Session } from "./session.ts";
export type { Query } from "./why/objections.ts";
export type { Reason } from "./why/reason.ts";
