// Asks the browser not to clear the saved work, and says so where it will not promise that.
import { showDialog } from "../dialog.ts";
import { byId, element, onClick } from "../dom.ts";

const warning =
  "This browser has not promised to keep your work. It may clear it when the disk is short of space, and Safari does " +
  "after a week without a visit. Download what matters.";
let asked = false;

onClick("not-kept", () => showDialog("Saved, but only for now", element("p", "", warning)));
byId("home-not-kept").textContent = warning;

function show(granted: boolean): void {
  byId("not-kept").hidden = byId("home-not-kept").hidden = granted;
}

/** Call this once there is work to keep, since Firefox puts the question to the user. */
export async function askToKeepWork(): Promise<void> {
  if (asked) return;
  asked = true;
  // Only a secure page has a storage manager.
  const manager = navigator.storage as StorageManager | undefined;
  show((await manager?.persisted().catch(() => false)) === true);
  show((await manager?.persist().catch(() => false)) === true);
}
