/** A small picture within text. It is drawn as its `picture`, or else as its `outline`, or else as its `sign`. */
export interface Icon {
  /** What a screen reader says. */
  label: string;
  /** What a terminal shows. */
  sign: string;
  /** `#rrggbb`. Without one, it has the colour of the text around it. */
  color?: string;
  /** SVG path data, to be filled, within a square of this side. */
  outline?: { path: string; side: number };
  /** The path of the designer's picture. */
  picture?: string;
}
