export { isAllRandom, MOST_GAMES } from "./play/batch.ts";
export { GameFault, Runner } from "./play/runner.ts";
export { type Outline, outlineOf } from "./report/outline.ts";
export { pageOf } from "./report/page.ts";
export { textOf } from "./report/text.ts";
export { type Study, type StudyPlan, study, type Variant } from "./study.ts";
