import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Observation } from "../../model/observation.ts";
import { say } from "../../model/wording.ts";
import { shade } from "../../present/color.ts";
import { type Arrangement, arrangementOf } from "../../present/layout.ts";
import { type Area, isSpatial, lastRoll, type PlayerPanel, type Roll, sheetsOf } from "../../present/scene.ts";
import { Sheet } from "../board/lists.tsx";
import { usePointing } from "../picking/use-pointing.tsx";
import { Dice } from "../pieces/piece.tsx";
import { classes } from "../widgets/attributes.ts";
import { SceneContext, useScene } from "./context.ts";
import { Layout } from "./layout.tsx";
import { Player, Team } from "./panels.tsx";
import { useFit } from "./use-fit.ts";
import { Pegs, ValueChips } from "./values.tsx";
import { isOnTable, Zone, Zones, zonesOnOffer } from "./zone.tsx";

/** In luminance. The table's own writing is light, and has to be read on it. */
const BRIGHTEST_FELT = 0.085;
/** A layout of more rows than this needs the table's whole height, as a board does. */
const TALL_LAYOUT = 2;

/** The table from one seat: the others across the top, what is shared in the middle, and one's own things nearest. */
export function Felt({ log }: { log: readonly Observation[] }): JSX.Element {
  const scene = useScene();
  const { game, view, shared, teams, players, rivals, picking } = scene;
  const felt = useRef<HTMLElement>(null);
  const { handlers, overlay, mentioned } = usePointing();
  useFit(felt, log.length, game);

  const me = players[view.seat - 1];
  const middle = arrangementOf(scene, shared);
  const loose = (player: PlayerPanel): Area[] => arrangementOf(scene, player).areas;
  const staged = useStaged(middle, players.flatMap(loose));
  const hasStage = staged.length + middle.blocks.length > 0;
  // Where nothing shared lies open, the game happens in what the players lay down, so that takes the middle.
  const hasMiddle = hasStage || middle.areas.some(({ info }) => info.open || info.board);
  const isCentral = ({ info, layout, style }: Area): boolean =>
    !hasMiddle && info.open === true && layout !== "stacks" && style !== "sheet";
  const isKept = (area: Area): boolean => area.style !== "sheet" && !isCentral(area) && !staged.includes(area);
  const panel = (player: PlayerPanel): JSX.Element => (
    <Player key={player.holder} player={player} areas={loose(player).filter(isKept)} />
  );
  const roll = lastRoll(scene, log);
  const holdsRoll = (name: string): boolean => roll?.stats.some((stat) => stat.name === name) ?? false;
  const rolled = roll && <Rolled key={roll.at} roll={roll} />;
  const isRollPlaced = middle.blocks.some(({ name }) => game.presentation.values[name]?.as === "dice");
  // With everything allowed, lighting up everything would say nothing.
  const isQuiet = game.free && !picking.picker.previous && (!!scene.hand || picking.picker.offers.length === 0);
  const hasBoard = staged.length > 0 || middle.blocks.some(({ areas }) => areas.some(isSpatial));
  const isTall = hasBoard || middle.blocks.some(({ row }) => row >= TALL_LAYOUT);
  const drawn = [...middle.areas, ...players.flatMap(({ areas }) => areas)].filter(({ isTucked }) => !isTucked);
  const placed = middle.blocks.flatMap(({ areas }) => areas);
  const hasSide = isTall && (drawn.some((area) => ![...staged, ...placed].includes(area)) || rivals.length > 1);
  const { felt: color } = game.presentation;

  return (
    <SceneContext.Provider value={{ ...scene, mentioned }}>
      <main
        class={classes("felt", { free: game.free, quiet: isQuiet })}
        style={color && { "--felt": shade(color, 0, BRIGHTEST_FELT) }}
        ref={felt}
        {...handlers}
      >
        <div class={classes("cloth", { sided: hasSide })}>
          <div class={`others of-${rivals.length}`}>{rivals.map(panel)}</div>
          <div class="middle">
            <div class="shared-values">
              {!isRollPlaced && rolled}
              <ValueChips stats={middle.stats.filter(({ name }) => !holdsRoll(name))} />
              {teams.map((team) => (
                <Team key={team.holder} team={team} />
              ))}
            </div>
            {hasStage && (
              <div class="stage">
                <Layout blocks={middle.blocks} isShared instead={(name) => holdsRoll(name) && rolled} />
                <div class="zones">
                  {staged.map((area) => (
                    <Zone key={area.place} area={area} isAway />
                  ))}
                </div>
              </div>
            )}
            <Zones areas={middle.areas.filter(isKept)}>
              {sheetsOf(scene).map((columns) => (
                <Sheet key={columns[0].info.name} columns={columns} />
              ))}
              {middle.tracks.map((track) => (
                <Pegs key={track.name} track={track} />
              ))}
            </Zones>
            <Ring
              players={(me ? [...rivals, me] : rivals).map((one) => ({ ...one, areas: loose(one).filter(isCentral) }))}
            />
          </div>
          {me && panel(me)}
        </div>
      </main>
      {overlay}
    </SceneContext.Provider>
  );
}

/** The boards that get all the room there is: the shared ones, or else the one on which this player last had a choice. */
function useStaged({ areas, blocks }: Arrangement, playersAreas: Area[]): Area[] {
  const scene = useScene();
  const last = useRef<string | undefined>(undefined);
  const boards = areas.filter((area) => isSpatial(area) && isOnTable(scene, area));
  const personal = playersAreas.filter((area) => isSpatial(area) && area.style !== "track" && !area.isTucked);
  if (boards.length + blocks.length > 0 || personal.length === 0) return boards;
  const offered = zonesOnOffer(scene);
  const [live, another] = personal.filter(({ place }) => offered.has(place));
  if (live && !another) last.current = live.place;
  const inUse = personal.find(({ place }) => place === last.current) ?? personal.findLast(({ isOwn }) => isOwn);
  return inUse ? [inUse] : [];
}

function Rolled({ roll: { seat, dice } }: { roll: Roll }): JSX.Element {
  const { game, players } = useScene();
  const roller = players[seat - 1];
  return (
    <span class="roll">
      {roller && <bdi>{say(game, "table.rolled", { who: roller.name })}</bdi>}
      <Dice values={dice} />
    </span>
  );
}

/** What each player has laid down, seated round the middle. */
function Ring({ players }: { players: PlayerPanel[] }): JSX.Element | null {
  const all = players.flatMap(({ areas }) => areas);
  if (all.length === 0) return null;
  return (
    <div class={`ring ${all.some(({ info }) => info.board) ? "of-boards" : `of-${players.length}`}`}>
      {players.map(({ holder, name, areas }, index) => (
        <div key={holder} class="zones">
          {areas.map((area) => (
            <Zone
              key={area.place}
              area={area}
              opposite={players.length === 2 && index === 0 && area.style === "track"}
              caption={areas.length > 1 ? undefined : name}
              isAway
            />
          ))}
        </div>
      ))}
    </div>
  );
}
