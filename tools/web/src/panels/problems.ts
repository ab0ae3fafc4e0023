// The assembler's errors, a fault and the checks' findings, each linked to its lines.
import { byId, type Child, element } from "../dom.ts";
import type { Diagnostic } from "../engine/protocol.ts";
import { hint, placeLink, type GoTo } from "./parts.ts";

const none = "No problems so far. Under Debug, damips also looks for unset registers, stray memory accesses and broken calling conventions.";

const mostShown = 200;

export function showProblems(problems: readonly Diagnostic[], goTo: GoTo, remark: Child): void {
  const items = problems.slice(0, mostShown).map(({ severity, place, message, notes, help }) =>
    element(
      "div",
      `problem ${severity}`,
      element("p", "", placeLink(place, goTo), " ", element("b", "", `${severity}: `), message),
      ...notes.map((note) => element("p", "muted", placeLink(note.place, goTo), " ", note.message)),
      help ? element("p", "advice", help) : "",
    ),
  );
  const more = problems.length > mostShown ? hint(`${problems.length - mostShown} more`) : "";
  byId("problems").replaceChildren(...(items.length > 0 ? items : [hint(none)]), more, remark);
}
