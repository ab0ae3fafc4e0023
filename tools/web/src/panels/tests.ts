// The results of dropped tests, failures first. A failure's button opens it in the debugger.
import { button, byId, count, element } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { Project, TestReport, TestResult, Tests } from "../engine/protocol.ts";
import { hint } from "./parts.ts";

const invitation = "Drop transcripts or an assignment's folder on this page, to test your program with them.";

export interface TestSubject {
  program(): Project;
  droppedTests(): Tests;
  debugTest(tests: Tests, name: string): void;
  failuresChanged(): void;
}

export class TestResults {
  failures = 0;
  private readonly body = element("div");
  private readonly again = button("primary", () => void this.run(this.tests), "Run the tests");
  private tests: Tests = [];
  private latest = 0;

  constructor(
    private readonly engine: Engine,
    private readonly subject: TestSubject,
  ) {
    const tools = [
      this.again,
      button("", () => byId("file-picker").click(), "Open tests…"),
      button("", () => byId("folder-picker").click(), "Open a folder…"),
      button("", () => void this.run("dama"), "Dama assignment"),
    ];
    byId("tests").append(element("div", "tools", ...tools), this.body);
  }

  /** Forgets the results, and any that are on their way. */
  reset(tests: Tests = this.subject.droppedTests()): void {
    this.latest++;
    this.engine.cancelTests();
    this.tests = tests;
    this.again.hidden = tests.length === 0;
    this.body.replaceChildren(hint(tests.length === 0 ? invitation : "The tests have not been run yet."));
    this.count(0);
  }

  async run(tests: Tests = this.subject.droppedTests()): Promise<void> {
    this.reset(tests);
    const ticket = this.latest;
    this.body.replaceChildren(element("p", "hint", "Testing… ", button("link", () => this.reset(tests), "Stop")));
    try {
      const report = await this.engine.request("runTests", this.subject.program(), tests);
      if (ticket === this.latest) this.draw(report);
    } catch (error) {
      if (ticket === this.latest) this.body.replaceChildren(element("pre", "", (error as Error).message));
    }
  }

  private count(failures: number): void {
    this.failures = failures;
    this.subject.failuresChanged();
  }

  private draw({ title, problem, tests }: TestReport): void {
    const failed = tests.filter(({ passed }) => !passed);
    const passed = tests.filter((test) => test.passed);
    const summary = `${title ? `${title}: ` : ""}${passed.length} of ${count(tests.length, "test")} passed`;
    this.body.replaceChildren(
      tests.length > 0 ? element("h3", "", summary) : "",
      problem ? element("pre", "", problem) : "",
      ...[...failed, ...passed].map((test) => this.item(test)),
    );
    this.count(failed.length);
  }

  private item({ name, passed, verdict, feedback, score, points, debuggable }: TestResult): HTMLElement {
    const marks = points === null ? "" : ` (${score ?? 0} of ${points})`;
    const debug = button("link", () => this.subject.debugTest(this.tests, name), "Debug this test");
    const outcome = element("span", "muted", ` ${verdict}${marks} `);
    const heading = element("p", "", element("b", "", passed ? "✓ " : "✗ "), name, outcome);
    if (debuggable && !passed) heading.append(debug);
    return element("div", passed ? "problem passed" : "problem error", heading, feedback ? element("pre", "", feedback) : "");
  }
}
