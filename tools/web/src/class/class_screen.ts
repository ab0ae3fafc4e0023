// The teacher's screen, which does what `damips grade` does.
import { byId, count, element, onClick } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import { attempt, messageOf } from "../notice.ts";
import { type Incoming, onPicked } from "../work/files.ts";
import { asAssignment, asSheet, asSubmissions, itemsOf, type Materials, sortMaterials } from "./materials.ts";
import { resultsView } from "./results.ts";

export class ClassScreen {
  private materials: Materials = {};
  private latest = 0;

  constructor(private readonly engine: Engine) {
    for (const kind of ["zip", "folder"]) {
      onPicked(`assignment-${kind}`, async (picked) => this.take(await asAssignment(itemsOf(picked), engine)));
      onPicked(`class-${kind}`, (picked) => Promise.resolve(this.take(asSubmissions(itemsOf(picked)))));
    }
    onPicked("class-sheets", async (picked) => {
      for (const sheet of picked) this.take(await asSheet(sheet));
    });
    onClick("use-dama", () => this.take({ assignment: { name: "dama", files: "dama" } }));
    onClick("clear-sheets", () => this.take({ worksheet: undefined, handMarks: undefined }));
    onClick("grade", () => attempt(this.grade()));
    onClick("stop-grading", () => this.reset());
    for (const id of ["release-hidden", "sheet-column"]) byId(id).addEventListener("change", () => this.reset());
    engine.on("marked", ({ done, total }) => {
      Object.assign(byId("grading-bar"), { max: total, value: done });
      byId("grading-count").textContent = done < total ? `Marked ${done} of ${total}` : "Writing the reports…";
    });
    this.take({});
  }

  async drop(incoming: Incoming[]): Promise<void> {
    this.take(await sortMaterials(incoming, this.engine));
  }

  take(more: Materials): void {
    const { assignment, submissions, worksheet, handMarks } = Object.assign(this.materials, more);
    const sheets = [worksheet && `${worksheet.name} (worksheet)`, handMarks && `${handMarks.name} (marks by hand)`].filter(Boolean);
    const isFolder = submissions && submissions.files[0]?.name !== submissions.name;
    byId("chosen-assignment").textContent = assignment?.name ?? "";
    byId("chosen-class").textContent = `${submissions?.name ?? ""}${isFolder ? `, ${count(submissions.files.length, "file")}` : ""}`;
    byId("chosen-sheets").textContent = sheets.join(", ");
    byId("clear-sheets").hidden = sheets.length === 0;
    byId("column-choice").hidden = !worksheet;
    this.reset();
  }

  /** Results that are shown are always those of the choices above them. */
  private reset(): void {
    this.latest++;
    this.engine.cancel("class");
    byId("grading").hidden = true;
    byId<HTMLButtonElement>("grade").disabled = !this.materials.assignment || !this.materials.submissions;
    byId("class-results").replaceChildren();
  }

  private async grade(): Promise<void> {
    const { assignment, submissions, worksheet, handMarks } = this.materials;
    if (!assignment || !submissions) return;
    this.reset();
    const ticket = this.latest;
    byId("grading").hidden = false;
    byId<HTMLButtonElement>("grade").disabled = true;
    byId("grading-bar").removeAttribute("value");
    byId("grading-count").textContent = "Reading the class…";
    byId("grading").scrollIntoView({ block: "nearest" });
    const column = byId<HTMLInputElement>("sheet-column").value.trim();
    const releaseHidden = byId<HTMLInputElement>("release-hidden").checked;
    const view = await this.engine
      .request("gradeClass", { assignment, submissions, worksheet, column, handMarks, releaseHidden })
      .then(resultsView, (error) => [element("h2", "", "Nothing was marked"), element("pre", "error", messageOf(error))]);
    if (ticket !== this.latest) return;
    this.reset();
    byId("class-results").replaceChildren(...view);
    byId("class-results").scrollIntoView({ block: "start" });
  }
}
