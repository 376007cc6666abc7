// Puts the few outlines that tt uses in place of their library, which has four thousand.
import { createRequire } from "node:module";
import svgpath from "svgpath";
import { importSource } from "./import-source.js";

const LIBRARY = "@iconify-json/game-icons";

export const chooseIcons = {
  name: "choose-icons",
  setup(bundler) {
    bundler.onLoad({ filter: /@iconify-json[\\/]game-icons[\\/]index\.m?js$/ }, async () => {
      const { BUNDLED_ICONS } = await importSource("src/model/icons.ts");
      const all = createRequire(import.meta.url)(LIBRARY).icons.icons;
      // A tenth of a unit is a five-thousandth of an icon.
      const rounded = (body) => body.replace(/(?<= d=")[^"]+/, (path) => svgpath(path).round(1).toString());
      const chosen = Object.values(BUNDLED_ICONS).map(({ shape }) => [shape, { body: rounded(all[shape].body) }]);
      return { contents: `export const icons = ${JSON.stringify({ icons: Object.fromEntries(chosen) })};` };
    });
  },
};

export const ICONS_CREDIT = `The bundled icons are by Lorc, Delapouite and the other contributors to https://game-icons.net.
They are used under Creative Commons Attribution 3.0: https://creativecommons.org/licenses/by/3.0/
They were taken from ${LIBRARY}, and tt rounds their coordinates and colours them.
`;
