// What an answer stands on: the conversation before it, what its claims cite, and the ids that should be retrieved.

const ROW_HEIGHT = 30;
const contextName = (context) => [...new Set([context.id, context.source])].filter(Boolean).join(" · ");
const numbered = (indexes) => indexes.map((index) => `#${index + 1}`).join(", ");
const supporting = (claim) => (claim.verdict === "supported" ? [...new Set(claim.evidence.map(({ context }) => context))] : []);
const markName = (mark) => `[${mark.name ?? mark.number}]`;

// The turns before the question as they were recorded, and links to the other samples of the conversation.
function thread(sample) {
  const others = report.samples.filter((other) => other !== sample && other.conversation !== null && other.conversation === sample.conversation);
  const later = others.filter(({ depth }) => depth > sample.depth).sort((a, b) => a.depth - b.depth);
  if (!sample.history.length && !later.length) return null;
  const turn = (kind, name, ...text) => h(`li.${kind}`, h("small", name), h("p.text", text));
  const asked = (depth, text, other) =>
    turn("user", t("turn", { n: depth }), other ? [statusGlyph(other), " ", link(`#sample-${other.index}`, text)] : folded(text));
  let depth = 0;
  const earlier = sample.history.map(({ role, content }) => {
    if (role === "assistant") return turn("assistant", t("assistant"), folded(content));
    depth += 1;
    return asked(depth, content, others.find((other) => other.depth === depth));
  });
  const now = turn("user.now", t("turn", { n: sample.depth }), statusGlyph(sample), " ", h("b", sample.question));
  const turns = h("ol", earlier, now, later.map((other) => asked(other.depth, other.question, other)));
  return h("div.thread", h("h4", t("thread"), sample.conversation && ` · ${sample.conversation}`), turns);
}

// A citation is right or wrong only where that was checked.
function citationTone({ miscited, citations_support }, index) {
  return miscited.includes(index) || citations_support === false ? "fail" : citations_support ? "ok" : "unchecked";
}

function citationTags(claim) {
  const checked = claim.citations_support !== null;
  const cited = (index) => {
    const tone = citationTone(claim, index);
    return tag(tone, `${GLYPHS[tone]} ${t(tone === "fail" ? "cites_wrongly" : "cites", { context: numbered([index]) })}`);
  };
  const tags = [...claim.citations.map(cited), ...claim.dangling.map((mark) => tag("fail", `✕ ${t("dangling", { mark: markName(mark) })}`))];
  return tags.length ? tags : checked && tag("caution", t("uncited"));
}

// Claims on the left and contexts on the right. A solid line is a citation, and a dashed one is support.
function citationMap(claims, contexts) {
  if (!claims.some((claim) => claim.citations.length || claim.dangling.length)) return null;
  const indexes = [...new Set(claims.flatMap((claim) => [...claim.citations, ...supporting(claim)]))].sort((a, b) => a - b);
  const targets = [...indexes, ...new Set(claims.flatMap((claim) => claim.dangling.map(markName)))];
  const height = ROW_HEIGHT * Math.max(claims.length, targets.length);
  const line = (claim, target, kind, offset) => {
    const [from, to] = [claims.indexOf(claim), targets.indexOf(target)].map((row) => (row + 0.5) * ROW_HEIGHT + offset);
    return linked(drawn("path", { class: kind, d: `M0 ${from} C50 ${from} 50 ${to} 100 ${to}` }), [claim]);
  };
  const lines = claims.flatMap((claim) => [
    ...claim.citations.map((index) => line(claim, index, `cites ${citationTone(claim, index)}`, -3)),
    ...claim.dangling.map((mark) => line(claim, markName(mark), "cites fail", -3)),
    ...supporting(claim).map((index) => line(claim, index, "supports info", 3)),
  ]);
  const picture = drawn("svg", { viewBox: `0 0 100 ${height}`, height, preserveAspectRatio: "none", "aria-hidden": true });
  picture.append(...lines);
  const source = (target) =>
    isNumber(target)
      ? h("li.clip", h("b", numbered([target])), " ", contextName(contexts[target]) || contexts[target].text.slice(0, 200))
      : h("li.clip", h("span.toned.fail", target), " ", t("no_such_context"));
  const left = h("ol", claims.map((claim) => linked(h("li.clip", h("b", claim.key), " ", claim.text), [claim])));
  const key = ["cites.ok", "cites.fail", "supports.info"].map((kind) => h(`span.stroke.${kind}`, t(`line.${kind}`)));
  const map = h("div.citations", left, picture, h("ol", targets.map(source)));
  map.style.setProperty("--row", `${ROW_HEIGHT}px`);
  return h("div", h("h4.row", t("citations"), key), map);
}

function drawn(name, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  return node;
}

// Each reference id, and where it was retrieved.
function goldTable({ gold, contexts, baseline }) {
  if (!gold.length) return null;
  const graded = gold.some(({ grade }) => grade !== 1);
  const before = baseline?.gold.length && new Map(baseline.gold.map((item) => [item.id, item.contexts]));
  const ranks = (found) => (found?.length ? h("span.toned.ok", `✓ ${numbered(found)}`) : found ? h("span.toned.fail", `✕ ${t("not_retrieved")}`) : "–");
  const row = (item) =>
    h("tr", h("th", h("code", item.id)), graded && h("td", String(item.grade)), before && h("td", ranks(before.get(item.id))), h("td", ranks(contexts && item.contexts)));
  const head = h("tr", h("th", t("gold")), graded && h("th", t("grade")), before && h("th", t("baseline")), h("th", t("this_run")));
  return h("table.gold", h("thead", head), h("tbody", gold.map(row)));
}
