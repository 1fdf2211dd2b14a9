// `teai/extras`: tables and files, the club ledger, and the fairness lab.
import * as files from "./files.js";
import { loader } from "./loading.js";
import instantiate, * as wasm from "./wasm/extras.js";
export { readSheets } from "./files.js";
/** Where the wasm is, for a page that compiles it once and hands it to its workers. */
export const extrasWasmUrl = () => new URL("./wasm/extras_bg.wasm", import.meta.url);
const { init, afterInit } = loader(instantiate, extrasWasmUrl);
export default init;
export const fairness = afterInit(wasm.fairness);
export const parseRoster = afterInit(wasm.parseRoster);
export const previewRoster = afterInit(wasm.previewRoster);
export const readRoster = afterInit(files.readRoster);
export const parseMembers = afterInit(wasm.parseMembers);
export const previewMembers = afterInit(wasm.previewMembers);
export const parseResults = afterInit(wasm.parseResults);
export const previewResults = afterInit(wasm.previewResults);
export const importResults = afterInit(wasm.importResults);
export const matchNames = afterInit(wasm.matchNames);
export const standings = afterInit(wasm.standings);
export const eventReport = afterInit(wasm.eventReport);
export const memberHistory = afterInit(wasm.memberHistory);
export const compareLedgers = afterInit(wasm.compareLedgers);
export const cutClasses = afterInit(wasm.cutClasses);
export const suggestPlaces = afterInit(wasm.suggestPlaces);
