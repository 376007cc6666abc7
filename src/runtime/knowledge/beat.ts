export type { Past as Beat, PastStep as Played } from "../search/decision-point.ts";
