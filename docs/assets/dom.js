// Small helpers that the site's scripts share.

export const SITE_ROOT = new URL("../", import.meta.url);

/** `element("p.note.wide", {title}, ...children)`. Strings become text, never markup. */
export function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(name, label, action) {
  const made = element(name, { type: "button" }, label);
  made.addEventListener("click", action);
  return made;
}

export function onCtrlEnter(field, action) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action();
  });
}

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
