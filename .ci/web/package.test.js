// The package in Node, beside the command.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { book, catalog, check, explain, generate, grade, render, solve } from "../../web/pkg/node.js";
import { folder, hapax, lines, records, run } from "../page/browser.js";
import { ORDER, assertSameBytes, command, read, write } from "./shared.js";

const { genres } = await catalog();
const LOOSE = "kurotto 3x1\n. 1 .";
const TINY = "kurotto 4x1\n1 . 2 .";

for (const { name, options } of genres) {
  test(`${name}: a seed gives the command's records, and they solve, grade and explain alike`, async () => {
    for (const tier of ["easy", "medium", "hard", "expert", "fiendish"]) {
      const made = await generate({ genre: name, tier, seed: 7, format: "jsonl" });
      assert.equal(made, hapax(`generate ${name} --tier ${tier} --seed 7 --format jsonl`));
      if (tier !== "hard") continue;
      for (const [word, work] of Object.entries({ solve, grade, explain, check })) {
        assert.deepEqual(await work(JSON.parse(made)), records(`${word} -`, made), word);
      }
    }
    for (const option of options.filter(({ value }) => value === null)) {
      const tier = option.name === "rocks-only" ? "fiendish" : "medium";
      const made = await generate({ genre: name, tier, seed: 7, [option.name]: true });
      assert.deepEqual(made, records(`generate ${name} --tier ${tier} --seed 7 --${option.name}`), option.name);
    }
  });
}

test("a record's seed, place and order make it again", async () => {
  const heard = [];
  const made = await generate({ genre: "battleships", size: 7, fleet: [3, 2, 2, 1], hiddenTallies: true, count: 3, onRecord: (one) => heard.push(one) });
  assert.deepEqual(heard, made);
  const { genre, seed, place, order } = made[2];
  assert.deepEqual(await generate({ genre, seed, place, ...order }), [made[2]]);
  const largest = 2n ** 64n - 1n;
  assert.deepEqual(await generate({ genre: "futoshiki", seed: largest }), records(`generate futoshiki --seed ${largest}`));
});

test("options and formats are the command's", async () => {
  assert.equal(await grade(LOOSE, { format: "text" }), hapax("grade -", LOOSE));
  assert.deepEqual(await solve(". 1 .\n. . .", { genre: "kurotto", limit: 9 }), records("solve - --genre kurotto --limit 9", ". 1 .\n. . ."));
  assert.deepEqual(await grade(TINY, { redundant: true, without: "what-if" }), records("grade - --redundant --without what-if", TINY));
  assert.equal(await explain(TINY, { format: "html" }), hapax("explain - --format html", TINY));
  write("tiny.txt", TINY);
  write("so-far.txt", ".#.?");
  assert.deepEqual(await explain(TINY, { hint: true, answer: ".#.?" }), records("explain tiny.txt --hint so-far.txt"));
  const [wrong] = await check(TINY, { answer: [".#.."] });
  assert.equal(wrong.correct, false);
  assert.ok(wrong.breach.text);
});

test("pictures are the command's", async () => {
  const made = (await Promise.all(genres.map(({ name }) => generate({ genre: name, tier: "easy", seed: 1 })))).flat();
  const jobs = {
    svg: [made, "--captions --first 9 --language de", { captions: true, first: 9, language: "de" }],
    pdf: [made.slice(0, 2), "--instructions --answer-width 40", { instructions: true, answerWidth: 40 }],
    png: [made.slice(0, 2), "--panel 85x120mm --dpi 72", { panel: "85x120mm", dpi: 72 }],
  };
  for (const [format, [puzzles, flags, options]] of Object.entries(jobs)) {
    command(`render - --format ${format} --output ${format} ${flags}`, lines(puzzles));
    const pictures = await render(puzzles, { format, ...options });
    const names = readdirSync(join(folder, format)).filter((name) => !/^(merge|puzzles|index)\b/.test(name));
    assert.deepEqual(pictures.map(({ name }) => name).sort(), names.sort());
    for (const { name, data } of pictures) assertSameBytes(data, read(`${format}/${name}`), name);
  }
});

test("an order of every genre gives the command's book", async () => {
  const made = await book({ seed: 3, title: 'The "Best"\nPuzzles', puzzles: genres.map(({ name }) => ({ genre: name, tier: "easy" })) }, { page: "8x10in" });
  write("all.toml", made.order);
  command("book all.toml --page 8x10in --output all.pdf --cover all-cover.pdf");
  assert.equal(made.jsonl(), read("all.jsonl").toString());
  assertSameBytes(made.pdf(), read("all.pdf"), "the interior");
  assertSameBytes(made.cover(), read("all-cover.pdf"), "the cover");
});

test("a swap and a second volume are the command's", async () => {
  write("order.toml", ORDER);
  command("book order.toml --output one.pdf");
  command("book --replace 2 --output one.pdf");
  command("book order.toml --volume 2 --avoid one.jsonl --output two.pdf");
  const one = await book(ORDER, { replace: 2 });
  assertSameBytes(one.pdf(), read("one.pdf"), "the first volume");
  assertSameBytes((await book(one.records)).pdf(), read("one.pdf"), "the book of its records");
  assertSameBytes((await book(ORDER, { volume: 2, avoid: one.records })).pdf(), read("two.pdf"), "the second volume");
});

test("bad input throws the command's message, and the module works on", async () => {
  write("bad.txt", "kurotto 2x1\n1 zz");
  write("bad.toml", ORDER.replace("count = 3", "cuont = 3"));
  write("loose.txt", LOOSE);
  const file = (name) => new File([read(name)], name);
  const cases = {
    "generate sudokku": () => generate({ genre: "sudokku" }),
    "generate sudoku --size 99": () => generate({ genre: "sudoku", size: 99 }),
    "generate kurotto --killer": () => generate({ genre: "kurotto", killer: true }),
    "solve bad.txt": () => solve(file("bad.txt")),
    "render loose.txt --output none": () => render(file("loose.txt")),
    "render loose.txt --cell wide": () => render(LOOSE, { cell: "wide" }),
    "book bad.toml": () => book(file("bad.toml")),
    "book --page A99": () => book(undefined, { page: "A99" }),
  };
  for (const [line, work] of Object.entries(cases)) {
    const said = run(line).stderr;
    await assert.rejects(work, ({ name, message }) => name === "HapaxError" && message.length > 20 && said.includes(message), `${line}: ${said}`);
  }
  await assert.rejects(grade(TINY, { redundnat: true }), /did you mean `redundant`/);
  await assert.rejects(generate({ genre: "zen", count: -1 }), /--count: expected a whole number/);
  await assert.rejects(solve(undefined), /expected text, bytes, a file or records/);
  await assert.rejects(book(`avoid = "gone.jsonl"\n${ORDER}`), /gone\.jsonl.*hand the file over/);
  await assert.rejects(solve(TINY, { onProgress: () => assert.fail("from a hook") }), /from a hook/);
  assert.deepEqual((await solve(TINY))[0].solution, [".#.#"]);
});

test("with onError a bad puzzle costs only itself, and a dry order keeps what it made", async () => {
  const faults = [];
  const found = await solve(`${TINY}\n\nkurotto 2x1\n1 zz\n\n${LOOSE}`, { onError: (error) => faults.push(error.line) });
  assert.deepEqual([found.map(({ solutions }) => solutions), faults], [[1, 2], [5]]);
  const dry = await generate({ genre: "sudoku", size: 4, tier: "easy", count: 5000, seed: 1 }).catch((error) => error);
  assert.equal(dry.kind, "unfilled");
  assert.deepEqual(dry.records, records("generate sudoku --size 4 --tier easy --count 5000 --seed 1"));
});
