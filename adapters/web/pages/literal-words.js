// An ESLint rule for the fans' scripts: what a fan reads or hears must come from the catalogue, so a literal may not be prose.

/** A word with a capital, such as "Pay", or two words, such as "sold out". Names such as "Accept-Language" and "ArrowUp" are neither. */
const PROSE = /(^|[\s(“])\p{Lu}\p{Ll}+(?![\p{L}-])|\p{L}{2} \p{L}{2}/u;
/** Any word, but not a colour such as #fff. */
const WORD = /(^|\s)\p{L}{2}/u;
/** A word beside a template's value, as in `${n} left`. */
const BESIDE_A_VALUE = /^ \p{L}{2}|\p{L}{2} $/u;

/** Calls whose arguments no fan reads. */
const FOR_MACHINES = /^(Error|TypeError|Note|matchMedia|closest|matches|querySelector(All)?|getItem|setItem|removeItem)$/;
/** The names of properties and constants that no fan reads. */
const NAMES_FOR_MACHINES = /^(class|className|cssText|font|rel|sandbox|allow|Authorization|[A-Z_]*(KEY|CONTROLS))$/;
/** The argument of a call that is an element's class. @type {Record<string, number>} */
const CLASS_ARGUMENT = { button: 2, signInLink: 0 };
/** The first argument of a call that is shown, if all later ones are too. There even one word in lower case is prose. @type {Record<string, number>} */
const FIRST_SHOWN = { el: 2, fill: 1, setText: 1, notice: 1, announce: 0, count: 1 };

/** @typedef {any} Syntax a node of the syntax tree */

/** @param {Syntax} node */
const nameOf = (node) => node?.name ?? node?.value ?? node?.property?.name ?? "";

/** The expression whose value a literal may become. @param {Syntax} node */
function valueOf(node) {
  while (["ConditionalExpression", "LogicalExpression"].includes(node.parent.type)) node = node.parent;
  return node;
}

/** @param {Syntax} node @param {string[]} pieces its text */
function isProse(node, pieces) {
  const value = valueOf(node);
  const { parent } = value;
  const [callee, place] = [nameOf(parent.callee), parent.arguments?.indexOf(value)];
  const compared = parent.type === "SwitchCase" || /^[!=]==$/.test(parent.operator ?? "");
  if (compared || parent.key === value || NAMES_FOR_MACHINES.test(nameOf(parent.key ?? parent.id ?? parent.left))) return false;
  if (FOR_MACHINES.test(callee) || (place >= 0 && place === CLASS_ARGUMENT[callee])) return false;
  const shown = place >= FIRST_SHOWN[callee];
  return pieces.some((text) => PROSE.test(text) || BESIDE_A_VALUE.test(text) || (shown && WORD.test(text)));
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    /** @param {Syntax} node @param {string[]} pieces */
    const check = (node, pieces) => isProse(node, pieces) && context.report({ node, message: "Fans read this, so take it from the catalogue with t()." });
    return {
      Literal: (node) => typeof node.value === "string" && check(node, [node.value]),
      TemplateLiteral: (node) => check(node, node.quasis.map((piece) => piece.value.cooked ?? "")),
    };
  },
};
