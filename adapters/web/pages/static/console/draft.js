// What has been entered in a long form and not yet sent. It survives Back and a reload, and is deleted with the tab or on signing out.

/** @type {Map<string, Record<string, any>>} every draft, including those too large for sessionStorage */
const drafts = new Map();

/** @param {ParentNode} root */
const controlsIn = (root) => /** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll("input[name]:not([type=file]), select[name], textarea[name]"));

export class Draft {
  #key;
  /** @type {Record<string, any>} */
  values;

  /** @param {string} name */
  constructor(name) {
    this.#key = `onsale-draft ${name}`;
    this.values = drafts.get(this.#key) ?? JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
  }

  get empty() {
    return Object.keys(this.values).length === 0;
  }

  /** @param {Record<string, any>} values */
  keep(values) {
    this.values = values;
    drafts.set(this.#key, values);
    sessionStorage.removeItem(this.#key);
    try {
      if (!this.empty) sessionStorage.setItem(this.#key, JSON.stringify(values));
    } catch {
      // A large plan then lasts only as long as the page.
    }
  }

  /** Restores a form's named controls, and keeps what is entered in them from now on. @param {HTMLFormElement} form */
  follow(form) {
    this.restore(form);
    form.addEventListener("input", ({ target }) => {
      const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
      if (name) this.keep({ ...this.values, [name]: type === "checkbox" ? checked : value });
    });
  }

  /** Restores the named controls under root. Call it for controls that are made after follow(). @param {ParentNode} root */
  restore(root) {
    for (const control of controlsIn(root)) {
      if (!Object.hasOwn(this.values, control.name)) continue;
      Object.assign(control, { [control.type === "checkbox" ? "checked" : "value"]: this.values[control.name] });
      control.dispatchEvent(new Event("change"));
    }
  }
}
