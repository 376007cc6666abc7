import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readSync,
  writeSync,
} from "node:fs";
import { parseObject, type SaveStore } from "../session/save.ts";

const NEWLINE = 0x0a;

/** A last line that has no line end and is not whole was cut off in writing: `soundSize` leaves it out. */
export function readSaveFile(path: string): { lines: string[]; size: number; soundSize: number } {
  const bytes = readFileSync(path);
  const lastStart = bytes.lastIndexOf(NEWLINE) + 1;
  const soundSize = parseObject(bytes.toString("utf8", lastStart)) ? bytes.length : lastStart;
  const lines = new TextDecoder().decode(bytes.subarray(0, soundSize)).trimEnd().split("\n");
  return { lines, size: bytes.length, soundSize };
}

/** Keeps a save in a file. It only appends, and refuses to once another program has changed the file. */
export class SaveFile implements SaveStore {
  readonly #path: string;
  /** Missing until the file is made. */
  #size: number | undefined;
  #soundSize: number;

  constructor(path: string, size?: number, soundSize = 0) {
    this.#path = path;
    this.#size = size;
    this.#soundSize = soundSize;
  }

  begin(lines: readonly string[]): void {
    this.append(lines.join("\n"));
  }

  append(line: string): void {
    const file = openSync(this.#path, this.#size === undefined ? "wx+" : "r+");
    try {
      if (fstatSync(file).size !== (this.#size ?? 0)) throw new Error(`Another program has changed "${this.#path}".`);
      this.#write(file, line);
    } finally {
      closeSync(file);
    }
  }

  #write(file: number, line: string): void {
    const start = this.#soundSize;
    const bytes = Buffer.from(`${endsLine(file, start) ? "" : "\n"}${line}\n`);
    try {
      if (this.#size !== start) ftruncateSync(file, start);
      for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, bytes.length - done, start + done);
      fdatasyncSync(file);
      this.#soundSize += bytes.length;
    } finally {
      // What a full disk leaves of a line is cut away by the next write.
      this.#size = fstatSync(file).size;
    }
  }
}

function endsLine(file: number, size: number): boolean {
  const last = Buffer.of(NEWLINE);
  if (size > 0) readSync(file, last, 0, 1, size - 1);
  return last[0] === NEWLINE;
}
