// How files come into the studio and leave it.
import { GAME_FILE, LARGEST_FILE } from "../protocol/studio.ts";
import { cardAt, changeCard, findCard } from "./panes/cards.ts";
import type { Project } from "./project.ts";
import type { Loose } from "./shelf/shelf.ts";
import type { Workbench } from "./workbench.ts";
import type { Author } from "./workers/author.ts";
import type { Helper } from "./workers/helper.ts";

/** Browsers take far more, but chats and mail programs cut longer links short. */
const LONGEST_LINK = 16_000;
const SHEET = /\.(csv|tsv|xls[xm])$/i;
const PICTURE = /\.(png|jpe?g|webp|svg|gif)$/i;
const stemOf = (name: string): string => name.replace(/\.\w+$/, "");

/** Gives the file's name. */
export function download(file: Blob, { name }: Project, ending: string): string {
  const link = document.createElement("a");
  link.download = `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "game"
  }${ending}`;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

/** Nothing if the zip is too large. What follows the `#` never reaches the web host. */
export async function linkOf(zip: Blob): Promise<string | undefined> {
  if ((zip.size * 4) / 3 > LONGEST_LINK) return undefined;
  const letters = btoa(String.fromCharCode(...new Uint8Array(await zip.arrayBuffer())));
  return `${location.origin}${location.pathname}#game=${letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** A link that was cut short gives what is left, which then is no zip. */
export function zipIn(letters: string): Blob {
  const whole = letters
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replace(/[^A-Za-z0-9+/]/g, "");
  const bytes = atob(whole.length % 4 === 1 ? whole.slice(0, -1) : whole);
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
}

function checkFile({ name, size }: File): void {
  if (!GAME_FILE.test(name))
    throw new Error(
      `"${name}" is no part of a game. The studio takes spreadsheets (xlsx, CSV), pictures, fonts and .yaml files.`,
    );
  if (size > LARGEST_FILE) throw new Error(`"${name}" is larger than the limit of ${LARGEST_FILE / 2 ** 20} MB.`);
}

/** A new game, of a zip, of a game file and its companions, or around a spreadsheet. */
export async function gameOf(dropped: File[], author: Helper<Author>): Promise<Loose> {
  const zip = dropped.find(({ name }) => /\.zip$/i.test(name));
  if (zip) return author.ask((api) => api.unzip(zip));
  dropped.forEach(checkFile);
  const files = new Map<string, Blob>(dropped.map((file) => [file.name.normalize(), file]));
  const main = [...files.keys()].find((name) => /\.ya?ml$/i.test(name));
  if (main) return { main, files };
  const [path, sheet] = [...files].find(([name]) => SHEET.test(name)) ?? [];
  if (!path || !sheet) throw new Error("To start a game, give a zip, a .yaml file or a spreadsheet of cards.");
  const text = await author.ask((api) => api.gameAround(path, sheet));
  return { main: `${stemOf(path)}.yaml`, files: files.set(`${stemOf(path)}.yaml`, new Blob([text])) };
}

/** Adds files to the open game, and has it use them. `card` is the one that they were dropped on. Gives what was done. */
export async function addFiles(bench: Workbench, dropped: File[], card?: string): Promise<string> {
  dropped.forEach(checkFile);
  const told: string[] = [];
  for (const file of dropped) {
    await bench.caughtUp();
    const name = file.name.normalize();
    const named = bench.checked.named.find((path) => path === name || path.endsWith(`/${name}`));
    const path = named ?? (PICTURE.test(name) ? `art/${name}` : name);
    if (path === bench.project.main)
      throw new Error(`"${name}" is the name of the game's own file. Open it from the first page instead.`);
    // The file itself may change or go before it is written.
    await bench.project.setFile(path, new Blob([await file.arrayBuffer()]));
    if (named) told.push(`The game now has this ${path}.`);
    else if (PICTURE.test(name)) told.push(await placePicture(bench, path, card, dropped.length === 1));
    else told.push(SHEET.test(name) ? await placeSheet(bench, path) : `${path} is in the game's folder.`);
  }
  return told.length > 3 ? `${told.length} files were added. ${told[0]}` : told.join(" ");
}

async function placeSheet({ project, author }: Workbench, path: string): Promise<string> {
  const text = project.text(project.main) ?? "";
  project.setText(project.main, await author.ask((api) => api.withSheet(text, path)));
  return `The rows of ${path} are now a group under \`cards\`.`;
}

/** It goes on the card that it was dropped on, or on the one that it is named after, or else on the one at the cursor. */
async function placePicture(
  bench: Workbench,
  path: string,
  card: string | undefined,
  isAlone: boolean,
): Promise<string> {
  const tables = await bench.author.ask((author) => author.cardGrids());
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const called = (wanted = ""): ReturnType<typeof findCard> =>
    findCard(tables, (_, { name }) => plain(name) === plain(wanted));
  const found =
    called(card) ?? called(stemOf(path.slice("art/".length))) ?? (isAlone ? cardAt(tables, bench.cursor) : undefined);
  const advice = `The picture is in the game's folder. To put it on a card, write \`image: ${path}\` there.`;
  if (!found || (!found.table.group && !found.table.columns.includes("image"))) return advice;
  const refusal = await changeCard(bench, found.table, { do: "set", row: found.row, column: "image", text: path });
  return refusal ? advice : `${found.table.rows[found.row].name} now has that picture.`;
}
