import type { JSX } from "preact";
import type { Icon } from "../../model/icons.ts";
import { luminance } from "../../present/color.ts";
import { outlineOf } from "../../present/outlines.ts";
import { type TextRun, TREND_SIGNS } from "../../present/runs.ts";
import { useScene } from "../table/context.ts";
import { classes, painted } from "../widgets/attributes.ts";

/** Lets a white icon show on a white ground. */
const RIM = { stroke: "#333", "stroke-width": "7%", "stroke-linejoin": "round", "paint-order": "stroke" } as const;

/** Rich text among the page's own. */
export function Runs({ runs }: { runs: readonly TextRun[] }): JSX.Element {
  const drawn = runs.map(({ text, icon, color, bold, italic, trend }, at) => {
    if (icon) return <InlineIcon key={at} icon={icon} />;
    if (color) {
      return (
        <span key={at} class="hued" style={painted(color)}>
          {text}
        </span>
      );
    }
    if (!bold && !italic && !trend) return text;
    return (
      <span key={at} class={classes(trend ? `modified ${trend}` : "", { bold, italic })}>
        {trend ? text + TREND_SIGNS[trend] : text}
      </span>
    );
  });
  return <>{drawn}</>;
}

export function InlineIcon({ icon }: { icon: Icon }): JSX.Element {
  const { label, sign, color, picture } = icon;
  const outline = outlineOf(icon);
  if (picture) return <PictureIcon path={picture} label={label} />;
  return outline ? (
    <svg class="inline-icon" role="img" aria-label={label} viewBox={`0 0 ${outline.side} ${outline.side}`}>
      <path d={outline.path} fill={color ?? "currentColor"} {...(color && luminance(color) > 0.8 ? RIM : {})} />
    </svg>
  ) : (
    <span role="img" aria-label={label} style={{ color }}>
      {sign}
    </span>
  );
}

function PictureIcon({ path, label }: { path: string; label: string }): JSX.Element {
  return <img class="inline-icon" src={useScene().imageUrl(path)} alt={label} draggable={false} />;
}
