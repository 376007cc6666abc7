// Starts `tt serve` and Chromium, for the page's tests and for its picture.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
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

export const NO_CHROMIUM = "no Chromium was found. Put `chromium` on the PATH, or its path in TT_CHROMIUM.";

/** The address bar's own pages cost more than ours do. The rest stand in for Playwright's list, which this replaces. */
const FEATURES_OFF = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
];

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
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
  const command = ["dist/tt.js", "serve", "--port", "0", ...args];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "pipe"] });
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
    const origin = /https?:\/\/[^\s/]+/.exec(line)?.[0];
    if (origin) return { origin, stop, openTable: (table) => openTable(origin, table) };
  }
  throw new Error(`tt serve ended without giving its address.\n${complaints}`);
}

async function openTable(origin, table) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${origin}/api/tables`, { method: "POST", headers, body: JSON.stringify(table) });
  const { id, error } = await response.json();
  if (error) throw new Error(error);
  return `${origin}/t/${id}`;
}
