"""The set phrases of answers: refusals, filler, hedges, attributions and citation marks."""

import re


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.I)


_SOURCE = (
    r"(?:(?:the|these|this|those|your|our|my)\s+)?(?:(?:given|provided|above|available|retrieved|supplied|first|second"
    r"|third|three|structured)\s+)*(?:passages?|contexts?|documents?|documentation|sources?|texts?|articles?|excerpts?"
    r"|information|data|search results?|materials?|knowledge base|manual|handbook)(?:\s+\d+(?:(?:,|,? and| &)\s+\d+)*)?"
    r"(?:\s+(?:provided|given|above|available|you provided))*"
)
_SOURCE_ZH = r"(?:所?提供的|给定的|现有的?|上述|以上|已知|检索到的|参考|相关|所给的?)*(?:资料|文档|上下文|材料|文中|文章|文本|知识库|信息|内容|手册|原文|段落)"
_NOT = r"(?:n['’]t|\s?not|\s+never)"
_TELL = r"(?:mention|provide|contain|specify|say|state|include|give|offer|address|discuss|cover|indicate|explain|list|describe|answer|have)"

CITATION = _any(
    r"\s?[\[【]\^?(?:(?:doc(?:ument)?|source|passage|context|ref|资料|文档|来源)\s?[:：]?\s?)?\d+(?:\s?[,，–-]\s?\d+)*\^?(?:†[^\]】]*)?[\]】]",
    r"\s?[(（\[](?:see |from |as (?:\w+ )?in )?(?:passages?|context|doc(?:ument)?s?|sources?|资料|文档)\s?\d[^()（）\[\]]{0,30}[)）\]]",
    r"\s?[(（\[](?:sources?|来源|出处)\s?[:：][^()（）\[\]]{0,80}[)）\]]",
)  # fmt: skip
_ATTRIBUTION = _any(
    rf",?\s*\b(?:based (?:solely |only )?on|according to|as (?:\w+ )?(?:in|by)|as per|per) {_SOURCE}(?=\s*[,.:]|$|(?<=\d)\s),?",
    rf"^(?:in|from) {_SOURCE},",
    rf"\b{_SOURCE} (?:also |further )?(?:states?|says?|mentions?|notes?|suggests?|indicates?|explains?|shows?|highlights?|adds?) that\b",
    r"^passages? \d+:|\b(?:passages? \d(?: and \d)?|the (?:first|second|third|last) passage) (?:also )?\w+s?\b",
    r"^(?:it(?: is|['’]s) (?:also )?(?:important|worth|essential) (?:to note|noting|mentioning) that|(?:please )?note that|in (?:summary|conclusion|short),|the answer is:?|(?:answer|summary|note):|(?:so, )?to (?:summari[sz]e|sum up),)",
    rf"^(?:根据|依据|据|按照|基于){_SOURCE_ZH}+(?:显示|可知|所述|来看)?[，,：:]",
    rf"^{_SOURCE_ZH}中?(?:显示|提到|指出|表明)[，,：:]?",
    r"^(?:总之|综上所述|总的来说|需要注意的是|答案是|答)[，,：:]",
)  # fmt: skip
_REFUSAL = _any(
    r"\b(?:i|we)(?:['’]m| am| are| was| were)?(?: \w+ly| just| still)? (?:unable|not able|not sure|not certain|not aware)\b",
    rf"\bi(?: \w+ly| just| still)? (?:do|did|ca|can|could|wo|will){_NOT}(?: \w+ly)? (?:know|have|find|see|answer|provide|help|say|tell|determine|locate|give|assist|confirm|verify|access|share|offer|be able)",
    rf"\bwe (?:do|did|ca|can|could){_NOT} (?:know|find|answer|determine|locate|have (?:\w+ ){{0,2}}(?:information|details|data))",
    r"\bi (?:have|found|see) no (?:\w+ )?(?:information|idea|details|data|answer|access|mention|results?)",
    r"(?:^|[,:] )(?:unfortunately )?(?:unable to|cannot|can['’]t|could ?n['’o]t) (?:answer|determine|find|provide|say)",
    rf"(?:^|[,:] |\b(?:but|as|since|that|because) ){_SOURCE}(?: \w+ly)? (?:do|does|did){_NOT}(?: \w+ly)? {_TELL}",
    rf"\b(?:none|neither) of {_SOURCE} {_TELL}",
    rf"(?:\bnot|n['’]t)(?: \w+ly| be)? (?:mentioned|specified|provided|stated|found|given|covered|addressed|available|included|described|listed|determined|answered) (?:in|by|from|with|based on) {_SOURCE}\b(?!\s+(?:plan|center|centre))",
    r"\b(?:there(?: is|['’]s| are| was) (?:no|not enough|insufficient)|there is ?n['’o]t (?:any|enough)|^no|^not enough|^insufficient) (?:\w+ ){0,2}(?:information|mention|details|answer|context)\b",
    r"^no (?:relevant|matching) (?:documents?|results?|passages?)\b",
    r"\b(?:beyond|outside)(?: of)? (?:my (?:knowledge|scope|expertise)|the scope of (?:the|my|what))",
    r"\b(?:not possible|impossible|difficult) to (?:answer|determine|say|provide)\b",
    r"^(?:unknown|unanswerable|no idea|not sure|(?:do not|don['’]t) know)\W*$",
    r"(?:无法|不能|没法|没办法|难以|未能)(?:为您|为你|直接|准确|给您|[从根][^，。]{1,14}?)?(?:回答|解答|作答|得知|给出[^，。]{0,4}(?:答案|回答)|提供[^，。]{0,12}(?:信息|答案|回答)|找到[^，。]{0,20}(?:信息|答案|资料))",
    r"(?:我|抱歉[，,]|对不起[，,]|^)(?:暂时|目前|也|还|并|真的)?(?:不知道|不清楚|不确定|不太清楚|不了解|无法确定|帮不了)",
    r"(?:我|抱歉[，,]|对不起[，,])(?:暂时|目前)?(?:无法|没有[^，。]{0,20}(?:信息|资料|答案))",
    r"(?:没有|没|未|未能)(?:找到|查到|检索到|查询到|搜索到)[^，。]{0,24}(?:信息|资料|内容|答案|说明|文档|记录|规定)",
    rf"{_SOURCE_ZH}[中里内]?(?:并|均|都)?(?:没有|没|未|不包含|不足以)(?:明确|具体|直接)?(?:提及|提到|提供|包含|说明|涉及|给出|找到|相关|关于|记载|回答|有关)",
    r"^(?:暂无|没有|无)(?:相关|足够的?)(?:信息|资料|内容)",
    r"超出了?我的",
)  # fmt: skip
_FILLER = _any(
    r"^(?:sure|certainly|of course|okay|ok|hello|hi|hey|great question|good question|thanks?|thank you|good luck|enjoy"
    r"|(?:i['’]m |i am )?(?:so |very )?sorry|unfortunately|i apologi[sz]e|you['’]re welcome|no problem)(?: there| thing)?\W*$",
    r"^(?:\w+[,!] )?(?:i(?:['’]d| would|['’]m| am)(?: be)? )?(?:happy|glad) to (?:help|assist)",
    r"^(?:thanks?|thank you) for\b|^i apologi[sz]e for\b|^(?:that['’]s|that is|what) an? (?:great|good|excellent) question",
    r"\blet me know\b|^(?:i )?hope (?:this|that|it)\b|\bfeel free to (?:ask|reach)|\bhesitate to (?:ask|reach)",
    r"^if you (?:have|need) (?:any )?(?:other|more|further|additional) (?:questions|help|assistance|information)",
    r"^as an ai\b[^,]*$|^(?:sources?|references?|citations?|word count|来源|参考资料|参考来源)\s?[:：]",
    r"^\(?\d+ words\)?\W*$",
    r"^(?:[你您]好|好的|当然|没问题|谢谢|很?抱歉|对不起|不好意思|不客气|亲)[\W呀啊]*$",
    r"^(?:[你您]好[，,！!]?)?(?:感谢[你您]的|很高兴为)|^希望.{0,14}(?:帮|有用)|^如[果有需还].{0,16}(?:问题|疑问|帮助).{0,8}(?:随时|欢迎|告诉我)|^祝[你您]",
    r"[?？][\"”')）]*$",
)  # fmt: skip
ABOUT_SOURCES = _any(
    r"\bpassages?\b|\b(?:given|provided|above) (?:context|information|data|text|documents?)\b|\b(?:the|your|this) question\b",
    r"\b(?:information|data|context) (?:provided|given)\b|\bmentioned (?:above|in)\b|上述|以上(?:信息|内容|资料)|提供的(?:信息|资料)",
)  # fmt: skip
SUMS_UP = _any(
    r"(?:therefore|overall|so|thus|hence|in (?:other words|summary|conclusion|short)|to sum\w*)\b",
    "因此|所以|总[体之的]|综上|可见",
)
LEAD_IN = _any(
    r"\bhere(?: is|['’]s| are)\b|\b(?:as follows|the following|follow these|below)\b|^(?:answer|summary|overview|steps?)\W*$",
    r"如下|以下|下面",
)  # fmt: skip
REDIRECTS = _any(
    r"^(?:please|kindly|try|consider|for (?:more|further|accurate|specific|the most)|if you (?:can|could|provide|have|need))\b",
    r"^(?:i (?:would )?(?:recommend|suggest)|(?:you|it) (?:may|might|could|can|would|should|is)(?: \w+){0,3} (?:check|contact|consult|refer|ask|try|visit|look|search|reach))",
    r"^(?:请|建议|您可以|你可以|如需|如果[你您]).{0,20}(?:联系|咨询|查阅|查询|查看|提供|参考|尝试|换|访问)",
)  # fmt: skip
HEDGE = _any(
    r"\b(?:i (?:think|believe|guess|suppose)(?: that)?|it (?:seems|appears|is likely|is possible|is said) that|probably"
    r"|possibly|perhaps|maybe|presumably|reportedly|apparently|supposedly|allegedly|most likely|as far as i know)\b,?",
    r"据说|听说|据传|也许|或许|大概(?![\d一二两三四五六七八九十]|[是有在][\d一二两三四五六七八九十])|(?<![不尽])可能(?!性)|好像|似乎|我猜|我觉得|我认为",
)  # fmt: skip
OPENING_YES_OR_NO = _any(
    r"^(?:yes|no|sure|certainly|of course)[,!:]\s+", r"^(?:是的|不是的?|对的|好的|[你您]好|不)[，,]"
)
_YES = _any(r"(?:yes|yeah|correct|true|是|是的|对|对的|可以|能|有|会|支持|需要)\W*")
_NO = _any(r"(?:no|nope|false|incorrect|不|否|不是|不是的|不对|不可以|不能|不行|没有|不会|不支持|不需要)\W*")

ASKS_WHETHER_MENTIONED = _any(
    r"^(?:does|do|did)\b.{1,60}?\b(?:mention|say anything about|talk about|discuss|refer to|specify)\b(?P<thing>.+)",
    r"^is there any (?:mention of|reference to|information (?:on|about))(?P<named>.+?)(?: in the .+)?$",
    r"^(?:is|are) (?P<subject>.+?) (?:mentioned|discussed|specified)\b",
    r"(?:是否|有没有|有无|有)(?:提到|提及|涉及|写到|说到)了?(?P<zh>.+)",
    r"(?:提到|提及|写到|说到)[了过]?(?P<zh_ma>.+?)了?(?:吗|没有)",
)
_DENIES_MENTION = _any(
    rf"{_NOT}(?: \w+ly)? (?:mention|say|talk|discuss|refer|specif)|\bno (?:mention|reference|information)\b",
    rf"^(?:no\W*)?(?:(?:it|they|the \w+) (?:do|does|is|are){_NOT}\W*)?$",
    r"(?:没有|没|未)(?:明确)?(?:提到|提及|涉及|写到|说到)|^(?:没有|否|未提及)\W*$",
)


def declines(sentence: str) -> bool:
    return bool(_REFUSAL.search(sentence))


def is_filler(sentence: str) -> bool:
    return not sentence or bool(_FILLER.search(sentence))


def denies_mention(sentence: str) -> bool:
    return bool(sentence and _DENIES_MENTION.search(sentence))


def mentioned_thing(question: str) -> str:
    """The X of "does the manual mention X?"."""
    match = ASKS_WHETHER_MENTIONED.search(question)
    return (next(filter(None, match.groups())) if match else question).strip(" ?？吗呢。")


def polarity(sentence: str) -> bool | None:
    """True for a bare yes, false for a bare no."""
    return True if _YES.fullmatch(sentence) else False if _NO.fullmatch(sentence) else None


def without_attribution(sentence: str) -> str:
    """Without "according to the passages" and the like, which say nothing that could be checked."""
    return " ".join(_ATTRIBUTION.sub(" ", sentence).split()).replace(" .", ".").lstrip(",:，： ")
