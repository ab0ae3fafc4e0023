// The built engine in headless Chromium, behind its real client but with no interface. Run from the repository's root.
import { buildSync } from "esbuild";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname } from "node:path";
import { type CDPSession, chromium, type Page } from "playwright-core";

import type { Engine } from "../../../../tools/web/src/engine/client.ts";
import type {
  Answer,
  Arguments,
  EventMessage,
  Events,
  Project,
  RequestName,
} from "../../../../tools/web/src/engine/protocol.ts";

export const site = "build/web/site";

const patience = 120_000; // Milliseconds.

const types: Record<string, string> = { ".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css" };
const barePage = `<script type="module">import { Engine } from "./client.js"; window.engine = new Engine();</script>`;

declare const engine: Engine;
declare function tell(message: unknown): void;

export function projectOf(text: string): Project {
  return { files: [{ name: "test.s", text }] };
}

export class Driver {
  console = "";
  private waiters: ((message: EventMessage) => boolean)[] = [];

  private constructor(
    readonly page: Page,
    private readonly url: string,
    private readonly browser: CDPSession,
    readonly close: () => Promise<void>,
  ) {}

  static async open(): Promise<Driver> {
    const client = buildSync({ entryPoints: ["tools/web/src/engine/client.ts"], format: "esm", write: false });
    const server = createServer((request, response) => {
      const name = basename(request.url ?? "") || "index.html";
      response.setHeader("Content-Type", types[extname(name)] ?? "text/html");
      if (name === "bare.html") response.end(barePage);
      else if (name === "client.js") response.end(client.outputFiles[0]?.text);
      else if (existsSync(`${site}/${name}`)) response.end(readFileSync(`${site}/${name}`));
      else response.writeHead(404).end();
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const driver = new Driver(await browser.newPage(), url, await browser.newBrowserCDPSession(), async () => {
      await browser.close();
      server.close();
    });
    await driver.connect();
    return driver;
  }

  request<Name extends RequestName>(name: Name, ...args: Arguments<Name>): Promise<Answer<Name>> {
    const asked: [string, unknown[]] = [name, args];
    return this.page.evaluate(([what, given]) => engine.request(what as "stop", ...(given as [])), asked) as Promise<
      Answer<Name>
    >;
  }

  /** Makes a request, and waits for the next event of a kind that `wanted` accepts. */
  async until<Kind extends keyof Events>(
    kind: Kind,
    request: Promise<unknown>,
    wanted: (data: Events[Kind]) => boolean = () => true,
  ): Promise<Events[Kind]> {
    const event = new Promise<Events[Kind]>((resolve, reject) => {
      setTimeout(() => reject(new Error(`no "${kind}" event came`)), patience).unref();
      this.waiters.push((message) => {
        const data = message.data as Events[Kind];
        if (message.event === kind && wanted(data)) resolve(data);
        else if (message.event === "crashed") reject(new Error(message.data.message));
        else return false;
        return true;
      });
    });
    return (await Promise.all([event, request]))[0];
  }

  /** Of the page and its workers so far, in steps of 10 ms. */
  async cpuSeconds(): Promise<number> {
    const { processInfo } = await this.browser.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, each) => sum + (each.type === "renderer" ? each.cpuTime : 0), 0);
  }

  private async connect(): Promise<void> {
    await this.page.exposeFunction("tell", (message: EventMessage) => {
      if (message.event === "console") {
        this.console = (message.data.clear ? "" : this.console) + message.data.parts.map((part) => part.text).join("");
      }
      this.waiters = this.waiters.filter((waiter) => !waiter(message));
    });
    await this.page.goto(`${this.url}bare.html`);
    await this.page.evaluate(() => {
      for (const event of ["console", "progress", "stopped", "crashed"] as const)
        engine.on(event, (data) => tell({ event, data }));
      // The first two pixels are enough to compare.
      engine.on("frame", (frame) =>
        tell({ event: "frame", data: { ...frame, pixels: [...new Uint8Array(frame.pixels, 0, 8)] } }),
      );
    });
  }
}
