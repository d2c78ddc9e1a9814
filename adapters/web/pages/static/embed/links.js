// Where links lead from a frame. Our other pages refuse to be framed, and so do banks and providers.

import { el } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { keepingLanguage } from "../shared/language.js";

/** A form needs no script in the new tab and no request beforehand, so no pop-up blocker stops it. The tab
 * keeps its opener, to see when this frame signs out.
 * @param {string} action @param {string} target @param {Record<string, string>} fields */
function post(action, target, fields) {
  const form = el("form", { method: "post", action, target, rel: "opener", hidden: true }, ...Object.entries(fields).map(([name, value]) => el("input", { type: "hidden", name, value })));
  document.body.append(form);
  form.submit();
  setTimeout(() => form.remove(), 1000); // a form that has left the page is not sent
}

/** @param {MouseEvent} event @param {() => string} providerReturnURL */
function follow(event, providerReturnURL) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.button > 1 || !link.protocol.startsWith("http") || link.download) return;
  const path = link.origin === location.origin ? link.pathname + link.search + link.hash : "";
  if (link.getAttribute("href")?.startsWith("#")) return;
  if (link.hasAttribute("data-leaves")) host.leave(link.href);
  else if (path.startsWith("/embed/")) location.replace(link.href); // the venue's history gets no entry
  else if (path.startsWith("/auth/oidc")) post("/auth/oidc", "_top", { return_url: providerReturnURL() });
  else if (path && host.session && !path.startsWith("/events/")) post("/auth/handover", "_blank", { token: host.session.token, next: keepingLanguage(path) });
  else return Object.assign(link, { target: "_blank", rel: "noopener" });
  event.preventDefault();
}

/** @param {() => string} providerReturnURL the venue's page to come back to after the provider */
export function routeLinks(providerReturnURL) {
  addEventListener("click", (event) => follow(event, providerReturnURL));
  addEventListener("auxclick", (event) => follow(event, providerReturnURL));
}
