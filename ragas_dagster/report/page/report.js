"use strict";
// What the other scripts share. html.py joins them all into the page's one script.

const $ = (id) => document.getElementById(id);
const report = JSON.parse($("data").textContent);
const labels = JSON.parse($("labels").textContent);
const GLYPHS = { supported: "✓", contradicted: "✕", unsupported: "?", ok: "✓", unchecked: "–", fail: "✕", failed: "!", caution: "!" };
const PAGE_SIZE = 25;

function t(key, values = {}) {
  const form = labels[key].split("|").at(values.n === 1 ? 0 : -1);
  return form.replace(/{(\w+)}/g, (_, name) => values[name]);
}

// Every element is made here, and a string child becomes a text node: users' text is never read as markup.
function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.flat(Infinity).filter((child) => child));
  return node;
}

const tag = (tone, text) => h(`span.tag.${tone}`, text);
const link = (href, ...children) => Object.assign(h("a", children), { href });
const metricName = (name) => labels[`metric.${name}`] || name;
const typeName = (name) => labels[`type.${name}`] || name;
const unscored = (reason) => reason && (labels[`unscored.${reason}`] ?? reason);
const isNumber = (value) => typeof value === "number";

const causeName = ({ diagnosis, tags }) => {
  const cause = t(`cause.${diagnosis.cause}`);
  return tags.includes("doubtful") ? t("possibly", { cause }) : cause;
};

function statusGlyph({ tags }) {
  const has = (name) => tags.includes(name);
  const fault = has("failing") || has("must_pass_failed") ? "fail" : has("failed") ? "failed" : "caution";
  const tone = has("sound") ? (has("unchecked") ? "unchecked" : "ok") : fault;
  const title = t(`status.${tone}`);
  return Object.assign(h(`span.toned.${tone}`, GLYPHS[tone]), { title });
}

// The next Tab goes on from here.
function focusOn(node) {
  const target = node.matches("details") ? node.firstChild : node;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function thumbnail(path, page) {
  const found = report.thumbnails.find((item) => item.path === path && item.page === page);
  if (!found) return null;
  const outline = ([left, top, right, bottom]) => {
    const inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
    return Object.assign(h("i"), { style: `inset: ${inset}` });
  };
  const image = Object.assign(h("img"), { src: found.image, alt: t("place", found) });
  const button = h("button.sheet", h("span", image, found.regions.map(outline)));
  // Where there is room for only a strip of the page, it starts at the first region.
  button.style.setProperty("--skipped", `${-100 * Math.min(found.regions[0]?.[1] ?? 0, 0.6)}%`);
  button.onclick = () => button.classList.toggle("large");
  return button;
}

for (const slot of document.querySelectorAll("[data-page]")) {
  slot.replaceWith(thumbnail(slot.dataset.path, Number(slot.dataset.page)) ?? "");
}
$("download").onclick = () => {
  const href = URL.createObjectURL(new Blob([$("data").textContent], { type: "application/json" }));
  Object.assign(h("a"), { href, download: "report-data.json" }).click();
};
