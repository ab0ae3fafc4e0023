// One browser serves all of the page's tests.
import { describe } from "node:test";
import { checkers } from "./checkers";
import { course } from "./course";
import { dama } from "./dama";
import { debugging } from "./debugging";
import { games } from "./games";
import { grading } from "./grading";
import { inspecting } from "./inspecting";
import { keepingWork } from "./keeping_work";
import { marsTools } from "./mars_tools";
import { offline } from "./offline";
import { onPhone } from "./phone";
import { released } from "./released";
import { sharing } from "./sharing";
import { stepping } from "./stepping";
import { testing } from "./testing";
import { timing } from "./timing";
import { useBrowser } from "./visit";

void describe("the page", () => {
  useBrowser();
  games();
  checkers();
  dama();
  marsTools();
  debugging();
  testing();
  keepingWork();
  course();
  grading();
  inspecting();
  offline();
  onPhone();
  sharing();
  stepping();
  timing();
  released();
});
