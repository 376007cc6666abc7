// What goes through Redis. A job holds a game's text and learnt weights, from which the worker makes its own code.
import { deserialize, serialize } from "node:v8";
import { deflateSync, inflateSync } from "node:zlib";
import { Redis, type RedisOptions } from "ioredis";
import type { Job, Subject } from "../../simulate/play/worker.ts";

export const QUEUE = "tt";

/** Plain JSON, so that a worker of any version can read the version. */
export interface Envelope {
  version: string;
  /** An `Order`, packed. */
  order: string;
}

export interface Order extends Omit<Subject, "rules"> {
  job: Job;
}

const LARGEST_ORDER = 256 * 2 ** 20;

/** Node's own format keeps typed arrays and maps, and holds only data. */
export function pack(data: unknown): string {
  return deflateSync(serialize(data), { level: 1 }).toString("base64");
}

export function unpack<Data>(text: string): Data {
  return deserialize(inflateSync(Buffer.from(text, "base64"), { maxOutputLength: LARGEST_ORDER }));
}

/** Something is wrong with Redis or its workers, and no fault of tt's. */
export class QueueError extends Error {
  constructor(
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}

/** The address without its password. */
export function shown(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

const PASSWORD = "Give its password in the address, as in redis://:PASSWORD@HOST:6379.";

/** By the first word of Redis's answer. */
const REMEDIES: Partial<Record<string, string>> = {
  NOAUTH: PASSWORD,
  WRONGPASS: PASSWORD,
  DENIED: `Other computers may use only a Redis that has a password: start it with --requirepass. ${PASSWORD}`,
  NOPERM: "Name a user who may run scripts, INFO and CLIENT LIST, as the default user may.",
  OOM: "Raise its maxmemory, or use another Redis.",
  READONLY: "It is a replica. Give the address of its primary.",
};

/** What Redis has answered, if asking again would not help. Nothing for a lost connection, or a Redis that is busy. */
export function refusalOf(url: string, error: unknown): QueueError | undefined {
  if (!(error instanceof Error) || error.name !== "ReplyError" || /^(LOADING|BUSY) /.test(error.message))
    return undefined;
  const [answer] = error.message.split(/[.,](?: |$)| script: /);
  const hint = REMEDIES[answer.split(" ")[0]] ?? "Check the address, and Redis's own log.";
  return new QueueError(`Redis at ${shown(url)} refuses: ${answer}.`, hint);
}

/** A password's bare `/`, `?` or `#` would end the host, and the rest of it would then be shown. */
function isAddress(url: string): boolean {
  try {
    decodeURIComponent(new URL(url).href);
    return /^rediss?:\/\/[^/?#]+(\/\d*)?(\?[^@]*)?$/.test(url);
  } catch {
    return false;
  }
}

const CONNECT_TIMEOUT = 5000;
const RETRY_DELAY = 250;

/** Throws `QueueError` if Redis is not there now. If it goes away later, the connection keeps trying. */
export async function connect(url: string, options: RedisOptions): Promise<Redis> {
  if (!isAddress(url))
    throw new QueueError(
      "That is not the address of a Redis.",
      "Write it as redis://HOST:6379, or rediss:// for TLS. In a password, write % / ? # as %25 %2F %3F %23.",
    );
  let isUp = false;
  let failure: NodeJS.ErrnoException | undefined;
  const retryStrategy = (): number | null => (isUp ? RETRY_DELAY : null);
  const redis = new Redis(url, { lazyConnect: true, connectTimeout: CONNECT_TIMEOUT, retryStrategy, ...options });
  redis.on("error", (error) => {
    failure ??= error;
  });
  const giveUp = setTimeout(() => redis.disconnect(), CONNECT_TIMEOUT);
  try {
    await redis.connect();
    // BullMQ begins with this, which a user may be denied.
    await redis.info("server");
    // Refused its database, ioredis would carry on in the first.
    if (failure) throw failure;
    isUp = true;
    return redis;
  } catch (error) {
    redis.disconnect();
    const reason = failure?.code ?? failure?.message ?? "it does not answer";
    throw (
      refusalOf(url, failure ?? error) ??
      new QueueError(`Cannot reach Redis at ${shown(url)} (${reason}).`, "Start `redis-server`, or check the address.")
    );
  } finally {
    clearTimeout(giveUp);
  }
}
