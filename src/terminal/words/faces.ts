export { capitalized } from "../../model/words.ts";
