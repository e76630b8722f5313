# Model-written and model-labelled. Invented names and facts.
- question: "Do contractors get sick pay?"
  reference: "No, they do not."
  answers: |
    + Sick pay is for permanent employees only, not contractors.
    + Nope.
    - They get ten paid sick days a year.
    - Yes. Send a doctor's note to payroll.
    ? Contractors invoice monthly. Payment follows in thirty days.
- question: "Which platform does the Ashby train leave from?"
  reference: "Platform 4B"
  answers: |
    + 4B
    + Head to 4B, over the footbridge. It boards ten minutes early.
    - 4A
    - It no longer uses Platform 4B. Go to Platform 7.
    ? The Corwen train leaves from Platform 4B.
- question: "How big is the Kestel fund's fee?"
  reference: "The annual fee is 0.5%."
  answers: |
    + 50 basis points a year.
    + You pay half a percent each year. It's taken from the fund's assets.
    - 5% a year.
    - 0.5% a month.
    ? The fund charges an annual fee.
- question: "公司给实习生提供住宿吗？"
  reference: "是"
  answers: |
    + 提供。
    + 实习生可以入住公司宿舍。两人一间，离办公楼很近。
    - 不提供。
    - 实习生得自己租房，宿舍只给正式员工。
    ? 公司给实习生提供午餐。
- question: "这款烤箱最高温度是多少？"
  reference: "最高温度为230摄氏度。"
  answers: |
    + 230℃
    + 最高能调到二百三十度，烤披萨够用了。
    - 230华氏度
    - 最低230摄氏度。
    - 最高可达320℃。使用时请戴手套。
    ? 温度可以通过旋钮调节。
- question: "离职需要提前多久申请？"
  reference: "两周"
  answers: |
    + 14天。
    + 请提前两个星期提交申请，并做好交接。
    + Two weeks ahead.
    - 两个月。
    - 不是两周，是三十天。
    ? 离职需要提前申请，并交还电脑。
- question: "Why did the site go down?"
  reference: "an expired TLS certificate"
  answers: |
    + The cert ran out.
    + Nobody renewed the TLS certificate in time. Service was back within an hour.
    - A full disk.
    - We first suspected an expired TLS certificate, but it was valid. The cause was a DNS typo.
    ? The site went down at 3 am and stayed down for an hour.
- question: "True or false: the Edrin vaccine needs two doses."
  reference: "True"
  answers: |
    + Yes.
    + You get one shot now and a second, final one a month later.
    - False
    - A single dose is all it takes.
    ? The Edrin vaccine is injected in the upper arm.
- question: "Who won the Calloway Cup final?"
  reference: "Redmoor beat Eastwick 3-1 in the final."
  answers: |
    + Redmoor
    + Eastwick lost 1-3 to Redmoor.
    - Eastwick
    - Redmoor led early on. Eastwick came back to win 3-1.
    ? Redmoor and Eastwick met in the final.
- question: "How do I reset the thermostat?"
  reference: "Hold the Mode button for ten seconds."
  answers: |
    + Long-press Mode, 10 s.
    + Easy! Keep Mode pressed for 10 seconds. The screen will blink.
    + 长按Mode键十秒。
    - Hold the Fan button for ten seconds.
    - Tap the Mode button ten times.
    ? Resetting the thermostat clears your schedule.
- question: "优惠券能叠加使用吗？"
  reference: "优惠券不可叠加使用。"
  answers: |
    + 不能
    + 每笔订单只能用一张券。建议选面额最大的。
    - 能
    - 一单可以同时用三张券。
    ? 优惠券不可兑换现金。
- question: "诉讼费由谁承担？"
  reference: "被告"
  answers: |
    + 由被告方负担。
    + 法院判令被告支付全部诉讼费，原告不用出。
    - 原告。
    - 被告承担鉴定费，诉讼费由原告承担。
    ? 诉讼费共计3200元。
- question: "数据库多久备份一次？"
  reference: "数据库每天备份一次。"
  answers: |
    + 每24小时。
    + 每日凌晨自动备份一次，保留七份。
    - 每周一次。
    - 日志每天备份一次，数据库则是每月一次。
    ? 数据库会定期备份到异地机房。
- question: "When is the tax form due?"
  reference: "by 15 April"
  answers: |
    + No later than April 15th.
    + The deadline is 4/15. Late filers pay a penalty.
    - After 15 April.
    - It's due by 15 August.
    ? You can file the tax form online or by post.
- question: "Is the battery replaceable?"
  reference: "The battery can be replaced by the user."
  answers: |
    + Yes, it is.
    + Slide off the back and pop in a new one. No tools needed.
    - No, it isn't.
    - The battery is sealed in for good. When it dies you need a new unit.
    ? The strap can be replaced by the user.
- question: "Which languages does the helpline speak?"
  reference: "English and Polish"
  answers: |
    + Polish and English.
    + Our agents take calls in Polish as well as English. Press 2 to switch.
    - English and Portuguese.
    - English only, not Polish.
    ? The helpline is multilingual.
- question: "儿童乘车什么情况下免票？"
  reference: "身高1.2米以下"
  answers: |
    + 不到120厘米。
    + 孩子身高在一米二以下就不用买票。进站口有量尺。
    - 身高1.2米以上。
    - 所有儿童都免票，不看身高。
    ? 部分儿童可以免票乘车。
- question: "手术需要住院吗？"
  reference: "不需要"
  answers: |
    + 门诊就能做，做完即可回家。
    + 不用。
    - 术后要在病房住三天。
    - 需要的，请带好洗漱用品。
    ? 手术由周医生主刀。费用约三千元。
- question: "What is the Vantry desk made of?"
  reference: "The desk is made of solid oak."
  answers: |
    + Solid oak.
    + It's real oak throughout, with an oil finish.
    - Solid pine.
    - It looks like solid oak but is laminated chipboard.
    ? It's made of durable material and is 140 cm wide.
- question: "Which command lists the jobs?"
  reference: "torq ls"
  answers: |
    + Run `torq ls`.
    + Type torq ls in a terminal. Add -a to see finished ones too.
    - torq ln
    - torq ls lists the queues, not the jobs. Use torq ps.
    ? There's a command that lists the jobs.
- question: "三月房价有什么变化？"
  reference: "三月房价环比上涨2%。"
  answers: |
    + 比二月涨了百分之二。
    + Prices rose 2% from the month before.
    - 环比下跌2%。
    - 三月成交量上涨2%，房价则与上月持平。
    ? 三月的房价数据已经公布。
- question: "Can I share my licence with a colleague?"
  reference: "No"
  answers: |
    + Each licence is for one named person only.
    + 不可以，许可证仅限本人使用。
    - Feel free to pass it around your team.
    - You can.
    ? Licences renew every January.
- question: "谁是谁的导师？"
  reference: "程望是叶知微的导师。"
  answers: |
    + 叶知微师从程望。
    + 导师是程望，学生是叶知微。两人合作过多篇论文。
    - 叶知微是程望的导师。
    - 程望师从叶知微。
    ? 程望和叶知微在同一所大学。
- question: "How many guests fit in the Garden Room?"
  reference: "The Garden Room holds no more than 40 guests."
  answers: |
    + Up to forty.
    + Capacity is 40. For bigger parties try the Hall.
    - More than 40.
    - It takes up to 14 guests.
    ? The Terrace holds no more than 40 guests.
- question: "这件毛衣怎么洗？"
  reference: "冷水手洗"
  answers: |
    + 用凉水手洗。
    + 别放洗衣机，用冷水轻轻手洗。洗完平铺晾干。
    - 热水机洗。
    - 不能冷水手洗，只能干洗。
    ? 这件毛衣是纯羊毛的。
