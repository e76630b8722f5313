// The list of samples. Only one page of rows is ever in the document.

const controls = ["search", "show", "group", "order"].map($);
const fold = (text) => text.normalize("NFKC").toLowerCase();
const searchable = new Map();
let matches = report.samples;
let currentPage = 0;

function searchText(sample) {
  if (!searchable.has(sample)) {
    const contexts = (sample.contexts ?? []).flatMap((context) => [context.text, context.source, context.id]);
    const around = [sample.conversation, ...sample.history.map((turn) => turn.content), ...sample.gold.map(({ id }) => id)];
    const parts = [sample.id, sample.question, sample.answer, sample.reference, sample.places[0]];
    searchable.set(sample, fold([...parts, ...around, ...contexts].join("\n")));
  }
  return searchable.get(sample);
}

// Lower keys come first. A sample without a number has none to be ranked by, and goes last.
function sortKey(order) {
  if (order === "input") return (sample) => sample.index;
  const metric = report.metrics.find(({ name }) => `metric.${name}` === order);
  if (!metric) return () => 0;
  return ({ values }) => (isNumber(values[metric.name]) ? values[metric.name] * (metric.lower_is_better ? -1 : 1) : Number.MAX_VALUE);
}

const groupsOf = ({ question_type, depth, segments }) => [`type.${question_type ?? ""}`, `depth.${depth}`, ...segments.map((name) => `segment.${name}`)];

function filter() {
  const [search, show, group, order] = controls.map((control) => control.value);
  const words = fold(search).split(/\s+/).filter(Boolean);
  const key = sortKey(order);
  matches = report.samples
    .filter((sample) => !show || sample.tags.includes(show))
    .filter((sample) => !group || groupsOf(sample).includes(group))
    .filter((sample) => words.every((word) => searchText(sample).includes(word)))
    .sort((a, b) => key(a) - key(b));
}

function sampleRow(sample) {
  const has = (name) => sample.tags.includes(name);
  const sorted = $("order").value.startsWith("metric.") && $("order").value.slice("metric.".length);
  const shown = sorted ? [sorted] : report.headline.slice(0, 3);
  const number = (name) => [
    `${metricName(name)} `,
    h("b", score(sample.values[name])),
    name === "answer_correctness" && sample.blind_reference && ` (${t("blind")})`,
  ];
  const retrieved = sample.contexts?.map(contextName).filter(Boolean).slice(0, 20).join(", ");
  const summary = h(
    "summary",
    statusGlyph(sample),
    // A link, so that it can be copied or opened in a new tab. The keyboard has the summary itself.
    Object.assign(link(`#sample-${sample.index}`, h("b", sample.question || sample.id)), { tabIndex: -1 }),
    h(
      "span.row",
      sample.diagnosis.cause && tag(has("doubtful") ? "caution" : "fail", causeName(sample)),
      has("failed") && tag("failed", t("status.failed")),
      has("turned_wrong") && tag("fail", t("show.turned_wrong")),
      has("already_wrong") && tag("neutral", t("show.already_wrong")),
      ["gold_missed", "miscited"].filter(has).map((name) => tag("caution", t(`show.${name}`))),
      has("flaky") && tag("caution", t("show.flaky")),
      has("worse") && tag("caution", `▼ ${t("show.worse")}`),
      has("better") && tag("better", `▲ ${t("show.better")}`),
      ["must_pass", "unanswerable", "new", "reviewed"].filter(has).map((name) => tag("info", t(`show.${name}`))),
      sample.depth > 1 && tag("neutral", t("turn", { n: sample.depth })),
      sample.question_type && tag("neutral", typeName(sample.question_type)),
    ),
    h("span.soft.clip", sample.answer?.slice(0, 300) || unscored(sample.failure) || (!report.answered && retrieved)),
    h("small.row", shown.map((name) => h("span", number(name)))),
  );
  const row = Object.assign(h("details.sample", summary), { id: `sample-${sample.index}` });
  row.fill = () => row.children.length === 1 && row.append(detail(sample));
  return row;
}

function openRow(row) {
  row.fill();
  return Object.assign(row, { open: true });
}

function showPage(page) {
  const [first, last] = [page * PAGE_SIZE, Math.min(matches.length, (page + 1) * PAGE_SIZE)];
  const rows = matches.slice(first, last).map(sampleRow);
  $("list").replaceChildren(...(rows.length ? rows : [h("p.empty.row.pager", t("no_match"))]));
  $("count").textContent = rows.length ? t("range", { first: first + 1, last, n: matches.length }) : "";
  $("previous").disabled = page === 0;
  $("next").disabled = last === matches.length;
  currentPage = page;
}

// The three functions below give the element to look at, or nothing if the report has no such place.

function showOnly(control, value) {
  for (const id of ["search", "show", "group"]) $(id).value = "";
  const known = [...$(control).options].some((option) => option.value === value);
  if (known) $(control).value = value;
  filter();
  showPage(0);
  return known && $("samples");
}

function showSample(index) {
  const position = () => matches.findIndex((sample) => String(sample.index) === index);
  if (position() < 0) showOnly("show", "");
  if (position() < 0) return null;
  showPage(Math.floor(position() / PAGE_SIZE));
  return openRow($(`sample-${index}`));
}

function showMetric(name) {
  if (!report.metrics.some((metric) => metric.name === name)) return null;
  for (const node of document.querySelectorAll("[data-metric]")) {
    if (node.matches("button")) node.setAttribute("aria-pressed", node.dataset.metric === name);
    else node.hidden = node.dataset.metric !== name;
  }
  return $("distributions");
}
