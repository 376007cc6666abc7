import { either, expression, named, shape, text } from "./parts.ts";

const values = expression("A value, or a list of them.");

const sheet = shape(
  "a spreadsheet",
  { path: text("A CSV, TSV or xlsx file in the game's folder. `cards.xlsx#Spells` is one tab of a workbook.") },
  {
    columns: named(
      "Which column holds each field, such as `name`, `copies`, `text`, `image` or `back`.",
      expression("A column's title or letter. Several are joined with spaces."),
    ),
    ignore: expression("Columns that are left out."),
    as_typed: expression("Columns that are taken just as they are typed, like text in quotes."),
    keep: named("Only the rows that have one of these values in each of these columns are read.", values),
    skip: named("A row that has one of these values in one of these columns is left out.", values),
    titles: text("The number of the row that has the columns' titles, or `none`."),
    pictures: text("The folder that holds the pictures of the `image` column."),
    locale: text("The language that its numbers and flags are written in: with `de`, 1.000 is 1000 and WAHR is true."),
    encoding: text("The encoding of a CSV that is not in Unicode, such as `windows-1251`."),
  },
);

export const file = either(text("A spreadsheet (CSV, TSV or xlsx) with a row for each, in the game's folder."), sheet);
