// The one dialog, and the menus.
import { byId, onClick, type Child } from "./dom.ts";

const dialog = byId<HTMLDialogElement>("dialog");

onClick("dialog-close", closeDialog);
dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());

export function showDialog(title: string, ...children: Child[]): void {
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...children);
  if (!dialog.open) dialog.showModal();
}

export function closeDialog(): void {
  dialog.close();
}

export function dialogIsOpen(): boolean {
  return dialog.open;
}

/** A button with `data-menu` moves into that menu where the window is narrow. */
export function startMenus(): void {
  const menus = [...document.querySelectorAll<HTMLDetailsElement>("details.menu")];
  const close = (except?: Element | null): void => menus.forEach((menu) => (menu.open &&= menu === except));
  addEventListener("click", ({ target }) => close((target as Element).closest("summary")?.parentElement), { capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && close());

  const narrow = matchMedia("(width < 1100px)");
  const movable = [...document.querySelectorAll<HTMLElement>("[data-menu]")].map((item) => {
    const home = document.createComment("");
    item.before(home);
    return { item, home };
  });
  const arrange = (): void => {
    for (const { item, home } of movable) {
      if (narrow.matches) byId(item.dataset.menu ?? "").append(item);
      else home.after(item);
    }
  };
  narrow.addEventListener("change", arrange);
  arrange();
}
