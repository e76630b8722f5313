# The words of the coverage page, in English and then in Chinese. analysis/messages.yaml explains the form.
html_language: [en, zh-Hans]
title: [Topic coverage, 主题覆盖]
covered:
  - "{share} of {requests:,} recent requests are like the eval set's one question.|{share} of {requests:,} recent requests have a question like them among the {n} of the eval set."
  - "近期 {requests:,} 次请求中，{share} 在评估集的 {n} 个问题里有相似的问题。"
uncovered:
  - "{n} of {total} topics is uncovered, with {share} of traffic.|{n} of {total} topics are uncovered, with {share} of traffic."
  - "{total} 个主题中有 {n} 个未覆盖，占流量的 {share}。"
what_to_do: [What to do, 下一步]
step.propose: ["Get a sheet of questions from the log that fill the gaps:", 从日志中挑选能填补缺口的问题，生成审阅表：]
step.apply: ["Approve the rows that you want, and add them to the set:", 批准需要的行，再把它们加入评估集：]
step.by_hand: ["For a gap that remains, copy its examples below into the set, and write their references.", 对仍然存在的缺口，把下方的示例加入评估集，并写上标准答案。]
no_gaps: [Nothing. The set covers every topic of recent traffic., 无需操作。评估集覆盖了近期流量的所有主题。]
status.uncovered: [uncovered, 未覆盖]
status.thin: [thin, 覆盖不足]
status.covered: [covered, 已覆盖]
status.no traffic: [no traffic, 没有流量]
traffic: [Traffic, 流量]
set: [Eval set, 评估集]
topic_covered: ["{share} covered", "已覆盖 {share}"]
held: ["{n} question in the set|{n} questions in the set", "评估集中有 {n} 个问题"]
add: ["Add {n} question like these.|Add about {n} questions like these.", "建议添加 {n} 个这类问题。"]
method:
  - "As of {day}. A request is covered when its cosine with a question of the set is at least {similarity}. A topic is uncovered when under a tenth of it is covered, or under half and the set has no question in it. It is thin when under half is covered, or its share of the set is under a third of its share of traffic. Within each kind, the topic that leaves most requests uncovered comes first."
  - "截至 {day}。请求与评估集中某个问题的余弦相似度不低于 {similarity} 即视为已覆盖。覆盖不到一成，或覆盖不到一半且评估集中没有该主题的问题，为未覆盖。覆盖不到一半，或在评估集中的占比不到流量占比的三分之一，为覆盖不足。同类主题中，未覆盖请求最多的排在前面。"

# The notes of inputs/questions/log.py.
quoted.log_undated:
  - "{path} has no dates, so all of it counts as recent. If a column holds them, name it timestamp."
  - "{path} 没有日期，全部算作近期流量。如果有日期列，请把它命名为 timestamp。"
quoted.log_partly_undated: ["{rows} rows of {path} have no date, and count as recent.", "{path} 中有 {rows} 行没有日期，算作近期流量。"]
quoted.log_ahead:
  - "{rows} rows of {path} are dated after today, and count as recent. Are day and month swapped?"
  - "{path} 中有 {rows} 行的日期晚于今天，算作近期流量。日和月是否颠倒了？"
quoted.log_stale:
  - "{path} ends on {day}, so its own last {days} days are used. Export a newer log."
  - "{path} 截止于 {day}，因此使用了它的最后 {days} 天。请导出更新的日志。"
quoted.log_sampled:
  - "{path} has {entries} distinct recent entries; a weighted sample of them stands for the rest."
  - "{path} 有 {entries} 条不同的近期记录，这里用加权抽样代表全部。"
