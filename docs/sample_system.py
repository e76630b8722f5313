"""The tutorial's RAG system. `python sample_system.py DIR` writes 20 documents into DIR, and answers from them.

It finds the sentences that share most words with a question, and answers with the best. It reads `DIR/shop.toml` for
each question, so a commit of that file stands for a deployment. The documents are model-written.
"""

import json
import re
import sys
import tomllib
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from uuid import uuid4

import docx
import openpyxl
import pptx
import pymupdf

DOCUMENTS = {
    "delivery.docx": "Delivery takes three working days within the country. Delivery costs 4 euros for any parcel.",
    "warranty.docx": "The warranty covers the frame for five years. A longer warranty costs 39 euros at the till.",
    "refunds.docx": "A refund reaches the customer's bank within ten days. No refund is given without the receipt.",
    "会员.docx": "会员每消费十元可以得到一个积分。会员卡的年费是九十九元。",
    "repairs.pptx": "Repairs are booked through the workshop calendar. Repairs cost 45 euros an hour, without parts.",
    "training.pptx": "Training for new mechanics lasts six weeks in spring. The training costs 300 euros with tools.",
    "退货.pptx": "未拆封的商品可以在三十天内退货。退货的运费由顾客自己承担。",
    "rentals.xlsx": "Rentals must be back before the shop closes at seven. Rentals cost 18 euros a day with a helmet.",
    "storage.xlsx": "Winter storage runs from November until the end of March. Storage costs 60 euros for the season.",
    "lockers.xlsx": "Lockers stand beside the side entrance of the station. Lockers cost 3 euros for one night.",
    "parking.html": "Parking lies behind the building, next to the river. Parking costs 2 euros after the first hour.",
    "tours.html": "Guided tours leave from the market square every Saturday. The tours cost 25 euros with lunch.",
    "营业时间.html": "门店每天早上九点开门，晚上七点关门。春节期间门店休息五天。",
    "insurance.pdf": "Theft insurance pays out only with an approved lock. The insurance costs 8 euros a month.",
    "batteries.pdf": "Old batteries are collected in the yellow box by the door. New batteries cost 420 euros each.",
    "fitting.pdf": "A saddle fitting takes forty minutes on the rig. The fitting costs 30 euros on weekdays.",
    "vouchers.md": "Gift vouchers expire three years after their purchase. Lost vouchers cannot be replaced.",
    "students.md": "Students get a discount of 10% on spare parts. Students must show a card of the current term.",
    "engraving.csv": "Engraving puts a police code on the seat tube. Engraving costs 12 euros while you wait.",
    "support.txt": "Support answers every e-mail within one working day. Support has no telephone line on Sundays.",
}


def sentences(name: str) -> list[str]:
    return re.findall(r"\S.*?[.。]", DOCUMENTS[name])


def write_document(path: Path) -> None:
    title, text = path.stem.capitalize(), DOCUMENTS[path.name]
    if path.suffix == ".docx":
        document = docx.Document()
        document.add_heading(title)
        document.add_paragraph(text)
    elif path.suffix == ".pptx":
        document = pptx.Presentation()
        slide = document.slides.add_slide(document.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, text
    elif path.suffix == ".xlsx":
        document = openpyxl.Workbook()
        for line in (title, *sentences(path.name)):
            document.active.append([line])
    elif path.suffix == ".pdf":
        document = pymupdf.open()
        document.new_page().insert_text((72, 72), [title, *sentences(path.name)])
    else:
        forms = {".html": f"<meta charset=utf-8><h1>{title}</h1><p>{text}</p>", ".md": f"# {title}\n\n{text}"}
        path.write_text(forms.get(path.suffix, f"{title}\n{text}") + "\n", encoding="utf-8")
        return
    document.save(str(path))


def words(text: str) -> set[str]:
    """The first four letters stand for a word, and each character for one in Chinese."""
    return {word[:4] for word in re.findall(r"[a-z]{4,}|[\u4e00-\u9fff]", text.lower())}


def answer(turns: list[str], settings: dict) -> dict:
    asked, earlier = words(turns[-1]), words(" ".join(turns[:-1]) if settings.get("remember", True) else "")
    indexed = [name for name in DOCUMENTS if Path(name).suffix not in settings.get("skip", ())]
    chunks = [{"file": name, "text": text} for name in indexed for text in sentences(name)]
    chunks.sort(
        key=lambda chunk: (len(asked & words(chunk["text"])), len(earlier & words(chunk["text"]))), reverse=True
    )
    return {"answer": chunks[0]["text"], "sources": chunks[:2]}


def handler(folder: Path) -> type[BaseHTTPRequestHandler]:
    (folder / "documents").mkdir(parents=True, exist_ok=True)
    for path in (folder / "documents" / name for name in DOCUMENTS):
        if not path.exists():
            write_document(path)
    sessions = defaultdict(list)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            session, path = request.get("session_id") or uuid4().hex, folder / "shop.toml"
            sessions[session].append(request["question"])
            reply = answer(sessions[session], tomllib.loads(path.read_text()) if path.exists() else {})
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(reply | {"session_id": session}).encode())

        def log_message(self, *_: object) -> None:
            pass

    return Handler


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", 8000), handler(Path(sys.argv[1]).resolve()))
    print("Serving at http://127.0.0.1:8000/ask")
    server.serve_forever()
