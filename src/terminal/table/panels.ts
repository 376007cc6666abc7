import { say } from "../../model/wording.ts";
import { type Arranged, arrangementOf, awayLabel } from "../../present/layout.ts";
import { type Area, type Cell, lastRoll, type Panel, type PlayerPanel } from "../../present/scene.ts";
import { lookOf } from "../../present/values.ts";
import { type Block, beside, flow, flowLines, indented, rule, stack, widthOf } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, sized, spaces, text } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { dieChip, seatStyle } from "./chips.ts";
import { contentsOf, flowWords, gather, type Manner, valueWords } from "./contents.ts";
import { drawDie } from "./faces.ts";
import { drawPlots } from "./grid-layout.ts";
import { type Detail, hasPictures, isRoomy, type MarkedScene } from "./marks.ts";
import { drawTrack } from "./values.ts";

/** The shared values, the latest roll and the shared zones, in the designer's layout or else just in its order. */
export function drawCommons(scene: MarkedScene, manner: Manner, width: number, isLaidOut: boolean): Block {
  const { detail } = manner;
  const { blocks, ...rest } = arrangementOf(scene, scene.shared);
  const all = merged([...blocks, rest]);
  const { dice = [], stats: rolled = [] } = lastRoll(scene, scene.log) ?? {};
  /** A player's zone in the middle says whose it is. It keeps its place while it is empty, as a placed pile does. */
  const owned = (area: Area): Area => {
    const owner = (area.info.per === "team" ? scene.teams : scene.players)[area.holder - 1]?.name;
    if (owner !== undefined) return { room: 1, ...area, label: awayLabel(scene, area, owner) };
    return area.layout === "pile" && !area.info.board && !rest.areas.includes(area) ? { room: 1, ...area } : area;
  };
  const draw = (part: Arranged, room: number, isLast = false): Block => {
    const { pictures, words } = contentsOf(scene, part.areas.map(owned), manner, room, all.areas);
    if (dice.length > 0 && (rolled.length > 0 ? part.stats.includes(rolled[0]) : isLast)) {
      const title = rich(scene.game, rolled[0]?.label ?? say(scene.game, "terminal.rolled"), DIM);
      const color = rolled[0] && lookOf(scene.game, rolled[0]).color;
      const shown = dice.map(String);
      const faces = hasPictures(detail) && shown.map((die) => drawDie(die, detail, {}, color));
      if (faces) pictures.push([title, ...flow(faces, room)]);
      else words.push([join([title, ...shown.map((die) => dieChip(die, color))])]);
    }
    const others = part.stats.filter((stat) => !rolled.includes(stat));
    const values = valueWords(scene, others, detail);
    // A player's own number is beside their name too, so a track can give way.
    const tracks = part.tracks.filter(({ lanes }) => isRoomy(detail) || lanes.length === 1);
    return stack([
      gather({ pictures, words: [...words, ...values.map((value) => [value])] }, room, detail),
      ...tracks.map((track) => drawTrack(scene.game, track, room)),
    ]);
  };
  if (!isLaidOut) return draw(all, width, true);
  return stack([drawPlots(blocks, width, (block, room) => draw(block, room)), draw(rest, width, true)]);
}

function merged(parts: Arranged[]): Arranged {
  return {
    areas: parts.flatMap(({ areas }) => areas),
    stats: parts.flatMap(({ stats }) => stats),
    tracks: parts.flatMap(({ tracks }) => tracks),
  };
}

export function drawTeam(scene: MarkedScene, team: Panel, detail: Detail, width: number): Block {
  const { stats, areas } = arrangementOf(scene, team);
  const values = valueWords(scene, stats, detail);
  const contents = contentsOf(scene, areas, { detail, drawnApart: [] }, width);
  if (values.length + contents.pictures.length + contents.words.length === 0) return [];
  const name = rich(scene.game, team.name, BOLD);
  return stack([flowLines([[...spaces(1), ...name], ...values], width), gather(contents, width, detail)]);
}

export interface PanelPlan extends Manner {
  width: number;
  /** The width of the column of names. */
  margin: number;
}

/** Values go beside the name. Zones follow the designer's layout where they are pictures, and its order otherwise. */
export function drawPlayer(scene: MarkedScene, player: PlayerPanel, plan: PanelPlan): Block {
  const { width, detail, margin } = plan;
  const title = playerTitle(scene, player);
  const { blocks, ...leftOver } = arrangementOf(scene, player);
  const { stats, areas } = merged([...blocks, leftOver]);
  const values = valueWords(scene, stats, detail);
  const contents = contentsOf(scene, areas, plan, width);
  if (contents.pictures.length > 0) {
    const header = join([title, ...values], text("  "));
    const top = header.length + 3 <= width ? [rule(width, header)] : [rule(width, title), ...flowLines(values, width)];
    const draw = (part: Arranged, room: number): Block =>
      gather(contentsOf(scene, part.areas, plan, room, areas), room, detail);
    const isLaidOut = blocks.length > 0 && hasPictures(detail);
    return stack(
      isLaidOut ? [top, drawPlots(blocks, width, draw), draw(leftOver, width)] : [top, gather(contents, width, detail)],
    );
  }
  // Names make a column of their own, so that it is plain whose each line is.
  const groups = [...values.map((value) => [value]), ...contents.words];
  const isTidy = isRoomy(detail);
  const hasRoom = margin * 3 <= width && widthOf(groups.flat()) <= width - margin - 2;
  if (hasRoom || join([sized(title, margin), ...groups.flat()], spaces(2)).length <= width) {
    return beside([[sized(title, margin)], flowWords(groups, width - margin - 2, isTidy)], 2);
  }
  const header = join([title, ...values], spaces(2));
  const [top, rest] = header.length <= width ? [header, contents.words] : [title, groups];
  return [top, ...indented(flowWords(rest, width - 3, isTidy), 3)];
}

/** A panel with pictures has a rule along its top. */
export function isPictured([top]: Block): boolean {
  return top?.[0]?.char === "─";
}

/** A player's mark goes before their name wherever a board may show it. */
export function playerTitle(scene: MarkedScene, { holder: seat, name, mark, tags, team, isOut }: PlayerPanel): Line {
  const { game, areas, players, people, waiting } = scene;
  const style = { ...seatStyle(game, seat), bold: true };
  const showsMark = ({ info, things, keeper }: Cell): boolean =>
    info.holds === 1 || keeper?.seat === seat || things.some((thing) => thing?.face.owner && !thing.color);
  const hasMark = areas.some(({ style, cells }) => style !== "slots" && cells.some(showsMark));
  const notes = [people.length === 1 && people[0] === seat && say(game, "terminal.you"), team, ...tags].filter(Boolean);
  const title = join([
    text(hasMark && mark !== name.toUpperCase() ? mark : "", style),
    text(name, style),
    rich(game, notes.length > 0 ? `(${notes.join(", ")})` : "", DIM),
  ]);
  const isAwaited = waiting.includes(seat) && waiting.length < players.length;
  return [
    ...text(isAwaited ? "▸" : " ", { ...ACCENT, bold: true }),
    ...(isOut ? restyle(title, { dim: true, bold: false }) : title),
  ];
}
