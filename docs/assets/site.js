// Loaded by every page. It fetches only the scripts that this page has a use for.

import "./offline/panel.js";

const ruling = document.querySelector(".md-content__inner > .ruling");
if (ruling) {
  const { enliven } = await import("./ruling/enliven.js");
  enliven(ruling, () => location.href.split("#")[0]);
}

// Material escapes these labels a second time, so that "&" in a title would be read out as "&amp;".
for (const link of document.querySelectorAll(".md-footer__link")) link.ariaLabel = link.textContent.trim().replace(/\s+/g, " ");

// A box that may scroll sideways must be within the keyboard's reach. Material wraps each table in one.
const makeReachable = () => {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) box.tabIndex = 0;
  document.documentElement.dataset.site = "ready";
};
document$.subscribe(() => queueMicrotask(makeReachable));
