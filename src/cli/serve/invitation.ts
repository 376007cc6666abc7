import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { routes } from "../../protocol/routes.ts";
import type { ServedTable } from "../../server/index.ts";
import { nameOfStore } from "../../server/store/database.ts";
import { colorsFor, counted, printable } from "../shared/output.ts";

interface Invitation {
  address: AddressInfo;
  url: URL | undefined;
  tables: readonly ServedTable[];
  data: string | undefined;
}

/** Tells the host what to send to their friends. */
export function printInvitation({ address, url, tables, data }: Invitation): void {
  const colors = colorsFor(process.stdout);
  const [origin, otherHosts] = [originOf(address, url), hostsOf(address).slice(1)];
  const isShared = url !== undefined || !/^(127\.|::1$)/.test(address.address);
  // The code's blocks are its light squares, so it is printed in white on black whatever the terminal's own colours.
  const code = (link: string): string[] =>
    isShared ? ["", colors.whiteBright.bgBlack(renderUnicodeCompact(link, { border: 2 }))] : [];

  const lines = tables.flatMap((table) => {
    const link = origin + routes.table(table.id);
    return [`${colors.bold(printable(table.record.title))}: ${describe(table)}`, link, ...code(link), ""];
  });
  lines.push(
    ...(tables.length > 0 ? [`More tables: ${origin}/`] : ["Choose a game:", `${origin}/`, ...code(origin), ""]),
  );
  if (url) lines.push(`Point the proxy at port ${address.port}.`);
  else if (!isShared) lines.push("Only this computer can connect. --host 0.0.0.0 lets in the others on your network.");
  else if (otherHosts.length > 0)
    lines.push(`If that address is out of reach, try ${otherHosts.join(" or ")} in its place.`);
  lines.push(
    data === undefined
      ? "Ctrl-C stops the server, and ends its games. --data FOLDER would keep them."
      : `Ctrl-C stops the server. Its games are kept in ${printable(nameOfStore(data))}.`,
  );
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function originOf(address: AddressInfo, url: URL | undefined): string {
  return url?.href.replace(/\/$/, "") ?? `http://${hostsOf(address)[0]}:${address.port}`;
}

function describe({ record: { status, seats }, isOutdated }: ServedTable): string {
  const open = seats.filter(({ kind }) => kind === "open").length;
  if (status === "waiting")
    return `send this link to your players. The game starts once ${counted(open, "seat")} ${open === 1 ? "is" : "are"} taken.`;
  if (status === "over") return "this game is over, and ready for a rematch.";
  if (!isOutdated) return "this game is under way.";
  return "this game goes on under the rules that it started with. The next one gets your changes.";
}

/** How others can reach a server that listens there, likeliest first: home networks are mostly 192.168. */
function hostsOf({ address, family }: AddressInfo): string[] {
  if (address !== "0.0.0.0" && address !== "::") return [family === "IPv6" ? `[${address}]` : address];
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = cards.filter((card) => card.family === "IPv4" && !card.internal).map((card) => card.address);
  const isHome = (host: string): number => Number(host.startsWith("192.168."));
  return outward.length > 0 ? outward.sort((a, b) => isHome(b) - isHome(a)) : ["127.0.0.1"];
}
