import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Speaker } from "../../model/wording.ts";

/** The game in whose words the page speaks. The lobby has none. */
export const SpeakerContext = createContext<Speaker>(undefined);

export function useSpeaker(): Speaker {
  return useContext(SpeakerContext);
}
