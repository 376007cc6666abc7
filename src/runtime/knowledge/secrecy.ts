export { Doubt, Secrecy } from "../../rules/secrecy/index.ts";
