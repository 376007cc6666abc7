export { Masker as Speller, REFEREE } from "./masker.ts";
