/**
 * The chart library, which the page loads first.
 * @type {typeof import("d3")}
 */
export const d3 = Reflect.get(globalThis, "d3");
