import type { Speaker } from "../../model/wording.ts";
import { entries, Text } from "../yaml/nodes.ts";
import type { Program } from "./program.ts";

/** The file's phrases, for the prompts that the compiler writes. They are checked later, with the rest of the look. */
export function speakerOf({ spec }: Program): Speaker {
  const phrases = entries(spec.look?.phrases).flatMap(([area, written]) =>
    entries(written).flatMap(([key, wording]) =>
      wording instanceof Text ? [[`${area.text}.${key.text}`, wording.text]] : [],
    ),
  );
  return { presentation: { phrases: Object.fromEntries(phrases) } };
}
