import { Ajv, type SchemaObject, type ValidateFunction } from "ajv";
import { type ClientMessage, MAX_CHAT } from "../protocol/messages.ts";
import type { NewTable } from "../protocol/room.ts";
import { parseObject } from "../session/save.ts";
import { Refused } from "./refused.ts";

// Checking these schemas against the schema of schemas would slow every start.
const ajv = new Ajv({ allowUnionTypes: true, meta: false, validateSchema: false });

const text = { type: "string" };
const flag = { type: "boolean" };
const count = { type: "integer", minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
const id = { type: "string", minLength: 1, maxLength: 64 };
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
  hello: object({ protocol: count, token: { type: "string", minLength: 16, maxLength: 128 } }),
  sync: object({}),
  ping: object({}),
  sit: object({ id }, { name: text, seat: count }),
  stand: object({ id }),
  configure: object({ id }, settings),
  addBot: object({ id }, { seat: count, bot: text }),
  removeBot: object({ id, seat: count }),
  chat: object({ id, text: { type: "string", maxLength: MAX_CHAT } }, { name: text }),
  rematch: object({ id }),
  move: object({ id, move: text }, { seen: object({ match: count, moves: count }), reaction: { type: "number" } }),
  proceed: object({ id, decision: count }),
  offer: object({ id, words: { type: "array", items: text } }),
  moves: object({ id }),
  history: object({ id, moves: count }),
  hint: object({ id }),
};

const NEW_TABLE = object({ game: text }, settings);

export function readMessage(data: Record<string, unknown> | undefined): ClientMessage {
  const type = data?.type;
  if (typeof type !== "string") throw new Refused('A message is a JSON object with a "type".');
  if (!Object.hasOwn(SHAPES, type)) throw new Refused("This server does not know that type of message.");
  return checked(data, SHAPES[type as ClientMessage["type"]], type);
}

export function readNewTable(json: string): NewTable {
  return checked(parseObject(json), NEW_TABLE, "table");
}

function checked<Shape>(data: unknown, schema: SchemaObject, name: string): Shape {
  // Ajv compiles each schema once, when it is first needed.
  const validate: ValidateFunction<Shape> = ajv.compile(schema);
  if (validate(data)) return data;
  throw new Refused(`That is malformed: ${ajv.errorsText(validate.errors, { dataVar: name })}.`);
}
