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

const CONNECT_TIMEOUT = 5000;
const RETRY_DELAY = 250;

/** Throws `QueueError` if Redis is not there now. If it goes away later, the connection keeps trying. */
export async function connect(url: string, options: RedisOptions): Promise<Redis> {
  if (!/^rediss?:\/\/[^/]/.test(url) || !URL.canParse(url))
    throw new QueueError("That is not the address of a Redis.", "Write it as redis://HOST:6379, or rediss:// for TLS.");
  let [isUp, reason] = [false, "it does not answer"];
  const retryStrategy = (): number | null => (isUp ? RETRY_DELAY : null);
  const redis = new Redis(url, { lazyConnect: true, connectTimeout: CONNECT_TIMEOUT, retryStrategy, ...options });
  redis.on("error", (error: NodeJS.ErrnoException) => {
    reason = error.code ?? error.message;
  });
  const giveUp = setTimeout(() => redis.disconnect(), CONNECT_TIMEOUT);
  try {
    await redis.connect();
    await redis.ping();
    isUp = true;
    return redis;
  } catch {
    redis.disconnect();
    throw new QueueError(
      `Cannot reach Redis at ${shown(url)} (${reason}).`,
      "Start `redis-server`, or check the address.",
    );
  } finally {
    clearTimeout(giveUp);
  }
}
