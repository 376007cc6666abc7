/** The files that printing reads, by their places among the packages. The build copies them into the studio's folder. */
export const SHIPPED_FILES = {
  regular: "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf",
  bold: "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf",
  emoji: "twemoji-colr-font/twemoji.woff2",
  svgRenderer: "@resvg/resvg-wasm/index_bg.wasm",
} as const;

export type ShippedFile = keyof typeof SHIPPED_FILES;

/** What printing needs from the machine that it runs on. A browser's worker has all of it built in, but for the files. */
export interface Press {
  read(file: ShippedFile): Uint8Array;
  /** Unpacks zlib data. Rejects what is damaged, or comes to more than `most` bytes. */
  inflate(packed: Uint8Array, most: number): Promise<Uint8Array>;
  /** Packs the filtered rows of a picture. */
  deflate(rows: Uint8Array): Promise<Uint8Array>;
  /** Opens a PNG, JPEG, WebP or GIF, the right way up. */
  decode(bytes: Uint8Array): Promise<ImageBitmap>;
  newCanvas(width: number, height: number): OffscreenCanvas;
  newPath(data: string): Path2D;
}
