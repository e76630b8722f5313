"""Plants answers in each place of each document format, and counts how often the diagnosis names the file and place.

DATA holds retrieval/clapnq.jsonl and faithfulness/citecheck_zh.jsonl, whose references are written in other words than
their passages. The system is scripted: it retrieves two other passages, and refuses. Headings are only numbers, so they
do not help. Pre-check, OCR, judge and diagnosis are the product's, with default settings. The rows are split in two:
`--half develop` is for working on the diagnosis, and the other half for reporting. Each file that has text also gets
an old version with one number changed, which a second pre-check has to find.
"""

import argparse
import csv
import html
import io
import json
import random
import re
import tempfile
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import xlsxwriter
from office_files import add_slide, add_text_box, deck, img, png, word

from ragas_dagster.analysis.diagnosis import diagnose, judge_after
from ragas_dagster.analysis.diagnosis.explanations import explain
from ragas_dagster.core.records import Context, Sample
from ragas_dagster.inputs.documents.corpus import Corpus
from ragas_dagster.inputs.documents.precheck import precheck
from ragas_dagster.inputs.documents.remedies import where
from ragas_dagster.project.settings import Settings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.storage.cache import Cache

SPOTS = {
    "docx": ("body", "table", "text box", "picture"),
    "pptx": ("body", "notes", "picture"),
    "xlsx": ("body", "merged header", "text box", "picture"),
    "html": ("body", "picture"),
    "csv": ("body",),
    "png": ("picture",),
}
LOST = ("text box", "notes", "picture")
SOURCES = {"en": "retrieval/clapnq.jsonl", "zh": "faithfulness/citecheck_zh.jsonl"}
REFUSALS = {"en": "I could not find that in the documents.", "zh": "抱歉，资料中没有找到相关信息。"}
PASSAGES, PER_FILE = 150, 10


@dataclass(frozen=True)
class Passage:
    text: str
    spot: str = "body"
    question: str = ""
    reference: str = ""


def write_docx(path: Path, passages: list[Passage]) -> list[str]:
    document = word()
    for number, passage in enumerate(passages, 1):
        document.add_heading(f"Part {number}")
        if passage.spot == "table":
            document.add_table(1, 2).cell(0, 1).text = passage.text
        elif passage.spot == "text box":
            add_text_box(document, passage.text)
        elif passage.spot == "picture":
            document.add_picture(io.BytesIO(png(passage.text)))
        else:
            document.add_paragraph(passage.text)
    document.save(path)
    return [f"{path.name}, under “Part {number + 1}”" for number in range(len(passages))]


def write_pptx(path: Path, passages: list[Passage]) -> list[str]:
    presentation = deck()
    for passage in passages:
        content = {"body": "text", "notes": "notes", "picture": "picture"}[passage.spot]
        add_slide(presentation, "Part", **{content: png(passage.text) if content == "picture" else passage.text})
    presentation.save(path)
    return [f"{path.name}, slide {number + 1}" for number in range(len(passages))]


def write_xlsx(path: Path, passages: list[Passage]) -> list[str]:
    places = []
    with xlsxwriter.Workbook(path) as book:
        plain, merged = book.add_worksheet("One"), book.add_worksheet("Two")
        plain.write_row("A1", ["Part", "Entry"])
        merged.merge_range("A1:B1", "Archive")
        merged.write_row("A2", ["Part", "Entry"])
        for row, passage in enumerate(passages, 3):
            sheet = merged if passage.spot == "merged header" else plain
            if passage.spot == "text box":
                sheet.insert_textbox(f"A{row}", passage.text)
            elif passage.spot == "picture":
                sheet.insert_image(f"A{row}", "picture.png", {"image_data": io.BytesIO(png(passage.text))})
            else:
                sheet.write_row(f"A{row}", ["A", passage.text])
            places.append(f"{path.name}, sheet “{sheet.name}”, row {row}")
    return places


def write_html(path: Path, passages: list[Passage]) -> list[str]:
    bodies = (img(png(item.text)) if item.spot == "picture" else html.escape(item.text) for item in passages)
    path.write_text("".join(f"<h2>Part {at}</h2><p>{body}</p>" for at, body in enumerate(bodies, 1)), encoding="utf-8")
    return [f"{path.name}, under “Part {number + 1}”" for number in range(len(passages))]


def write_csv(path: Path, passages: list[Passage]) -> list[str]:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Part", "Entry"), *(("A", passage.text) for passage in passages)])
    return [f"{path.name}, row {number + 2}" for number in range(len(passages))]


def write_png(path: Path, passages: list[Passage]) -> list[str]:
    path.write_bytes(png(passages[0].text))
    return [path.name]


WRITERS = {"docx": write_docx, "pptx": write_pptx, "xlsx": write_xlsx, "html": write_html, "csv": write_csv}


def write(path: Path, passages: list[Passage]) -> list[str]:
    """Returns where each passage went, as a person would say it."""
    return WRITERS.get(path.suffix[1:], write_png)(path, passages)


def read_passages(data: Path, language: str, half: str) -> list[Passage]:
    """One for each question. Those that do not answer their question only fill the files."""
    rows = map(json.loads, (data / SOURCES[language]).open(encoding="utf-8"))
    passages = []
    for row in list({row["question"]: row for row in rows if len(row["contexts"]) == 1}.values()):
        reference = row.get("ground_truth") or ("" if row.get("human_hallucinated", True) else row["answer"])
        passages.append(Passage(" ".join(row["contexts"][0].split()), "body", row["question"], reference))
    return passages[half == "report" :: 2][:PASSAGES]


def lay_out(passages: list[Passage], each: int, chance: random.Random) -> dict[str, list[Passage]]:
    """The passages of each file. Only those that will be asked for keep their question."""
    spots = [(form, spot) for form, own in SPOTS.items() for spot in own] * each
    asked = chance.sample([passage for passage in passages if passage.reference], len(spots))
    piles: dict[str, list[Passage]] = {form: [] for form in SPOTS}
    for (form, spot), passage in zip(spots, asked, strict=True):
        piles[form].append(replace(passage, spot=spot))
    for passage in (passage for passage in passages if passage not in asked):
        piles[chance.choice(list(WRITERS))].append(Passage(passage.text))
    files = {}
    for form, pile in piles.items():
        chance.shuffle(pile)
        count = -(-len(pile) // PER_FILE) if form in WRITERS else len(pile)
        files |= {f"{form}-{number}.{form}": pile[number::count] for number in range(count)}
    return files


def add_old_versions(folder: Path, files: dict[str, list[Passage]]) -> set[frozenset[str]]:
    pairs = set()
    for name, passages in files.items():
        changed = [re.sub(r"\d+", lambda found: str(int(found[0]) + 3), item.text, count=1) for item in passages]
        places = [at for at, item in enumerate(passages) if item.spot == "body" and changed[at] != item.text]
        for at in places[:1]:
            write(folder / f"old-{name}", [*passages[:at], Passage(changed[at]), *passages[at + 1 :]])
            pairs.add(frozenset({name, f"old-{name}"}))
    return pairs


def measure(data: Path, language: str, options: argparse.Namespace, cache: Cache) -> dict[str, Any]:
    chance, passages = random.Random(options.seed), read_passages(data, language, options.half)
    files, settings = (
        lay_out(passages, options.each, chance),
        Settings(metrics={"names": ["context_recall", "faithfulness"]}),
    )
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "documents")).mkdir()
        placed = (zip(own, write(folder / name, own), strict=True) for name, own in files.items())
        plants = [(passage, place) for pairs in placed for passage, place in pairs if passage.question]
        samples = []
        for passage, place in plants:
            others = chance.sample([other.text for other in passages if other.text != passage.text], 2)
            given = {"question": passage.question, "ground_truth": passage.reference, "answer": REFUSALS[language]}
            samples.append(Sample(id=place, contexts=[Context(text=text) for text in others], **given))
        corpus = Corpus(precheck(folder, settings, cache), folder, settings, cache, Path(scratch))
        scores = score_samples(samples, make_judge(settings.judge, cache), cache, settings.metrics)
        found = diagnose(scores, corpus, judge_after(scores, settings.judge, cache)).samples
        old = add_old_versions(folder, files)
        conflicts = {frozenset(conflict.paths) for conflict in precheck(folder, settings, cache, 0).conflicts}
    counts: dict[str, Counter[str]] = {f"{form} {spot}": Counter() for form, own in SPOTS.items() for spot in own}
    mistakes = []
    for (passage, place), item in zip(plants, found, strict=True):
        right = [where(at.path, at.page, at.place) for at in item.locations[:1]] == [place]
        cause = right and item.cause == ("document_unreadable" if passage.spot in LOST else "retrieval_missed")
        counts[f"{place.partition('-')[0]} {passage.spot}"].update(
            planted=1, place=right, cause=cause, doubt=item.doubtful
        )
        if not cause:
            mistakes.append({"planted": place, "found": explain(item), **vars(passage)})
    versions = {"planted": len(old), "found": len(old & conflicts), "false": len(conflicts - old)}
    return {"spots": counts, "all": sum(counts.values(), Counter()), "old_versions": versions, "mistakes": mistakes}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--each", type=int, default=3, help="questions for each spot of each format; at most 4")
    parser.add_argument("--half", choices=["develop", "report"], default="report")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--languages", nargs="+", default=["en", "zh"], choices=["en", "zh"])
    parser.add_argument("--cache", type=Path, metavar="FILE", help="keep OCR and judgments here between runs")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    cache = Cache(options.cache)
    results = {language: measure(options.data, language, options, cache) for language in options.languages}
    if options.json:
        print(json.dumps(results, ensure_ascii=False, indent=2))
        return
    for language, result in results.items():
        print(f"\n{language:20} planted  right place  and right cause  in doubt")
        for name, count in (*result["spots"].items(), ("all", result["all"])):
            print(f"{name:20} {count['planted']:7} {count['place']:12} {count['cause']:16} {count['doubt']:9}")
        print("Old versions: {found} of {planted} found; false pairs: {false}.".format(**result["old_versions"]))


if __name__ == "__main__":
    main()
