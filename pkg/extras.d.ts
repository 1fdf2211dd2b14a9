import * as files from "./files.js";
import * as wasm from "./wasm/extras.js";
export { readSheets, type Sheet } from "./files.js";
/** Where the wasm is, for a page that compiles it once and hands it to its workers. */
export declare const extrasWasmUrl: () => URL;
declare const { init, afterInit }: import("./loading.js").Loader<wasm.InitOutput>;
export default init;
export declare const parseRoster: typeof wasm.parseRoster;
export declare const previewRoster: typeof wasm.previewRoster;
export declare const readRoster: typeof files.readRoster;
