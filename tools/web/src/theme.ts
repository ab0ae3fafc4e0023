// Light or dark: the system's choice until the user makes one.
import { onClick } from "./dom.ts";
import { readSetting, writeSetting } from "./work/settings.ts";

export function startTheme(): void {
  const root = document.documentElement.dataset;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = (): void => {
    root.theme = readSetting("theme") ?? (system.matches ? "dark" : "light");
  };
  follow();
  system.addEventListener("change", follow);
  onClick("theme", () => {
    root.theme = root.theme === "dark" ? "light" : "dark";
    writeSetting("theme", root.theme);
  });
}
