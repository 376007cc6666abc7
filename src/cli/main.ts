#!/usr/bin/env node
import { Command, Option } from "commander";
import { packageVersion } from "../host/package.ts";
import { EXIT } from "./shared/exit.ts";
import { addSetting, seatsFlag, seedFlag, wholeNumber } from "./shared/flags.ts";
import { collect, millimetrePair, millimetres } from "./shared/print-flags.ts";
import { lazily, runProgram } from "./shared/program.ts";

const FILE = "a game file, or the name of a bundled game";

const program = new Command("tt")
  .description("Write a board or card game in YAML, then check, play, share and balance it.")
  .version(packageVersion())
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.fine : EXIT.usage))
  .addHelpText("after", examples("studio", "list", "play GAME", "new my-game", "help play"));

function examples(...commands: string[]): string {
  return ["\nExamples:", ...commands.map((command) => `  tt ${command}`)].join("\n");
}

/** A command that compiles a game, and so takes its settings. */
function gameCommand(name: string): Command {
  return program
    .command(name)
    .option("--players <n>", "how many play", wholeNumber(1))
    .option("--set <name=value>", "set one of the game's options; may be repeated", addSetting);
}

program.commandsGroup("Make a game:");

program
  .command("studio")
  .description("write a game in the browser, and play it as you type")
  .argument("[file]", `${FILE} (default: choose one there)`)
  .option(
    "--port <n>",
    "the port to listen on; 0 takes any (default: the first free from 7750)",
    wholeNumber(0, 65_535),
  )
  .option("--no-open", "print the link, and open no browser")
  .option("--host <address>", "where the table of Invite listens (default: everywhere on your network)")
  .option("--url <address>", "that table's public address, behind a proxy or a tunnel")
  .addHelpText("after", examples("studio", "studio my-game.yaml"))
  .action(lazily(() => import("./studio.ts")));

program
  .command("new")
  .description("write a small game to start from")
  .argument("[name]", "what to call it; the file is NAME.yaml")
  .option(
    "--from <start>",
    "a template (card, board, dice, table), a bundled game, or your own card list (CSV, TSV or xlsx); asked for in a terminal",
  )
  .option("--encoding <name>", "how a CSV card list is encoded, if not in UTF-8")
  .addHelpText("after", examples("new my-game", "new my-game --from dice", "new my-game --from cards.xlsx"))
  .action(lazily(() => import("./new.ts")));

gameCommand("check")
  .description("find the faults in a game, then playtest it briefly")
  .argument("<file...>", FILE)
  .option("--strict", "fail on warnings too")
  .option("--json", "print the diagnostics as JSON")
  .addHelpText("after", examples("check my-game.yaml", "check games/*.yaml --strict"))
  .action(lazily(() => import("./check.ts")));

gameCommand("test")
  .description("run a game's `tests`")
  .argument("<file...>", FILE)
  .addHelpText("after", examples("test my-game.yaml"))
  .action(lazily(() => import("./test.ts")));

/** A command that draws a game's cards, pieces and boards. */
function boxCommand(name: string): Command {
  return gameCommand(name)
    .argument("<file>", FILE)
    .option(
      "--only <what>",
      "cards by name, group, zone or field=value; or cards, tiles, tokens, boards, rules",
      collect,
    )
    .option("--except <what>", "leave these out, named as for --only", collect)
    .option("--copies <n>", "this many of each card and piece", wholeNumber(1, 1000))
    .option("--bleed", "run each card's background on for 3.2 mm (1/8 inch) past the cut")
    .option("--bleed-width <mm>", "another width of bleed", millimetres(0, 10))
    .option("--safe <mm>", "keep the text of cards this far inside the cut", millimetres(0, 8))
    .option("--font <file>", "a font of your own, for its looks or for another script; may be repeated", collect);
}

boxCommand("print")
  .description("make a PDF of the cards, boards and rules, to cut out")
  .option("--out <pdf>", "where to write it (default: the game file's name, with .pdf)")
  .addOption(new Option("--paper <size>", "the size of a sheet").choices(["a4", "letter"]).default("a4"))
  .option("--since <file>", "print only what differs from this earlier version of the game")
  .option("--backs", "follow each sheet of cards with its backs, for two-sided printing")
  .option("--shift-backs <x,y>", "as --backs, but moved this many mm right and down", millimetrePair(10))
  .addOption(
    new Option("--fold", "put the backs beside the faces, to fold and glue").conflicts(["backs", "shiftBacks"]),
  )
  .option("--save-ink", "print outlines in place of colours, and pictures pale")
  .option("--guides", "draw the cut and the safe margin on each card, as a proof")
  .addHelpText(
    "after",
    examples(
      "print my-game.yaml --out cards.pdf",
      "print my-game.yaml --paper letter --backs --bleed",
      "print my-game.yaml --since last-week/my-game.yaml --save-ink",
    ),
  )
  .action(lazily(() => import("./print.ts")));

boxCommand("export")
  .description("make images of the cards, or one page that plays the game")
  .addOption(
    new Option(
      "--to <format>",
      "png: an image of each card; tts: sheets and a saved object for Tabletop Simulator; html: a page that plays offline",
    )
      .choices(["png", "tts", "html"])
      .makeOptionMandatory(),
  )
  .option("--out <path>", "where to write it (default: the game file's name, with -png, -tts or .html)")
  .option("--url <prefix>", "for tts: the address at which you will put the images (default: where they are written)")
  .addHelpText(
    "after",
    examples(
      "export my-game.yaml --to png --out cards --bleed",
      "export my-game.yaml --to tts --url https://example.com/my-game/",
      "export my-game.yaml --to html --out index.html",
    ),
  )
  .action((file, flags) =>
    lazily(() => (flags.to === "html" ? import("./export-page.ts") : import("./export.ts")))(file, flags),
  );

program.commandsGroup("Play:");

program
  .command("list")
  .description("show the bundled games")
  .option("--json", "print them as JSON")
  .action(lazily(() => import("./list.ts")));

gameCommand("play")
  .description("play in the terminal")
  .argument("[file]", `${FILE}; not needed with --resume`)
  .addOption(seatsFlag())
  .addOption(seedFlag())
  .option("--save <file>", "write the game to this file after each move")
  .option("--resume <file>", "go on with a saved game")
  .option("--watch", "take up changes to the game file while playing")
  .option("--plain", "plain lines, for pipes and screen readers")
  .option("--json", "read one move a line, and print one JSON object a line")
  .addHelpText(
    "after",
    examples("play GAME", "play my-game.yaml --watch", "play my-game.yaml --seats human,human,search --set rounds=5"),
  )
  .action(lazily(() => import("./play.ts")));

program
  .command("replay")
  .description("step through a saved game")
  .argument("<save>", "a file that `tt play --save` wrote")
  .option("--game <n>", "which game, where the save has rematches (default: the last)", wholeNumber(1))
  .option("--plain", "print the whole game as plain lines")
  .addHelpText("after", examples("replay evening.save"))
  .action(lazily(() => import("./replay.ts")));

const STORE = "what `tt serve` was given as --data";

gameCommand("serve")
  .description("host games for friends to play in a browser")
  .argument("[file...]", `${FILE}; each gets a table, and its link is printed`)
  .option(
    "--port <n>",
    "the port to listen on; 0 takes any (default: the first free from 7700)",
    wholeNumber(0, 65_535),
  )
  .option("--host <address>", "the address to listen on (default: this computer only)")
  .option("--url <address>", "the public address, behind a proxy or a tunnel")
  .option("--trust-proxy <address>", "take this proxy's word for a visitor's address; may be repeated", collect)
  .option("--data <store>", "a folder, or postgres://..., that keeps tables (default: they end with the server)")
  .option("--keep <days>", "how long finished games are kept for `tt playtests` (default: for good)", wholeNumber(0))
  .option("--max-tables <n>", "how many tables the store may hold (default: 2000)", wholeNumber(1))
  .option("--peer <host:port>", "where the other servers of a database reach this one")
  .addOption(seatsFlag())
  .option("--watch", "take up changes to the game files while playing")
  .addHelpText("after", examples("serve my-game.yaml", "serve my-game.yaml --host 0.0.0.0 --players 4"))
  .action(lazily(() => import("./serve.ts")));

program
  .command("join")
  .description("take a seat at a hosted table, from a terminal")
  .argument("<url>", "the table's link")
  .option("--name <name>", "what the others see you as")
  .option("--token <token>", "take back the seat that you were given this token for")
  .option("--spectate", "watch, without a seat")
  .option("--plain", "plain lines, for pipes and screen readers")
  .option("--json", "read one move a line, and print one JSON object a line")
  .addHelpText("after", examples("join LINK --name Red"))
  .action(lazily(() => import("./join.ts")));

program
  .command("copy")
  .description("copy a server's tables and games to another store, such as PostgreSQL")
  .argument("<from>", STORE)
  .argument("<to>", "another folder, or postgres://...")
  .addHelpText("after", examples("copy tables postgres://tt@localhost/tt"))
  .action(lazily(() => import("./copy.ts")));

program.commandsGroup("Study a game:");

program
  .command("playtests")
  .description("report on the games that people played on your server")
  .argument("<data>", STORE)
  .option("--game <name>", "only the matches of this game")
  .option("--replay <match>", "step through the match that the report lists under this name")
  .option("--at <move>", "with --replay, begin after so many moves", wholeNumber(0))
  .option("--save <file>", "with --replay, write that match as a save instead")
  .option("--plain", "with --replay, print the whole match as plain lines")
  .option("--json", "print the report as JSON")
  .option("--html <file>", "also write the report as one page")
  .addHelpText("after", examples("playtests tables --html playtests.html", "playtests tables --replay 4be07c19"))
  .action(lazily(() => import("./playtests.ts")));

/** A command in which bots play many games. */
function studyCommand(name: string): Command {
  return gameCommand(name).argument("<file>", FILE).addOption(threadsFlag());
}

function threadsFlag(): Option {
  const description = "how many games to play at once (default: one for each core)";
  return new Option("--threads <n>", description).argParser(wholeNumber(1, 256));
}

const REDIS = "play the games on the machines that run `tt worker` with this Redis";

studyCommand("balance")
  .description("let skilled bots play, and say what is too strong, too weak or unfair")
  .addOption(seedFlag())
  .option("--effort <percent>", "spend this share of the usual time (default: 100)", wholeNumber(1, 100_000))
  .option("--tune <name=a..b>", "search these values of an option, or of Card.field; may be repeated", collect)
  .option("--aim <aim>", "what --tune aims for: seats, cards or turns=A..B; may be repeated", collect)
  .option("--redis <url>", REDIS)
  .option("--json", "print the results as JSON")
  .option("--html <file>", "also write the report as one page")
  .addHelpText(
    "after",
    examples(
      "balance my-game.yaml --html report.html",
      "balance my-game.yaml --tune head_start=0..6 --aim seats",
      "balance my-game.yaml --tune Wolf.cost=1..8 --aim cards",
    ),
  )
  .action(lazily(() => import("./balance.ts")));

studyCommand("train")
  .description("learn a game, for the bots `learned` and `expert`")
  .option("--games <n>", "learn from this many games (default: what a minute allows)", wholeNumber(1, 100_000_000))
  .addOption(seedFlag("the same seed gives the same player"))
  .option("--json", "print what was done as JSON")
  .addHelpText("after", examples("train my-game.yaml", "train my-game.yaml --players 4 --games 50000"))
  .action(lazily(() => import("./train.ts")));

studyCommand("simulate")
  .description("let bots play many games, and count what happens")
  .option(
    "--games <n>",
    "how many games to play (default: 10,000, or 1,000 with bots other than random)",
    wholeNumber(1),
  )
  .addOption(seatsFlag("random (the default), search, search:ITERATIONS, learned, expert, deduce"))
  .addOption(seedFlag())
  .option("--redis <url>", REDIS)
  .option("--sweep <name=a..b>", "try each value of an option, or of `players`")
  .option("--against <file>", "compare with another version of the game, on the same seeds")
  .option(
    "--skill <n>",
    "games of search against random (default: some for a short game, but none with --seats, --sweep or --against)",
    wholeNumber(0),
  )
  .option("--json", "print the results as JSON")
  .option("--html <file>", "also write the report as one page")
  .addHelpText(
    "after",
    examples("simulate my-game.yaml --games 10000", "simulate my-game.yaml --sweep rounds=3..8 --html report.html"),
  )
  .action(lazily(() => import("./simulate.ts")));

gameCommand("explore")
  .description("count the sequences of moves, to a depth")
  .argument("<file>", FILE)
  .requiredOption("--depth <n>", "how many moves to look ahead", wholeNumber(1, 1000))
  .addOption(seedFlag())
  .option("--json", "print the counts as JSON")
  .addHelpText("after", examples("explore my-game.yaml --depth 4"))
  .action(lazily(() => import("./explore.ts")));

program
  .command("worker")
  .description("play games for `tt simulate` and `tt balance` on other machines")
  .requiredOption("--redis <url>", "the Redis that hands them out")
  .addOption(threadsFlag())
  .addHelpText("after", examples("worker --redis redis://localhost:6379"))
  .action(lazily(() => import("./worker.ts")));

program.commandsGroup("For tools:");

program
  .command("lsp")
  .description("be a language server for an editor, on standard input and output")
  .addOption(new Option("--stdio").hideHelp())
  .addOption(new Option("--clientProcessId <id>").hideHelp())
  .action(lazily(() => import("./lsp.ts")));

gameCommand("compile")
  .description("print a game's rule tables as JSON")
  .argument("<file>", FILE)
  .action(lazily(() => import("./compile.ts")));

program
  .command("schema")
  .description("print the JSON Schema of game files")
  .action(lazily(() => import("./schema.ts")));

program
  .command("phrases")
  .description("print all that tt says to players, as a `look` to reword or translate")
  .action(lazily(() => import("./phrases.ts")));

program.helpCommand("help [command]", "show how a command is used");

await runProgram(program);
