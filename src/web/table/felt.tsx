import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Observation } from "../../model/observation.ts";
import { type Area, isSpatial, lastRoll, type PlayerPanel, sheetsOf } from "../../present/scene.ts";
import { Sheet } from "../board/lists.tsx";
import { usePointing } from "../picking/use-pointing.tsx";
import { Dice } from "../pieces/piece.tsx";
import { classes } from "../widgets/attributes.ts";
import { SceneContext, useScene } from "./context.ts";
import { Player, Team } from "./panels.tsx";
import { ValueChips } from "./things.tsx";
import { useFit } from "./use-fit.ts";
import { Zone, Zones } from "./zone.tsx";

/** The table from one seat: the others across the top, what is shared in the middle, and one's own things nearest. */
export function Felt({ log }: { log: readonly Observation[] }): JSX.Element {
  const scene = useScene();
  const { game, view, shared, players, rivals, picking } = scene;
  const felt = useRef<HTMLElement>(null);
  const { handlers, overlay, mentioned } = usePointing();
  useFit(felt, log.length);

  const me = players[view.seat - 1];
  const staged = useStaged();
  // Where nothing shared lies open, the game happens in what the players lay down, so that takes the middle.
  const hasMiddle = staged.length > 0 || shared.areas.some(({ info }) => info.open || info.board);
  const isCentral = ({ info, layout, style }: Area): boolean =>
    !hasMiddle && info.open === true && layout !== "stacks" && style !== "sheet";
  const isKept = (area: Area): boolean => area.style !== "sheet" && !isCentral(area) && !staged.includes(area);
  const panel = (player: PlayerPanel): JSX.Element => (
    <Player key={player.holder} player={player} areas={player.areas.filter(isKept)} />
  );
  // With everything allowed, lighting up everything would say nothing.
  const isQuiet = game.free && !picking.picker.previous;
  const hasSide = staged.length > 0 && (game.zones.length > staged.length || rivals.length > 1);

  return (
    <SceneContext.Provider value={{ ...scene, mentioned }}>
      <main class={classes("felt", { free: game.free, quiet: isQuiet })} ref={felt} {...handlers}>
        <div class={classes("cloth", { sided: hasSide })}>
          <div class={`others of-${rivals.length}`}>{rivals.map(panel)}</div>
          <div class="middle">
            <SharedValues log={log} />
            {staged.length > 0 && (
              <div class="stage">
                <div class="zones">
                  {staged.map((area) => {
                    const owner = players[area.holder - 1];
                    return <Zone key={area.place} area={area} caption={owner && `${owner.name} · ${area.label}`} />;
                  })}
                </div>
              </div>
            )}
            <Zones areas={shared.areas.filter(isKept)}>
              {sheetsOf(scene).map((columns) => (
                <Sheet key={columns[0].info.name} columns={columns} />
              ))}
            </Zones>
            <Ring
              players={(me ? [...rivals, me] : rivals).map((one) => ({ ...one, areas: one.areas.filter(isCentral) }))}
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
function useStaged(): Area[] {
  const { shared, players, picking } = useScene();
  const last = useRef<string | undefined>(undefined);
  const personal = players.flatMap(({ areas }) => areas.filter((area) => isSpatial(area) && area.style !== "track"));
  const spots = picking.picker.offers.flatMap(({ choices }) => choices.flatMap(({ spots }) => spots));
  const offered = new Set(spots.map((spot) => ("place" in spot ? spot.place.split("/")[0] : undefined)));
  const [live, another] = personal.filter(({ place }) => offered.has(place));
  if (live && !another) last.current = live.place;
  const inUse = personal.find(({ place }) => place === last.current) ?? personal.findLast(({ isOwn }) => isOwn);
  const boards = shared.areas.filter(isSpatial);
  return boards.length === 0 && inUse ? [inUse] : boards;
}

function SharedValues({ log }: { log: readonly Observation[] }): JSX.Element {
  const scene = useScene();
  const { shared, players, teams } = scene;
  const roll = lastRoll(scene, log);
  return (
    <div class="shared-values">
      {roll && (
        <span class="roll" key={roll.at}>
          <span>
            <bdi>{players[roll.seat - 1]?.name}</bdi> rolled
          </span>
          <Dice values={roll.dice} />
        </span>
      )}
      <ValueChips stats={shared.stats.filter((stat) => !roll?.stats.includes(stat))} />
      {teams.map((team) => (
        <Team key={team.holder} team={team} />
      ))}
    </div>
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
              caption={areas.length > 1 ? `${name} · ${area.label}` : name}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
