// The door's routes. Each request is sent once: its caller knows how long a fan can wait.

/** @import * as API from "#api" */
/** @import { Scan } from "./ledger.js" */
import { request } from "../shared/api.js";
import { device } from "./device.js";

/** @param {string} method @param {string} path @param {number} timeout @param {object} [body] */
const send = (method, path, timeout, body) =>
  request(method, path, body, { Authorization: `Bearer ${device.key}` }, { tries: 1, timeout, credentials: "omit", cache: "no-store" });

/** @param {string} showId */
const showPath = (showId) => `/admin/events/${encodeURIComponent(showId)}`;

/** @returns {Promise<API.Scanner>} */
export const readScanner = () => send("GET", "/admin/door", 5000);

/** @param {string} showId @param {Scan} scan @param {number} timeout @returns {Promise<API.ScanResult>} */
export const sendScan = (showId, { code, scan_id, gate, direction }, timeout) =>
  send("POST", `${showPath(showId)}/${direction === "in" ? "entries" : "exits"}`, timeout, /** @satisfies {API.Scan} */ ({ code, scan_id, gate }));

/** @param {string} showId @param {string} since "" for the full list @returns {Promise<API.DoorList>} */
export const readList = (showId, since) => send("GET", `${showPath(showId)}/door/list?since=${encodeURIComponent(since)}`, since ? 20_000 : 90_000);

/** @param {string} showId @param {Scan[]} scans @returns {Promise<API.ScanResults>} */
export const upload = (showId, scans) => send("POST", `${showPath(showId)}/door/uploads`, 20_000, /** @satisfies {API.OfflineScans} */ ({ scans }));
