// The results of dropped tests, failures first. A failure's button opens it in the debugger.
import { button, byId, count, element } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { TestReport, TestResult, Tests } from "../engine/grading.ts";
import type { Project } from "../engine/protocol.ts";
import { messageOf } from "../notice.ts";
import type { ProjectTests } from "../work/project.ts";
import { hint } from "./parts.ts";

const invitation = "Drop transcripts, or an assignment's folder or zip, on this page to test your program with them.";

export interface TestSubject {
  program(): Project;
  tests(): ProjectTests;
  debugTest(tests: Tests, name: string): void;
  forgetTranscripts(): void;
  failuresChanged(): void;
}

export class TestResults {
  failures = 0;
  private readonly body = element("div");
  private readonly again = button("primary", () => void this.run(), "Run the tests");
  private readonly staleness = element("p", "stale-note", "Out of date: the program has changed since these ran.");
  private withDama = false;
  private hasResults = false;
  private latest = 0;

  constructor(
    private readonly engine: Engine,
    private readonly subject: TestSubject,
  ) {
    const addDama = (): void => {
      this.withDama = true;
      void this.run();
    };
    const tools = [
      this.again,
      button("", () => byId("file-picker").click(), "Open tests…"),
      button("", () => byId("folder-picker").click(), "Open a folder…"),
      button("", addDama, "Dama assignment"),
    ];
    byId("tests").append(element("div", "tools", ...tools), this.staleness, this.body);
  }

  /** For another project. */
  forget(): void {
    this.withDama = false;
    this.reset();
  }

  programChanged(): void {
    if (!this.hasResults) return this.reset();
    this.markStale(true);
  }

  async run(): Promise<void> {
    this.reset();
    this.hasResults = true;
    const ticket = this.latest;
    const program = this.subject.program();
    const reports: [TestReport, Tests][] = [];
    this.body.replaceChildren(element("p", "hint", "Testing… ", button("link", () => this.reset(), "Stop")));
    for (const tests of this.suites()) {
      const failed = (error: unknown): TestReport => ({ title: "", problem: messageOf(error), tests: [] });
      reports.push([await this.engine.request("runTests", program, tests).catch(failed), tests]);
      if (ticket !== this.latest) return;
    }
    this.body.replaceChildren(...reports.map(([report, tests]) => this.section(report, tests)));
    this.count(reports.flatMap(([{ tests }]) => tests).filter(({ passed }) => !passed).length);
  }

  /** The teacher's tests come first, and no others take their place. */
  private suites(): Tests[] {
    const { assignment, transcripts } = this.subject.tests();
    return [assignment, transcripts, this.withDama ? "dama" : ""].filter((tests) => tests.length > 0);
  }

  /** Forgets the results, and any that are on their way. */
  private reset(): void {
    if (this.hasResults) this.engine.cancel("tests");
    this.latest++;
    this.hasResults = false;
    this.again.hidden = this.suites().length === 0;
    this.markStale(false);
    this.body.replaceChildren(hint(this.again.hidden ? invitation : "The tests have not been run yet."));
    if (this.failures > 0) this.count(0);
  }

  private markStale(stale: boolean): void {
    this.staleness.hidden = !stale;
    this.body.classList.toggle("stale", stale);
  }

  private count(failures: number): void {
    this.failures = failures;
    this.subject.failuresChanged();
  }

  private section({ title, problem, tests }: TestReport, suite: Tests): HTMLElement {
    const passed = tests.filter((test) => test.passed);
    const outcome = tests.length > 0 ? `${passed.length} of ${count(tests.length, "test")} passed` : "No test could be run";
    const heading = element("h3", "", `${title ? `${title}: ` : ""}${outcome}`);
    if (suite === this.subject.tests().transcripts) {
      const remove = (): void => (this.subject.forgetTranscripts(), this.reset());
      heading.append(button("link", remove, "Remove"));
    }
    const failuresFirst = [...tests.filter((test) => !test.passed), ...passed];
    return element("div", "", heading, problem ? element("pre", "", problem) : "", ...failuresFirst.map((test) => this.item(test, suite)));
  }

  private item({ name, passed, verdict, feedback, score, points, debuggable }: TestResult, tests: Tests): HTMLElement {
    const marks = points === null ? "" : ` (${score ?? 0} of ${points})`;
    const debug = button("link", () => this.subject.debugTest(tests, name), "Debug this test");
    const outcome = element("span", "muted", ` ${verdict}${marks} `);
    const heading = element("p", "", element("b", "", passed ? "✓ " : "✗ "), name, outcome);
    if (debuggable && !passed) heading.append(debug);
    return element("div", passed ? "problem passed" : "problem error", heading, feedback ? element("pre", "", feedback) : "");
  }
}
