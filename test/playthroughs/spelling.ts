// Spells what a seat is given as short lines. It keeps to the keys listed here, so a key that is added changes no file.

const OBSERVATION_KEYS = {
  turn: ["seat", "turn"],
  chose: ["seat", "name", "move"],
  timeout: [],
  move: ["from", "to", "cards"],
  shuffle: ["place"],
  value: ["name", "holder", "card", "from", "to"],
  pay: ["name", "from", "to", "amount"],
  roll: ["seat", "dice"],
  reveal: ["place", "cards"],
  say: ["banner"],
  end: ["result"],
};

const MOST_CHOICES_SHOWN = 6;

/** JSON with sorted keys, and without quotes around plain words. */
function spell(data) {
  if (Array.isArray(data)) return `[${data.map(spell).join(" ")}]`;
  if (data && typeof data === "object") return `{${pairs(data, Object.keys(data).sort()).join(" ")}}`;
  const isPlain = typeof data === "string" && /^(?!(true|false|null)$)[A-Za-z][\w:/-]*$/.test(data);
  return isPlain ? data : JSON.stringify(data);
}

function pairs(object, keys) {
  return keys.filter((key) => object[key] !== undefined).map((key) => `${key}=${spell(object[key])}`);
}

/** Writes equal neighbours once: `Copper×7`. */
function runs(words) {
  const written = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (words[end] === words[start]) end++;
    written.push(end - start > 1 ? `${words[start]}×${end - start}` : words[start]);
  }
  return `[${written.join(" ")}]`;
}

export class Spelling {
  #firstFaces = new Map();
  #checksum;

  constructor(checksum) {
    this.#checksum = checksum;
  }

  /** The cards that have been seen so far, each with its fields. */
  faces() {
    return [...this.#firstFaces].map(([name, { name: _, ...fields }]) => `${spell(name)} ${spell(fields)}`).sort();
  }

  /** An entry for each part of the table, and for each action on offer. */
  state({ view, decision, result, notice }) {
    const parts = new Map([["turn", `${view.turn}, active ${view.active}`]]);
    this.#holdings(parts, "", view);
    for (const player of view.players) {
      parts.set(`player:${player.seat}`, pairs(player, ["name", "team", "eliminated"]).join(" "));
      this.#holdings(parts, `:${player.seat}`, player);
    }
    for (const team of view.teams ?? []) {
      parts.set(`team:${team.team}`, spell(team.name));
      this.#holdings(parts, `:team${team.team}`, team);
    }
    for (const [place, backs] of Object.entries(view.backs ?? {})) parts.set(`backs ${place}`, runs(backs.map(spell)));
    if (result) parts.set("result", pairs(result, ["outcome", "winners"]).join(" "));
    if (notice) parts.set("notice", spell(notice));
    const lines = [];
    if (decision) {
      lines.push(["waits for", spell(decision.seats), decision.mode, ...pairs(decision, ["within"])].join(" "));
      const asked = pairs(decision, ["prompt", "forced"]);
      if (asked.length > 0) lines.push(`asked ${asked.join(" ")}`);
      lines.push(...decision.actions.map((action) => this.#action(action)));
    }
    return { parts, decision: lines };
  }

  observation(observation) {
    const { type, text, cards } = observation;
    if (!(type in OBSERVATION_KEYS) && !text) return [];
    const keys = [...(OBSERVATION_KEYS[type] ?? []), "cause", "tone", "unveiled"].filter((key) => key !== "cards");
    const data = [type, ...pairs(observation, keys), ...(cards ? [this.#cards(cards)] : [])];
    return [`${text ? `${JSON.stringify(text)} ` : ""}(${data.join(" ")})`];
  }

  #holdings(parts, holder, { values, zones }) {
    for (const [name, value] of Object.entries(values)) parts.set(name + holder, spell(value));
    for (const [name, items] of Object.entries(zones)) {
      const isBoard = items.some((item) => Array.isArray(item?.cards) && item.values);
      parts.set(name + holder, isBoard ? `${items.length} cells` : this.#cards(items));
      for (const cell of isBoard ? items : []) {
        const values = pairs(cell.values, Object.keys(cell.values));
        if (cell.cards.length + values.length > 0)
          parts.set(`${name}${holder}/${cell.name}`, [this.#cards(cell.cards), ...values].join(" "));
      }
    }
  }

  #cards(cards) {
    return runs(cards.map((face) => this.#face(face)));
  }

  /** A card's name, and those of its fields that differ from the first card of that name. */
  #face(face) {
    if (!face) return "?";
    if (!this.#firstFaces.has(face.name)) this.#firstFaces.set(face.name, face);
    const first = this.#firstFaces.get(face.name);
    const changes = Object.keys({ ...first, ...face })
      .filter((key) => face[key] !== first[key] && spell(face[key]) !== spell(first[key]))
      .map((key) => `${key}=${spell(face[key])}`);
    return spell(face.name) + (changes.length > 0 ? `{${changes.sort().join(" ")}}` : "");
  }

  /** The first choices by word, and a checksum of all that is said of every one. */
  #action({ name, text, words, prompt, move, count, choices }) {
    const details = choices.map(({ word, label, note, move, face, spots }) => [
      [word, label, note, move, face && this.#face(face)],
      spots.map(({ place, index, seat }) => [place, index, seat]),
    ]);
    const shown = choices.slice(0, MOST_CHOICES_SHOWN).map(({ word }) => spell(word));
    if (choices.length > shown.length) shown.push(`+${choices.length - shown.length}`);
    return [
      `may ${spell(name)}`,
      ...(count ? [`${count.min}..${count.max} of`] : []),
      ...(shown.length > 0 ? [`[${shown.join(" ")}]`] : []),
      ...(prompt ? [JSON.stringify(prompt)] : []),
      `#${this.#checksum(JSON.stringify([text, words, move, count?.picked, details])).slice(0, 4)}`,
    ].join(" ");
  }
}
