export { isLocal, mapParts } from "../../../rules/walk.ts";
