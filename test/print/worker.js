// Reads, prints and exports a game in a browser's worker, with nothing but what the browser has.
import { compile } from "../../src/compiler/index.ts";
import { folderOf } from "../../src/files/folder.ts";
import { readSource } from "../../src/files/source.ts";
import { filesOf, openJob, pagesOf, pdfOf, SHIPPED_FILES, writeFiles } from "../../src/print/index.ts";

const bytesOf = async (body) => new Uint8Array(await new Response(body).arrayBuffer());
const fetched = async (path) => bytesOf((await fetch(path)).body);
const through = (stream, bytes) => bytesOf(new Blob([bytes]).stream().pipeThrough(stream));

async function printAndExport(paths) {
  const shipped = new Map();
  for (const [file, path] of Object.entries(SHIPPED_FILES)) shipped.set(file, await fetched(`/packages/${path}`));
  const press = {
    read: (file) => shipped.get(file),
    inflate: (packed) => through(new DecompressionStream("deflate"), packed),
    deflate: (rows) => through(new CompressionStream("deflate"), rows),
    decode: (bytes) => createImageBitmap(new Blob([bytes])),
    newCanvas: (width, height) => new OffscreenCanvas(width, height),
    newPath: (data) => new Path2D(data),
  };

  const folder = folderOf(await Promise.all(paths.map(async (path) => [path, await fetched(`/${path}`)])));
  const { source } = await readSource("game.yaml", await fetched("/game.yaml"), folder);
  const job = await openJob({ rules: compile(source).rules, folder }, press, {});
  const chunks = [];
  for await (const chunk of pdfOf(job, pagesOf(job, job.items, {}))) chunks.push(chunk);
  const files = { "game.pdf": await bytesOf(new Blob(chunks)) };
  await writeFiles(job, filesOf(job, job.items, { to: "png", bleed: 0 }), async (name, bytes) => {
    files[name] = bytes;
  });
  return { files, warnings: job.warnings() };
}

self.onmessage = ({ data }) => printAndExport(data).then(postMessage, (error) => postMessage({ error: error.stack }));
