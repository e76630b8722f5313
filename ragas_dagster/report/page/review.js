// The desk under the report, in `ragas-dagster review`: one claim at a time, and the keys that act on it.

const desk = JSON.parse($("review").textContent);
const CLAIMS = {
  answer_in_contexts: (sample) => sample.claims,
  reference_in_contexts: (sample) => sample.reference_claims,
  answer_in_reference: (sample) => sample.agreement.answer_claims,
  reference_in_answer: (sample) => sample.agreement.reference_claims,
};
const MARKS = { answer_in_contexts: "", reference_in_contexts: "R" };
const sampleAt = (index) => report.samples.find((sample) => sample.index === index);
const markOf = ({ check, number }) => (check in MARKS && number !== null ? `${MARKS[check]}${number + 1}` : null);
// A refusal has no claim, and its question can still be given a reference.
let current = desk.items[0];
let saving = Promise.resolve();

function offer(item, { scroll = true } = {}) {
  current = item;
  const row = scroll ? showSample(String(item.sample)) : $(`sample-${item.sample}`);
  const chosen = item.key && row?.querySelector(`li[data-claims="${markOf(item)}"]`);
  if (scroll) row.scrollIntoView();
  if (chosen && scroll) choose(row, chosen);
  if (scroll) remember(`#${row.id}`);
  $("editor").hidden = true;
  drawDesk();
}

function drawDesk() {
  const sample = sampleAt(current.sample);
  const inSet = sample.id in desk.references;
  const done = desk.items.filter((item) => item.reviewed_at).length;
  const place = t("review.position", { n: desk.items.indexOf(current) + 1, total: desk.items.length, done });
  $("position").textContent = current.key ? place : sample.question;
  const parts = current.key ? [
    tag(current.verdict, `${GLYPHS[current.verdict]}${markOf(current) ?? ""} ${t(`verdict.${current.verdict}`)}`),
    h("b", current.text),
    h("small", t(`review.${current.check}`)),
    current.number === null && tag("neutral", t("review.other_answer")),
    current.decides && tag("fail", t("review.decides")),
    current.reviewed_at && tag("info", `✎ ${t(current.verdict === current.judged ? "review.confirmed" : "review.overturned")}`),
  ] : [h("span.soft", t("review.no_claim"))];
  $("offered").replaceChildren(...parts.filter(Boolean));
  const usable = { c: current.key, o: current.key, x: current.key, u: current.reviewed_at, e: inSet, a: !inSet };
  for (const button of $("keys").querySelectorAll("[data-key]")) button.hidden = !(usable[button.dataset.key] ?? !(button.dataset.key in usable));
  const several = current.check in MARKS && sample.contexts.length > 1;
  const toggle = (_, index) => {
    const button = Object.assign(h("button", `#${index + 1}`), { onclick: () => rest(index) });
    button.setAttribute("aria-pressed", current.resting_on.includes(index));
    return button;
  };
  $("resting").replaceChildren(...(several ? [h("small", t("review.resting_on")), ...sample.contexts.map(toggle)] : []));
  const gate = desk.verdict && tag(desk.outcome, `${GLYPHS[desk.outcome === "pass" ? "ok" : desk.outcome] ?? "!"} ${desk.verdict}`);
  $("standing").replaceChildren(...[gate, h("small.clip", desk.reasons.join(" "))].filter(Boolean));
  document.body.style.setProperty("--desk", `${$("desk").offsetHeight}px`);
}

function rest(index) {
  if (!(current.check in MARKS) || index >= sampleAt(current.sample).contexts.length) return;
  const others = current.resting_on.filter((place) => place !== index);
  current.resting_on = others.length < current.resting_on.length ? others : [...others, index];
  drawDesk();
}

function tell(tone, text) {
  $("said").replaceChildren(h(`span.toned.${tone}`, text));
}

async function ask(path, edit) {
  const reply = await fetch(path, edit && { method: "POST", body: JSON.stringify(edit) }).catch(() => null);
  if (!reply?.ok) throw new Error(reply ? await reply.text() : t("review.no_server"));
  return reply.json();
}

// Keys act in the order in which they were pressed, each when the one before is saved.
function inTurn(action) {
  saving = saving.then(action).catch((error) => tell("fail", `${t("review.not_saved")} ${error.message}`));
}

async function give(verdict) {
  const item = current;
  if (!item.key) return;
  const { time } = await ask("/verdict", { key: item.key, verdict, resting_on: item.resting_on, replaces: item.reviewed_at });
  const claim = CLAIMS[item.check](sampleAt(item.sample))[item.number] ?? {};
  const judged_confidence = claim.reviewed?.judged_confidence ?? claim.confidence;
  Object.assign(item, { verdict: verdict ?? item.judged, reviewed_at: time });
  const reviewed = time && { by: desk.by, time, judged: item.judged, judged_confidence };
  Object.assign(claim, { verdict: item.verdict, reviewed, confidence: time ? 1 : judged_confidence });
  $(`sample-${item.sample}`)?.querySelector(".detail")?.replaceWith(detail(sampleAt(item.sample)));
  document.body.classList.add("outdated");
  tell("ok", t("review.saved"));
  const after = desk.items.slice(desk.items.indexOf(item) + 1);
  offer((verdict && after.find((next) => !next.reviewed_at)) || item);
  followGate();
}

let lastAsked = 0;
async function followGate() {
  const number = ++lastAsked;
  Object.assign(desk, { verdict: null, reasons: [t("review.working")] });
  drawDesk();
  const state = await ask("/state").catch((error) => ({ reasons: [error.message] }));
  if (number !== lastAsked) return;
  const { items = [], ...gate } = state;
  // The same claim may stand in other answers. What is done in another tab is not taken over unseen.
  const own = new Set(desk.items.map((item) => item.reviewed_at));
  for (const { key, verdict, reviewed_at } of items) {
    if (reviewed_at && own.has(reviewed_at)) Object.assign(desk.items.find((item) => item.key === key) ?? {}, { verdict, reviewed_at });
  }
  Object.assign(desk, gate);
  drawDesk();
}

function openEditor(inSet) {
  const { id } = sampleAt(current.sample);
  if (inSet !== id in desk.references) return;
  $("editor").hidden = false;
  $("reference").value = desk.references[id] ?? "";
  drawDesk();
  $("reference").focus();
}

async function saveToSet() {
  const { id } = sampleAt(current.sample);
  const replaces = desk.references[id] ?? null;
  const { references } = await ask("/eval-set", { sample: id, reference: $("reference").value, replaces });
  desk.references[id] = references[id];
  $("editor").hidden = true;
  tell("ok", t(replaces === null ? "review.added" : "review.reference_saved"));
  drawDesk();
}

const step = (by) => offer(desk.items[Math.min(Math.max(desk.items.indexOf(current) + by, 0), desk.items.length - 1)]);
const KEYS = {
  c: () => give(current.judged),
  o: () => give(current.judged === "supported" ? "unsupported" : "supported"),
  x: () => give("contradicted"),
  u: () => current.reviewed_at && give(null),
  e: () => openEditor(true),
  a: () => openEditor(false),
  j: () => step(1),
  k: () => step(-1),
  r: () => location.reload(),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [digit, () => rest(digit - 1)])),
};

document.addEventListener("keydown", (event) => {
  if (event.target === $("reference") && !event.isComposing) {
    if (event.key === "Escape") ($("editor").hidden = true), drawDesk();
    if (event.key === "Enter" && !event.shiftKey) event.preventDefault(), inTurn(saveToSet);
  }
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, select, textarea"));
  if (plain && Object.hasOwn(KEYS, event.key)) event.preventDefault(), inTurn(KEYS[event.key]);
});
$("editor").onsubmit = (event) => (event.preventDefault(), inTurn(saveToSet));
for (const button of $("keys").querySelectorAll("[data-key]")) button.onclick = () => inTurn(KEYS[button.dataset.key]);

// The desk follows whatever is opened or clicked in the report.
function offerFrom(index, mark) {
  const own = desk.items.filter((item) => item.sample === index);
  const item = own.find((candidate) => mark && markOf(candidate) === mark) ?? (index === current.sample ? current : own[0]);
  if (item !== current) offer(item ?? { sample: index }, { scroll: false });
}
document.addEventListener("click", (event) => {
  const named = event.target.closest("a[href^='#sample-']")?.hash.slice(1) ?? event.target.closest(".sample")?.id;
  if (named) offerFrom(Number(named.slice("sample-".length)), event.target.closest("[data-claims]")?.dataset.claims.split(" ")[0]);
});

const addressed = location.hash.match(/^#sample-(\d+)$/);
if (addressed && sampleAt(Number(addressed[1]))) offerFrom(Number(addressed[1])), drawDesk();
else offer(current);
