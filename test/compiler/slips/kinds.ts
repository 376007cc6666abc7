// Makes each kind of slip of edits.yaml in any game that has cards in a `list`, hands or towns, and named steps.

/** Rewrites the first match. The report must point `down` lines below it. */
function edit(text, pattern, rewrite, mentions, down = 0) {
  const match = pattern.exec(text);
  if (!match) throw new Error(`The game lacks ${pattern}.`);
  return {
    text: text.replace(pattern, rewrite),
    line: text.slice(0, match.index).split("\n").length + down,
    mentions: typeof mentions === "function" ? mentions(...match) : mentions,
  };
}

const swapped = (word) => word[0] + word[2] + word[1] + word.slice(3);

/** The second group is the word. */
const misspell = (pattern) => (text) =>
  edit(
    text,
    pattern,
    (_, before, word) => before + swapped(word),
    (_, __, word) => word,
  );

const ownZone = (text) => /^ {2}(\w+): \{ per: player, (?:see: owner|layout)/m.exec(text)[1];
const ownValue = (text) => /^values:\n {2}(\w+):/m.exec(text)[1];
const cardName = (text) => /name: ([A-Z][a-z]{3,})[,\n]/.exec(text.slice(text.indexOf("\ncards:")))[1];

/** Puts lines at the start of a turn. */
function addSteps(text, lines, mentions, down = 0) {
  const rewrite = (start, indent) => [start, ...lines.map((line) => `${indent}  ${line}`)].join("\n");
  return edit(text, /^( *)turns?:$/m, rewrite, mentions, down + 1);
}

function addRows(text, lines, mentions, down = 0) {
  const rewrite = (start) => [start, ...lines.map((line) => `      ${line}`)].join("\n");
  return edit(text, /^ {4}list:$/m, rewrite, mentions, down + 1);
}

export const SLIPS = {
  "misspelt value": misspell(/^( +- (?:\w+\.)?)([a-z]{5,})(?= [+-]= )/m),
  "misspelt field": misspell(/(\.)(cost|value)\b/),
  "misspelt key": misspell(/(\{ )(per)(?=: player)/),
  "misspelt step": misspell(/(- )(choose|move)(?=: )/),
  "misspelt card": (text) => {
    const steps = [
      `- if: ${ownZone(text)} has "${swapped(cardName(text))}"`,
      "  then:",
      "    - { say: Found, to: me }",
    ];
    return addSteps(text, steps, cardName(text));
  },
  "cards where a number belongs": (text) => addSteps(text, [`- ${ownValue(text)} += ${ownZone(text)}`], "count("),
  "one equals sign in a condition": (text) => edit(text, /(: if [^"\n]*?|(?:if|when): [^"\n]*?) == /, "$1 = ", "=="),
  "me in setup": (text) => {
    const withSetup = /^setup:$/m.test(text) ? text : text.replace(/^flow:$/m, "setup:\nflow:");
    return edit(withSetup, /^setup:$/m, `setup:\n  - shuffle: ${ownZone(text)}`, `players.${ownZone(text)}`, 1);
  },
  "two verbs in one step": (text) => addSteps(text, ["- say: Go", `  shuffle: ${ownZone(text)}`], "- shuffle", 1),
  "a comma splits a step in braces": (text) => addSteps(text, ["- { say: Ready, steady }"], "comma"),
  "a comma splits a list of numbers in braces": (text) => addRows(text, ["- { name: Extra, luck: 4, 5 }"], "4 or 5"),
  "a colon inside text": (text) => addSteps(text, ["- say: Next: $me"], '"Next: $me"'),
  "a hash cuts text short": (text) => addSteps(text, ["- say: You are #1 today"], '"You are #1 today"'),
  "a colour read as a comment": (text) => addRows(text, ["- name: Extra", "  color: #0af"], '"#0af"', 1),
  "an expression that opens with a bracket": (text) =>
    edit(text, /(move|winner): ([a-z][\w.]*)$/m, "$1: [] + $2", '"[] + '),
  "steps without dashes run together": (text) => {
    const step = `${ownValue(text)} += 1`;
    return addSteps(text, ["- repeat: 2", "  do:", `    ${step}`, `    ${step}`], `- ${step}`, 2);
  },
  "a tab": (text) => edit(text, /^zones:\n {2}/m, "zones:\n\t", "spaces", 1),
  "a zone declared twice": (text) => edit(text, /^zones:\n {2}(\w+):.*/m, "$&\n  $1: {}", (_, zone) => zone, 2),
  "a billion copies": (text) => addRows(text, ["- { name: Extra, copies: 1000000000 }"], "limit"),
  "a loop that never ends": (text) =>
    addSteps(text, [`- while: ${ownValue(text)} < 1000`, "  do:", `    - shuffle: ${ownZone(text)}`], "loop"),
  "a choice with nothing to choose": (text) =>
    addSteps(text, ["- choose: lost", `  from: ${ownZone(text)} where turn < 3`], "else"),
  "a value that nothing uses": (text) => edit(text, /^values:$/m, "values:\n  spare: 0", "spare", 1),
  "names that YAML would turn into numbers and flags": (text) =>
    addRows(
      text,
      ["+2", "no", "08", "on", "1e3"].map((name) => `- { name: ${name}, copies: 0 }`),
    ),
};
