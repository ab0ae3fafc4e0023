// Small choices that the page needs before its database has opened, such as the theme.

const prefix = "damips.setting.";

/** Where storage is blocked, merely naming it throws. */
export function withLocalStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readSetting(name: string): string | undefined {
  return withLocalStorage((storage) => storage.getItem(prefix + name)) ?? undefined;
}

export function writeSetting(name: string, value: string): void {
  withLocalStorage((storage) => storage.setItem(prefix + name, value));
}
