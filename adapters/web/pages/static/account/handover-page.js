// The script of /auth/handover. After a frame's form it keeps the session and goes on. Otherwise it shows a receipt.

import { host, signed } from "../shared/host.js";
import { handedPath, isReceipt, keepHanded, useHanded } from "./handover.js";

const { token, email, next = "/" } = document.body.dataset;

function showReceipt() {
  const request = new XMLHttpRequest(); // unlike fetch it parses the page, which the security policy lets no script do
  request.open("GET", next);
  request.responseType = "document";
  for (const [name, value] of Object.entries(signed().headers ?? {})) request.setRequestHeader(name, value);
  request.addEventListener("loadend", () => {
    const receipt = request.status === 200 && request.responseXML;
    if (receipt) document.documentElement.replaceWith(receipt.documentElement);
    else location.replace("/tickets"); // which says what is wrong
  });
  request.send();
}

if (token) {
  keepHanded(token, email || undefined);
  location.replace(handedPath(next)); // the form leaves the history, so Back cannot send it again
} else {
  useHanded();
  if (host.session && isReceipt(next)) showReceipt();
  else location.replace(next);
}
