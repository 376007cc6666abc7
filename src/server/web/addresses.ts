import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import proxyaddr from "proxy-addr";
import { type Limits, TokenBucket } from "../limits.ts";

const isLoopback = proxyaddr.compile("loopback");

/** What one address is using. */
export interface Allowance {
  newTables: TokenBucket;
  sockets: number;
}

/** Keeps one visitor from using up the server. A proxy that is trusted says whom it speaks for. */
export class Addresses {
  readonly #limits: Limits["perAddress"];
  readonly #isTrusted: ReturnType<typeof proxyaddr.compile>;
  readonly #allowances = new Map<string, Allowance>();

  /** Throws `TypeError` for a proxy that is neither an address nor a range of them. */
  constructor(limits: Limits["perAddress"], proxies: readonly string[]) {
    this.#limits = limits;
    this.#isTrusted = proxyaddr.compile([...proxies]);
  }

  /** Nothing for this computer itself, which may be a proxy that speaks for everyone. */
  of(request: IncomingMessage): Allowance | undefined {
    const address = proxyaddr(request, this.#isTrusted) ?? "";
    if (isLoopback(address, 0)) return undefined;
    const key = networkOf(address);
    const allowance = this.#allowances.get(key) ?? { newTables: new TokenBucket(this.#limits.newTables), sockets: 0 };
    this.#allowances.set(key, allowance);
    return allowance;
  }

  /** Forgets those that are using nothing. */
  sweep(): void {
    for (const [key, { newTables, sockets }] of this.#allowances)
      if (sockets === 0 && newTables.isFull) this.#allowances.delete(key);
  }
}

/** Under IPv6, one household has all the addresses that begin with the same four groups. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join();
}
