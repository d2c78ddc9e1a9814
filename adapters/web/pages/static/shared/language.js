// The page's language, and its messages from the catalogue in adapters/language. The shell names both.

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */

/** The shell loads them with a script that runs before the modules. @type {Record<string, Message | undefined>} */
const messages = /** @type {any} */ (window).onsaleMessages;

export const language = document.documentElement.lang;

/** The page's language with the browser's region, if the browser names one for it: de-CH writes 1’000 and de-DE 1.000. */
export const locale = navigator.languages.find((tag) => /^([a-z]+)(-[A-Z]{2}|-\d{3})?$/.exec(tag)?.[1] === language) ?? (language === "en" ? "en-GB" : language);

const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(locale);

/**
 * A message in the page's language. Numbers are written by locale, and `count` chooses the plural form.
 * @overload
 * @param {string} id written out in the source, so that a test finds it
 * @param {Record<string, string | number>} [params]
 * @returns {string}
 */
/**
 * A message with an element in it, such as a link. The message and the other parameters stay text.
 * @overload
 * @param {string} id
 * @param {Record<string, string | number | Node>} params
 * @returns {DocumentFragment}
 */
/** @param {string} id @param {Record<string, string | number | Node>} [params] */
export function t(id, params = {}) {
  const message = messages[id];
  const text = typeof message === "object" ? (message[plurals.select(Number(params.count))] ?? message.other) : message;
  if (text === undefined) throw new Error(`the catalogue has no ${id}`);
  // Splitting leaves the parameters' names at the odd places.
  const pieces = text.split(/\{\{\.(\w+)\}\}/).map((piece, n) => {
    const value = n % 2 === 0 ? piece : params[piece];
    if (value === undefined) throw new Error(`${id} needs ${piece}`);
    return typeof value === "number" ? numbers.format(value) : value;
  });
  // A name such as "MwSt." or "Mamma Mia!" ends its sentence itself.
  for (let n = 1; n < pieces.length; n += 2) {
    const value = pieces[n];
    if (/[.!?…]$/.test(typeof value === "string" ? value : value.textContent ?? "")) pieces[n + 1] = String(pieces[n + 1]).replace(/^\./, "");
  }
  if (!Object.values(params).some((value) => value instanceof Node)) return pieces.join("");
  const fragment = document.createDocumentFragment();
  fragment.append(...pieces);
  return fragment;
}

/**
 * Carries this page's `?lang=` over to another address of the site. The server remembers the choice in a cookie,
 * but a page in another site's frame may have none.
 * @param {string} path begins with a slash
 */
export function keepingLanguage(path) {
  if (!new URLSearchParams(location.search).has("lang")) return path;
  const url = new URL(location.origin + path);
  url.searchParams.set("lang", language);
  return url.pathname + url.search + url.hash;
}
