// Loaded by every page. It fetches only the scripts that this page has a use for.

import "./offline/panel.js";

const ruling = document.querySelector(".md-content__inner > .ruling");
if (ruling) {
  const { enliven } = await import("./ruling/enliven.js");
  enliven(ruling, () => location.href.split("#")[0]);
}

// A box that may scroll sideways must be within the keyboard's reach. Material wraps each table in one.
const makeReachable = () => {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) box.tabIndex = 0;
  document.documentElement.dataset.site = "ready";
};
document$.subscribe(() => queueMicrotask(makeReachable));
