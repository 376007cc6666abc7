import type { JSX } from "preact";
import type { ZoneInfo } from "../../model/game-info.ts";
import type { PlayerView, TeamView } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { standFor } from "../picking/spots.ts";
import { Avatar } from "../widgets/avatar.tsx";
import { classes } from "../widgets/classes.ts";
import { useScene } from "./scene.ts";
import { ValueChips } from "./values.tsx";
import { Zones } from "./zone.tsx";

export function PlayerPanel({ player, zones }: { player: PlayerView; zones: ZoneInfo[] }): JSX.Element {
  const { game, view, picker, occupants, waiting, winners } = useScene();
  const { seat, name, eliminated } = player;
  const occupant = occupants[seat - 1];
  const isMine = seat === view.seat;
  const [awaited, won] = [waiting.includes(seat), winners.includes(seat)];
  const role = game.hasRoles ? game.seats[seat - 1] : undefined;
  const tags = [
    isMine && "you",
    role !== name && role,
    occupant?.kind === "bot" && !/\bbot\b/i.test(name) && "bot",
    occupant?.kind === "person" && !occupant.connected && "away",
    eliminated && "out",
  ].flatMap((tag) => (tag ? spaced(tag) : []));
  const label = [name, ...tags, player.team, awaited && "to move", won && "winner"].filter(Boolean).join(", ");

  return (
    <section
      class={classes(isMine ? "holder mine" : "holder", { awaited, won, eliminated })}
      data-seat={seat}
      {...standFor(picker, [{ seat }], label, true)}
    >
      <header>
        <h2>
          <Avatar game={game} seat={seat} name={name} />
          <bdi>{name}</bdi>
          {tags.length > 0 && <small>{tags.join(" · ")}</small>}
        </h2>
        <ValueChips values={{ ...(player.team && { [player.team]: true }), ...player.values }} />
      </header>
      <Zones infos={zones} zones={player.zones} holder={seat} />
    </section>
  );
}

export function TeamPanel({ team }: { team: TeamView }): JSX.Element | null {
  const infos = useScene().game.zones.filter(({ per }) => per === "team");
  if (infos.length === 0 && Object.keys(team.values).length === 0) return null;
  return (
    <section class="holder team" aria-label={team.name}>
      <header>
        <h2>{spaced(team.name)}</h2>
        <ValueChips values={team.values} />
      </header>
      <Zones infos={infos} zones={team.zones} holder={team.team} />
    </section>
  );
}
