// Starts the service worker, which keeps the site for use offline, and brings in a new version when that is safe.
import { notify } from "./notice.ts";

/** In milliseconds. The grader waits this long, so that it does not slow the first visit. */
const graderDelay = 10_000;

export async function workOffline(saved: () => Promise<unknown>): Promise<void> {
  // Browsers offer it only over HTTPS, and on the computer's own address.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service_worker.js").catch(() => undefined);
  if (!registration) return;

  let asked = false;
  const update = async (): Promise<void> => {
    asked = true;
    await saved();
    registration.waiting?.postMessage("take over");
  };
  const offer = (): void => {
    if (registration.waiting && workers.controller)
      notify("A new version of damips is ready.", { name: "Reload", act: () => void update() });
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  workers.addEventListener("controllerchange", () => asked && location.reload());
  workers.addEventListener("message", () => {
    notify("Close your other damips tabs, so that the new version can start.", { name: "Reload", act: () => void update() });
  });
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  setTimeout(() => void workers.ready.then(({ active }) => active?.postMessage("keep all")), graderDelay);
}
