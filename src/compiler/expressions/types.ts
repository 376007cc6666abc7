export { zoneOf } from "../../rules/types.ts";
