// The seller's name, logo, colour and links, with a preview. Only what was changed is sent.

/** @import { Palette, SellerProfile } from "#api" */
import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { picturePath } from "../shared/presentation.js";
import { ask } from "./ask.js";
import { apiField, field, form, group, textInput } from "./fields.js";
import { pictureField } from "./picture-field.js";
import { call } from "./staff.js";
import { LABELS, refusal } from "./words.js";

/** @typedef {Record<"name" | "logo" | "colour" | "terms_url" | "privacy_url" | "help_url", string>} Entered */

const COLOUR = /^#?([0-9a-f]{3}){1,2}$/i;

/** What is drawn in place of the chosen colour, and why. @param {Palette} palette */
const adjustments = ({ accent, darkened, like_warning: likeWarning }) => [
  darkened && notice("info", `This colour is too light to read, so the pages use a darker one: ${accent}.`),
  likeWarning && notice("info", "Text in this colour would look like a warning, so links are black. The masthead and the buttons keep the colour."),
];

/** A sketch of a fans' page. @param {Entered} entered @param {Palette} palette */
function sketch({ name, logo, colour, terms_url: terms, privacy_url: privacy, help_url: help }, palette) {
  const mark = name ? logo && el("img", { class: "logo", src: picturePath(logo), alt: "" }) : el("img", { src: "/static/icon.svg", alt: "" });
  const element = el("div", { "class": "shop-sketch", "role": "img", "aria-label": "A page of the shop, as fans will see it" },
    el("p", { class: "sketch-masthead" }, mark, el("strong", {}, name || "onsale"), el("span", {}, "My tickets")),
    el("div", { class: "stack" },
      el("p", { class: "sketch-show" }, el("b", {}, "14"), el("strong", {}, "A show")),
      el("span", { class: "button primary" }, "Pay"),
      terms && el("small", { class: "muted" }, "By ordering, you accept the ", el("u", {}, "terms of sale"), ".")),
    el("p", { class: "sketch-footer" }, ...[terms && "Terms", privacy && "Privacy", help && "Help"].map((label) => label && el("span", {}, label))));
  const colours = { "accent": palette.accent, "accent-hover": palette.hover, "accent-dark": palette.text, "accent-pale": palette.pale, "masthead": colour ? palette.accent : "" };
  for (const [property, value] of Object.entries(colours)) element.style.setProperty(`--${property}`, value);
  return element;
}

/** A colour can be typed, as from a style guide, or picked. @param {SellerProfile} seller */
function colourFields(seller) {
  const [typed, picked] = [textInput(seller.colour, { placeholder: "#0b6e4f", spellcheck: "false" }), el("input", { type: "color", value: seller.colour ?? seller.palette.accent })];
  picked.addEventListener("input", () => (typed.value = picked.value));
  typed.addEventListener("input", () => {
    // The server also takes three digits, and no #. The picker takes only #rrggbb.
    const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/i.exec(typed.value.trim())?.[1];
    if (digits) picked.value = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  });
  return { typed, element: el("div", { class: "field-row" }, apiField("colour", typed, "Empty: onsale's own."), field("Or pick one", picked)) };
}

/** @param {SellerProfile} seller @param {(changed: SellerProfile) => void} saved */
function editor(seller, saved) {
  const [name, colour] = [textInput(seller.name, { required: true }), colourFields(seller)];
  const logo = pictureField("logo", seller.logo, "It is shown on white, and as the site's icon.");
  const [terms, privacy, help] = [seller.terms_url, seller.privacy_url, seller.help_url].map((link) => textInput(link, { inputmode: "url", spellcheck: "false" }));
  const [preview, remarks] = [el("div"), el("div", { class: "news" })];
  let { palette, colour: paletteFor = "" } = seller;

  /** @returns {Entered} */
  const entered = () => ({
    name: name.value.trim(), logo: logo.digest.value, colour: colour.typed.value.trim(), terms_url: terms.value.trim(), privacy_url: privacy.value.trim(), help_url: help.value.trim(),
  });
  const draw = () => fill(preview, sketch({ ...entered(), colour: paletteFor }, palette));

  /** The server works the colours out, so that the preview cannot differ from the pages. */
  async function followColour() {
    const wanted = entered().colour;
    if (wanted === paletteFor || (wanted && !COLOUR.test(wanted))) return;
    const answer = await call("previewPalette", { colour: wanted });
    if (wanted !== entered().colour) return;
    [palette, paletteFor] = [answer, wanted];
    fill(remarks, ...adjustments(palette));
    draw();
  }

  async function save() {
    await Promise.all([logo.read(), followColour()]);
    const changes = Object.entries(entered()).filter(([key, value]) => value !== (seller[/** @type {keyof Entered} */ (key)] ?? ""));
    if (changes.length === 0) throw refusal("nothing has been changed");
    await ask({
      title: "Change the seller", confirm: "Save it", text: "Fans see it on the next page that they open, and in mail that is sent from now on.", behind: element,
      fields: [el("ul", { class: "rows" }, ...changes.map(([key, value]) =>
        el("li", {}, el("span", { class: "muted" }, LABELS[key]), el("strong", {}, (key === "logo" && value ? "A new one" : value) || "None"))))],
      async act(send) {
        saved(await send("changeSeller", {}, Object.fromEntries(changes)));
        return "The seller is saved.";
      },
    });
  }

  const remove = () => ask({
    title: "Remove the seller", confirm: "Remove it", danger: true, text: "The name, the logo, the colour and the links go, and the shop looks like onsale itself.",
    async act(send) {
      await send("removeSeller");
      saved(await call("readSeller"));
      return "The seller is removed.";
    },
  });

  const element = form({ submit: "Review changes…", act: save, beside: seller.name && button("Remove the seller…", remove, "danger") },
    group("Name and look", apiField("name", name, "In the masthead and the title of every page, and on tickets and mail."), logo.element, colour.element, remarks),
    group("Links",
      apiField("terms_url", terms, "Fans are told beside Pay that they accept these."), apiField("privacy_url", privacy),
      apiField("help_url", help, "A page, or an address such as mailto:help@venue.example.")));
  element.addEventListener("input", () => {
    draw();
    followColour().catch((caught) => fill(remarks, notice("error", asProblem(caught).message)));
  });
  fill(remarks, ...adjustments(palette));
  draw();
  return el("div", { class: "halves" }, element, el("section", { class: "box stack" }, el("h2", {}, "Preview"), preview,
    el("small", { class: "muted" }, "The seat map and the warnings keep their own colours.")));
}

export async function sellerScreen() {
  const sheet = el("div", { class: "sheet" });
  /** @param {SellerProfile} seller */
  const edit = (seller) => fill(sheet, el("h1", {}, "Seller"),
    el("p", { class: "muted" }, "Whom fans see as running the shop, in all shows. The legal seller on a receipt is in each show's settings."), editor(seller, edit));
  edit(await call("readSeller"));
  return sheet;
}
