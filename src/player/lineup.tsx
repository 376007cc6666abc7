import type { JSX } from "preact";
import { HUMAN, type Lineup } from "../local/showing.ts";
import type { GameInfo } from "../model/game-info.ts";
import { labelOf } from "../model/presentation.ts";
import { botLabel, say } from "../model/wording.ts";
import { Field } from "../web/widgets/field.tsx";

interface Props {
  game: GameInfo;
  bots: string[];
  lineup: Lineup;
  onSeat(seat: number, spec: string): Promise<void>;
  onSettings(players: number, set: Lineup["set"]): Promise<void>;
}

/** How many play, who has each seat, and the game's options. */
export function LineupFields({ game, bots, lineup: { seats, set }, onSeat, onSettings }: Props): JSX.Element {
  const { min, max } = game.players;
  const counts = Array.from({ length: max - min + 1 }, (_, at) => min + at);
  const specs = [HUMAN, ...bots];
  const labels = specs.map((spec) => (spec === HUMAN ? say(game, "page.person") : botLabel(game, spec)));
  return (
    <>
      {min < max && (
        <Field
          game={game}
          option={{ name: say(game, "page.players"), value: seats.length, choices: counts }}
          onSet={(players) => onSettings(Number(players), set)}
        />
      )}
      {bots.length > 0 &&
        seats.map((spec, at) => (
          <Field
            key={at}
            game={game}
            option={{
              name: labelOf(game.presentation, game.seats[at]),
              value: labels[specs.indexOf(spec)] ?? spec,
              choices: labels,
            }}
            onSet={(label) => onSeat(at + 1, specs[labels.indexOf(String(label))])}
          />
        ))}
      {game.options.map((option) => (
        <Field
          key={option.name}
          {...{ game, option }}
          onSet={(value) => onSettings(seats.length, { ...set, [option.name]: value })}
        />
      ))}
    </>
  );
}
