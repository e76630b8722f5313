# What the product says of traffic, in English and then in Chinese. ../messages.yaml explains the form.
html_language: [en, zh-Hans]
title: [Production traffic, 线上流量]
metric.failed_requests: [the share of failed requests, 请求失败率]
no_topic: [no topic, 无主题]
topic_name: ["“{name}”", "“{name}”"]
space: [" ", ""]

# An incident
headline.answers: ["Answers got worse since {began}", "回答自 {began} 起变差"]
headline.answers.topics: ["Answers on {topics} got worse since {began}", "{topics}的回答自 {began} 起变差"]
headline.mix.topics: ["The mix of questions moved to {topics} since {began}", "问题构成自 {began} 起转向{topics}"]
change:
  - "Over {rows:,} scored requests, {metric:metric} went from {before:.2f} to {after:.2f}."
  - "在 {rows:,} 次已评分的请求中，{metric:metric}从 {before:.2f} 变为 {after:.2f}。"
cause.answers: [That is not the mix of questions. Each answer is held against its own topic., 这与问题构成无关：每个回答都只与同一主题相比。]
cause.mix:
  - "That topic scores low, and its share of the traffic went from {share_before:.0%} to {share_after:.0%}."
  - "该主题得分偏低，其流量占比从 {share_before:.0%} 变为 {share_after:.0%}。"
version.new: ["Version {version} served them, and it is new.", "作答的是新上线的版本 {version}。"]
version.old: ["Version {version} served them, as it did before.", "作答的是版本 {version}，此前它已在线。"]
version.none: [The traffic names no version., 流量中没有记录版本。]
ended: ["The scores were back on {ended}.", "得分已于 {ended} 恢复。"]
settled: [It has lasted so long that later days are held against this level., 持续时间已很长，之后的日期改与这一水平相比。]
incident.open: [open, 未恢复]
incident.closed: [past, 已结束]
found: ["found on {found}", "发现于 {found}"]

# A day
status.scored: [scored, 已评分]
status.no_traffic: [no traffic, 没有流量]
status.down: [source down, 数据源不可用]
status.failed: [not scored, 未能评分]
status.unseen: [not monitored, 未监测]
day.scored: ["{day}: scored {scored:,} of {requests:,} requests.", "{day}：在 {requests:,} 次请求中评分 {scored:,} 次。"]
day.no_traffic: ["{day}: there was no traffic, and so there is no score.", "{day}：没有流量，因此没有得分。"]
day.down: ["{day}: the source could not be read, and so there is no score.", "{day}：无法读取数据源，因此没有得分。"]
day.failed: ["{day}: none of its {requests:,} requests could be scored.", "{day}：{requests:,} 次请求均未能评分。"]
note.down: ["The source is down: {down}", "数据源不可用：{down}"]
note.unreadable: ["Rows that could not be read: {unreadable:,}.", "无法读取的行：{unreadable:,}。"]
note.fault: ["The first: {fault}", "第一处：{fault}"]
note.errors: ["Sampled requests that the system failed to answer: {errors:,}.", "样本中系统未能作答的请求：{errors:,}。"]
note.unjudged: ["Answers that could not be judged: {unjudged:,}.", "未能评判的回答：{unjudged:,}。"]
note.failure: ["The reason: {failure:quoted}", "原因：{failure:quoted}"]
note.without_contexts:
  - "Requests whose contexts are not in the traffic, and which lack the metrics that read them: {without_contexts:,}."
  - "流量中缺少上下文、因而没有相关指标的请求：{without_contexts:,}。"
note.cut: ["The budget ran out after {scored:,} of {sampled:,} sampled requests.", "预算用尽，{sampled:,} 条样本只评了 {scored:,} 条。"]

# The page
steady: [No fall was found, 未发现质量下降]
young: [Too few days to see a change, 天数太少，还无法发现变化]
unknown: [The latest day could not be checked, 最近一天未能检查]
period: ["{first} to {last}, {zone}", "{first} 至 {last}，{zone}"]
judge_since:
  - "The judge or the metrics changed, so only the days from {day} on are compared."
  - "评判器或指标已更改，因此只比较 {day} 起的日期。"
ungrouped: ["Questions are not grouped into topics and gaps. {reason}", "问题未按主题和缺口分组。{reason}"]
section.trend: [Trend, 趋势]
section.topics: [Topics, 主题]
section.gaps: [Gaps in the knowledge base, 知识库缺口]
section.worst: [Worst answers, 最差的回答]
section.days: [Days, 每日明细]
section.past: [Past incidents, 过往事件]
more_metrics: [Other metrics, 其他指标]
key:
  - A dot is a day's mean and the band its 95% interval. Red days are in an incident; hatched days have no score.
  - 圆点为当日均值，色带为 95% 区间。红色为事件期间，斜线表示当日没有得分。
recent: ["the last {n} days", "最近 {n} 天"]
topic: [Topic, 主题]
share: [Traffic, 流量占比]
by_day: ["{metric:metric} by day", "每日{metric:metric}"]
gap.volume: ["about {n:,} request|about {n:,} requests", "约 {n:,} 次请求"]
gap.sampled: ["In the sample: {no_context} with no relevant context, {refused} more refused.", "样本中 {no_context} 条没有相关上下文，另有 {refused} 条被拒答。"]
gap.refused: [refused, 拒答]
gap.no_context: [no relevant context, 没有相关上下文]
no_gaps: [No sampled question was found to be refused or without relevant context., 样本中未发现被拒答或缺少相关上下文的问题。]
no_worst: [There is no answer to show., 没有可显示的回答。]
doubted: ["Not supported: ", 缺乏依据：]
disliked: [Thumbs down, 点踩]
day: [Day, 日期]
requests: [Requests, 请求数]
page: ["Page: {page}", "页面：{page}"]
