export { readBytes } from "../host/files.ts";
