import { Ajv, type SchemaObject, type ValidateFunction } from "ajv";
import { type ClientMessage, MAX_CHAT, MOST_STARS } from "../../protocol/messages.ts";
import { MOST_VISITED, type NewTable, type Visited } from "../../protocol/room.ts";
import { parseObject } from "../../session/save.ts";
import { Refused } from "../refused.ts";

// Checking these schemas against the schema of schemas would slow every start.
const ajv = new Ajv({ allowUnionTypes: true, meta: false, validateSchema: false });

const text = { type: "string" };
const flag = { type: "boolean" };
const count = { type: "integer", minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
const id = { type: "string", minLength: 1, maxLength: 64 };
const token = { type: "string", minLength: 16, maxLength: 128 };
const line = { type: "string", maxLength: MAX_CHAT };
const place = { type: "string", maxLength: 200 };
const figure = { type: "number" };
const settings = {
  listed: flag,
  players: count,
  set: { type: "object", additionalProperties: { type: ["integer", "boolean", "string"] } },
};

type Fields = Record<string, SchemaObject>;

/** Unknown fields are let through, so that a newer client can talk to this server. */
function object(required: Fields, optional: Fields = {}): SchemaObject {
  return { type: "object", properties: { ...required, ...optional }, required: Object.keys(required) };
}

const SHAPES: Record<ClientMessage["type"], SchemaObject> = {
  hello: object({ protocol: count, token }, { wants: { type: "array", items: text } }),
  point: object({}, { place, x: figure, y: figure, carries: object({ place }, { index: count }) }),
  sync: object({}),
  ping: object({}),
  sit: object({ id }, { name: text, seat: count }),
  stand: object({ id }),
  configure: object({ id }, settings),
  addBot: object({ id }, { seat: count, bot: text }),
  removeBot: object({ id, seat: count }),
  chat: object({ id, text: line }, { name: text }),
  rematch: object({ id }),
  keepSeat: object({ id, keeps: flag }),
  setRules: object({ id }, { clock: count, undo: flag }),
  leave: object({ id }),
  vacate: object({ id, seat: count }),
  undo: object({ id }),
  end: object({ id }),
  vote: object({ id, agrees: flag }),
  remark: object({ id, text: line }, { moves: count }),
  rate: object({ id, stars: { type: "integer", minimum: 1, maximum: MOST_STARS } }),
  move: object({ id, move: text }, { seen: object({ match: count, moves: count }), reaction: figure }),
  proceed: object({ id, decision: count }),
  offer: object({ id, words: { type: "array", items: text } }),
  moves: object({ id }),
  history: object({ id, moves: count }),
  hint: object({ id }),
};

const NEW_TABLE = object({ game: text }, { ...settings, token });
const VISITED = object({
  tables: { type: "array", maxItems: MOST_VISITED, items: object({ id: { ...id, pattern: "^[\\w-]+$" }, token }) },
});

export function readMessage(data: Record<string, unknown> | undefined): ClientMessage {
  const type = data?.type;
  if (typeof type !== "string") throw new Refused('A message is a JSON object with a "type".');
  if (!Object.hasOwn(SHAPES, type)) throw new Refused("This server does not know that type of message.");
  return checked(data, SHAPES[type as ClientMessage["type"]], type);
}

export function readNewTable(json: string): NewTable {
  return checked(parseObject(json), NEW_TABLE, "table");
}

export function readVisited(json: string): Visited {
  return checked(parseObject(json), VISITED, "request");
}

function checked<Shape>(data: unknown, schema: SchemaObject, name: string): Shape {
  // Ajv compiles each schema once, when it is first needed.
  const validate: ValidateFunction<Shape> = ajv.compile(schema);
  if (validate(data)) return data;
  throw new Refused(`That is malformed: ${ajv.errorsText(validate.errors, { dataVar: name })}.`);
}
