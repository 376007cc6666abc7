import { readdirSync, readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { A4, about, deck, exported, pngOf, print, rendered, testOnPaper } from "./harness.ts";

const svg = (inside, box = "0 0 50 70") => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${inside}</svg>`;
/** Each picture fills a square card, on green. */
const gallery = (names) =>
  `${deck(...names.map((name) => `name: ${name}, color: "#00ff00"`))}look: { cards: { all: { picture: $name, size: square } } }\n`;

/** What the PDF and the PNG each show of every card, at points given in shares of its side. */
async function colorsOf(files, points) {
  const names = Object.keys(files);
  const { pdf, warnings, sheets } = await print(gallery(names), {}, files);
  const [page, images] = [rendered(pdf), await exported(gallery(names), { to: "png" }, files)];
  expect(warnings).toEqual([]);
  const [left, top] = [(A4.width - 540) / 2, (A4.height - 720) / 2];
  const onPaper = names.map((_, at) =>
    points.map(([x, y]) => page.at(left + ((at % 3) + x) * 180, top + (Math.floor(at / 3) + y) * 180)),
  );
  const inImage = names.map((name) => points.map(([x, y]) => images[`${name}.png`].at(x * 750, y * 750)));
  return { onPaper, inImage, bitmaps: (await sheets[0].drawn("paintImageXObject")).length };
}

function rawPng({ width = 1, height = 1, depth = 8, type = 6 }, row) {
  const chunk = (type, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(Buffer.from(row))), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]);
}

testOnPaper("palettes, interlacing, alpha, CMYK, padding and a camera's turn all give the same disc", async () => {
  const read = (name) => [name, readFileSync(`test/print/pictures/${name}`)];
  const files = Object.fromEntries(readdirSync("test/print/pictures").map(read));
  files["padded.jpg"] = Buffer.concat([Buffer.from("ffd8ffff", "hex"), files["prog.jpg"].subarray(2)]);
  const names = Object.keys(files);
  const { onPaper, inImage } = await colorsOf(files, [
    [0.5, 0.1],
    [0.5, 0.5],
    [0.25, 0.5],
    [0.75, 0.5],
    [0.03, 0.03],
  ]);
  const [red, blue, yellow] = [about(220, 30, 30), about(20, 40, 200), about(250, 220, 0)];
  const expected = names.map((name) => [
    red,
    blue,
    yellow,
    red,
    /jpg|-pal/.test(name) ? about(255, 255, 255) : about(0, 255, 0),
  ]);
  expect([names.length, onPaper, inImage]).toEqual([10, expected, expected]);
});

testOnPaper(
  "every depth of PNG, WebP and GIF keep their colours, and what is half transparent shows the card",
  async () => {
    const cases = {
      "grey.png": [rawPng({ type: 0 }, [0, 90]), [90, 90, 90]],
      "grey-alpha.png": [rawPng({ type: 4 }, [0, 0, 128]), [0, 127, 0]],
      "one-bit.png": [rawPng({ type: 0, depth: 1 }, [0, 128]), [255, 255, 255]],
      "rgb.png": [rawPng({ type: 2 }, [0, 10, 20, 230]), [10, 20, 230]],
      "deep.png": [rawPng({ depth: 16 }, [0, 200, 1, 0, 0, 100, 1, 255, 255]), [200, 0, 100]],
      "half.png": [pngOf(9, 9, () => [255, 0, 0, 128]), [128, 127, 0]],
      "a.gif": [Buffer.from("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=", "base64"), [255, 0, 0]],
      "a.webp": [Buffer.from("UklGRhwAAABXRUJQVlA4TA8AAAAvAUAAAAcQ0f/+ByKi/wEA", "base64"), [0, 0, 255]],
    };
    const files = Object.fromEntries(Object.entries(cases).map(([name, [bytes]]) => [name, bytes]));
    const expected = Object.values(cases).map(([, color]) => [about(...color)]);
    const { onPaper, inImage } = await colorsOf(files, [[0.5, 0.5]]);
    expect([onPaper, inImage]).toEqual([expected, expected]);
  },
);

describe("an SVG", () => {
  const POINTS = [
    [0.1, 0.1],
    [0.5, 0.5],
    [0.9, 0.9],
  ];

  testOnPaper("of plain colours stays outlines, with its holes, turns and transparency", async () => {
    const ring = '<path class="a" fill-rule="evenodd" d="M0 0h7v7H0zM3 3h3v3H3z"/>';
    const corner = '<g transform="rotate(180 5 5)"><rect width="2" height="2" fill="#00f" opacity=".5"/></g>';
    const drawing = svg(`<style>.a{fill:red}</style><g transform="translate(5 5)">${ring}${corner}</g>`, "5 5 10 10");
    const { onPaper, inImage, bitmaps } = await colorsOf({ "a.svg": drawing }, POINTS);
    const expected = [[about(255, 0, 0), about(0, 255, 0), about(0, 127, 128)]];
    expect([onPaper, inImage, bitmaps]).toEqual([expected, expected, 0]);
  });

  testOnPaper("with a gradient becomes pixels", async () => {
    const fade = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>';
    const { onPaper, inImage, bitmaps } = await colorsOf(
      { "a.svg": svg(`${fade}<rect width="10" height="8" fill="url(#g)"/>`, "0 0 10 10") },
      POINTS,
    );
    const expected = [[about(230, 0, 25), about(128, 0, 128), about(0, 255, 0)]];
    expect([onPaper, inImage, bitmaps]).toEqual([expected, expected, 1]);
  });
});

test("a picture that cannot be used is named and left out, and one that many cards share is stored once", async () => {
  const files = {
    "good.png": pngOf(200, 200, (x, y) => [(x * y * 7919) % 251, (x * x * y) % 241, (x * y * y) % 239]),
    "garbled.png": rawPng({}, [99, 255, 0, 0, 255]),
    "short.png": rawPng({ height: 9 }, [0, 255, 0, 0, 255]),
    "cut.png": rawPng({}, [0, 0, 0, 0, 0]).subarray(0, 40),
    "huge.png": rawPng({ width: 1e5, height: 1e5 }, [0]),
    "bomb.png": rawPng({}, Buffer.alloc(1e6)),
  };
  const rows = [...Object.keys(files), "absent.png"].map((name) => `name: ${name}, image: ${name}, copies: 9`);
  const { pdf, sheets, warnings } = await print(deck(...rows), {}, files);
  expect(warnings.map(({ message }) => /(\w+)\.png/.exec(message)[1]).sort()).toEqual([
    "absent",
    "bomb",
    "cut",
    "garbled",
    "huge",
    "short",
  ]);
  expect(await sheets[0].drawn("paintImageXObject")).toHaveLength(9);
  expect(pdf.length).toBeLessThan(2 * files["good.png"].length);
});
