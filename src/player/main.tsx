import { render } from "preact";
import { Exported } from "./exported.tsx";
import { Framed } from "./framed.tsx";

const embedded = document.getElementById("game")?.textContent;
render(embedded ? <Exported embedded={JSON.parse(embedded)} /> : <Framed />, document.body);
