// Installs the package outside the checkout, as a user would, and tries its command and both entries of its typed library.
// Usage: node scripts/try-package.js [pack|git]. `git` installs the last commit from a local git URL.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const home = mkdtempSync(join(tmpdir(), "tt-installed-"));
const command = join(home, "node_modules/.bin/tt");
const run = (file, args, options) => execFileSync(file, args, { cwd: home, encoding: "utf8", ...options });
const tt = (...args) => run(command, args);

/** As the README says to. */
function pack(source) {
  const flags = ["--silent", "--allow-git=all", "--ignore-scripts=false"];
  return `./${run("npm", ["pack", ...flags, source]).trim()}`;
}

const TSC_FLAGS = ["--strict", "--module", "nodenext", "--target", "es2022"];

const PAGE = `
import { compileGame, type Game } from "tabletop-tt/core";
const yaml = "{ cards: { card: { in: deck, file: a.csv } }, zones: { deck: {} }, flow: [{ choose: card, from: deck }, { win: me }] }";
const game: Game = await compileGame(yaml, { players: 1, files: { "a.csv": new TextEncoder().encode("name\\nAce\\nTwo") } });
console.log([...game.start().moves(1)].sort().join());
`;

/** The command prints a link to a page, whose script is there too. */
async function tryPage(...args) {
  const server = spawn(command, args, { cwd: home, stdio: ["ignore", "pipe", "inherit"] });
  try {
    for await (const link of createInterface(server.stdout)) {
      if (!/^http:\S+\/(t\/|#)\S+$/.test(link)) continue;
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(link)).text());
      return assert.equal((await fetch(new URL(script, link))).status, 200);
    }
    assert.fail("It printed no link.");
  } finally {
    server.kill();
  }
}

const TRIALS = {
  "tt play": () => assert.match(tt("play", "snap", "--seats", "random,random", "--json"), /"result"/),
  "tt new and tt check": () => {
    tt("new", "mine", "--from", "card");
    assert.match(tt("check", "mine.yaml", "--strict"), /no errors/);
  },
  "tt simulate": () => {
    const report = JSON.parse(tt("simulate", "pig", "--games", "5000", "--threads", "2", "--json"));
    assert.equal(report.games, 5000);
  },
  "tt train and tt balance": () => {
    const options = { env: { ...process.env, TT_CACHE: join(home, "cache") } };
    assert.match(run(command, ["train", "pig", "--games", "50"], options), /from 50 games/);
    assert.equal(
      JSON.parse(run(command, ["balance", "kuhn-poker", "--effort", "2", "--json"], options)).name,
      "Kuhn Poker",
    );
  },
  "tt print": () => {
    tt("print", "machi-koro", "--out", "cards.pdf");
    assert.match(readFileSync(join(home, "cards.pdf"), "latin1"), /^%PDF/);
  },
  "tt export": () => {
    for (const to of ["png", "tts", "html"]) tt("export", "dominoes", "--to", to, "--out", `bones.${to}`);
    assert.match(readFileSync(join(home, "bones.html"), "utf8"), /<title>Dominoes/);
    assert.ok(existsSync(join(home, "bones.png/contents.json")) && existsSync(join(home, "bones.tts/dominoes.json")));
  },
  "tt test, tt list and tt explore": () => {
    assert.match(tt("test", "sky-harbour"), /passed/);
    assert.match(tt("list"), /klondike/);
    assert.deepEqual(JSON.parse(tt("explore", "tic-tac-toe", "--depth", "2", "--json")).paths, [9, 72]);
  },
  "tt serve": () => tryPage("serve", "snap", "--port", "0", "--data", "tables"),
  "tt studio": () => tryPage("studio", "--port", "0", "--no-open"),
  "tt lsp": async () => {
    const server = spawn(command, ["lsp", "--stdio"], { cwd: home, stdio: ["pipe", "pipe", "inherit"] });
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } });
    server.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
    let heard = "";
    for await (const chunk of server.stdout) {
      heard += chunk;
      if (heard.includes("renameProvider")) break;
    }
    server.kill();
    assert.match(heard, /renameProvider/);
  },
  "the typed library": () => {
    for (const release of ["release-1", "release-2"]) {
      copyFileSync(`test/fixtures/${release}/program.ts`, join(home, "program.ts"));
      run(resolve("node_modules/.bin/tsc"), [...TSC_FLAGS, "program.ts"], { stdio: "inherit" });
      assert.match(run(process.execPath, ["program.js"]), /^ok$/m);
    }
  },
  "the typed core, bundled for a browser": () => {
    writeFileSync(join(home, "page.ts"), PAGE);
    run(resolve("node_modules/.bin/tsc"), [...TSC_FLAGS, "--noEmit", "page.ts"], { stdio: "inherit" });
    run(resolve("node_modules/.bin/esbuild"), ["page.ts", "--bundle", "--format=esm", "--outfile=page.js"]);
    assert.equal(run(process.execPath, ["page.js"]), "card Ace,card Two\n");
  },
};

try {
  writeFileSync(join(home, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const source = process.argv[2] === "git" ? `git+${pathToFileURL(".")}` : resolve(".");
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", "--ignore-scripts", pack(source)]);
  for (const [name, trial] of Object.entries(TRIALS)) {
    await trial();
    console.log(`ok ${name}`);
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
