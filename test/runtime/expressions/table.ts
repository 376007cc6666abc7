export function cellName(x, y) {
  return `${x >= 26 ? "a" : ""}${String.fromCharCode(97 + (x % 26))}${y + 1}`;
}
