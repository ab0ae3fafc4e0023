// One browser serves all of the page's tests.
import { describe } from "node:test";
import { checkers } from "./checkers";
import { dama } from "./dama";
import { debugging } from "./debugging";
import { games } from "./games";
import { keepingWork } from "./keeping_work";
import { marsTools } from "./mars_tools";
import { released } from "./released";
import { testing } from "./testing";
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
  released();
});
