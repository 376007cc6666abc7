// The icons that every game may name. Their outlines are apart, in present/outlines.ts, since a terminal needs none.

/** A small picture within text. It is drawn as its `picture`, or else as its `shape`, or else as its `sign`. */
export interface Icon {
  /** What a screen reader says. */
  label: string;
  /** What a terminal shows. */
  sign: string;
  /** `#rrggbb`. Without one, it has the colour of the text around it. */
  color?: string;
  /** The name of a bundled outline, for `outlineOf`. */
  shape?: string;
  /** The path of the designer's picture. */
  picture?: string;
}

/** An icon wherever it is named. Without a label, it is read out by that name. */
export type IconLook = Omit<Icon, "label"> & Partial<Icon>;

/** Of middling lightness, to show on a white card and on a dark table alike. */
const TINTS = {
  red: "#d63c3c",
  rust: "#bf5b34",
  orange: "#e57f1f",
  gold: "#d6a00f",
  sand: "#b8955a",
  brown: "#9a6736",
  lime: "#74ab3c",
  green: "#2f9a55",
  sky: "#3aa9cf",
  blue: "#3d7fdb",
  purple: "#9560d1",
  pink: "#dd6f9f",
  slate: "#71829b",
  grey: "#858585",
};

/**
 * `shape` is a name at game-icons.net. No two icons share a `sign`, and terminals agree on the width of each: it is one
 * narrow character, or one that has been a wide emoji since Unicode 9.
 */
type Row = [names: string, shape: string, sign: string, tint?: keyof typeof TINTS];

export const ICON_GROUPS: Record<string, Row[]> = {
  "Money and points": [
    ["coin money credit", "two-coins", "¢", "gold"],
    ["gold ingot", "gold-bar", "💰", "gold"],
    ["purse bag", "swap-bag", "👝", "brown"],
    ["banknote cash", "banknote", "💵", "green"],
    ["chest treasure loot", "chest", "▣", "brown"],
    ["star point victory vp prestige", "round-star", "★", "gold"],
    ["crown", "queen-crown", "👑", "gold"],
    ["trophy cup", "trophy-cup", "🏆", "gold"],
    ["medal award", "ribbon-medal", "🏅", "orange"],
    ["laurel glory fame", "laurels", "🌿", "green"],
  ],
  Goods: [
    ["wood lumber timber log", "log", "🌲", "brown"],
    ["brick clay wall", "brick-wall", "▤", "rust"],
    ["wheat grain", "wheat", "🌾", "gold"],
    ["sheep wool", "sheep", "🐑", "lime"],
    ["ore", "ore", "◭", "slate"],
    ["stone rock", "stone-block", "▰", "grey"],
    ["iron metal steel silver", "metal-bar", "▬", "slate"],
    ["coal", "stone-pile", "⁂"],
    ["oil fuel", "oil-drum", "◍"],
    ["cloth silk", "rolled-cloth", "▧", "purple"],
    ["barrel", "barrel", "◫", "brown"],
    ["crate goods cargo box", "wooden-crate", "📦", "brown"],
  ],
  "Food and animals": [
    ["bread food", "sliced-bread", "🍞", "orange"],
    ["meat", "meat", "🍖", "rust"],
    ["fish", "flatfish", "🐟", "blue"],
    ["apple fruit", "shiny-apple", "🍎", "red"],
    ["carrot vegetable", "carrot", "🥕", "orange"],
    ["grapes wine", "grapes", "🍇", "purple"],
    ["cheese", "cheese-wedge", "🧀", "gold"],
    ["milk", "milk-carton", "🥛", "sky"],
    ["egg", "big-egg", "🥚", "sand"],
    ["cow cattle", "cow", "🐄", "brown"],
    ["pig boar", "pig", "🐖", "pink"],
    ["horse", "horse-head", "🐴", "brown"],
    ["bird", "raven", "🐦", "slate"],
    ["wolf beast", "wolf-head", "🐺", "slate"],
    ["snake", "snake", "🐍", "green"],
    ["dragon monster", "dragon-head", "🐉", "red"],
  ],
  "Gems and suits": [
    ["gem jewel", "cut-diamond", "💎", "sky"],
    ["ruby", "rupee", "◆", "red"],
    ["emerald", "emerald", "◉", "green"],
    ["sapphire", "saphir", "◈", "blue"],
    ["topaz amber", "topaz", "◊", "orange"],
    ["onyx", "amethyst", "◘"],
    ["crystal mana", "crystal-growth", "✦", "blue"],
    ["ring", "diamond-ring", "💍", "gold"],
    ["heart life lives health hp", "hearts", "♥", "red"],
    ["spade", "spades", "♠"],
    ["diamond", "diamonds", "♦", "red"],
    ["club", "clubs", "♣"],
  ],
  "Fighting and magic": [
    ["sword attack power", "broadsword", "†", "slate"],
    ["battle fight war", "crossed-swords", "‡", "slate"],
    ["shield defence defense armour armor", "checked-shield", "◙", "blue"],
    ["bow archer", "high-shot", "🏹", "brown"],
    ["axe", "battle-axe", "Þ", "slate"],
    ["fist strength", "fist", "👊", "rust"],
    ["helmet soldier army", "barbute", "💂", "slate"],
    ["bomb fuse", "unlit-bomb", "💣"],
    ["target aim", "archery-target", "🎯", "red"],
    ["wound damage", "broken-heart", "💔", "red"],
    ["skull death", "death-skull", "💀"],
    ["poison pirate", "skull-crossed-bones", "⊗", "green"],
    ["ghost", "ghost", "👻", "slate"],
    ["potion", "potion-ball", "🍶", "purple"],
    ["wand magic spell", "fairy-wand", "✨", "purple"],
    ["scroll quest contract", "scroll-unfurled", "📜", "sand"],
    ["book knowledge", "open-book", "📖", "brown"],
  ],
  Nature: [
    ["flame fire", "flame", "🔥", "orange"],
    ["water drop", "water-drop", "💧", "blue"],
    ["bolt lightning energy", "power-lightning", "⚡", "gold"],
    ["snow ice", "snowflake-2", "❆", "sky"],
    ["wind air storm", "whirlwind", "🌀", "sky"],
    ["sun day", "sun", "☼", "gold"],
    ["moon night", "moon", "🌙", "slate"],
    ["leaf", "linden-leaf", "🍃", "green"],
    ["sprout seed plant", "sprout", "🌱", "lime"],
    ["flower", "daisy", "🌼", "pink"],
    ["mushroom", "mushroom", "🍄", "rust"],
    ["tree forest", "pine-tree", "🌳", "green"],
    ["mountain hill", "peaks", "🗻", "grey"],
    ["wave sea", "big-wave", "🌊", "blue"],
    ["world earth globe", "world", "🌍", "blue"],
    ["planet", "ringed-planet", "⊘", "purple"],
  ],
  "People and places": [
    ["person player", "person", "👤"],
    ["people team population", "three-friends", "👥"],
    ["meeple worker", "meeple", "🚶"],
    ["thief robber spy assassin", "hood", "👺"],
    ["house settlement home", "house", "🏠", "rust"],
    ["city town", "modern-city", "🏢", "slate"],
    ["castle tower", "white-tower", "🏰", "grey"],
    ["church temple", "church", "⛪", "grey"],
    ["factory", "factory", "🏭", "slate"],
    ["tent camp", "camping-tent", "⛺", "green"],
    ["bridge", "stone-bridge", "∩", "grey"],
    ["road", "road", "═"],
    ["ladder", "ladder", "╫", "brown"],
    ["ship boat", "sailboat", "⛵", "blue"],
    ["anchor port harbour harbor", "anchor", "⚓", "slate"],
    ["train locomotive", "steam-locomotive", "🚂"],
    ["wagon cart", "old-wagon", "🚃", "brown"],
    ["rocket firework", "firework-rocket", "🚀", "red"],
  ],
  Tools: [
    ["hammer build tool", "flat-hammer", "🔨", "slate"],
    ["pickaxe mine", "war-pick", "⊤", "slate"],
    ["gear cog", "cog", "✱", "grey"],
    ["flask science", "erlenmeyer", "🔬", "green"],
    ["bulb idea hint clue", "light-bulb", "💡", "gold"],
    ["key", "key", "🔑", "gold"],
    ["lock", "padlock", "🔒", "grey"],
    ["search", "magnifying-glass", "🔍"],
    ["eye look", "semi-closed-eye", "👀"],
    ["bell", "ringing-bell", "🔔", "gold"],
    ["music culture", "musical-notes", "♫", "purple"],
    ["letter", "envelope", "📨", "sand"],
    ["gift", "present", "🎁", "red"],
    ["flag", "flying-flag", "🚩", "red"],
    ["hourglass time", "hourglass", "⌛", "sand"],
    ["clock", "stopwatch", "⏰"],
    ["boot move step", "walking-boot", "👢", "brown"],
    ["hand", "hand", "✋"],
    ["trade deal", "shaking-hands", "🤝", "sand"],
    ["buy shop", "shopping-cart", "🛒"],
  ],
  "At the table": [
    ["card", "poker-hand", "🃏"],
    ["draw deck", "card-draw", "⇧"],
    ["discard", "card-discard", "⇩"],
    ["trash", "trash-can", "⌦"],
    ["die dice", "dice-six-faces-five", "🎲"],
    ["cube", "cube", "❒"],
    ["token chip", "token", "◎"],
    ["circle disc dot", "plain-circle", "●"],
    ["square", "plain-square", "■"],
    ["king", "chess-king", "♚"],
    ["queen", "chess-queen", "♛"],
    ["rook", "chess-rook", "♜"],
    ["bishop", "chess-bishop", "♝"],
    ["knight", "chess-knight", "♞"],
    ["pawn", "chess-pawn", "♙"],
  ],
  Signs: [
    ["action", "electric", "ϟ", "orange"],
    ["again reroll refresh", "cycle", "↻"],
    ["rotate tap exhaust", "clockwise-rotation", "↷"],
    ["plus heal", "health-normal", "✚", "green"],
    ["tick check", "check-mark", "✓", "green"],
    ["cross", "cross-mark", "✗", "red"],
    ["question unknown", "help", "?"],
    ["warning danger", "hazard-sign", "!", "orange"],
  ],
};

export const BUNDLED_ICONS: Record<string, IconLook> = Object.fromEntries(
  Object.values(ICON_GROUPS)
    .flat()
    .flatMap(([names, shape, sign, tint]) =>
      names.split(" ").map((name) => [name, { shape, sign, ...(tint && { color: TINTS[tint] }) }]),
    ),
);

/** Looks among a game's `own` icons, and then among ours. `Coins` finds `coin`. */
export function findIcon(own: Record<string, IconLook>, name: string): IconLook | undefined {
  const word = name.toLowerCase();
  const spellings = [name, word, word.replace(/s$/, ""), word.replace(/(?<=[hx])es$/, ""), word.replace(/ies$/, "y")];
  for (const icons of [own, BUNDLED_ICONS]) {
    const found = spellings.find((spelling) => Object.hasOwn(icons, spelling));
    if (found !== undefined) return icons[found];
  }
  return undefined;
}
