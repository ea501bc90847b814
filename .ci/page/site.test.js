// A site, read from disk and from a sub-folder of a server.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, assertAccessible, count, folder, lines, open, press, records, run, text } from "./browser.js";

const dated = (genre) => records(`generate ${genre} --size 6 --tier easy --count 3 --seed 1`).map((one, at) => ({ ...one, date: `2027-03-0${at + 1}` }));
const feed = lines([...dated("kurotto"), ...dated("skyscrapers")]);
const built = run("site - --until 2027-03-02 --title <Teezeit> --language de --colour #e0a000 --output daily", feed);
assert.equal(built.status, 0, built.stderr);

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const server = createServer(({ url }, response) => {
  const path = new URL(url, "http://localhost").pathname;
  if (!existsSync(join(folder, path))) response.writeHead(404).end();
  else response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(readFileSync(join(folder, path)));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close());
const served = `http://127.0.0.1:${server.address().port}`;

const visit = (page, link) => Promise.all([page.waitForNavigation(), press(page, link)]);

for (const [browser, base] of [["chromium", served], ["firefox", pathToFileURL(folder).href]]) {
  test(`today, the archive and the rules, in ${browser} from ${base.slice(0, 4)}`, async () => {
    const page = await open(`${base}/daily/index.html`, { browser, screen: PHONE });
    assert.equal(await page.title(), "Kurotto, 2. März 2027 · <Teezeit>");
    await press(page, "#hint");
    await press(page, "#hint");
    assert.equal(await count(page, ".rule"), 0);
    assert.doesNotMatch(await text(page, "body"), /score/);
    await assertAccessible(page);
    await visit(page, '.banner [href="archive.html"]');
    assert.equal(await count(page, ".row a"), 4);
    await assertAccessible(page);
    await visit(page, '[href="archive-skyscrapers.html"]');
    await visit(page, '[href="2027-03-01-skyscrapers.html"]');
    assert.match(await text(page, "#about"), /^Montag, 1. März 2027/);
    await visit(page, '.banner [href="how-to-skyscrapers.html"]');
    await press(page, "#forward");
    assert.match(await text(page, "#where"), /^Schritt 1 von/);
    await assertAccessible(page);
  });
}

test("an embedded puzzle has no banner, and a printed one no buttons", async () => {
  writeFileSync(join(folder, "own.html"), '<iframe src="daily/today-kurotto.html?embed" width="400" height="700"></iframe>');
  const page = await open(`${served}/own.html`);
  const shown = (frame, selector) => frame.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).length);
  assert.deepEqual([await shown(page.frames()[1], ".banner"), await shown(page.frames()[1], "[data-cell]")], [0, 36]);
  await page.goto(`${served}/daily/index.html`);
  await page.emulateMediaType("print");
  const printed = [await shown(page, "button, a"), await shown(page, "#picture, #rules")];
  await page.emulateMediaType();
  assert.deepEqual(printed, [0, 2]);
});

test("a later day is in no file, even where an earlier run wrote it", () => {
  const files = () => readdirSync(join(folder, "again")).map((name) => name + readFileSync(join(folder, "again", name), "utf8"));
  const juosan = lines(dated("juosan").slice(2));
  assert.equal(run("site - --until 2027-03-03 --output again", feed + juosan).status, 0);
  assert.ok(files().some((file) => file.includes("2027-03-03")));
  writeFileSync(join(folder, "again", "about.html"), "The publisher's own page");
  assert.equal(run("site - --until 2027-03-02 --output again --force", feed + juosan).status, 0);
  assert.ok(!files().some((file) => /2027-03-03|3 March|today-juosan/.test(file)));
  assert.ok(files().includes("about.htmlThe publisher's own page"));
});
