"""Classifying log entries: which are requests for information, and of which question type."""

import re

from ragas_dagster.inputs.questions.masking import PLACEHOLDER
from ragas_dagster.language.text.terms import HAN, STOP_WORDS, fold
from ragas_dagster.project.settings.questions import QuestionType

_LONGEST_QUESTION = 1000

_SMALL_TALK = re.compile(
    r"\b(?:h+i+|he+l+o+|he+y+|yo|good (?:morning|afternoon|evening|night|job)|thank(?:s| you)?(?: a lot| so much| very much)?"
    r"|thx|bye|goodbye|see you(?: later)?|ok(?:ay)?|cool|great|nice|awesome|perfect|lol|(?:ha){2,}|hm+|yes|yeah|no|nope"
    r"|sure|please|sorry|test(?:ing)?|got it|never ?mind|how are you(?: doing)?(?: today)?|how's it going|what's up"
    r"|who are you|what(?:'s| is) your name|are you (?:there|a (?:ro)?bot|human|real|a real person)|tell me a joke"
    r"|have a (?:nice|good|great) (?:day|one|weekend)|nice to meet you|i love you|that's all|that help(?:s|ed)|anyone(?: there| here)?"
    r"|you(?:'re| are) (?:\w+ )?(?:great|awesome|stupid|useless|helpful|funny|the best)|(?:nice|lovely) weather(?: today)?|asdf\w*)\b"
    r"|[你您]好吗?|哈喽|嗨|早上好|[中下]午好|晚上好|[早晚]安|在[吗么不]在?|有人[吗么在]+|谢谢[你您]?|多谢|感谢|再见|拜拜|好的|好吧|嗯+|哦+|哈{2,}|呵{2,}"
    r"|收到|知道了|明白了|没事了?|辛苦了|测试(?:一下)?|你是谁|你叫什么(?:名字)?|你是(?:机器人|真人)吗|讲个笑话|你[真好太很](?:棒|笨|厉害|聪明)"
    r"|今天天气[真很]?(?:好|不错)|吃饭?了[吗没]|太[好棒]了|不错|没问题|请问"
)  # fmt: skip
_EMPTY_WORDS = STOP_WORDS | frozenset(
    """again anything bad better day else everything explain friend good help idea know many mean means more much need
    not one ones question really right something stuff tell thing things think today want work works working wrong all
    don't doesn't isn't can't i'm like now happened get everyone everybody guys folks anybody somebody someone""".split()
)
_EMPTY_CHINESE = re.compile(
    r"[这那哪][个些样种里儿么]?|东西|玩意儿?|事情|情况|问题|意思|怎么[样办用弄搞做]?|回事|怎样|如何|为什么|为啥|什么|是否|多少钱?|多久|可以|好不好|行不行"
    r"|然后|还有|别的|其他|一下|一个|介绍|告诉|帮助|帮忙|帮|知道|觉得|非常|继续|干[嘛啥]|[什怎]么时候|咋|啥|[的了是在有吗呢吧啊呀啦哦嘛我你您他她它们好很太不就还也都说问想要个请能行用对]"
)  # fmt: skip
_OPENING = re.compile(
    r"^(?:(?:(?:hi|hello|hey)(?: there)?|good (?:morning|afternoon|evening)|excuse me|please|quick question)\b[ ,.:!]*"
    r"|(?:[你您]好(?![像吗])|哈喽|在吗|我?(?:请问|想问)(?:一下|下(?![载单]))?)[ ,，。:：!！?？]*)+",
    re.I,
)
_ASKING = re.compile(r"怎么(?!样)|如何|能不能|可不可以|有.吗")

# The first that matches decides: "why is X cheaper than Y" asks for a reason before it compares.
_TYPES: dict[QuestionType, re.Pattern[str]] = {
    "inferential": re.compile(
        r"\bwhy\b|\bhow come\b|\bwhat (?:if|happens|would happen|will happen|causes?|caused)\b|^if\b|\breasons?\b"
        r"|\b(?:impact|consequences?) of\b|\bdoes (?:that|this|it) mean\b|\bhow does .+ affect\b"
        r"|为什么|为何|为啥|原因|如果|假如|要是|会怎|导致|意味着|影响"
    ),
    "comparative": re.compile(
        r"\bvs\b|\bversus\b|\bcompar(?:e|ed|ing|ison)\b|\bdiffer(?:s|ence|ences)?\b|\bdifferent (?:from|to|than)\b"
        r"|\b(?:\w+er|more|less|worse)\b(?<!other)(?<!rather).*\bthan\b(?! [\d$])|\bwhich\b.*(?:\bor\b|\b(?:better|cheaper|faster|best)\b)"
        r"|\b(?:better|cheaper|faster|stronger|bigger)\b.*\bor\b|\bsame as\b"
        r"|区别|差别|差异|对比|相比|比较一下|[和与跟].+(?:比较|一样|不同)|有[什何]么?不同|哪[个一种家款].{0,4}(?:更|好|划算|便宜|最|[贵快大多高])|还是.+[更好]|比(?![例赛如率特较]).+[更高低多少好快贵大小]"
    ),
    "negative": re.compile(
        r"\b(?:not|no|never|without|except|cannot|exclud\w+|prohibited|forbidden|ineligible)\b|n't\b"
        r"|^(?:does|do|did)\b.*\bmention\b|不(?![同错过断少])|(?<!有)没有|无法|除了|禁止|(?:是否|有没有)提[到及]"
    ),
}  # fmt: skip


def asks_for_information(text: str) -> bool:
    """Whether anything is left of a log entry once small talk and words that name nothing are taken out.

    This keeps keyword and imperative queries ("退款流程", "reset password"), which have no question word.
    """
    if len(text) > _LONGEST_QUESTION:
        return False
    spoken = _SMALL_TALK.sub(" ", fold(PLACEHOLDER.sub(" ", text)))
    rest = _EMPTY_CHINESE.sub(" ", spoken)
    named = [word for word in re.findall(rf"[^\W\d_{HAN}]{{2,}}(?:'[a-z]+)?", rest) if len(set(word)) > 1]
    # One character names something where a question word asks about it: "怎么退", "有电吗".
    enough = 1 if _ASKING.search(spoken) else 2
    return len(set(re.findall(f"[{HAN}]", rest))) >= enough or any(
        word.removesuffix("'s") not in _EMPTY_WORDS for word in named
    )


def is_small_talk(text: str) -> bool:
    return not re.search(r"\w", _SMALL_TALK.sub("", fold(text)))


def without_greeting(question: str) -> str:
    return _OPENING.sub("", question) or question


def question_type(question: str) -> QuestionType:
    # "能不能" and "支不支持" ask whether, and deny nothing.
    folded = re.sub(r"(..?)不\1", r"\1", fold(question).strip())
    return next((name for name, pattern in _TYPES.items() if pattern.search(folded)), "factoid")
