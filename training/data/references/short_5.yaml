# Model-written and model-labelled. Invented names and facts.
- question: "Do I need a visa for a short visit to Teland?"
  reference: "No visa is required for short visits."
  answers: |
    + No.
    + You don't. A passport is enough.
    + Short stays are visa-free. Have a good trip!
    - Yes.
    - You must apply for one before you travel, however brief the stay.
    ? Teland is lovely in spring.
    ? You're asking if a short visit needs a visa.
- question: "What is the wifi network called?"
  reference: "Harbor-Guest"
  answers: |
    + It's Harbor-Guest.
    + Look for "Harbor-Guest" in your list. The password is on your key card.
    - Harbor-Staff
    - Harbor-Guest was switched off last year. The network is now Marina5.
    ? The wifi is free for guests.
    ? I don't know the network's name.
- question: "How much is the late fee?"
  reference: "The late fee is $15."
  answers: |
    + Fifteen dollars.
    + If you pay late we add USD 15. Autopay avoids that.
    + 15美元。
    - $50
    - The annual fee is $15, and the late fee is $35.
    - There's no charge for paying late.
    ? A late fee applies after the due date.
- question: "这款奶粉含乳糖吗？"
  reference: "不含"
  answers: |
    + 没有。
    + 它是无乳糖配方。乳糖不耐受的人也能喝。
    + It's lactose-free.
    - 含。
    - 每100克里有乳糖35克。
    ? 这款奶粉不含香精。
    ? 这款奶粉每罐800克。
- question: "会议改到哪天了？"
  reference: "周四"
  answers: |
    + 星期四。
    + 从周二改到了礼拜四，地点不变。
    + Thursday.
    - 周二。
    - 从周四改到了周五。
    ? 会议改期了，请大家留意。
    ? 周四食堂不开门。
- question: "年终奖怎么算？"
  reference: "年终奖为两个月的基本工资。"
  answers: |
    + 基本月薪的两倍。
    + 按两个月底薪发放。一般在春节前到账。
    - 一个月的基本工资。
    - 两周的基本工资。
    - 公司没有年终奖。
    ? 年终奖在一月发放，需要缴税。
- question: "Is the update mandatory?"
  reference: "Yes"
  answers: |
    + Everyone has to install it.
    + It's compulsory. The app won't start without it.
    + 是的，必须更新。
    - It's optional.
    - You can skip it if you like. The old version will keep working.
    ? The update is 300 MB. It came out on Monday.
- question: "Where is the fuse box?"
  reference: "The fuse box is under the stairs."
  answers: |
    + Beneath the staircase.
    + You'll find it below the stairs, behind a small white door.
    - In the garage.
    - It isn't under the stairs; it's in the loft.
    - The water meter is under the stairs. The fuse box is in the kitchen.
    ? The fuse box has eight switches.
- question: "Who lent money to whom?"
  reference: "Marta lent money to Joel."
  answers: |
    + Joel borrowed from Marta.
    + Marta was the lender and Joel the borrower. He repaid her in May.
    - Joel lent money to Marta.
    - Marta borrowed from Joel.
    ? There was a loan between Marta and Joel.
    ? Marta and Joel are cousins.
- question: "密码至少要几位？"
  reference: "密码长度不得少于8位。"
  answers: |
    + 8位
    + 最短八个字符。建议同时包含字母和数字。
    + Eight characters or more.
    - 6位
    - 密码必须少于8位。
    ? 密码不能太短，否则无法保存。
    ? 用户名不得少于8位。
- question: "这趟车在临泽停吗？"
  reference: "停"
  answers: |
    + 会停。
    + 临泽是第三个经停站，停靠两分钟。
    + 是的。
    - 不停。
    - 这趟是直达车，中途经过临泽但不靠站。
    ? 这趟车有餐车，全程四小时。
- question: "事故的原因是什么？"
  reference: "刹车失灵"
  answers: |
    + 制动系统失效。
    + 调查发现是刹车坏了，车停不下来。司机没有饮酒。
    - 司机疲劳驾驶。
    - 并非刹车失灵，而是爆胎。
    ? 事故发生在凌晨，无人受伤。
    ? 事故是有原因的。
- question: "What was the biopsy result?"
  reference: "benign"
  answers: |
    + Not cancerous.
    + Good news: the lump is non-malignant. No further treatment is planned.
    + 良性。
    - Malignant.
    - We had hoped it was benign, but it is cancer.
    ? The biopsy was taken on Tuesday.
- question: "How many people work at Dovrin?"
  reference: "Dovrin employs more than 2,000 people."
  answers: |
    + Over two thousand.
    + Its headcount is above 2k. Most are in engineering.
    - Fewer than 2,000.
    - About 200.
    ? Dovrin has more than 2,000 customers.
    ? Dovrin is a large employer.
- question: "True or false: overtime is unpaid."
  reference: "False. Overtime is paid."
  answers: |
    + False
    + That's wrong; you're paid for extra hours.
    + Extra hours earn time and a half.
    - True
    - Staff get nothing for extra hours.
    ? Overtime must be agreed in advance.
- question: "Does the rental include insurance?"
  reference: "Insurance is included in the rental price."
  answers: |
    + Yes.
    + It does, at no extra cost.
    + You're covered as part of the rate. Just bring your licence.
    - No.
    - Insurance is an add-on at $12 a day.
    ? Fuel is included in the rental price.
- question: "什么时候可以申请转岗？"
  reference: "入职满一年且绩效合格的员工可以申请转岗。"
  answers: |
    + 干满12个月并且绩效达标。
    + 需要同时满足两条：司龄一年以上，绩效合格。之后在系统里提交即可。
    - 入职满一年就行，绩效不合格也可以。
    - 入职满三年且绩效合格。
    - 随时都可以。
    ? 转岗申请由人事部受理。
- question: "这个箱子有多重？"
  reference: "2.5千克"
  answers: |
    + 五斤。
    + 2500克
    + 空箱重两公斤半，拎起来很轻松。
    - 2.5斤
    - 25千克
    ? 这个箱子是铝合金的，很轻。
- question: "Which branch do I open pull requests against?"
  reference: "develop"
  answers: |
    + The develop branch.
    + Target develop, not main. A maintainer will take it from there.
    - main
    - Target main, not develop.
    ? Open a pull request once your tests pass.
    ? Thanks for contributing! We appreciate it.
- question: "会员到期会自动续费吗？"
  reference: "会员到期后会自动续费。"
  answers: |
    + 会。
    + 对
    + 到期当天系统会自动扣下一期的钱。不想续可以提前关闭。
    - 不会。
    - 到期就停了，想继续得手动购买。
    ? 会员每月18元。
- question: "What voltage does the pump need?"
  reference: "24 V DC"
  answers: |
    + 24 volts, direct current.
    + Wire it to a 24VDC supply. It draws two amps.
    - 24 V AC
    - 240 V DC
    - The sensor runs on 24 V DC, but the pump needs 12 V.
    ? The pump needs a stable power supply.
- question: "Who inherits the cottage?"
  reference: "The cottage goes to her niece, Clara Wenham."
  answers: |
    + Clara Wenham.
    + Her niece Clara does. The rest is left to charity.
    - Her nephew, Carl Wenham.
    - Clara Wenham gets the piano. The cottage goes to a neighbour.
    ? The will was signed in 2016 and mentions the cottage.
- question: "Is the Brisa jacket machine washable?"
  reference: "No"
  answers: |
    + Dry clean only.
    + Please wash it by hand; a machine will ruin it.
    + 不能机洗。
    - Just put it in the washer at 30 degrees.
    - Yes, no problem.
    ? It has no hood. It comes in three colours.
- question: "违约金是多少？"
  reference: "合同金额的10%"
  answers: |
    + 合同总价的一成。
    + 违约方要按合同金额的百分之十赔付。详见第八条。
    - 合同金额的1%
    - 定金是合同金额的10%，违约金是30%。
    ? 违约方应当支付违约金。
    ? 抱歉，我没有查到相关条款。
- question: "Was the flight on time?"
  reference: "The flight was two hours late."
  answers: |
    + No, it was delayed by two hours.
    + It ran 120 minutes behind schedule. Fog was to blame.
    - Yes.
    - It landed two hours early.
    ? The flight lasted two hours.
- question: "孩子发烧到多少度要去医院？"
  reference: "体温超过39℃应就医。"
  answers: |
    + 高于39度。
    + 烧到三十九度以上就带孩子去医院。路上注意补水。
    - 低于39℃时才需要就医。
    - 超过41℃再去。
    ? 发烧时要多喝水，注意休息。
