import type { JSX } from "preact";
import { say } from "../../model/wording.ts";
import { arrangementOf } from "../../present/layout.ts";
import type { Area, Panel, PlayerPanel } from "../../present/scene.ts";
import { statsOf } from "../../present/things.ts";
import { standFor } from "../picking/spots.ts";
import { classes } from "../widgets/attributes.ts";
import { Avatar } from "../widgets/avatar.tsx";
import { useScene } from "./context.ts";
import { Layout } from "./layout.tsx";
import { Label, ValueChips } from "./values.tsx";
import { Zones } from "./zone.tsx";

/** `areas` are those of the player's zones that are not drawn elsewhere. */
export function Player({ player, areas }: { player: PlayerPanel; areas: Area[] }): JSX.Element {
  const scene = useScene();
  const { game, view, picking, occupants, waiting, winners } = scene;
  const { blocks, stats } = arrangementOf(scene, player);
  const { holder: seat, name, team, isOut } = player;
  const occupant = occupants[seat - 1];
  const mine = seat === view.seat;
  const [awaited, won] = [waiting.includes(seat), winners.includes(seat)];
  const tags = [
    mine && say(game, "table.you"),
    ...player.tags,
    occupant?.kind === "bot" && !/\bbot\b/i.test(name) && say(game, "table.bot"),
    occupant?.kind === "person" && !occupant.connected && say(game, "table.away"),
  ].filter(Boolean);
  const states = [awaited && say(game, "table.toMove"), won && say(game, "table.winner")];
  const label = [name, ...tags, team, ...states].filter(Boolean).join(say(game, "common.comma"));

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
          {tags.length > 0 && (
            <small>
              <Label text={tags.join(" · ")} />
            </small>
          )}
        </h2>
        <ValueChips stats={[...statsOf(team ? { [team]: true } : {}), ...stats]} areMine={mine} />
      </header>
      <Layout blocks={blocks} />
      <Zones areas={areas.filter(({ info }) => !blocks.some(({ name }) => name === info.name))} />
    </section>
  );
}

export function Team({ team }: { team: Panel }): JSX.Element | null {
  const { name } = team;
  const { stats, areas } = arrangementOf(useScene(), team);
  if (stats.length + areas.length === 0) return null;
  return (
    <section class="holder team" aria-label={name}>
      <header>
        <h2>
          <Label text={name} />
        </h2>
        <ValueChips stats={stats} />
      </header>
      <Zones areas={areas} />
    </section>
  );
}
