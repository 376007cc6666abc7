import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ZoneInfo } from "../../model/game-info.ts";
import type { Observation } from "../../model/observation.ts";
import type { PlayerView } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { Sheet } from "../board/sheet.tsx";
import { usePointing } from "../picking/use-pointing.tsx";
import { Dice } from "../pieces/die.tsx";
import { classes } from "../widgets/classes.ts";
import { PlayerPanel, TeamPanel } from "./holder.tsx";
import { playerName } from "./places.ts";
import { SceneContext, useScene } from "./scene.ts";
import { useArrangement } from "./use-arrangement.ts";
import { useFit } from "./use-fit.ts";
import { isDice, ValueChips } from "./values.tsx";
import { Zone, Zones } from "./zone.tsx";

/** The table from one seat: the others across the top, what is shared in the middle, and one's own things nearest. */
export function Felt({ log }: { log: readonly Observation[] }): JSX.Element {
  const scene = useScene();
  const { game, view, picker } = scene;
  const felt = useRef<HTMLElement>(null);
  const { handlers, overlay, mentioned } = usePointing();
  useFit(felt, log.length);

  const me = view.players[view.seat - 1];
  const others = [...view.players.slice(view.seat), ...view.players.slice(0, Math.max(0, view.seat - 1))];
  const { staged, shared, sheets, central, keptBy } = useArrangement();
  // With everything allowed, lighting up everything would say nothing.
  const isQuiet = game.free && picker.trail.length === 0;
  const hasSide = staged.length > 0 && (game.zones.length > staged.length || others.length > 1);

  return (
    <SceneContext.Provider value={{ ...scene, mentioned }}>
      <main class={classes("felt", { free: game.free, quiet: isQuiet })} ref={felt} {...handlers}>
        <div class={classes("cloth", { sided: hasSide })}>
          <div class={`others of-${others.length}`}>
            {others.map((player) => (
              <PlayerPanel key={player.seat} player={player} zones={keptBy(player.seat)} />
            ))}
          </div>
          <div class="middle">
            <SharedValues log={log} />
            {staged.length > 0 && (
              <div class="stage">
                <div class="zones">
                  {staged.map(({ info, holder }) => {
                    const { name, zones } = view.players[holder - 1] ?? { name: undefined, zones: view.zones };
                    const caption = name && `${name} · ${spaced(info.name)}`;
                    return <Zone key={`${info.name} ${holder}`} {...{ info, zones, holder, caption }} />;
                  })}
                </div>
              </div>
            )}
            <Zones infos={shared} zones={view.zones} holder={0}>
              {sheets.map(({ name, board }) => board && <Sheet key={name} zone={name} board={board} />)}
            </Zones>
            {central.length > 0 && <Ring players={me ? [...others, me] : others} infos={central} />}
          </div>
          {me && <PlayerPanel player={me} zones={keptBy(me.seat)} />}
        </div>
      </main>
      {overlay}
    </SceneContext.Provider>
  );
}

function SharedValues({ log }: { log: readonly Observation[] }): JSX.Element {
  const { view, hasDice } = useScene();
  // Dice that lie on the table show their own roll.
  const roll = hasDice ? undefined : log.findLast((seen) => seen.type === "roll");
  const values = Object.entries(view.values).filter(([name, value]) => !(roll?.dice && isDice(name, value)));
  return (
    <div class="shared-values">
      {roll?.dice && (
        <span class="roll" key={log.lastIndexOf(roll)}>
          <span>
            <bdi>{playerName(view, roll.seat)}</bdi> rolled
          </span>
          <Dice values={roll.dice} />
        </span>
      )}
      <ValueChips values={Object.fromEntries(values)} />
      {view.teams?.map((team) => (
        <TeamPanel key={team.team} team={team} />
      ))}
    </div>
  );
}

/** What each player has laid down, seated round the middle. */
function Ring({ players, infos }: { players: PlayerView[]; infos: ZoneInfo[] }): JSX.Element {
  return (
    <div class={`ring ${infos.some(({ board }) => board) ? "of-boards" : `of-${players.length}`}`}>
      {players.map(({ seat, name, zones }, index) => (
        <div key={seat} class="zones">
          {infos.map((info) => (
            <Zone
              key={info.name}
              {...{ info, zones }}
              holder={seat}
              opposite={players.length === 2 && index === 0 && info.board?.shape === "track"}
              caption={infos.length > 1 ? `${name} · ${spaced(info.name)}` : name}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
