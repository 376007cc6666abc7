export { parsePlace } from "../../model/view.ts";
export { nameOf, namesOf } from "../../present/scene.ts";
