import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extractText } from "unpdf";
import { expect, onTestFinished, test } from "vitest";
import { isMap, parseDocument } from "yaml";
import { COMMAND, folderWith, tt } from "../files/folder.ts";

/** What the tutorial has its reader do: follow a box, or copy the table of cards. */
const INSTRUCTION = /^```(?<box>\w+)\n(?<body>.*?)\n```|(?<table>^\| Name .*?)\n\n/gms;

class Reader {
  folder = folderWith();
  output = "";
  keys = [];

  get game() {
    return readFileSync(join(this.folder, "tiptoe.yaml"), "utf8");
  }

  set game(text) {
    writeFileSync(join(this.folder, "tiptoe.yaml"), text);
  }

  /** Only a command that the tutorial shows an error for may fail. */
  async type(line, mustFail) {
    const [, ...words] = line.split(" ");
    if (words[0] === "serve") return this.serve(words);
    const quickly = words[0] === "simulate" ? ["--skill", "0", "--threads", "1"] : [];
    const { status, stdout, stderr } = tt([...words, ...quickly], this.folder, {}, this.keys.splice(0).join("\n"));
    this.output = stdout + stderr;
    expect(status, `${line}\n${this.output}`).toBe(mustFail ? 1 : 0);
  }

  async serve(words) {
    const server = spawn(process.execPath, [COMMAND, ...words, "--port", "0"], { cwd: this.folder });
    onTestFinished(() => void server.kill());
    let printed = "";
    server.stdout.on("data", (text) => (printed += text));
    await expect.poll(() => printed, { timeout: 60_000 }).toContain("Ctrl-C");
    expect((await fetch(/^http\S+$/m.exec(printed)[0])).status).toBe(200);
  }

  /** Each section takes the place of its namesake, which must be there. A `file` replaces only its own group. */
  replace(sections) {
    const game = parseDocument(this.game);
    for (const { key, value } of parseDocument(sections).contents.items) {
      expect(game.has(key.value), `the section ${key.value}`).toBe(true);
      const group = isMap(value) && value.items.find((item) => isMap(item.value) && item.value.has("file"));
      if (group) game.setIn([key.value, group.key.value], group.value);
      else game.set(key.value, value);
    }
    this.game = game.toString({ lineWidth: 0 });
  }

  /** As Excel saves "CSV UTF-8". */
  saveSheet(table) {
    const rows = table.split("\n").flatMap((line) => (/--/.test(line) ? [] : `${line.match(/[^|\s]+/g)}\r\n`));
    writeFileSync(join(this.folder, "treasure.csv"), `\ufeff${rows.join("")}`);
  }
}

test("the tutorial works as it is written", async () => {
  const steps = [...readFileSync("docs/tutorial.md", "utf8").matchAll(INSTRUCTION)].map(({ groups }) => groups);
  const reader = new Reader();
  for (const [index, { box, body, table }] of steps.entries()) {
    if (box === "sh") {
      const [next, afterNext] = steps.slice(index + 1);
      if (next?.box === "console") reader.keys = [...next.body.split("\n").map((line) => `:${line}`), afterNext.body];
      for (const line of body.split("\n")) await reader.type(line, next?.box === "text" && /error:/.test(next.body));
    }
    if (box === "text") for (const part of body.split("…")) expect(reader.output).toContain(part);
    if (box === "yaml") reader.replace(body);
    if (table) reader.saveSheet(table);
  }

  const pdf = new Uint8Array(readFileSync(join(reader.folder, "tiptoe.pdf")));
  const { text } = await extractText(pdf, { mergePages: true });
  expect(["Coin", "Velvet", "Lullaby"].map((name) => text.split(name).length - 1)).toEqual([12, 3, 3]);
}, 240_000);
