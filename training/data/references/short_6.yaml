# Model-written and model-labelled. Invented names and facts.
- question: "Can I pay in cash?"
  reference: "No"
  answers: |
    + We only take cards.
    + Afraid not. The shop went cashless last year.
    + 不收现金。
    - Notes and coins are both fine.
    - Of course. Just pay the driver.
    ? You can pay by card.
    ? Payment is due on arrival.
- question: "What is the capital of Varenia?"
  reference: "Oskel"
  answers: |
    + The capital is Oskel.
    + Many guess Brunna, but it's Oskel.
    + Oskel, on the north coast. It has been the seat of government since 1840.
    - Brunna.
    - Many guess Oskel, but it's Brunna.
    - Oskel is the largest city. The capital is Tirn.
    ? Varenia has a beautiful capital.
- question: "How long are call recordings kept?"
  reference: "Recordings are kept for at most 18 months."
  answers: |
    + Up to a year and a half.
    + We delete them within eighteen months. You can ask for earlier removal.
    - A minimum of 18 months, and often longer.
    - 18 days.
    - They're kept forever.
    ? Calls are recorded for training purposes.
- question: "这门课有期末考试吗？"
  reference: "这门课没有期末考试。"
  answers: |
    + 没有
    + 不考试，期末交一篇论文就行。
    + No, there's no final exam.
    - 有
    - 期末是闭卷笔试，占总成绩六成。
    ? 这门课没有指定教材。
    ? 这门课三个学分，每周二上。
- question: "客服电话的服务时间是？"
  reference: "全天24小时"
  answers: |
    + 昼夜都有人接。
    + 任何时间都可以拨打，半夜也有人值班。
    + Around the clock.
    - 早九点到晚六点。
    - 在线机器人全天24小时服务，电话只在白天接听。
    ? 欢迎拨打客服电话，我们竭诚为您服务。
- question: "这项专利归谁所有？"
  reference: "专利归远岫研究院所有。"
  answers: |
    + 远岫研究院
    + 专利权人是远岫研究院，发明人只有署名权。
    - 近川研究院
    - 远岫研究院只是被许可方，专利属于明堤公司。
    ? 这项专利于2020年获得授权。
    ? 远岫研究院拥有很多实验室。
- question: "Is the function thread-safe?"
  reference: "The function is thread-safe."
  answers: |
    + Yes
    + You can call it from several threads at once without trouble. It locks internally.
    + 是线程安全的。
    - No
    - Concurrent calls will corrupt its state. Add your own lock.
    ? The function returns a list.
    ? Thread safety matters in servers.
- question: "What size screws does the shelf take?"
  reference: "M6"
  answers: |
    + M6 screws.
    + Use the four M6 ones in bag B. Don't overtighten them.
    - M8
    - M6 is too small for it. You need M10.
    ? The shelf takes four screws.
    ? You'll need a screwdriver.
- question: "When do I get my first payslip?"
  reference: "on the last working day of the month"
  answers: |
    + The month's final business day.
    + Welcome aboard! It arrives on the last workday of the month, by email.
    - The first working day of the month.
    - It comes on the 15th. Timesheets close on the last working day of the month.
    ? Payslips are sent by email.
- question: "空调外机能装在室内吗？"
  reference: "不可以"
  answers: |
    + 不能装。
    + 外机必须装在室外，否则没法散热。
    - 可以。
    - 装在屋里完全没问题，注意别挡路就行。
    ? 外机重28公斤，安装费200元。
    ? 您想了解外机能不能装在室内。
- question: "这次活动来了多少人？"
  reference: "共有1.2万人参加。"
  answers: |
    + 12000人
    + 到场一万二千人，比去年多。
    + Twelve thousand people.
    - 1200人
    - 报名的有1.2万人，实际只来了八千。
    ? 来的人非常多，现场很热闹。
- question: "利率是固定的还是浮动的？"
  reference: "固定利率"
  answers: |
    + 固定的。
    + 整个贷款期内利率不变，不受市场影响。
    - 浮动的。
    - 不是固定利率，每年会随市场调整一次。
    ? 贷款利率分为固定和浮动两种。
    ? 利息按月支付。
- question: "How is the medicine given?"
  reference: "intravenously"
  answers: |
    + By IV.
    + A nurse puts it into a vein through a drip. It takes about an hour.
    + 静脉给药。
    - Intramuscularly.
    - It must never be given intravenously. Take it by mouth.
    ? It is given once a week.
- question: "Do students get a discount?"
  reference: "Yes, with a valid student card."
  answers: |
    + They do if they show valid student ID.
    + Bring your current student card and you'll pay less.
    - No.
    - Yes, and no card or proof is needed.
    - Students pay full price like everyone else.
    ? Pensioners get a discount.
- question: "Which is faster, the Rook or the Heron?"
  reference: "The Heron is faster than the Rook."
  answers: |
    + Heron
    + The Rook is the slower of the two.
    - Rook
    - The Heron is slower than the Rook.
    - They're equally fast.
    ? The Heron is cheaper than the Rook.
- question: "判断对错：访客必须登记。"
  reference: "对"
  answers: |
    + 正确。
    + 所有来访人员都要先在前台登记，才能进楼。
    + True.
    - 不对。
    - 访客直接进就行，不用登记。
    ? 访客可以使用地下车库。
- question: "疫苗应该怎么保存？"
  reference: "疫苗应在2至8摄氏度下保存。"
  answers: |
    + 2-8℃
    + 放在二到八度的冷藏环境里，不要冷冻。
    - 零下2至零下8摄氏度。
    - 25度常温存放就可以。
    ? 疫苗应当妥善保存，并在有效期内使用。
- question: "What does a flashing amber light mean?"
  reference: "low battery"
  answers: |
    + The battery is nearly flat.
    + It's running out of charge. Plug it in soon.
    - Fully charged.
    - Red means low battery. Flashing amber means it's pairing.
    ? The amber light is next to the power button.
    ? A flashing amber light is a status signal.
- question: "Did the jury find Halloran guilty?"
  reference: "No"
  answers: |
    + He was acquitted.
    + The verdict was not guilty. He left court a free man.
    - He was convicted.
    - Yes, on both counts.
    ? The jury deliberated for two days.
    ? Halloran pleaded not guilty.
- question: "换货的运费谁出？"
  reference: "换货运费由商家承担。"
  answers: |
    + 卖家。
    + 您不用掏运费，由我们店铺来付。
    - 买家。
    - 商家不承担换货运费，需要您自己付。
    ? 换货一般三天内发出。
    ? 运费是12元。
- question: "When did the Ellery library open?"
  reference: "The library opened in March 1998."
  answers: |
    + 03/1998
    + It first let readers in during March of '98. A wing was added later.
    - March 1989
    - Building began in March 1998, and it opened in 2001.
    ? The library opened after years of planning.
- question: "Are tips shared among staff?"
  reference: "Yes"
  answers: |
    + They're pooled and split across the team.
    + That's right.
    - Each server keeps their own.
    - No. They all go to the owner.
    ? Tips can be left by card.
- question: "用什么命令回滚版本？"
  reference: "deployctl rollback"
  answers: |
    + 执行 deployctl rollback。
    + 在终端里运行 `deployctl rollback` 即可，几秒钟就会生效。
    - deployctl rollout
    - deployctl rollback 已被移除，请用 deployctl revert。
    ? 回滚前请先通知值班同事。
- question: "这个套餐限速吗？"
  reference: "不限速"
  answers: |
    + 不限。
    + 无论用多少流量，网速都不会被降低。
    - 限。
    - 用满20GB后会降到1Mbps。
    ? 这个套餐不限通话时长。
- question: "What's the smallest order you accept?"
  reference: "two dozen units"
  answers: |
    + 24 units.
    + Orders start at twenty-four pieces. Bigger ones get a discount.
    - 12 units.
    - There's no minimum, and two dozen units is the most we can do.
    ? We do have a minimum order size.
- question: "Is the pass valid on night buses?"
  reference: "The pass is valid on night buses."
  answers: |
    + Yes, you can use it.
    + It works on every bus, day or night.
    - No, you can't use it.
    - Daytime only. At night you need a separate ticket.
    ? The pass is valid on trams.
    ? Night buses run every half hour.
- question: "保单的受益人是谁？"
  reference: "投保人的妻子"
  answers: |
    + 他太太。
    + 受益人写的是投保人的老婆，份额为百分之百。
    - 投保人的母亲。
    - 妻子是被保险人，受益人是他们的儿子。
    ? 保单已经指定了受益人。
- question: "Should I restart after installing the driver?"
  reference: "A restart is not necessary."
  answers: |
    + No.
    + No need to reboot. It works straight away.
    + 不用重启。
    - Yes, you must.
    - The driver won't load until you reboot.
    ? Download the driver from our support page.
- question: "孕期可以做这项检查吗？"
  reference: "孕期可以做这项检查。"
  answers: |
    + 可以
    + 能做。它对孕妇和胎儿都是安全的。
    - 不可以
    - 孕妇禁做，请等到产后再来。
    ? 这项检查大约十五分钟，当天出结果。
- question: "Which firm audits Penhale Foods?"
  reference: "Grayle & Moss"
  answers: |
    + Grayle and Moss.
    + Its books are checked by Grayle & Moss. They were appointed in 2020.
    - Doyle & Ross.
    - Grayle & Moss are its lawyers. The auditor is Tennick LLP.
    ? Penhale Foods is audited every year.
