// Paper and exported images. None of it needs Node: the machine is handed in as a `Press`.
// A caller opens a job, chooses among its items, and then has them laid out and painted.
export { type Changes, changesSince } from "./changes.ts";
export { type Choice, chosen } from "./choice.ts";
export { type ExportTarget, filesOf, simulatorAt, thumbnails, writeFiles } from "./export/index.ts";
export { type Item, SORTS } from "./items.ts";
export { forMostPlayers, type Job, type JobOptions, openJob } from "./job.ts";
export { printableFont } from "./painting/typefaces.ts";
export { USUAL_BLEED } from "./paper.ts";
export { type Press, SHIPPED_FILES } from "./press.ts";
export { type PrintOptions, pagesOf, pdfOf } from "./print.ts";
export { PrintError, someOf } from "./problems.ts";
