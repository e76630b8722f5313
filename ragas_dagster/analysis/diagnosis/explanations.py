"""The keys of a diagnosis in English and Chinese."""

from operator import attrgetter

from ragas_dagster.analysis.diagnosis.doubt import in_doubt
from ragas_dagster.analysis.diagnosis.taxonomy import Cause, Flaw, Limit, SampleDiagnosis, Step, Symptom
from ragas_dagster.inputs.documents.remedies import PROBLEMS, Bilingual, where

CAUSES = {
    Cause.DOCUMENT_UNREADABLE: Bilingual("Document unreadable", "文档不可读"),
    Cause.NOT_IN_CORPUS: Bilingual("Not in the corpus", "语料中没有答案"),
    Cause.RETRIEVAL_MISSED: Bilingual("Retrieval missed it", "检索遗漏"),
    Cause.RETRIEVAL_NOISE: Bilingual("Retrieval noise", "检索噪声"),
    Cause.GENERATION_INVENTED: Bilingual("Generation invented or distorted", "生成内容编造或歪曲"),
    Cause.GENERATION_INCOMPLETE: Bilingual("Generation incomplete, off topic or refused", "生成不完整、跑题或误拒"),
    Cause.FOLLOW_UP_MISUNDERSTOOD: Bilingual("The follow-up was not understood", "没有理解追问"),
    Cause.NOT_RETRIEVED: Bilingual("Not in the contexts", "上下文中没有答案"),
    Cause.UNDETERMINED: Bilingual("Undetermined", "无法判断"),
}

_EVIDENCE = {
    Cause.DOCUMENT_UNREADABLE: Bilingual(
        "The reference is in {place}, but only OCR can read it there ({problem}), so the retriever never saw it.",
        "标准答案在{place}，但只有 OCR 才能读出（{problem}），检索器从未见过它。",
    ),
    Cause.NOT_IN_CORPUS: Bilingual(
        "The reference was found nowhere in the documents.", "所有文档中都没有找到标准答案。"
    ),
    Cause.RETRIEVAL_MISSED: Bilingual(
        "The reference is in {place}, and not in the contexts.", "标准答案在{place}，但不在检索到的上下文中。"
    ),
    Cause.RETRIEVAL_NOISE: Bilingual(
        "The answer was retrieved at rank {rank} of {count}, among mostly irrelevant contexts.",
        "答案已检索到（{count} 条中的第 {rank} 条），但其余上下文大多无关。",
    ),
    Cause.GENERATION_INVENTED: Bilingual(
        "The answer says what the contexts do not support.", "回答中有上下文不支持的内容。"
    ),
    Cause.GENERATION_INCOMPLETE: Bilingual(
        "The contexts held the answer, and the reply does not give it in full.", "上下文中有答案，但回答没有完整给出。"
    ),
    Cause.FOLLOW_UP_MISUNDERSTOOD: Bilingual(
        "The question leans on the turns before it, and the reply leaves out what those were about.",
        "这个问题承接前几轮对话，回答却没有顾及前文所谈的内容。",
    ),
    Cause.NOT_RETRIEVED: Bilingual("The contexts lack the answer.", "检索到的上下文中没有答案。"),
    Cause.UNDETERMINED: Bilingual("There is too little to name a cause.", "现有信息不足以判断原因。"),
}
_BY_IDS = {
    Cause.DOCUMENT_UNREADABLE: Bilingual(
        "The reference ids name {ids}, from which an indexer gets no text.",
        "参考文档是 {ids}，索引程序从中读不到文字。",
    ),
    Cause.NOT_IN_CORPUS: Bilingual(
        "The reference ids name {ids}, and the documents have no such file.", "参考文档是 {ids}，但文档中没有这个文件。"
    ),
    Cause.RETRIEVAL_MISSED: Bilingual(
        "The reference ids name {ids}, and the contexts lack that.", "参考文档是 {ids}，但不在检索到的上下文中。"
    ),
}
_SKIPPED_BY_LOADERS = Bilingual(
    "The reference is in {place}, in a part that ordinary loaders skip ({problem}), and not in the contexts.",
    "标准答案在{place}，但一般的加载器会跳过这部分（{problem}），检索到的上下文中也没有它。",
)
_DOUBT = Bilingual("This is in doubt.", "此结论存疑。")
_DOUBT_OF_JUDGE = Bilingual(
    "This is in doubt: the judge's confidence is {confidence:.2f}.", "此结论存疑：评判的置信度为 {confidence:.2f}。"
)
_NOT_REFUSED = Bilingual("The question has no answer, and the reply gives one.", "该问题没有答案，回答却给出了答案。")
_CANDIDATES = Bilingual("These cannot be told apart: {causes}.", "以下原因无法区分：{causes}。")
_PLACE, _SEMICOLON, _SPACE = Bilingual("{}", " {}"), Bilingual("; ", "；"), Bilingual(" ", "")

SYMPTOMS = {
    Symptom.CONTRADICTED: Bilingual("contradicts the contexts", "与上下文矛盾"),
    Symptom.UNSUPPORTED: Bilingual("unsupported claims", "有无依据的陈述"),
    Symptom.WRONG: Bilingual("wrong", "答错"),
    Symptom.INCOMPLETE: Bilingual("incomplete", "不完整"),
    Symptom.OFF_TOPIC: Bilingual("off topic", "跑题"),
    Symptom.REFUSED: Bilingual("refused or empty", "拒答或空回答"),
    Symptom.NOT_REFUSED: Bilingual("should have refused", "本应拒答"),
}

LIMITS = {
    Limit.NO_DOCUMENTS: Bilingual("There are no documents to search.", "没有可供查找的文档。"),
    Limit.NO_REFERENCE: Bilingual("There is no reference to look for.", "没有可供查找的标准答案。"),
    Limit.NO_CONTEXTS: Bilingual("The contexts were not recorded.", "没有记录检索到的上下文。"),
    Limit.OCR_INCOMPLETE: Bilingual("Some pages are still waiting for OCR.", "部分页面仍在等待 OCR。"),
    Limit.UNREAD_DOCUMENTS: Bilingual("Some files or pages could not be read.", "部分文件或页面无法读取。"),
    Limit.OTHER_LANGUAGE: Bilingual(
        "The documents are searched by words, and seem to be in another language than the reference.",
        "文档按词查找，而其语言似乎与标准答案不同。",
    ),
    Limit.CORPUS_CHANGED: Bilingual(
        "The documents have changed since the answers were given.", "文档在回答之后有过改动。"
    ),
    Limit.UNJUDGED: Bilingual("A finding that would settle it was not judged.", "缺少能确定原因的评判结果。"),
    Limit.JUDGE_UNSURE: Bilingual(
        "The judge is not sure whether the contexts hold the answer.", "评判不确定上下文中是否有答案。"
    ),
    Limit.PARTLY_INDEXED: Bilingual(
        "A file that the reference ids name has text that indexers lose.", "参考文档中有索引程序读不到的文字。"
    ),
    Limit.MAY_STAND_ALONE: Bilingual(
        "It is not clear that the question needs the turns before it.", "不能确定该问题是否依赖前文。"
    ),
}

STEPS = {
    Step.OCR_BEFORE_INDEXING: Bilingual("Run OCR on these pages before indexing.", "建索引前先对这些页面做 OCR。"),
    Step.RESCAN: Bilingual("Rescan these pages at 300 dpi.", "以 300 dpi 重新扫描这些页面。"),
    Step.RE_EXPORT: Bilingual("Re-export these files with real, embedded fonts.", "嵌入字体后重新导出这些文件。"),
    Step.LOAD_ALL_TEXT: Bilingual(
        "Move that text into the body, or have your loader read it and say so in `precheck.loader_reads`.",
        "把这些文字移入正文，或让加载器读取它们并在 `precheck.loader_reads` 中注明。",
    ),
    Step.UNMERGE: Bilingual(
        "Unmerge the table's headers, so that each value is indexed with its label.",
        "取消表头的合并单元格，让每个数值连同标签一起建入索引。",
    ),
    Step.REMOVE_OLD_VERSION: Bilingual(
        "A near-duplicate with other values was retrieved: take the old version out of the index.",
        "检索到了数值不同的近似副本：请把旧版本从索引中移除。",
    ),
    Step.REWRITE_FOLLOW_UPS: Bilingual(
        "Rewrite a follow-up as a whole question, from its history, before retrieval.",
        "检索前结合对话历史，把追问改写成完整的问题。",
    ),
    Step.PASS_HISTORY: Bilingual(
        "Check that the earlier turns, or the conversation's id, reach the system.",
        "确认之前的对话或会话 ID 已传给系统。",
    ),
    Step.CHECK_IDS_INDEXED: Bilingual(
        "Check that these ids are in the index, and then why the retriever ranks them low.",
        "先确认这些 ID 已建入索引，再排查检索器为何把它们排在后面。",
    ),
    Step.ADD_DOCUMENTS: Bilingual(
        "Add a document that answers these questions, or mark them `answerable: false`.",
        "补充能回答这些问题的文档，或把它们标为 `answerable: false`。",
    ),
    Step.CHECK_CHUNKING: Bilingual(
        "Check the chunking: the contexts are very short, or stop just beside the answer.",
        "检查分块：上下文过短，或恰好在答案旁边被切断。",
    ),
    Step.RAISE_K: Bilingual("Retrieve more contexts (raise k), then rerank.", "多检索一些上下文（调大 k），再重排。"),
    Step.HYBRID_SEARCH: Bilingual(
        "A keyword search finds the page: check that it is indexed in full, and use hybrid search.",
        "关键词检索能找到该页：请确认它已完整建入索引，并使用混合检索。",
    ),
    Step.REWRITE_QUERIES: Bilingual(
        "Rewrite or expand queries: the question and the page use different words.",
        "改写或扩展查询：问题与该页的用词不同。",
    ),
    Step.RERANK: Bilingual(
        "Add a reranker, so that the needed context comes first.", "加入重排器，让所需的上下文排在前面。"
    ),
    Step.LOWER_K: Bilingual("Pass fewer contexts to the generator (lower k).", "少给生成器一些上下文（调小 k）。"),
    Step.DROP_BOILERPLATE: Bilingual("Take the boilerplate out of the index.", "从索引中去掉模板文字。"),
    Step.PROMPT_TO_QUOTE: Bilingual(
        "Tell the generator to use only the contexts, and to copy numbers and names exactly.",
        "在提示词中要求只依据上下文作答，并照抄数字和名称。",
    ),
    Step.PROMPT_TO_REFUSE: Bilingual(
        "Tell the generator to say so when the contexts lack the answer.", "在提示词中要求上下文没有答案时如实说明。"
    ),
    Step.PROMPT_TO_ANSWER: Bilingual(
        "Loosen the prompt's rule for refusing: the answer was in the contexts.",
        "放宽提示词中的拒答条件：答案就在上下文里。",
    ),
    Step.PROMPT_TO_COVER: Bilingual(
        "Tell the generator to answer the question directly, and every part of it.",
        "在提示词中要求直接回答问题，且不遗漏任何部分。",
    ),
    Step.SET_DOCUMENTS: Bilingual(
        "Set `documents` in ragas.yaml and use `run`, to trace these to a file and page.",
        "在 ragas.yaml 中设置 `documents` 并使用 `run`，即可追溯到文件和页码。",
    ),
    Step.FINISH_CORPUS: Bilingual(
        "Run `ragas-dagster precheck` until every page is read, then evaluate again.",
        "运行 `ragas-dagster precheck` 直到所有页面都已读取，再重新评估。",
    ),
    Step.MEND_FILES: Bilingual(
        "Unlock or re-export the files that `ragas-dagster precheck` cannot read, or list them in `precheck.ignore`.",
        "解锁或重新导出 `ragas-dagster precheck` 无法读取的文件，或把它们列入 `precheck.ignore`。",
    ),
    Step.ADD_REFERENCES: Bilingual("Add references to these questions.", "为这些问题补充标准答案。"),
    Step.RECORD_CONTEXTS: Bilingual("Record the contexts with each answer.", "记录每个回答所用的上下文。"),
    Step.READ_SAMPLES: Bilingual("Read these samples beside the documents.", "对照文档查看这些样本。"),
}

FLAWS = {
    Flaw.FRAGMENT: Bilingual("Contexts are broken fragments.", "上下文是残缺的片段。"),
    Flaw.MARKUP: Bilingual("Contexts are full of markup.", "上下文含有大量标记代码。"),
    Flaw.LACKS_VALUES: Bilingual(
        "The contexts lack numbers or names that the reference needs.", "上下文缺少标准答案所需的数字或名称。"
    ),
    Flaw.BURIED: Bilingual("The needed context is ranked behind irrelevant ones.", "所需的上下文排在无关内容之后。"),
}


def explain(sample: SampleDiagnosis, language: str = "en") -> str:
    """The evidence for the sample's cause, and what cannot be told apart. `language` is `en` or `zh`."""
    if sample.cause is None:
        return ""
    words = attrgetter(language)
    facts: dict[str, object] = {"count": len(sample.contexts)}
    facts["rank"] = next((rank for rank, use in enumerate(sample.contexts, 1) if use.holds_reference), None)
    facts["ids"] = ", ".join(sample.missed_ids[:3]) + ", …" * (len(sample.missed_ids) > 3)
    for found in sample.locations[:1]:
        facts["place"] = words(_PLACE).format(where(found.path, found.page, found.place, language))
        facts["problem"] = words(PROBLEMS[found.problems[0]]) if found.problems else ""
    parts = [words(_evidence(sample, sample.cause)).format(**facts)]
    if sample.doubtful:
        doubt = _DOUBT_OF_JUDGE if in_doubt(sample.confidence) else _DOUBT
        parts.insert(0, words(doubt).format(confidence=sample.confidence))
    if sample.candidates:
        causes = words(_SEMICOLON).join(words(CAUSES[cause]).lower() for cause in sample.candidates)
        parts.append(words(_CANDIDATES).format(causes=causes))
    return str(words(_SPACE).join(parts + [words(LIMITS[limit]) for limit in sample.limits]))


def _evidence(sample: SampleDiagnosis, cause: Cause) -> Bilingual:
    if Symptom.NOT_REFUSED in sample.symptoms:
        return _NOT_REFUSED
    if sample.missed_ids and not sample.locations and cause in _BY_IDS:
        return _BY_IDS[cause]
    if cause is Cause.DOCUMENT_UNREADABLE and sample.locations and not sample.locations[0].ocr:
        return _SKIPPED_BY_LOADERS
    return _EVIDENCE[cause]
