// Serves the built site on the loopback interface.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";

export const site = "build/web/site";

/** Files that a test puts beside the site, or in place of its own. Null breaks the connection, as if offline. */
export const overrides = new Map<string, Buffer | string | null>();
export const requested: string[] = [];
export let origin = "";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const server = createServer((request, response) => {
  const name = basename(request.url ?? "") || "index.html";
  const own = overrides.get(name);
  requested.push(`${request.method} ${name}`);
  if (own === null) return void request.destroy();
  (own === undefined ? readFile(join(site, name)) : Promise.resolve(own)).then(
    (body) => response.writeHead(200, { "Content-Type": types[extname(name)] ?? "text/plain" }).end(body),
    () => response.writeHead(404).end(),
  );
});

export async function startServer(): Promise<void> {
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function stopServer(): void {
  server.close();
  server.closeAllConnections();
}
