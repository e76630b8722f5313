# Model-written and model-labelled. Invented names and facts.
- question: "Are dogs allowed on the ferry?"
  reference: "Dogs are not allowed on the ferry."
  answers: |
    + No
    + Sorry, your dog will have to stay ashore. There's a kennel near the pier.
    - Yes
    - Dogs are welcome on board if they're on a lead.
    ? Bicycles are not allowed on the ferry.
    ? The ferry leaves hourly.
- question: "Which cable does the Ombra speaker use?"
  reference: "USB-C"
  answers: |
    + USB Type-C.
    + It charges over USB-C rather than micro-USB. One is in the box.
    - Micro-USB.
    - Unlike our USB-C headphones, the Ombra uses a barrel plug.
    ? It uses the supplied cable.
- question: "What time is checkout?"
  reference: "Checkout is at noon."
  answers: |
    + 12:00
    + Please leave your room by midday. We can hold your bags afterwards.
    + 中午十二点。
    - Midnight.
    - Check-in is at noon and checkout at 10 am.
    ? Lunch is served at noon.
- question: "这个药能和酒一起吃吗？"
  reference: "不能"
  answers: |
    + 服药期间禁止饮酒。
    + 不行。两者同服会伤肝，请务必注意。
    + No, avoid alcohol.
    - 能。
    - 饮酒不影响用药，照常服用即可。
    ? 这个药不能冷冻保存。
- question: "仓库到港口有多远？"
  reference: "1.5公里"
  answers: |
    + 1500米
    + 不远，一公里半。开车几分钟就到。
    - 15公里
    - 仓库离车站1.5公里，离港口6公里。
    ? 仓库在港口的东边。
- question: "打印机显示E07是什么问题？"
  reference: "E07表示打印机卡纸。"
  answers: |
    + 卡纸
    + 有纸张卡在机器里了。打开后盖取出来就行。
    - 缺墨
    - E07不是卡纸，而是缺纸。
    ? E08表示打印机卡纸。
    ? E07是一个故障代码，请查阅说明书。
- question: "Who should I tell about a lost badge?"
  reference: "Human Resources"
  answers: |
    + HR.
    + Let the HR team know straight away. They'll print a new one.
    - IT.
    - Don't contact Human Resources; tell Security.
    ? A lost badge should be reported promptly.
- question: "Does the Tavish plan have a setup fee?"
  reference: "There is no setup fee."
  answers: |
    + No.
    + Setup is free. You only pay the monthly price.
    - Yes.
    - There's a one-off $25 charge to get set up.
    ? There is no cancellation fee.
- question: "How old must I be to rent a van?"
  reference: "at least 23"
  answers: |
    + 23 or older.
    + The minimum age is twenty-three. Bring your licence.
    - Under 23.
    - You need to be 21 or over. Bring your licence.
    ? There is an age requirement for vans.
- question: "合同什么时候到期？"
  reference: "合同于2026年3月31日到期。"
  answers: |
    + 2026-03-31
    + 到2026年三月的最后一天为止。续签请提前联系。
    - 2026年3月13日
    - 合同2026年3月31日生效，2028年到期。
    ? 合同到期后可以续签。
- question: "这个接口需要登录吗？"
  reference: "需要"
  answers: |
    + 要的。
    + 未登录的请求会被拒绝，请先登录获取令牌。
    - 不需要。
    - 这是公开接口，匿名即可调用。
    ? 该接口返回JSON。每页二十条。
- question: "患者被诊断为什么病？"
  reference: "甲状腺功能亢进"
  answers: |
    + 甲亢。
    + 检查后确诊为甲亢，医生已经开了药。
    + Hyperthyroidism.
    - 甲状腺功能减退
    - 已排除甲状腺功能亢进，诊断为贫血。
    ? 患者做了甲状腺功能检查。
- question: "Who acquired whom in the 2018 deal?"
  reference: "Brannock acquired Silvane."
  answers: |
    + Silvane was bought by Brannock.
    + Brannock was the buyer. It took over Silvane in the autumn.
    - Silvane acquired Brannock.
    - Brannock was bought by Silvane.
    ? Brannock and Silvane signed a deal in 2018.
- question: "What is the default timeout?"
  reference: "90 seconds"
  answers: |
    + A minute and a half.
    + It defaults to 90s. You can raise it in the config file.
    - 90 ms
    - The maximum is 90 seconds; the default is 30.
    ? The default timeout applies when none is set.
- question: "Can I get a refund on a course?"
  reference: "Yes, but only before the first lesson."
  answers: |
    + Only if classes haven't started yet.
    + You can, as long as you ask before lesson one. After that the fee is kept.
    - Yes, at any time.
    - Yes, but only after the first lesson.
    - No, never.
    ? Courses run for ten weeks.
- question: "小区停车收费吗？"
  reference: "小区停车免费。"
  answers: |
    + 不收费。
    + 不用花钱，直接开进去就行。
    - 收。
    - 每小时3元，出门时扫码支付。
    ? 小区有两百个车位。
    ? 小区的健身器材免费。
- question: "每天最多能转账多少？"
  reference: "不超过5万元"
  answers: |
    + 50000元封顶。
    + 单日限额五万元。更大的金额请到柜台办理。
    - 不低于5万元。
    - 最多5000元。
    ? 转账一般实时到账。
- question: "《雾港旧事》的作者是谁？"
  reference: "《雾港旧事》的作者是沈砚秋。"
  answers: |
    + 沈砚秋
    + 这本书出自沈砚秋之手，是她的第二部小说。
    - 沈砚冬
    - 沈砚秋只写了序言，作者是顾南枝。
    ? 《雾港旧事》是一部长篇小说，写的是渔村生活。
- question: "Is the Halden X waterproof?"
  reference: "Yes"
  answers: |
    + It's fully sealed against water, so you can swim with it.
    + Correct, it is.
    - Keep it dry: any water will get in and damage it.
    - No, it isn't.
    ? Whether the Halden X is waterproof is a common question.
    ? I couldn't find that in the manual.
- question: "What did the appeal court decide?"
  reference: "The appeal court overturned the conviction."
  answers: |
    + Conviction quashed.
    + The judges set the conviction aside. They found the search unlawful.
    - Conviction upheld.
    - The defence asked it to overturn the conviction, but the court refused.
    ? The court heard the appeal in June. Three judges sat.
- question: "Where should I store the drops?"
  reference: "in the fridge"
  answers: |
    + Keep them refrigerated.
    + 放冰箱冷藏。
    - In the freezer.
    - Never in the fridge. Room temperature is best.
    ? Use two drops in each eye.
- question: "安装前应该先做什么？"
  reference: "切断电源"
  answers: |
    + 先断电。
    + 第一步是把电闸拉下来。确认没电后再动手。
    - 接通电源。
    - 不用切断电源，直接装就行。
    ? 安装大约需要二十分钟。
