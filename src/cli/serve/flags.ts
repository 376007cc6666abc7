import proxyaddr from "proxy-addr";
import type { PeerAddress } from "../../server/routing/peers.ts";
import { isDatabaseUrl } from "../../server/store/database.ts";
import { UsageError } from "../shared/exit.ts";

export function publicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return url;
  throw new UsageError(
    `--url cannot be "${text}".`,
    "Give the address that players will open, such as https://games.example.org.",
  );
}

export function trustedProxies(flags: readonly string[]): string[] {
  const proxies = flags.flatMap((flag) => flag.split(",")).map((proxy) => proxy.trim());
  for (const proxy of proxies) {
    try {
      proxyaddr.compile(proxy);
    } catch {
      const hint = "Give the proxy's address, such as 127.0.0.1, or a range, such as 10.0.0.0/8.";
      throw new UsageError(`--trust-proxy cannot be "${proxy}".`, hint);
    }
  }
  return proxies;
}

export function peerAddress(text: string | undefined, data = ""): PeerAddress {
  if (text === undefined) return {};
  if (!isDatabaseUrl(data))
    throw new UsageError("--peer is for servers that share a database.", "Give its address too: --data postgres://...");
  const url = URL.canParse(`tt://${text}`) ? new URL(`tt://${text}`) : undefined;
  if (url?.host !== text || ["", "0.0.0.0", "[::]"].includes(url.hostname)) {
    const hint = "Give the address at which the other servers reach this one, such as 10.0.0.5:7800.";
    throw new UsageError(`--peer cannot be "${text}".`, hint);
  }
  return { host: url.hostname.replace(/^\[|\]$/g, ""), port: Number(url.port) };
}
