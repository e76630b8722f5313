// One sample, opened: its cause, its claims, and their evidence in the contexts.

// Claims are named by a key: 1, 2… in the answer, R1, R2… in the reference.
const keyed = (claims, prefix) => claims.map((claim, index) => ({ ...claim, key: `${prefix}${index + 1}` }));

function linked(node, claims) {
  node.dataset.claims = [...new Set(claims.map((claim) => claim.key))].join(" ");
  return node;
}

function claimedText(text, claims, aside = []) {
  if (!text?.trim()) return h("p.soft", t(text === null ? "absent" : "empty"));
  const wrap = (piece, spans, ended) => {
    const [over, ending] = [spans, ended].map((found) => found.filter(({ verdict }) => verdict));
    if (!over.length) return Object.assign(h("span.aside", folded(piece)), { title: t(`aside.${spans[0].kind}`) });
    const worst = ["contradicted", "unsupported", "supported"].find((v) => over.some((claim) => claim.verdict === v));
    const node = h(`span.claim.${worst}`, piece);
    node.title = t(`verdict.${worst}`);
    if (ending.length) node.dataset.mark = ending.map((claim) => GLYPHS[claim.verdict] + (claim.key ?? "")).join(" ");
    return over[0].key ? linked(node, over) : node;
  };
  return h("p.text", marked(text, [...claims, ...aside], wrap));
}

const reviewedTag = ({ reviewed }) => reviewed && tag("info", `✎ ${t("reviewed_by", { by: reviewed.by, day: reviewed.time.slice(0, 10) })}`);
const judgeSaid = ({ reviewed }) => t("judge_said", { verdict: t(`verdict.${reviewed.judged}`), value: reviewed.judged_confidence.toFixed(2) });

function claimList(title, claims) {
  const item = (claim) => {
    const contexts = [...new Set(claim.evidence.map((evidence) => evidence.context + 1))];
    const where = claim.verdict === "unsupported" ? "nearest_in" : "evidence_in";
    const missing = (claim.check ?? claim).missing;
    const notes = [
      claim.reviewed ? judgeSaid(claim) : claim.check ? t("support", { value: claim.check.score.toFixed(2) }) : t("confidence", { value: claim.confidence.toFixed(2) }),
      contexts.length ? t(where, { n: contexts.length, contexts: contexts.join(", ") }) : t("no_evidence"),
      missing.length && t("lacks", { words: missing.join(", ") }),
      claim.hedged && t("hedged"),
    ];
    const verdict = tag(claim.verdict, `${GLYPHS[claim.verdict]}${claim.key} ${t(`verdict.${claim.verdict}`)}`);
    const doubt = claim.confidence < report.sure_from && tag("caution", t("show.doubtful"));
    const node = h("li", verdict, h("span.row", h("span", claim.text), doubt, reviewedTag(claim), citationTags(claim)), h("small", notes.filter(Boolean).join(" · ")));
    return linked(Object.assign(node, { tabIndex: 0 }), [claim]);
  };
  return claims.length && h("div", h("h4", title), h("ol.claims", claims.map(item)));
}

// What the judge did not check, by kind, so that a claim which was taken for something else can be seen.
function asideList({ answer, set_aside }) {
  const letters = Array.from(answer ?? "");
  const item = (kind) => {
    const parts = set_aside.filter((part) => part.kind === kind).map(({ span }) => letters.slice(...span).join("").trim());
    return h("li", tag("neutral", t(`aside.${kind}`)), h("span.text.soft", folded(parts.join("  ·  "))));
  };
  const kinds = [...new Set(set_aside.map(({ kind }) => kind))];
  return kinds.length && h("div.set-aside", h("h4", t("set_aside")), h("ul.claims", kinds.map(item)));
}

function disagreements({ agreement }) {
  const item = (claim, label) => h("li", tag(claim.verdict, `${GLYPHS[claim.verdict]} ${t(claim.verdict === "supported" ? "agreement.supported" : label)}`), h("span.row", h("span", claim.text), reviewedTag(claim)));
  const apart = (claims = []) => claims.filter(({ verdict, reviewed }) => verdict !== "supported" || reviewed);
  const items = [
    ...apart(agreement?.answer_claims).map((claim) => item(claim, `agreement.${claim.verdict}`)),
    ...apart(agreement?.reference_claims).map((claim) => item(claim, "agreement.missing")),
  ];
  return items.length && h("div.disagreements", h("h4", t("disagreements")), h("ul.claims", items));
}

function contextList({ contexts, gold, diagnosis }, claims = []) {
  if (!contexts.length) return h("p.soft", t("nothing_retrieved"));
  const item = (context, index) => {
    const spans = claims.flatMap(({ key, verdict, evidence }) =>
      evidence.filter((stretch) => stretch.context === index).map(({ span }) => ({ key, verdict, span })),
    );
    const { relevant = null, contribution = null, holds_reference, boilerplate } = diagnosis?.contexts[index] ?? {};
    const flaws = diagnosis?.warnings.filter((warning) => warning.contexts.includes(index)) ?? [];
    const isGold = gold.some((item) => item.contexts.includes(index));
    const citing = claims.filter((claim) => claim.citations.includes(index));
    const head = h(
      "div.row",
      h("b", `#${index + 1}`),
      contextName(context) && h("code.soft", contextName(context)),
      isGold && tag("ok", `✓ ${t("gold")}`),
      citing.length && linked(tag("info", t("cited_by", { n: citing.length, claims: citing.map(({ key }) => key).join(", ") })), citing),
      relevant !== null && !(relevant && isGold) && tag(relevant ? "info" : "neutral", t(relevant ? "relevant" : "irrelevant")),
      holds_reference && !isGold && tag("info", t("holds_reference")),
      contribution !== null && tag("neutral", contribution ? t("contributed", { share: Math.round(contribution * 100) }) : t("ignored")),
      boilerplate && tag("caution", t("boilerplate")),
      flaws.map(({ flaw }) => tag("caution", t(`short.${flaw}`))),
    );
    // What the judge read for an unsupported claim is evidence of nothing, so it is only underlined.
    const wrap = (piece, over) => linked(h(over.every(({ verdict }) => verdict === "unsupported") ? "mark.near" : "mark", piece), over);
    return h("li.box", head, context.text && h("p.text", marked(context.text, spans, wrap, folded)));
  };
  return h("ol.contexts", contexts.map(item));
}

function score(value) {
  if (value === undefined) return "–";
  return isNumber(value) ? value.toFixed(2) : h(value.status === "failed" ? "span.toned.failed" : "span.soft", t(value.status));
}

function scoreTable(sample) {
  const before = sample.baseline?.values;
  const row = ({ name }) => {
    const value = sample.values[name];
    const blind = (side) => name === "answer_correctness" && side.blind_reference && "*";
    const moved = sample.worse.includes(name) ? h("span.toned.worse", value < before[name] ? "▼ " : "▲ ") : null;
    const alone = sample.judge_alone[name];
    const reason = isNumber(alone) ? t("judge_alone", { value: alone.toFixed(2) }) : (unscored(value.reason) ?? sample.rubric_reasons[name]);
    return h(
      "tr",
      h("th", metricName(name), reason && [h("br"), h("small", reason)]),
      before && h("td.number.soft", score(before[name]), blind(sample.baseline)),
      h("td.number", moved, score(value), blind(sample)),
    );
  };
  const head = h("tr", h("th", t("metric")), before && h("th.number", t("baseline")), h("th.number", t("this_run")));
  return h(
    "div",
    h("table", h("thead", head), h("tbody", report.metrics.map(row))),
    (sample.blind_reference || sample.baseline?.blind_reference) && h("small", `* ${t("blind_note")}`),
  );
}

function causeBox(sample) {
  const { diagnosis, explanation } = sample;
  if (!diagnosis.cause) return null;
  const [[found], [place, ...others]] = [diagnosis.locations, sample.places];
  const doubtful = sample.tags.includes("doubtful");
  const story = h(
    "div",
    h("p.row", h("b.toned", causeName(sample)), h("span.soft", diagnosis.symptoms.map((key) => t(`symptom.${key}`)).join(" · "))),
    h("p", explanation),
    found && [h("h4", place, found.ocr && ` · ${t("ocr_text")}`), h("blockquote", found.excerpt)],
    others.length && h("small", t("also_in", { places: others.join(t("semicolon")) })),
    diagnosis.steps.map((key) => h("p", "→ ", t(`step.${key}`))),
  );
  return h(`div.box.tinted.${doubtful ? "caution" : "fail"}.pictured.cause`, found && thumbnail(found.path, found.page), story);
}

function detail(sample) {
  const { baseline, diagnosis } = sample;
  const claims = keyed(sample.claims, "").map((claim, index) => ({ ...claim, check: diagnosis.claims[index] }));
  const referenceClaims = keyed(sample.reference_claims, "R");
  const agreed = sample.contexts === null && sample.agreement?.answer_claims;
  const unplaced = diagnosis.warnings.filter((warning) => !warning.contexts.length);
  const box = (kind, title, body, ...tags) => h(`div.box.${kind}`, h("h4.row", title, tags), body);
  const texts = h(
    "div.columns",
    report.answered && box("answer", t("answer"), claimedText(sample.answer, agreed || claims, sample.set_aside), agreed && tag("neutral", t("against_reference"))),
    report.answered && baseline && box("baseline", t("baseline_answer"), claimedText(baseline.answer, baseline.claims, baseline.set_aside)),
    sample.reference && box("reference", t("reference"), claimedText(sample.reference, referenceClaims), referenceTag(sample)),
  );
  const evidence = h(
    "div.stack",
    goldTable(sample),
    claimList(t("claims"), claims),
    citationMap(claims, sample.contexts),
    asideList(sample),
    claimList(t("reference_claims"), referenceClaims),
    disagreements(sample),
    unplaced.map(({ flaw, values }) => h("p.box.tinted.caution", t(`flaw.${flaw}`), " ", h("b", values.join(", ")))),
    sample.contexts && h("div", h("h4", t("contexts")), contextList(sample, [...claims, ...referenceClaims])),
    baseline?.contexts && h("details", h("summary.soft", t("baseline_contexts")), contextList(baseline)),
  );
  const facts = [
    sample.id,
    ...sample.segments,
    sample.row && t("row", { row: sample.row }),
    sample.source && t("source", { source: sample.source }),
    isNumber(sample.latency_seconds) && t("seconds", { value: Number(sample.latency_seconds.toPrecision(3)) }),
  ];
  const node = h(
    "div.detail.stack",
    sample.failure !== null && h("p.box.tinted.failed", h("b.toned", `${t("status.failed")} `), unscored(sample.failure)),
    thread(sample),
    causeBox(sample),
    texts.firstChild && texts,
    sample.tags.includes("flaky") && h("div", h("h4", t("every_answer")), sample.answers.map(repeatedAnswer)),
    h("div.beside", evidence, scoreTable(sample)),
    h("small", facts.filter(Boolean).join(" · ")),
  );
  node.onclick = (event) => choose(node, event.target);
  node.onkeydown = (event) => {
    if (!["Enter", " "].includes(event.key) || !event.target.matches("[data-claims]")) return;
    event.preventDefault();
    choose(node, event.target);
  };
  return node;
}

function repeatedAnswer([answer, wrong]) {
  const tone = wrong ? "fail" : "ok";
  return h("p", h(`span.toned.${tone}`, `${GLYPHS[tone]} `), answer);
}

function referenceTag(sample) {
  if (sample.blind_reference) return tag("caution", t("blind"));
  return sample.tags.includes("model_written") && tag("caution", t("model_written"));
}

// From a claim to its evidence, and from evidence back to its claim.
function choose(root, target) {
  const keys = target.closest("[data-claims]")?.dataset.claims.split(" ") ?? [];
  for (const node of root.querySelectorAll("[data-claims]")) {
    node.classList.toggle("chosen", node.dataset.claims.split(" ").some((key) => keys.includes(key)));
  }
  root.querySelector(target.closest(".contexts") ? ".claim.chosen" : "mark.chosen")?.scrollIntoView({ block: "nearest" });
}
