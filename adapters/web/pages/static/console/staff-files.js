// The staff's routes that answer with a file or a page. They need the key in a header, so a link cannot fetch them.

/** @import { Operation, Parameters } from "./staff.js" */
import { Problem } from "../shared/api.js";
import { saveFile } from "../shared/save-file.js";
import { requestFor, staffProblem } from "./staff.js";

/** @param {string} detail @param {number} [status] */
const broken = (detail, status = 0) => staffProblem(new Problem({ status, code: status === 401 ? "unauthenticated" : "no_answer", detail }));

/** Has the browser save a file. One that breaks off is not saved. @param {string} name @param {Operation} operation @param {Parameters} parameters @param {string} [reason] */
export async function download(name, operation, parameters, reason) {
  const { path, headers } = requestFor(operation, parameters);
  let response, answer;
  try {
    response = await fetch(path, { headers: { ...headers, ...(reason && { "X-Reason": encodeURIComponent(reason) }) } });
    answer = await (response.ok ? response.blob() : response.json());
  } catch {
    // No answer, half of one, or a proxy's page in place of ours.
  }
  if (answer?.detail) throw staffProblem(new Problem(answer));
  if (!(answer instanceof Blob)) throw broken("the download broke off, and nothing was saved; try again");
  saveFile(name, answer);
}

/**
 * Reads one of the server's own pages. XMLHttpRequest parses it without running scripts, and the console's
 * content security policy allows no parser that takes a string.
 * @param {Operation} operation @param {Parameters} parameters @returns {Promise<Document>}
 */
export function fetchPage(operation, parameters) {
  const { path, headers } = requestFor(operation, parameters);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", path);
    request.setRequestHeader("Authorization", headers.Authorization);
    Object.assign(request, { responseType: "document", timeout: 30_000 });
    request.addEventListener("loadend", () => {
      const { status, response } = request;
      if (status === 200 && response) resolve(response);
      else reject(broken([404, 409, 422].includes(status) ? "there is no such document" : "the document could not be read; try again", status));
    });
    request.send();
  });
}
