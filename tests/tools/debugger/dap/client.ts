// Microsoft's test client, on a real `damips dap`. Paths start at the repository's root.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { test } from "node:test";

import { DebugClient } from "@vscode/debugadapter-testsupport";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";

export const damips = process.env.DAMIPS ?? "damips";
export const squares = path.resolve("tests/tools/debugger/dap/programs/squares.s");

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "damips dap é ")));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

export function write(name: string, text: string | Buffer): string {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** The line of squares.s that has this comment. */
export function line(comment: string): number {
  const rows = fs.readFileSync(squares, "utf8").split("\n");
  return rows.findIndex((row) => row.endsWith(`# ${comment}`)) + 1;
}

export class Client extends DebugClient {
  readonly adapter = spawn(damips, ["dap"], { stdio: ["pipe", "pipe", "inherit"] });
  readonly outputs: Dap.OutputEvent["body"][] = [];

  constructor() {
    super(damips, "dap", "damips");
    this.defaultTimeout = 60_000;
    this.connect(this.adapter.stdout, this.adapter.stdin);
    this.on("output", (event: Dap.OutputEvent) => this.outputs.push(event.body));
  }

  printed(category = "stdout"): string {
    return this.outputs.flatMap((each) => (each.category === category ? [each.output] : [])).join("");
  }

  async load(program: string | string[], options: object = {}): Promise<void> {
    await this.initializeRequest();
    await Promise.all([this.waitForEvent("initialized"), this.send("launch", { program, ...options })]);
  }

  async enter(program: string | string[], options: object = {}): Promise<void> {
    await this.load(program, { stopOnEntry: true, ...options });
    await this.stopsAfter("configurationDone", "entry");
  }

  async eventAfter<Body>(event: string, command: string, args: object = {}): Promise<Body> {
    const [result] = await Promise.all([this.waitForEvent(event), this.send(command, { threadId: 1, ...args })]);
    return result.body as Body;
  }

  async exitAfter(command: string, args: object = {}): Promise<number> {
    return (await this.eventAfter<Dap.ExitedEvent["body"]>("exited", command, args)).exitCode;
  }

  /** Gives the line that it stopped at. */
  async stopsAfter(command: string, reason: string, args: object = {}): Promise<number | undefined> {
    assert.equal((await this.eventAfter<Dap.StoppedEvent["body"]>("stopped", command, args)).reason, reason);
    return (await this.frames())[0]?.line;
  }

  async frames(): Promise<Dap.StackFrame[]> {
    return (await this.stackTraceRequest({ threadId: 1 })).body.stackFrames;
  }

  async breakAt(file: string, ...breakpoints: Dap.SourceBreakpoint[]): Promise<Dap.Breakpoint[]> {
    return (await this.setBreakpointsRequest({ source: { path: file }, breakpoints })).body.breakpoints;
  }

  async value(expression: string, context = "hover"): Promise<string> {
    return (await this.evaluateRequest({ expression, context })).body.result;
  }

  async number(expression: string): Promise<number> {
    return parseInt(await this.value(expression));
  }

  async scope(name: string): Promise<number> {
    const { scopes } = (await this.scopesRequest({ frameId: (await this.frames())[0]?.id ?? 0 })).body;
    return scopes.find((each) => each.name === name)?.variablesReference ?? 0;
  }

  async values(variablesReference: number): Promise<Record<string, string>> {
    const { variables } = (await this.variablesRequest({ variablesReference })).body;
    return Object.fromEntries(variables.map((each) => [each.name, each.value]));
  }
}

export function session(name: string, body: (client: Client) => Promise<void>): void {
  void test(name, { timeout: 60_000 }, async (context) => {
    const client = new Client();
    context.after(() => client.adapter.kill());
    await body(client);
    const exit = new Promise((resolve) => client.adapter.on("exit", resolve));
    await client.disconnectRequest();
    assert.equal(await exit, 0);
  });
}
