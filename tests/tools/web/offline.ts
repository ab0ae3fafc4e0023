// The first load, working with no server, and a new version of the site.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { overrides, requested, site } from "./server";
import { visit } from "./visit";

const read = (name: string): Buffer => readFileSync(`${site}/${name}`);
const hash = (content: Buffer | string): string => createHash("sha256").update(content).digest("base64");
const controlled = (): boolean => navigator.serviceWorker.controller !== null;

export function offline(): void {
  visit("the first load is under 1 MB gzipped, and then all of the site works offline", async (visitor, page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    requested.length = 0;
    await visitor.go();
    await visitor.sees("#examples", "Hello");
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const names = [...new Set(requested)].map((request) => request.slice("GET ".length));
    assert.ok(names.includes("engine.wasm"));
    const bytes = names.reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
    assert.ok(bytes < 1_000_000, `${bytes} bytes in ${names.join()}`);

    await page.clock.runFor(11_000);
    await page.clock.resume();
    for (const name of ["grader.js", "grader.wasm"])
      await visitor.until(() => page.evaluate((file) => caches.match(file).then(Boolean), name), `${name} is not kept`);
    for (const name of readdirSync(site)) overrides.set(name, null);
    await visitor.go("#bundled/hello");
    await page.reload();
    await visitor.shows("#console-text", "Hello, world!");
    await visitor.drop({ "a.transcript": "%% damips transcript 1\nHello, world!\n" });
    await visitor.shows("#tests", "1 of 1 test passed");
  });

  visit("a new version is offered, waits for other tabs, and keeps the work", async (visitor, page) => {
    await visitor.begin("# kept");
    await visitor.until(() => page.evaluate(controlled), "there is no service worker");
    const html = String(read("index.html")).replace('title="Games, examples and your work">', "$&New ");
    overrides.set("index.html", html);
    overrides.set("service_worker.js", String(read("service_worker.js")).replace(hash(read("index.html")), hash(html)).replace(/\+"([\w+/]{43}=)"/, '+"next"'));
    const other = await visitor.secondTab();
    await other.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await visitor.shows("#notice", "A new version of damips is ready.");
    await visitor.press("Reload");
    await visitor.shows("#notice", "Close your other damips tabs");
    await other.page.close();
    await visitor.press("Reload");
    await visitor.shows(".brand", "New damips");
    await visitor.shows(".cm-content", "# kept");
  });
}
