# Each sentence in English, then in Chinese. Placeholders are Python's, with these additions:
#   "one|many"       is chosen by {n}.
#   {metric:metric}  looks a word up in a group of keys; here, as metric.<word>.
#   {why:quoted}     translates a text by the quoted.* sentences.
#   A list is joined with commas. For a mapping, {faults:at_fault} repeats the sentence at_fault with each {key} and {value}.
comma: [", ", 、]

# Names
metric.faithfulness: [faithfulness, 忠实度]
metric.faithfulness_with_context: [faithfulness_with_context, 有据忠实度]
metric.answer_relevancy: [answer_relevancy, 回答相关性]
metric.context_relevancy: [context_relevancy, 上下文相关性]
metric.context_density: [context_density, 上下文密度]
metric.context_precision: [context_precision, 上下文精确率]
metric.context_recall: [context_recall, 上下文召回率]
metric.answer_correctness: [answer_correctness, 回答正确性]
metric.ragas_score: [ragas_score, RAGAS 综合分]
metric.refusal_rate: [refusal_rate, 拒答率]
type.factoid: [factoid, 事实型]
type.comparative: [comparative, 比较型]
type.inferential: [inferential, 推理型]
type.negative: [negative, 否定型]
rule.max_failed: [max_failed, 失败的行]
rule.version: [version, 版本]
rule.judge: [judge, 评判器]
rule.baseline: [baseline, 基线]
rule.coverage: [coverage, 覆盖范围]
rule.segment: [segment, 分组]
rule.floor: [floor, 阈值]
rule.must_pass: [must_pass, 必过问题]
rule.max_drop: [max_drop, 允许的降幅]
rule.creep: [creep, 累积下降]
rule.min_gain: [min_gain, 要求的提升]
rule.max_latency: [max_latency, 延迟上限]
rule.max_cost: [max_cost, 费用上限]
state.held: [held, 满足]
state.broken: [broken, 未满足]
state.not_checked: [not checked, 未检查]
measure.latency_seconds: [latency in seconds, 延迟（秒）]
measure.cost: [cost, 费用]
measure.tokens: [tokens, 词元数]
statistic.p95: [95th percentile, 第 95 百分位数]
statistic.median: [median, 中位数]
statistic.mean: [mean, 均值]
statistic.ratio: [ratio, 倍数]
against.baseline: [the baseline, 基线]
against.anchor: [the anchor, 锚点]

# Rulings, by their reason
ruling.no_failed_rows:
  - "0 of {total} rows failed to replay or score; up to {percent:g}% are allowed to."
  - "{total} 行中没有回放或评分失败的行（最多允许 {percent:g}%）。"
ruling.failed_rows:
  - "{failed} of {total} rows failed to replay or score; up to {percent:g}% are allowed to. The first: {first:quoted}"
  - "{total} 行中有 {failed} 行回放或评分失败（最多允许 {percent:g}%）。第一个错误：{first:quoted}"
ruling.judge_stopped:
  - "The judge stopped before it was done: {why:quoted}."
  - "评判器没有完成就停止了：{why:quoted}。"
ruling.other_version:
  - "The answers did not come from the commit under test: {why:quoted}."
  - "这些回答并非来自被测的提交：{why:quoted}。"
ruling.judges_differ:
  - The two runs had different judges. Score both with one judge, and compare again.
  - 两次运行使用了不同的评判器。请用同一个评判器为两者评分，再重新比较。
ruling.baseline_judge_stopped:
  - "The judge stopped before it had scored the whole baseline: {why:quoted}."
  - "评判器没有为基线评完分就停止了：{why:quoted}。"
ruling.baseline_failed_rows:
  - "The baseline is broken; name another. {failed} of its {total} rows failed to replay or score, and up to {percent:g}% are allowed to. The first: {first:quoted}"
  - "基线不可用，请另选一个。它的 {total} 行中有 {failed} 行回放或评分失败（最多允许 {percent:g}%）。第一个错误：{first:quoted}"
ruling.baseline_other_version:
  - "The baseline's answers did not come from its commit: {why:quoted}. Name another baseline."
  - "基线的回答并非来自它的提交：{why:quoted}。请另选一个基线。"
ruling.anchor_judge_stopped:
  - "The judge stopped before it had scored the anchor: {why:quoted}."
  - "评判器没有为锚点评完分就停止了：{why:quoted}。"
ruling.no_baseline:
  - There is no baseline, so this run is judged on floors alone.
  - 没有基线，因此本次运行只按阈值判定。
ruling.not_comparable: [The run cannot be compared with its baseline., 本次运行无法与基线比较。]
ruling.not_in_anchor: ["{metric:metric} cannot be compared with the anchor, which does not have it.", "锚点没有{metric:metric}，因此无法比较。"]
ruling.not_measured:
  - "Too many answers have no {field:measure}, so its limit was not checked. The target or the file has to give it, for the baseline too."
  - "太多回答缺少{field:measure}，因此未能检查其上限。被测系统或文件必须提供该数值，基线也是如此。"
ruling.limit_measured:
  - "The {statistic:statistic} of {field:measure} is {value:.4g}; its limit is {limit:g}."
  - "{field:measure}的{statistic:statistic}为 {value:.4g}，上限为 {limit:g}。"
ruling.ratio_measured:
  - "The {statistic:statistic} of {field:measure} went from {before:.3g} in {against:against} to {after:.3g}; up to {limit:g} times as much is allowed."
  - "{field:measure}的{statistic:statistic}从{against:against}的 {before:.3g} 变为 {after:.3g}，最多允许 {limit:g} 倍。"
ruling.creep_tested:
  - "{metric:metric} has changed by {delta:+z.3f} since the anchor {anchor}, on {pairs} questions (p = {p:.2g})."
  - "自锚点 {anchor} 以来，{metric:metric}在 {pairs} 个问题上变化了 {delta:+z.3f}（p = {p:.2g}）。"
ruling.drop_unconfirmed:
  - "{metric:metric} went from {before:.3f} to {after:.3f} on {pairs} shared questions ({worse} worse, {better} better; p = {p:.2g}). That is a large drop, but the set is too small to tell it from chance. It could be as large as {possible:.2f}."
  - "在 {pairs} 个共有问题上，{metric:metric}从 {before:.3f} 变为 {after:.3f}（{worse} 个变差，{better} 个变好；p = {p:.2g}）。降幅很大，但问题太少，无法排除偶然因素；最多可能下降 {possible:.2f}。"
ruling.must_pass_unchecked:
  - "{passed} of {total} must-pass questions are known to pass.{faults:at_fault} To be checked, a question needs a reference and the metric answer_correctness."
  - "{total} 个必过问题中有 {passed} 个确认通过。{faults:at_fault}要检查一个问题，需要它的标准答案和回答正确性指标。"
ruling.questions_differ:
  - "{reworded} of the {shared} ids that the runs share stand for another question than in the baseline. Evaluate the baseline's commit on this eval set."
  - "两次运行共有的 {shared} 个编号中，有 {reworded} 个对应的问题与基线不同。请用当前评估集评估基线的提交。"
ruling.must_pass_gone: ["These must-pass questions are no longer asked: {ids}.", "这些必过问题已不再提问：{ids}。"]
ruling.must_pass_redefined: ["Another answer than before counts as right for these must-pass questions: {ids}.", "这些必过问题的正确答案与之前不同：{ids}。"]
ruling.baseline_named: ["Creep is not checked, since the baseline is one named run.", 基线是指定的某一次运行，因此不检查累积下降。]
ruling.anchor_damaged: ["Creep is not checked, since the anchor cannot be read: {error}", "锚点无法读取，因此未检查累积下降：{error}"]
ruling.pin_changed: [gate.baseline names another run than before., gate.baseline 指向的运行与之前不同。]
ruling.rules_unusable: ["They cannot be applied to this run: {error}", "这些规则无法用于本次运行：{error}"]
by_earlier_rules: ["By the baseline's rules: {text}", "按基线的规则：{text}"]
ruling.mean_measured:
  - "{metric:metric} is {mean:.{digits}f}; its {bound:bound} is {limit:g}."
  - "{metric:metric}为 {mean:.{digits}f}，{bound:bound}为 {limit:g}。"
ruling.mean_rests_on_failed_rows:
  - "{metric:metric} is {mean:.{digits}f}; its {bound:bound} is {limit:g}. The mean leaves out the rows that failed ({failed}), and with them it could miss the {bound:bound}."
  - "{metric:metric}为 {mean:.{digits}f}，{bound:bound}为 {limit:g}。该均值不含失败的 {failed} 行，计入这些行后可能越过{bound:bound}。"
ruling.must_pass_counted:
  - "{passed} of {total} must-pass questions passed.{faults:at_fault}"
  - "{total} 个必过问题中有 {passed} 个通过。{faults:at_fault}"
ruling.gain_measured:
  - "{metric:metric} gained {gain:.{digits}f}; {limit:g} is required."
  - "{metric:metric}提升了 {gain:.{digits}f}，要求提升 {limit:g}。"
ruling.change_tested:
  - "{metric:metric} went from {before:.3f} to {after:.3f} on {pairs} shared questions ({worse} worse, {better} better; p = {p:.2g})."
  - "在 {pairs} 个共有问题上，{metric:metric}从 {before:.3f} 变为 {after:.3f}（{worse} 个变差，{better} 个变好；p = {p:.2g}）。"
ruling.too_few_to_tell:
  - "{metric:metric} went from {before:.3f} to {after:.3f} on {pairs} shared questions ({worse} worse, {better} better; p = {p:.2g}). The set is too small to tell: a drop of up to {possible:.2f} is possible."
  - "在 {pairs} 个共有问题上，{metric:metric}从 {before:.3f} 变为 {after:.3f}（{worse} 个变差，{better} 个变好；p = {p:.2g}）。问题太少，无法判断：最多可能下降 {possible:.2f}。"
ruling.too_few_to_test:
  - "{metric:metric} went from {before:.3f} to {after:.3f} on {pairs} shared questions ({worse} worse, {better} better). That looks like a real drop, of up to {possible:.2f}, but the test needs at least five questions to confirm one."
  - "在 {pairs} 个共有问题上，{metric:metric}从 {before:.3f} 变为 {after:.3f}（{worse} 个变差，{better} 个变好）。看起来确有下降，最多 {possible:.2f}，但检验至少需要 5 个问题才能确认。"
ruling.too_few_conversations:
  - "{metric:metric} went from {before:.3f} to {after:.3f} on {pairs} shared questions ({worse} worse, {better} better). That looks like a real drop, of up to {possible:.2f}, but the test needs at least five conversations to confirm one."
  - "在 {pairs} 个共有问题上，{metric:metric}从 {before:.3f} 变为 {after:.3f}（{worse} 个变差，{better} 个变好）。看起来确有下降，最多 {possible:.2f}，但检验至少需要 5 段对话才能确认。"
in_segment: ["Segment {segment}: {text}", "分组 {segment}：{text}"]
may_be_chance: ["{text} On so few questions that may be chance.", "{text}问题太少，无法排除偶然因素。"]
ruling.segment_held: ["No rule broke on its {n} questions.", "它的 {n} 个问题没有违反任何规则。"]
ruling.segment_too_small: [It has too few questions to be checked., 问题太少，无法检查。]
ruling.segment_drop_unconfirmed:
  - "{metric:metric} went from {before:.3f} to {after:.3f} on {pairs} shared questions. That is a large drop, but the segment is too small to tell it from chance."
  - "在 {pairs} 个共有问题上，{metric:metric}从 {before:.3f} 变为 {after:.3f}。降幅很大，但该分组的问题太少，无法排除偶然因素。"
ruling.segment_gone:
  - "The baseline has 1 question in it, and this run has none.|The baseline has {n} questions in it, and this run has none."
  - "基线中该分组有 {n} 个问题，本次运行一个也没有。"
ruling.no_longer_cites:
  - "{metric:metric} no longer applies to {lost} questions that it scored in the baseline: their answers have stopped citing."
  - "基线中有{metric:metric}得分的问题里，有 {lost} 个不再适用该指标：这些回答不再标注引用。"
ruling.nothing_to_judge:
  - None of the gated metrics has a score, so the gate has nothing to judge.
  - 受门禁约束的指标都没有得分，门禁无从判定。
ruling.mostly_refused:
  - "{refused} of {total} answerable questions got no answer, so the means describe only a small part of the set. If that is expected, set a ceiling with gate.floor.refusal_rate."
  - "{total} 个可回答的问题中有 {refused} 个没有得到回答，因此均值只反映评估集的一小部分。如果这在预期之内，请用 gate.floor.refusal_rate 设置上限。"
ruling.few_shared:
  - "This run has {now} questions and the baseline has {before}, but they share only {shared}. Evaluate the baseline's commit on this eval set."
  - "本次运行有 {now} 个问题，基线有 {before} 个，但两者共有的只有 {shared} 个。请用当前评估集评估基线的提交。"
ruling.no_longer_applies:
  - "{metric:metric} no longer applies to {lost} questions that it scored in the baseline. This happens when answers turn into refusals."
  - "基线中有{metric:metric}得分的问题里，有 {lost} 个不再适用该指标。回答变成拒答时就会这样。"
ruling.references_changed:
  - "{metric:metric} can be compared on only {compared} of {total} questions, because the references of the others changed. Evaluate the baseline's commit on this eval set."
  - "{total} 个问题中只有 {compared} 个可以比较{metric:metric}，因为其余问题的标准答案有改动。请用当前评估集评估基线的提交。"
ruling.not_in_baseline: ["{metric:metric} {need:need}: the baseline does not have it.", "{metric:metric}{need:need}：基线没有该指标。"]
ruling.only_in_baseline: ["{metric:metric} {need:need}: only the baseline has it.", "{metric:metric}{need:need}：只有基线有该指标。"]
ruling.in_no_run: ["{metric:metric} {need:need}: no run has it.", "{metric:metric}{need:need}：没有任何一次运行有该指标。"]
ruling.not_computed: ["{metric:metric} {need:need}: {why:quoted}.", "{metric:metric}{need:need}：{why:quoted}。"]
ruling.no_score_counts: ["{metric:metric} {need:need}: no row has a score that counts.", "{metric:metric}{need:need}：没有任何一行有可计入的得分。"]
ruling.no_comparable_pair:
  - "{metric:metric} {need:need}: no question has a score in both runs under the same reference."
  - "{metric:metric}{need:need}：没有问题在两次运行中都有得分且标准答案相同。"
ruling.rule_raised: ["The rule raised {error}, so it was not checked.", "该规则抛出了异常 {error}，因此未能检查。"]
ruling.rule_gave_no_ruling:
  - "The rule gave {given}, so it was not checked. It must yield at least one Ruling, with a rule name that is not built in and with no reason."
  - "该规则给出的是 {given}，因此未能检查。它必须至少给出一个 Ruling，其 rule 不能与内置规则同名，且不带 reason。"
bound.floor: [floor, 下限]
bound.ceiling: [ceiling, 上限]
need.optional: [is skipped, 已跳过]
need.required: [is gated and cannot be judged, 受门禁约束，但无法判定]
at_fault: [" {key} is {value:fault}.", "{key} {value:fault}。"]
fault.unscored: [unscored, 未能评分]
fault.hallucinated: [hallucinated, 有幻觉]
fault.refused: [refused, 被拒答]
fault.unchecked: [not checked, 未经检查]
fault.missed: [missing its reference documents, 未检索到标准文档]
fault.wrong: [wrong, 答错]

# What is wrong with one question
suspect.failed: ["{why:quoted}", "{why:quoted}"]
suspect.must_pass: ["must pass and is {fault:fault}", "必过问题{fault:fault}"]
suspect.no_longer_applies: ["{metric:metric} no longer applies", "{metric:metric}不再适用"]
suspect.level: ["{metric:metric} {value:.2f}", "{metric:metric} {value:.2f}"]
suspect.move: ["{metric:metric} {before:.2f} → {after:.2f}", "{metric:metric} {before:.2f} → {after:.2f}"]
suspect.fault: ["{fault:fault}", "{fault:fault}"]
suspect.creep: ["{metric:metric} −{lost:.2f} since the anchor", "{metric:metric}自锚点以来下降 {lost:.2f}"]
suspect.flaky: ["wrong {wrong} of {asked} times", "{asked} 次中答错 {wrong} 次"]
suspect.already_wrong: [wrong in the baseline too, 基线中也答错]
suspect.in_segments: ["in {names}", "属于 {names}"]
suspect.named: ["named by the rule {rule}", "被规则 {rule} 指出"]

# Notes on the baseline, the questions and the settings
note.nearest_to_merge_base:
  - "{ref} was not evaluated at the merge base, {commit}; the baseline is the nearest evaluation before it."
  - "{ref} 在合并基点 {commit} 上没有评估，因此基线取在它之前最近的一次评估。"
note.no_merge_base:
  - "This clone cannot find the merge base with {ref}; the baseline is that branch's latest evaluation. Fetch the whole history to compare with the merge base."
  - "当前克隆找不到与 {ref} 的合并基点，因此基线取该分支最新的评估。获取完整历史后即可与合并基点比较。"
note.none_passed:
  - No run has passed or been accepted yet, so the baseline is one that failed its gate. This run can pass although it has the same faults.
  - 还没有任何运行通过门禁或被接受，因此基线取的是一次未通过的运行。本次运行即使有同样的问题也可能通过。
note.baseline_failed:
  - The baseline itself did not pass its gate, so this run can pass although it has the same faults. Such a pass does not become a default baseline.
  - 基线本身没有通过门禁，因此本次运行即使有同样的问题也可能通过。这样的通过不会成为默认基线。
note.redefined: ["The baseline's right answers to these questions now count as wrong: {ids}.", "基线中对这些问题的正确回答现在算作错误：{ids}。"]
note.reviewed: ["{n} verdict is a person's.|{n} verdicts are people's.", "{n} 个判定来自人工。"]
note.reviewed_beside_baseline: ["Verdicts that people gave: {n} in this run, and {before} in the baseline.", "人工判定：本次运行 {n} 个，基线 {before} 个。"]
note.judge_alone: ["{metric:metric} is {mean:.3f} with people's verdicts, and {raw:.3f} by the judge alone.", "{metric:metric}在计入人工判定后为 {mean:.3f}，仅按评判器为 {raw:.3f}。"]
note.off_branch:
  - "The branch {branch} has no run that passed, so the baseline is the nearest from another branch. If {branch} is not your default branch, set gate.default_branch."
  - "分支 {branch} 上没有通过的运行，因此基线取自其他分支上最近的一次。如果 {branch} 不是默认分支，请设置 gate.default_branch。"
note.no_default_branch:
  - "The default branch is not known, so the baseline is the nearest evaluation on any branch. Set gate.default_branch."
  - "无法确定默认分支，因此基线取任意分支上最近的一次评估。请设置 gate.default_branch。"
note.dirty:
  - No commit has passed with a clean tree, so the baseline is a run on uncommitted changes.
  - 还没有任何提交在干净的工作区上通过门禁，因此基线取的是一次带有未提交改动的运行。
note.damaged:
  - "A stored evaluation could not be read, and so could not be the baseline: {error}"
  - "有一次已保存的评估无法读取，因此不能作为基线：{error}"
note.other_projects:
  - "The store also holds evaluations of {names}. They belong to other projects, and are not used."
  - "存储中还有 {names} 的评估。它们属于其他项目，因此没有使用。"
note.accepted: ["Accepted by {by} on {day}: {why}", "{by} 于 {day} 接受：{why}"]
note.baseline_accepted: ["The baseline was accepted by {by} on {day}: {why}", "基线由 {by} 于 {day} 接受：{why}"]
note.references_rescored:
  - "1 question has another reference or answerable mark, so the baseline's answer was scored against it.|{n} questions have another reference or answerable mark, so the baseline's answers were scored against them."
  - "{n} 个问题的标准答案或可回答标记有改动，因此已按改动后的内容为基线的回答重新评分。"
note.answerable_changed: ["Questions whose answerable mark differs from the baseline's: {ids}.", "这些问题的可回答标记与基线不同：{ids}。"]
note.correctness_unchecked:
  - "Correctness was not checked for {n} of {total} answers, which takes a reference and answer_correctness. They may be faithful to their contexts and still false."
  - "{total} 个回答中有 {n} 个没有检查正确性（需要标准答案和回答正确性指标）。它们即使忠于上下文，也可能是错的。"
note.large_change:
  - "The {statistic:statistic} of {field:measure} went from {before:.3g} to {after:.3g}. To gate on that, set gate.{rule}.ratio."
  - "{field:measure}的{statistic:statistic}从 {before:.3g} 变为 {after:.3g}。如需据此设置门禁，请设置 gate.{rule}.ratio。"
amendment.setting: ["gate.{name}: {before:value} → {after:value}", "设置 gate.{name}：{before:value} → {after:value}"]
value.unset: [unset, 未设置]
value.on: ["on", 开启]
amendment.metrics_dropped: ["No longer computed: {metrics:metric}.", "不再计算：{metrics:metric}。"]
amendment.segments_dropped: ["No longer broken down by: {columns}.", "不再按这些列分组：{columns}。"]
amendment.metrics_added: ["Newly computed: {metrics:metric}.", "新增计算：{metrics:metric}。"]
amendment.must_pass_added: ["Newly marked must-pass: {ids}.", "新标为必过的问题：{ids}。"]
amendment.outcome.pass: ["Under the baseline's rules, the gate passes.", 按基线的规则，门禁通过。]
amendment.outcome.fail: ["Under the baseline's rules, the gate fails.", 按基线的规则，门禁未通过。]
amendment.outcome.inconclusive: ["Under the baseline's rules, the gate is inconclusive.", 按基线的规则，门禁无法判定。]
amendment.binding: ["The baseline's rules count for this run, and for later ones until a run with the new rules is accepted.", 基线的规则对本次运行仍然有效，直到采用新规则的运行被接受为止。]
note.rescored:
  - The baseline had another judge, so its stored answers were scored again.
  - 基线使用的是另一个评判器，因此已对它保存的回答重新评分。
note.rescored_by_requests:
  - "The baseline had another judge, so its stored answers were scored again, out of this run's budget (requests {requests:g})."
  - "基线使用的是另一个评判器，因此已对它保存的回答重新评分，花费计入本次运行的预算（请求 {requests:g} 次）。"
note.rescored_at_a_price:
  - "The baseline had another judge, so its stored answers were scored again, out of this run's budget (requests {requests:g}, cost {cost:g})."
  - "基线使用的是另一个评判器，因此已对它保存的回答重新评分，花费计入本次运行的预算（请求 {requests:g} 次，费用 {cost:g}）。"
note.must_pass_gone: ["Must-pass questions of the baseline that are no longer asked: {ids}.", "基线中的这些必过问题已不再提问：{ids}。"]
note.must_pass_unmarked: ["Must-pass questions of the baseline that are no longer marked so: {ids}.", "基线中的这些必过问题已不再标为必过：{ids}。"]
note.reworded:
  - "1 question is worded differently in the baseline, and is compared because its id is the same.|{n} questions are worded differently in the baseline, and are compared because their ids are the same."
  - "{n} 个问题的措辞与基线不同，但编号相同，因此仍作比较。"
note.floor_lowered:
  - "gate.floor lowers the floor of {metric:metric} to {floor:g}, from {preset:g} in the preset."
  - "gate.floor 把{metric:metric}的下限从预设的 {preset:g} 降到了 {floor:g}。"
remark.underpowered: ["The set is too small to tell a drop of {drop} in {metrics:metric}.", "问题太少，无法判断{metrics:metric}是否下降了 {drop}。"]
remark.small_segments: ["Segments that are too small to be checked: {names}", "问题太少而无法检查的分组：{names}"]
more_objections: ["There is 1 more objection in the segments; the JSON has it.|There are {n} more objections in the segments; the JSON has them all.", "各分组中另有 {n} 条异议，JSON 中有完整列表。"]
remark.added:
  - "1 question is new: it counts toward floors, and not toward drops.|{n} questions are new: they count toward floors, and not toward drops."
  - "{n} 个问题是新增的：它们计入阈值，不计入降幅。"
remark.retired: ["1 of the baseline's questions was not asked.|{n} of the baseline's questions were not asked.", "基线中有 {n} 个问题本次没有提问。"]
remark.references:
  - "1 reference changed; metrics that read the reference leave that question out.|{n} references changed; metrics that read the reference leave those questions out."
  - "{n} 条标准答案有改动；依赖标准答案的指标在比较时不计这些问题。"
remark.floors: ["Floors that this run clears, for gate.floor: {{{floors}}}", "本次运行能够达到的阈值，可写入 gate.floor：{{{floors}}}"]

# Summaries
gate.pass: [Gate passed, 门禁通过]
gate.doubtful: ["Gate passed, with doubts", 门禁通过，但存疑]
gate.fail: [Gate failed, 门禁未通过]
gate.inconclusive: [Gate inconclusive, 门禁无法判定]
earlier_rule: ["{rule} (the baseline's)", "{rule}（基线的规则）"]
rule_says: ["{rule:rule}: {text}", "{rule:rule}：{text}"]
subject.run: ["Evaluation {run}: ", "评估 {run}："]
subject.verified: ["{evaluation} ({commit:quoted})", "{evaluation}（{commit:quoted}）"]
subject.unverified: ["{evaluation} ({commit:quoted}, unverified)", "{evaluation}（{commit:quoted}，未核实）"]
subject.alone: ["{n} questions, no baseline.", "{n} 个问题，没有基线。"]
subject.compared: ["{n} questions, {shared} shared with the baseline {baseline}.", "{n} 个问题，其中 {shared} 个与基线 {baseline}共有。"]
metric: [Metric, 指标]
mean: [Mean, 均值]
interval: [95% interval, 95% 区间]
scored: [Scored, 已评分]
not_applicable: [N/A, 不适用]
failed: [Failed, 失败]
change: [Change, 变化]
new_questions: [New questions, 新增的问题]
by_segment: [By segment, 按分组]
by_depth: [By turn of the conversation, 按对话轮次]
segment: [Segment, 分组]
questions_in: [Questions, 问题数]
depth: [Turn, 轮次]
by_type: [By question type, 按问题类型]
answer: [Answer, 回答]
detectable: [Detectable, 可检出的降幅]
undetectable: [none, 无]
type: [Type, 类型]
question: [Question, 问题]
problem: [Problem, 出错之处]
rule: [Rule, 规则]
state: [State, 状态]
rested_on: [Questions that it rests on, 依据的问题数]
rules_in_force: [Rules, 规则]
amendments: [Changed since the baseline, 相对基线的改动]
turned_wrong: ["Right in the baseline, and wrong now", 基线中答对、现在答错的问题]
flaky: [Flaky questions, 时对时错的问题]
with_problem: ["{question} ({problem})", "{question}（{problem}）"]
and_more: ["and {n} more", "另有 {n} 个"]
next_steps: [Next steps, 下一步]
worst_questions: [Worst questions, 最差的问题]
better_questions: [Questions that got better, 变好的问题]
what_else_moved: [What else moved, 其他变动]
moved.parameter: ["Parameter {name}: {before} → {after}", "参数 {name}：{before} → {after}"]
moved.unset: [unset, 未设置]
moved.documents: ["Documents: changed", 文档：有改动]
moved.same_documents: ["Documents: unchanged", 文档：没有改动]
moved.lost: ["No longer retrieved: {sources}", "不再检索到：{sources}"]
moved.gained: ["Newly retrieved: {sources}", "新检索到：{sources}"]
moved.more: [" and {n} more", "，另有 {n} 个"]
moved.overlap: ["Overlap of retrieved contexts: {share:.0%}", "检索到的上下文的重合度：{share:.0%}"]
moved.answers: ["Answers that changed: {n} of {total}", "有变化的回答：{total} 个中的 {n} 个"]
moved.refusals: ["Refusal rate: {before:.0%} → {after:.0%}", "拒答率：{before:.0%} → {after:.0%}"]
moved.latency: ["Median latency: {before:.3f} s → {after:.3f} s", "延迟中位数：{before:.3f} 秒 → {after:.3f} 秒"]

# Next steps
next.max_failed: ["Mend the cause of the failed rows and run again; `run --dry-run` tries one question.", "排除这些行失败的原因后再次运行；`run --dry-run` 可以先试一个问题。"]
next.judge: [Score again with one judge and enough budget; finished judgments are reused., 用同一个评判器和足够的预算重新评分；已完成的评判会被复用。]
next.version: ["Deploy the commit under test, or name the deployed one with --commit, and run again.", 部署被测的提交，或用 --commit 指明已部署的提交，然后再次运行。]
next.baseline: ["Evaluate the baseline's commit again, or name another baseline.", 重新评估基线的提交，或另选一个基线。]
next.coverage: [Check that both runs asked and answered the same questions., 检查两次运行是否提出并回答了同样的问题。]
next.not_checked: ["Give each rule that was not checked what it needs, or take the rule out.", 为未检查的规则补上所需的数据，或删除该规则。]
next.accept: ["If this is intended, run `ragas-dagster accept {evaluation} --why TEXT`.", "如果这是有意为之，请运行 `ragas-dagster accept {evaluation} --why 原因`。"]
next.max_latency: ["Look at what the commit added to each request: a model call, more contexts or a longer answer.", 检查该提交给每个请求增加了什么：模型调用、更多上下文或更长的回答。]
next.max_cost: ["Look at the model, the number of contexts and the length of the prompt.", 检查所用的模型、上下文的数量和提示词的长度。]
next.must_pass: ["Read the must-pass answers in the report, claim by claim.", 在报告中逐条查看必过问题的回答。]
next.more_questions: [Add questions to the eval set., 向评估集中添加问题。]
next.retriever: ["Look at the retriever: what it returns for these questions, and changes to chunking, index or k.", 检查检索器：它对这些问题返回了什么，分块、索引或 k 是否有改动。]
next.faithfulness: ["Look at the generator: the report marks the claims that the contexts do not support.", 检查生成器：报告标出了没有上下文支持的陈述。]
next.answer_relevancy: ["Look at the prompt: these answers miss or bury what was asked.", 检查提示词：这些回答没有切中问题，或淹没了要点。]
next.answer_correctness: [Compare these answers with their references in the report., 在报告中把这些回答与标准答案对照。]
next.refusal_rate: ["If the refused questions' contexts hold the answer, look at the prompt; if not, the retriever.", 如果被拒答问题的上下文中有答案，请检查提示词；否则检查检索器。]
next.worse_questions: [Read the questions that got worse in the report., 在报告中查看变差的问题。]
next.own_rule: [Read what your own rule in gate.rules says of this run., 查看 gate.rules 中自定义规则对本次运行的说明。]

# Reasons that scoring and replay store as text. The English must be theirs to the letter.
quoted.unanswerable: [the question is marked unanswerable, 该问题被标为无法回答]
quoted.no_reference: [the question has no reference, 该问题没有标准答案]
quoted.refusal: [the answer is a refusal, 回答是拒答]
quoted.no_claims: [the answer makes no claims, 回答中没有陈述]
quoted.no_reference_claims: [the reference makes no claims, 标准答案中没有陈述]
quoted.contexts_silent: [the contexts say nothing on any claim, 上下文没有涉及任何一条陈述]
quoted.no_parts: [none of its parts applies, 它的各个组成指标都不适用]
quoted.not_chosen: [not chosen, 未选用]
quoted.needs_llm: [a rubric needs an LLM judge, 评分细则需要大模型评判器]
quoted.no_column: ["no {column} column", "没有 {column} 列"]
quoted.no_finding: [the judge returned no finding, 评判器没有返回结果]
quoted.not_local: [the local judge cannot judge this; it needs an LLM judge, 本地评判器无法评判此项，需要大模型评判器]
quoted.too_long: ["the sample is too long for {model}: {error}", "样本对 {model} 来说太长：{error}"]
quoted.unreadable: ["the reply of {model} could not be read, twice: {error}", "{model} 的回复两次都无法解析：{error}"]
quoted.budget:
  - "the budget ({limits:quoted}) is spent. What was paid for is cached: run again to go on, or raise judge.budget"
  - "预算（{limits:quoted}）已用完。已付费的结果都在缓存中：再次运行即可继续，也可以调高 judge.budget"
quoted.tokens_and_cost: ["tokens {tokens} and cost {cost}", "{tokens} 个词元，费用 {cost}"]
quoted.tokens: ["tokens {tokens}", "{tokens} 个词元"]
quoted.cost: ["cost {cost}", "费用 {cost}"]
quoted.quota: ["the account's quota is spent ({error})", "账户额度已用完（{error}）"]
quoted.wait: ["the server asks for a wait of {seconds} s ({error})", "服务器要求等待 {seconds} 秒（{error}）"]
quoted.replay: ["replay failed: {error:quoted}", "回放失败：{error:quoted}"]
quoted.timeout: ["no answer within target.timeout, {seconds} s", "在 target.timeout 规定的 {seconds} 秒内没有回答"]
quoted.not_asked: ["not asked, since the first questions all failed: {error:quoted}", "最先的问题全部失败，因此没有提问：{error:quoted}"]
quoted.version: ["the target runs {version}, and the commit under test is {commit:quoted}", "被测系统运行的是 {version}，而被测的提交是 {commit:quoted}"]
quoted.versions: ["the target reported several versions: {versions}", "被测系统报告了多个版本：{versions}"]
quoted.no_version: ["the target's version could not be read: {error:quoted}", "无法读取被测系统的版本：{error:quoted}"]
quoted.version_path: ["target.version: {path} matches nothing", "target.version 的 {path} 没有匹配到任何内容"]
quoted.no_commit: [no commit, 没有提交]
quoted.dirty: ["{commit:quoted}+dirty", "{commit:quoted}+未提交的改动"]
quoted.none: ["{metric} returned None", "{metric} 返回了空值"]
quoted.out_of_range:
  - "{fault:quoted}. If it is meant, use @metric(range=(LOW, HIGH))"
  - "{fault:quoted}。如果确属本意，请使用 @metric(range=(LOW, HIGH))"
quoted.no_number: ["{metric} returned {value}, which is not a number {range:quoted}", "{metric} 返回了 {value}，这不是{range:quoted}的数"]
quoted.between: ["from {low} to {high}", "介于 {low} 和 {high} 之间"]
quoted.at_least: ["of at least {low}", "不小于 {low} "]
quoted.at_most: ["of at most {high}", "不大于 {high} "]
quoted.any_size: [of any size, 有限]
quoted.raised: ["{metric} raised {error}", "{metric} 抛出了异常 {error}"]
quoted.file_gap: ["the file has no value here, and no reason", 文件中此处没有数值，也没有说明原因]
quoted.file_row: [the file has no scores for this row, 文件中这一行没有任何得分]
quoted.file_loss: [the file has no value and no reason where the other run has a score, 另一次运行在此处有得分，而文件中既没有数值也没有说明原因]
quoted.file_no_reason: [no reason given, 没有说明原因]
