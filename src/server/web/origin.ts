import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { Refused } from "../refused.ts";

/**
 * Makes the check that keeps other sites' pages out. A page of theirs gives itself away by its `Origin`, or, if its
 * name has been pointed at this computer (DNS rebinding), by its `Host`. An address in figures cannot be rebound.
 */
export function originCheck(host: string, publicUrl: URL | undefined): (request: IncomingMessage) => void {
  const own = hostname().toLowerCase();
  const names = ["localhost", host.toLowerCase(), own, `${own}.local`, publicUrl?.hostname];

  return ({ headers }) => {
    const asked = parseUrl(`http://${headers.host ?? ""}`);
    if (!asked || !(isIP(asked.hostname.replace(/^\[|\]$/g, "")) || names.includes(asked.hostname))) {
      throw new Refused("This server does not go by that name. Its host can allow it with --url.", 403);
    }
    if (headers.origin !== undefined && ![asked.origin, publicUrl?.origin].includes(headers.origin)) {
      throw new Refused("Pages of other sites may not use this server. Its host can allow one with --url.", 403);
    }
  };
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
