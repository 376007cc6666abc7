import type { GameInfo } from "../../model/game-info.ts";
import type { SeatState } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { headlineOf } from "../../present/narrator/ending.ts";
import { entriesOf } from "../../present/narrator/entries.ts";
import { retell } from "../../present/narrator/retelling.ts";
import { nameOf, sceneOf } from "../../present/scene.ts";
import { type Block, beside, indented, paragraphs, rule, stack, widthOf } from "../draw/block.ts";
import { WARNING } from "../draw/color.ts";
import { BOLD, DIM, join, spaces, text, wrap } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { drawHeadline } from "../screen/headline.ts";
import { drawParagraph, penOf } from "../screen/log.ts";
import { describeCards, describePosition, describeStats } from "../words/position.ts";
import type { Document } from "./reader.ts";

function section(title: string, body: Block, width: number): Block {
  return body.length > 0 ? [rule(width, text(title, BOLD)), ...body] : [];
}

/** Line breaks inside a paragraph are where the file's lines happened to end. */
function reflowed(prose: string): string {
  return prose.trim().replace(/(?<=^.{60,})\n(?![\s*-]|\d+\.)/gm, " ");
}

export function rulesDocument(game: GameInfo): Document {
  const { name, about, rules } = game;
  const told = reflowed(rules) || say(game, "terminal.noRules");
  return {
    title: say(game, "terminal.rulesTitle", { game: name }),
    lines: (width) =>
      stack(
        [
          about ? paragraphs(about, width, BOLD) : [],
          paragraphs(told, width),
          section(say(game, "terminal.choosing"), paragraphs(say(game, "terminal.howToChoose"), width, DIM), width),
        ],
        1,
      ),
  };
}

export function logDocument(state: SeatState): Document {
  const pen = penOf(state);
  return {
    title: say(state.game, "terminal.logTitle", { game: state.game.name }),
    startsAtEnd: true,
    lines: (width) =>
      stack(
        [
          entriesOf(state).flatMap((entry) => [
            ...wrap(pen(entry), width, 4),
            ...indented(
              entry.effects.flatMap((effect) => wrap(pen(effect), width - 2, 2)),
              2,
            ),
          ]),
          state.notice ? paragraphs(state.notice, width, WARNING) : [],
        ],
        1,
      ),
  };
}

export function tableDocument({ game, view }: Pick<SeatState, "game" | "view">): Document {
  const scene = sceneOf({ game, view });
  return {
    title: say(game, "terminal.lookTitle", { game: game.name }),
    lines: (width) => {
      const cards = describeCards(scene).flatMap(([name, about]) =>
        wrap(join([text(`${name}:`, BOLD), rich(game, about)]), width, 2),
      );
      const position = describePosition(scene).flatMap((line) =>
        wrap(
          [...spaces(line.search(/\S/)), ...rich(game, line.trimStart(), line.startsWith(" ") ? {} : BOLD)],
          width,
          6,
        ),
      );
      return stack([position, section(say(game, "terminal.cardsInSight"), cards, width)], 1);
    },
  };
}

/** The result, how everyone stands, and every round. */
export function reviewDocument(state: SeatState, people: readonly number[]): Document {
  const { game, view, result } = state;
  const pen = penOf(state);
  const { players, teams } = sceneOf(state);
  const sides = [
    ...players.map((player) => ({ ...player, won: result?.winners.includes(player.holder) })),
    ...teams.filter(({ stats }) => stats.length > 0).map((team) => ({ ...team, won: false })),
  ];
  const names = sides.map(({ name, won }) => text(`${won ? "★" : " "} ${name}`, BOLD));
  const turns = retell(state);
  const labels = turns.map(({ seat, turn, title }) =>
    text(seat === undefined ? title : `${turn} ${nameOf(view, seat)}`, BOLD),
  );
  const margin = widthOf(labels) && widthOf(labels) + 2;
  return {
    title: say(game, "terminal.reviewTitle", { game: game.name }),
    lines: (width) =>
      stack(
        [
          result ? drawHeadline(headlineOf(result, state, people), { width, height: 7 }) : [],
          beside([names, sides.map(({ stats }) => rich(game, describeStats(stats)))], 2),
          section(
            say(game, "terminal.howItWent"),
            turns.flatMap(({ remarks }, at) => drawParagraph(labels[at], remarks.map(pen), margin, width)),
            width,
          ),
        ],
        1,
      ),
  };
}
