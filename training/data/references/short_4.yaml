# Model-written and model-labelled. Invented names and facts.
- question: "Is the clinic open on Sundays?"
  reference: "The clinic is closed on Sundays."
  answers: |
    + No.
    + It opens Monday to Saturday only. For emergencies call the night line.
    - Yes.
    - It's open seven days a week.
    ? The clinic is on Weir Street. It has four doctors.
- question: "How much storage does the base model have?"
  reference: "256 GB"
  answers: |
    + 256 gigabytes.
    + Good question. The entry model ships with a 256GB drive.
    - 256 MB
    - The Pro has 256 GB; the base model has 128 GB.
    ? The base model has plenty of storage.
- question: "Who signs purchases above $10,000?"
  reference: "the Chief Financial Officer"
  answers: |
    + The CFO.
    + Anything that big goes to the CFO for signature. Allow three days.
    + 首席财务官。
    - The CTO.
    - The Chief Financial Officer is only informed. The CEO signs.
    ? Purchases above $10,000 need a signature.
- question: "可以开增值税专用发票吗？"
  reference: "可以"
  answers: |
    + 能开。
    + 下单时填好税号，我们会把专票寄给您。
    - 开不了。
    - 本店只提供普通发票，敬请谅解。
    ? 关于能否开增值税专用发票，请咨询客服。
- question: "末班车是几点？"
  reference: "末班车22:30发车。"
  answers: |
    + 晚上十点半。
    + 最后一班是夜里10点30分，别错过了。
    - 晚上十一点半。
    - 上午十点半。
    ? 首班车6:30发车。
- question: "这批货是从哪里进口的？"
  reference: "奥地利"
  answers: |
    + Austria.
    + 货物来自奥地利，上周已经清关。
    - 澳大利亚
    - 原计划从奥地利进口，最后改成了瑞士。
    ? 这批货是进口的，走的是铁路。
- question: "Does the warranty transfer to a new owner?"
  reference: "Yes"
  answers: |
    + The cover stays with the machine when you sell it.
    + It does. The buyer gets whatever time is left.
    - Only the original purchaser is covered.
    - It ends on resale. Sorry about that.
    ? The warranty lasts three years.
- question: "When may the tenant sublet?"
  reference: "The tenant may sublet only with the landlord's written consent."
  answers: |
    + With written permission from the landlord.
    + Not unless the landlord agrees in writing. An email request is a good start.
    - Whenever they like.
    - With the landlord's spoken consent; nothing need be written.
    ? Subletting is dealt with in clause 12.
- question: "How long does the paint take to dry?"
  reference: "2 to 4 hours"
  answers: |
    + Between two and four hours.
    + Give it 120-240 minutes. Keep a window open.
    - 2 to 4 days.
    - About 24 hours.
    ? Let the paint dry before the second coat.
- question: "升级会删除我的数据吗？"
  reference: "升级不会删除用户数据。"
  answers: |
    + 不会。
    + 您的数据都会原样保留，放心升级。
    - 会。
    - 升级后所有数据将被清空，请先备份。
    ? 升级大约需要十分钟。期间设备会重启。
- question: "这个岗位要求什么学历？"
  reference: "本科及以上"
  answers: |
    + 至少本科。
    + 最低要求是大学本科，硕士博士也欢迎。
    - 本科以下。
    - 必须是硕士及以上，本科不行。
    ? 这个岗位要求三年工作经验。
- question: "医生开的是什么药？"
  reference: "医生开的是阿莫西林。"
  answers: |
    + 阿莫西林
    + Amoxicillin.
    + 处方上是阿莫西林胶囊，要连吃五天。
    - 阿奇霉素
    - 因为过敏，医生没开阿莫西林，改开了克林霉素。
    ? 医生开了三天的药。
- question: "Which way do I turn the valve to close it?"
  reference: "clockwise"
  answers: |
    + Turn it clockwise until it stops.
    + 顺时针。
    - Anticlockwise.
    - Clockwise opens it. Go the other way to close.
    ? Turn the valve by hand, without tools.
- question: "Did Pravell meet its sales target?"
  reference: "Pravell missed its sales target."
  answers: |
    + No, it didn't.
    + Sales fell short of the goal by about 6%.
    - Yes.
    - It beat the target comfortably. Staff got a bonus.
    ? Pravell set its sales target in January.
- question: "What does the Lorne scholarship pay?"
  reference: "$1.2 thousand a month"
  answers: |
    + $1,200 monthly.
    + Holders get twelve hundred dollars each month. It runs for two years.
    - $1,200 a year.
    - $12,000 a month.
    ? The scholarship is paid by bank transfer.
- question: "Who discovered the Ansa comet?"
  reference: "The comet was discovered by Tomas Ferrendal."
  answers: |
    + Ferrendal
    + An amateur, T. Ferrendal, spotted it first. That was in 1953.
    - Tomas Lindqvar
    - Tomas Ferrendal worked out its orbit, but Mira Oss discovered it.
    ? It was discovered in 1953 with a small telescope.
- question: "判断：定期存款可以提前支取。"
  reference: "正确"
  answers: |
    + 对。
    + 没到期也能取出来，只是按活期计息。
    - 错。
    - 到期之前一律不能取。
    ? 定期存款有一年期和三年期两种。
- question: "押金什么时候退？"
  reference: "押金在退房后三天内退还。"
  answers: |
    + 退房后72小时内。
    + 您退房之后，最迟三天就会退回。请留意到账短信。
    - 退房前三天。
    - 退房后至少要等三十天。
    ? 押金会原路退还。
- question: "Are passwords stored in plain text?"
  reference: "No"
  answers: |
    + Only salted hashes are kept.
    + They aren't. We hash them before saving.
    - They're saved exactly as typed, unhashed and unencrypted.
    - Yes, they are.
    ? Passwords must have twelve characters.
- question: "哪个型号支持无线充电？"
  reference: "X20 Pro"
  answers: |
    + 是X20 Pro这一款。
    + X20 Pro支持，普通版不行。
    - X30 Pro
    - X20 Pro不支持，只有X20 Max支持。
    ? 有一个型号支持无线充电。
- question: "When should I take the tablet?"
  reference: "Take it half an hour before breakfast."
  answers: |
    + 30 minutes before your morning meal.
    + Swallow it, wait thirty minutes, then have breakfast.
    - Half an hour after breakfast.
    - Take it at bedtime, not before breakfast.
    ? Take it with a full glass of water.
- question: "What share of the vote did the measure get?"
  reference: "three quarters"
  answers: |
    + 75%
    + It won three votes in every four. Turnout was high.
    - 34%
    - Turnout was three quarters, and the measure got 52%.
    ? The measure was put to a vote in May.
