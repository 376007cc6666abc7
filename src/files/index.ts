export * from "../host/files.ts";
export { FileProblem } from "./problem.ts";
