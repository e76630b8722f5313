"""The words that turn a statement around: negations, and opposites."""

import re

NEGATION = re.compile(
    r"""\b(?:not(?![ ](?:only|just|more|less|exceed|later|until))|no(?![ ](?:more|less|fewer|later|matter|doubt)|\.[ ]?\d)
      |never|cannot|neither|none|nobody|nothing|without|except|excluding|unable|lacks?|lacking|fail(?:s|ed)?(?=[ ]to))\b
      |n['’]t\b(?![ ](?:exceed|just|only))
      |(?<![得是能可会要对好用行])不(?![仅但断同少久过错管论妨禁止时超到足低高大小多满锈丹]|得不)|(?<![得是能可会要对好用行])不(?=[满][足意])
      |(?<=[得是能可会要对好用行])(?<!不得)(?<!不能)不(?![是能可会要对好用行仅但断同少久过错超到足低])
      |(?<![有淹埋沉出吞])没(?![收落])|[并绝而]非|(?<![尚])未(?![来知必成满])|尚未|无(?![论线数限比疑锡人])|禁止|严禁|请勿|切勿|除外""",
    re.X | re.I,
)

# Each line is one scale: the words for one end, then those for the other. English words are prefixes when they end in *.
_SCALES = """
increas* rise rises rose risen rising grew grow* up gain* climb* rais* boost* improv* expand* 增长 增加 上升 上涨 提高 提升 增 涨 升高 扩大 上调 / decreas* fall falls fell fallen falling drop* declin* down reduc* shrank shrink* lowered lowers cut cuts worsen* 下降 减少 下跌 降低 下滑 减 跌 降 缩小 下调
more higher larger bigger greater above over exceed* most highest largest biggest maximum 更多 更高 更大 高于 大于 多于 超过 以上 最高 最大 最多 / less fewer lower smaller below under least lowest smallest minimum 更少 更低 更小 低于 小于 少于 不足 以下 以内 最低 最小 最少
before earlier prior earliest preced* 之前 以前 早于 提前 前 / after later latest follow* 之后 以后 晚于 推迟 后
高 / 低
faster quicker fastest 快 / slower slowest 慢
longer longest 更长 最长 延长 / shorter shortest 更短 最短 缩短
cheaper cheapest 便宜 / expensive dearer costlier 贵
heavier heaviest 更重 / lighter lightest 更轻
older oldest / younger youngest newer newest
better best 更好 最好 优于 / worse worst 更差 最差 劣于
stronger strongest strengthen* 增强 加强 / weaker weakest weaken* 减弱 削弱
open opens opened 开放 开门 营业 打开 / close closes closed shut 关闭 关门 歇业 停业
start* begin* began 开始 / end ends ended stop* finish* 结束 停止
enabl* activat* 启用 开启 / disabl* deactivat* 禁用 停用
allow* permit* 允许 / prohibit* forbid* ban bans banned
accept* approv* 批准 接受 通过 / reject* refus* denied denies 拒绝 驳回 否决
includ* 包括 包含 / exclud* 排除
add adds added 新增 / remov* 移除 取消
won win wins 获胜 战胜 赢 / lost lose loses 落败 输
profit* 盈利 / loss losses 亏损
bought buy* purchas* 买入 / sold sell* 卖出
import* 进口 / export* 出口
required mandatory must 必须 必填 强制 / optional voluntary 可选 自愿 选填
available / unavailable
north* 北 / south* 南
east* 东 / west* 西
left 左 / right 右
inside indoor* 室内 / outside outdoor* 室外 户外
positive 阳性 / negative 阴性
succe* 成功 / failure 失败
"""


def _pattern(words: str) -> re.Pattern[str]:
    spelled = (
        rf"\b{word[:-1]}" if word.endswith("*") else rf"\b{word}\b" if word.isascii() else word
        for word in words.split()
    )
    return re.compile("|".join(spelled), re.I)


_ENDS = [tuple(map(_pattern, line.split(" / "))) for line in _SCALES.strip().splitlines()]


def opposed(one: str, other: str) -> bool:
    """Whether, on some scale, each text names only the end that the other does not."""
    for ends in _ENDS:
        high, low = (bool(end.search(one)) for end in ends)
        if high != low and [bool(end.search(other)) for end in ends] == [low, high]:
            return True
    return False
