// The address always names what is shown: #sample-12, #show-retrieval_missed, #group-depth.2, #metric-faithfulness,
// or a section. Each entry of the browser's history holds the state of the list, so that Back restores it.

// A sandboxed frame, such as MLflow's, may not change its own address.
const ownsAddress = window === window.top;
const followed = [];

function remember(address = location.hash, more = {}) {
  const open = [...document.querySelectorAll(".sample[open]")].map((row) => row.id);
  const metric = document.querySelector("button[data-metric][aria-pressed=true]")?.dataset.metric;
  const state = { values: controls.map((control) => control.value), page: currentPage, open, metric, ...more };
  if (ownsAddress) history.replaceState(state, "", address || location.href);
}

function restore({ values, page, open, metric, from }) {
  controls.forEach((control, index) => (control.value = values[index]));
  filter();
  showPage(page);
  for (const id of open) openRow($(id));
  showMetric(metric);
  const origin = followed[from];
  (origin?.isConnected ? origin : $(open.at(-1))?.firstChild)?.focus({ preventScroll: true });
}

function follow(address) {
  const name = decoded(address.slice(1));
  const [, kind, value] = name.match(/^(sample|show|group|metric)-(.+)/s) ?? [];
  const ways = { sample: showSample, show: (tag) => showOnly("show", tag), group: (group) => showOnly("group", group), metric: showMetric };
  const target = $(name)?.matches("section") ? $(name) : ways[kind]?.(value);
  $("lost").hidden = Boolean(target);
  (target || $("samples")).scrollIntoView();
  focusOn(target || $("lost"));
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function visit(address, origin, change) {
  remember(location.hash, { from: followed.push(origin) - 1 });
  if (ownsAddress && address !== location.hash) history.pushState(null, "", address);
  change();
  remember();
}

function listAddress() {
  const [name, control] = Object.entries({ show: $("show"), group: $("group") }).find(([, { value }]) => value) ?? [];
  const open = [...document.querySelectorAll(".sample[open]")].at(-1);
  return open ? `#${open.id}` : control ? `#${name}-${encodeURIComponent(control.value)}` : "#samples";
}

function toggle(row) {
  if (!row.open) return visit(`#${row.id}`, row.firstChild, () => openRow(row));
  row.open = false;
  remember(listAddress());
}

document.addEventListener("click", (event) => {
  const [anchor, summary] = ["a[href^='#']", ".sample > summary"].map((selector) => event.target.closest(selector));
  const elsewhere = ownsAddress && (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (anchor ? elsewhere : !summary) return;
  event.preventDefault();
  if (summary) toggle(summary.parentNode);
  else visit(anchor.hash, anchor, () => follow(anchor.hash));
});

function arrive() {
  if (location.hash) follow(location.hash);
  remember();
}
window.onpopstate = ({ state }) => (state ? restore(state) : arrive());

for (const control of controls) control.oninput = () => (filter(), showPage(0), remember(listAddress()));
for (const [id, step] of [["previous", -1], ["next", 1]]) {
  $(id).onclick = () => {
    showPage(currentPage + step);
    $("samples").scrollIntoView();
    focusOn($("list").querySelector("summary"));
    remember(listAddress());
  };
}
for (const button of document.querySelectorAll("button[data-metric]")) {
  button.onclick = () => (showMetric(button.dataset.metric), remember(`#metric-${encodeURIComponent(button.dataset.metric)}`));
}

showMetric(document.querySelector("button[data-metric][data-first]")?.dataset.metric);
filter();
showPage(0);
arrive();
