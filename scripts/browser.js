// Starts servers and browsers, for the tests, the pictures and the benchmarks of the pages.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The browser that TT_CHROMIUM names, or else the first on the PATH. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  return (
    process.env.TT_CHROMIUM || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

/** The address bar's own pages cost more than ours do. The rest stand in for Playwright's list, which this replaces. */
const FEATURES_OFF = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
];

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium was found. Put `chromium` on the PATH, or its path in TT_CHROMIUM.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", `--disable-features=${FEATURES_OFF}`],
  });
}

/** Playwright drives only its own build of Firefox, so the system's is driven by Puppeteer. */
export async function launchFirefox(executablePath) {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath,
    acceptInsecureCerts: true,
    defaultViewport: DESKTOP.viewport,
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
}

/** Runs `tt serve` with these arguments, on a port that the system picks. */
export async function serve(...args) {
  const { link, stop } = await start(["serve", "--port", "0", ...args]);
  const { origin } = new URL(link);
  return { origin, stop, openTable: (table) => openTable(origin, table) };
}

/** Runs `tt studio` in that folder. Its `link` holds the key. */
export function studio(folder, ...args) {
  return start(["studio", "--no-open", "--port", "0", "--host", "127.0.0.1", ...args], folder);
}

async function start(args, cwd) {
  const child = spawn(process.execPath, [resolve("dist/tt.js"), ...args], { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let complaints = "";
  child.stderr.on("data", (chunk) => {
    complaints += chunk;
  });
  const stop = () => {
    child.kill();
    return exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const link = /https?:\/\/\S+/.exec(line)?.[0];
    if (link) return { link, stop };
  }
  throw new Error(`tt ${args[0]} ended without giving its address.\n${complaints}`);
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the built studio as a plain web host would, in a folder of the site. `sent` lists what went out, gzipped. */
export async function hostStudio() {
  const [sent, packed] = [[], new Map()];
  const host = createServer(({ url }, response) => {
    const path = join("dist", new URL(url, "http://host").pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(path)) return void response.writeHead(404).end();
    packed.set(path, packed.get(path) ?? gzipSync(readFileSync(path)));
    sent.push({ path, bytes: packed.get(path).length });
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", "content-encoding": "gzip" });
    response.end(packed.get(path));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return {
    link: `http://127.0.0.1:${host.address().port}/studio/`,
    sent,
    stop: () => host.close().closeAllConnections(),
  };
}

async function openTable(origin, table) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${origin}/api/tables`, { method: "POST", headers, body: JSON.stringify(table) });
  const { id, error } = await response.json();
  if (error) throw new Error(error);
  return `${origin}/t/${id}`;
}
