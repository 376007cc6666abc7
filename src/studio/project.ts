import { leavesFolder, normalizePath } from "../compiler/paths.ts";
import { decodeText } from "../files/text.ts";
import { GAME_FILE, nameIn } from "../protocol/studio.ts";
import { Observable, settling } from "./observable.ts";
import type { Folder, Loose, Shelf, Stored } from "./shelf/shelf.ts";

interface Entry {
  /** Missing for a file that the game names, and that is not there. */
  blob?: Blob;
  /** For one that is edited as text: with `\n` for every line end, and how it was saved. */
  text?: string;
  style?: { mark: string; lineEnd: string };
  /** The version that this is, or was made from. */
  version?: string;
  isEdited?: boolean;
  /** Counts the files that have been held, so that a picture is fetched again only when it is another. */
  serial: number;
}

const TEXT_FILE = /\.(ya?ml|csv|tsv)$/i;
const POLL_MS = 1000;

/** The files of the game that is open. It writes each edit, follows edits made elsewhere, and lets neither overwrite the other. */
export class Project extends Observable {
  /** Rises with every change to any file. */
  revision = 0;
  /** A file that has been edited both here and elsewhere. */
  conflict: string | undefined;
  /** Why edits are not being kept. */
  trouble: string | undefined;
  /** It is to go on the shelf, though it has not been edited. */
  private isWanted = false;
  private readonly entries = new Map<string, Entry>();
  private readonly sync: () => void;
  private readonly poller = setInterval(() => document.hidden || this.sync(), POLL_MS);

  /** Without an `id`, the game is not on the shelf until its first edit. */
  private constructor(
    readonly shelf: Shelf,
    private folder: Folder,
    public id: string | undefined,
  ) {
    super();
    this.sync = settling(shelf.delay, () => this.exchange());
  }

  static async open(shelf: Shelf, folder: Folder, id?: string): Promise<Project> {
    const project = new Project(shelf, folder, id);
    try {
      await project.need(folder.paths);
      if (project.text(folder.main) === undefined)
        throw new Error(`"${folder.main}" is missing, or is not a text file.`);
      return project;
    } catch (error) {
      project.close();
      throw error;
    }
  }

  get main(): string {
    return this.folder.main;
  }

  get name(): string {
    return nameIn(this.text(this.main) ?? "", this.main);
  }

  get isSaved(): boolean {
    return [...this.entries.values()].every(({ isEdited }) => !isEdited);
  }

  get textPaths(): string[] {
    return [...this.entries].flatMap(([path, { text }]) => (text === undefined ? [] : path));
  }

  text(path: string): string | undefined {
    return this.entries.get(path)?.text;
  }

  file(path: string): { blob: Blob; version: number } | undefined {
    const { blob, serial = 0 } = this.entries.get(normalizePath(path)) ?? {};
    return blob && { blob, version: serial };
  }

  loose(): Loose {
    const files = [...this.entries].flatMap(([path, { blob }]) => (blob ? [[path, blob] as const] : []));
    return { main: this.main, files: new Map(files) };
  }

  setText(path: string, text: string): void {
    const entry = this.entries.get(path);
    if (!entry || entry.text === text) return;
    const { mark = "", lineEnd = "\n" } = entry.style ?? {};
    this.put(path, { ...entry, text, blob: new Blob([mark, text.replaceAll("\n", lineEnd)]), isEdited: true });
    this.sync();
  }

  /** Adds a file, or puts it in the place of the one that the studio shows under that path. */
  async setFile(path: string, blob: Blob): Promise<void> {
    const { version } = this.entries.get(path) ?? {};
    this.put(path, { ...(await entryOf(path, { blob, version })), isEdited: true });
    this.sync();
  }

  /** Reads those of these files that have not been looked for yet. */
  async need(paths: readonly string[]): Promise<void> {
    const wanted = new Set(paths.map(normalizePath).filter((path) => GAME_FILE.test(path) && !leavesFolder(path)));
    await Promise.all([...wanted].flatMap((path) => (this.entries.has(path) ? [] : this.load(path))));
  }

  /** Ends a conflict. The editor's undo still has the version that gave way. */
  async keep(whose: "mine" | "theirs"): Promise<void> {
    const path = this.conflict ?? "";
    const theirs = await this.folder.read(path);
    this.conflict = undefined;
    this.put(
      path,
      whose === "theirs" ? await entryOf(path, theirs) : { ...this.entries.get(path), version: theirs?.version },
    );
    this.sync();
  }

  /** Resolves once all is on the shelf, a game that was only borrowed too. */
  async save(): Promise<string> {
    this.isWanted = true;
    this.sync();
    while (!(this.id && this.isSaved)) {
      if (this.trouble ?? this.conflict)
        throw new Error(this.trouble ?? "First say which version of the file to keep.");
      await new Promise((again) => setTimeout(again, 50));
    }
    return this.id;
  }

  close(): void {
    clearInterval(this.poller);
  }

  private put(path: string, entry: Omit<Entry, "serial">): void {
    this.entries.set(path, { ...entry, serial: ++this.revision });
    this.changed();
  }

  private async load(path: string): Promise<void> {
    const before = this.entries.get(path);
    const entry = await entryOf(path, await this.folder.read(path));
    if (this.entries.get(path) === before) this.put(path, entry);
  }

  private async exchange(): Promise<void> {
    const before = [this.trouble, this.conflict, this.isSaved, this.id].join();
    try {
      if (!this.id && (this.isWanted || !this.isSaved)) await this.shelve();
      if (this.id) await this.writeAndFollow();
      this.trouble = undefined;
    } catch (error) {
      this.trouble = (error as Error).message;
    }
    if (before !== [this.trouble, this.conflict, this.isSaved, this.id].join()) this.changed();
  }

  private async shelve(): Promise<void> {
    const entries = [...this.entries];
    const id = await this.shelf.add(this.loose(), this.name);
    const folder = await this.shelf.open(id);
    const versions = await folder.versions(entries.map(([path]) => path));
    for (const [at, [path, entry]] of entries.entries()) this.noteWritten(path, entry, versions[at]);
    [this.folder, this.id] = [folder, id];
  }

  private async writeAndFollow(): Promise<void> {
    for (const [path, entry] of [...this.entries]) {
      if (!entry.isEdited || !entry.blob || path === this.conflict) continue;
      const version = await this.folder.write(path, entry.blob, entry.version);
      if (version === undefined) this.conflict ??= path;
      else this.noteWritten(path, entry, version);
    }
    const paths = [...this.entries.keys()];
    for (const [at, version] of (await this.folder.versions(paths)).entries()) {
      const entry = this.entries.get(paths[at]);
      // A text that has gone stays on the screen, since an editor may be about to put it back.
      const hasGone = version === undefined && entry?.text !== undefined;
      if (entry && !entry.isEdited && entry.version !== version && !hasGone) await this.load(paths[at]);
    }
  }

  /** It may have been edited again meanwhile. */
  private noteWritten(path: string, written: Entry, version: string | undefined): void {
    const now = this.entries.get(path) as Entry;
    Object.assign(now, { version, isEdited: now.serial !== written.serial });
  }
}

async function entryOf(path: string, stored: Partial<Stored> | undefined): Promise<Omit<Entry, "serial">> {
  if (!stored?.blob || !TEXT_FILE.test(path)) return { ...stored };
  const bytes = new Uint8Array(await stored.blob.arrayBuffer());
  try {
    const { text, isUnicode } = decodeText(bytes, path, "");
    // A spreadsheet may name an encoding of its own, which an edit here would spoil.
    if (!isUnicode && !/\.ya?ml$/i.test(path)) return stored;
    const style = { mark: bytes[0] >= 0xef ? "\uFEFF" : "", lineEnd: bytes.includes(13) ? "\r\n" : "\n" };
    return { ...stored, text, style };
  } catch {
    // The compiler says why it is no text.
    return stored;
  }
}
