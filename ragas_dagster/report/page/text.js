// Users' texts, with spans marked in them and long stretches folded. Spans count code points, as Python does.

const FOLD = { margin: 160, opening: 500, least: 200 };

// Cuts a text wherever a span begins or ends, so that spans may overlap.
function marked(text, spans, wrap, plain = (piece) => piece) {
  const letters = Array.from(text);
  const edges = spans.flatMap(({ span }) => span).filter((edge) => edge > 0 && edge < letters.length);
  const cuts = [...new Set([0, ...edges, letters.length])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const piece = letters.slice(cuts[index], end).join("");
    const over = spans.filter(({ span }) => span[0] < end && span[1] >= end);
    const ending = over.filter(({ span }) => Math.min(span[1], letters.length) === end);
    return over.length ? wrap(piece, over, ending) : plain(piece, index > 0, end < letters.length);
  });
}

// Keeps what stands beside a span, or else the opening. A button says how much is left out, and brings it back.
function folded(text, afterSpan = false, beforeSpan = false) {
  const letters = Array.from(text);
  const start = afterSpan ? FOLD.margin : beforeSpan ? 0 : FOLD.opening;
  const end = letters.length - (beforeSpan ? FOLD.margin : 0);
  if (end - start < FOLD.least) return text;
  const button = h("button.more", t("more_text", { n: (end - start).toLocaleString("en") }));
  button.onclick = () => {
    const rest = h("span", letters.slice(start, end).join(""));
    button.replaceWith(rest);
    focusOn(rest);
  };
  return [letters.slice(0, start).join(""), button, letters.slice(end).join("")];
}
