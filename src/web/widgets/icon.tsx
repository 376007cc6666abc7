import type { JSX } from "preact";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  back: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  rules: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
  history: "M4 12a8 8 0 1 0 3-6.2L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  chat: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14.5a6.5 6.5 0 0 1 3.5 5.5",
  pin: "M9 4h6l-1 6 4 4H6l4-4zM12 14v7",
  send: "M5 12h14M13 6l6 6-6 6",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  type?: "button" | "submit";
  class?: string;
  disabled?: boolean;
  onClick?(): void;
}

export function IconButton({ icon, label, type = "button", class: extra = "", ...rest }: Props): JSX.Element {
  return (
    <button type={type} class={`icon ${extra}`} aria-label={label} title={label} {...rest}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
