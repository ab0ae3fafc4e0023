// Words as the numbers that they may stand for.
import { type Child, element, hex } from "../dom.ts";
import type { Value } from "../engine/protocol.ts";

function withPoint(number: number): string {
  return Object.is(number, -0) ? "-0.0" : String(number).replace(/^-?\d+$/, "$&.0");
}

/** With the fewest digits that give the same single. */
function singleText(number: number): string {
  for (let digits = 1; digits <= 9 && number !== 0; digits++) {
    const rounded = Number(number.toPrecision(digits));
    if (Math.fround(rounded) === number) return withPoint(rounded);
  }
  return withPoint(number);
}

export function asSingle(word: number): string {
  return singleText(new Float32Array(Uint32Array.of(word).buffer)[0] ?? 0);
}

export function asDouble(low: number, high: number): string {
  return withPoint(new Float64Array(Uint32Array.of(low, high).buffer)[0] ?? 0);
}

export function valueText(value: Value): string {
  if ("string" in value) return JSON.stringify(value.string);
  if ("real" in value) return value.single ? singleText(value.real) : withPoint(value.real);
  return [value.value | 0, `0x${hex(value.value)}`, value.note].filter((part) => part !== "").join(" = ");
}

/** Of "label+8", only the label may be cut short. */
export function pointer(note: string): Child[] {
  const [, label = "", offset = ""] = /^(.*?)(\+\d+)?$/.exec(note) ?? [];
  return [element("span", "label", label), offset];
}
