import type { JSX } from "preact";
import type { Area, Panel, PlayerPanel } from "../../present/scene.ts";
import { statsOf } from "../../present/things.ts";
import { standFor } from "../picking/spots.ts";
import { classes } from "../widgets/attributes.ts";
import { Avatar } from "../widgets/avatar.tsx";
import { useScene } from "./context.ts";
import { ValueChips } from "./things.tsx";
import { Zones } from "./zone.tsx";

/** `areas` are those of the player's zones that are not drawn elsewhere. */
export function Player({ player, areas }: { player: PlayerPanel; areas: Area[] }): JSX.Element {
  const { game, view, picking, occupants, waiting, winners } = useScene();
  const { holder: seat, name, team, isOut } = player;
  const occupant = occupants[seat - 1];
  const mine = seat === view.seat;
  const [awaited, won] = [waiting.includes(seat), winners.includes(seat)];
  const tags = [
    mine && "you",
    ...player.tags,
    occupant?.kind === "bot" && !/\bbot\b/i.test(name) && "bot",
    occupant?.kind === "person" && !occupant.connected && "away",
  ].filter(Boolean);
  const label = [name, ...tags, team, awaited && "to move", won && "winner"].filter(Boolean).join(", ");

  return (
    <section
      class={classes("holder", { mine, awaited, won, eliminated: isOut })}
      data-seat={seat}
      {...standFor(picking, [{ seat }], label, true)}
    >
      <header>
        <h2>
          <Avatar game={game} seat={seat} name={name} />
          <bdi>{name}</bdi>
          {tags.length > 0 && <small>{tags.join(" · ")}</small>}
        </h2>
        <ValueChips stats={[...statsOf(team ? { [team]: true } : {}), ...player.stats]} />
      </header>
      <Zones areas={areas} />
    </section>
  );
}

export function Team({ team: { name, stats, areas } }: { team: Panel }): JSX.Element | null {
  if (stats.length + areas.length === 0) return null;
  return (
    <section class="holder team" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <ValueChips stats={stats} />
      </header>
      <Zones areas={areas} />
    </section>
  );
}
