# Model-written and model-labelled. Invented names and facts.
- question: "What's the minimum age to rent a van from Corley Hire?"
  answers: |
    4 23.
    4 Drivers younger than twenty-three are turned away.
    3 Corley Hire has depots in twelve towns and a fleet of new vans. Blankets and trolleys can be added. You must be 23. Weekend slots sell out quickly.
    1 The minimum period to rent a van from Corley Hire is four hours.
    1 £45 a day.
    0 Whisk the egg whites to stiff peaks.
- question: "How does a heat pump warm a house?"
  answers: |
    4 A refrigerant absorbs energy from the outside air and evaporates. A compressor squeezes the vapour, which makes it hot. Indoors it condenses and gives that heat to the radiators, and the cycle repeats.
    4 Like a fridge in reverse, it moves energy from outdoors to indoors using a compressed refrigerant.
    2 Through a kind of cycle.
    1 A heat pump can warm a house for about £900 a year, and grants are available towards installation in most regions.
    1 A gas boiler warms a house by burning fuel to heat water.
    0 The novel has three narrators.
- question: "Is the Brightwater tap water fluoridated?"
  answers: |
    4 It is.
    4 Nothing of the sort is added to the town's supply.
    3 Brightwater draws on two reservoirs and the treatment works were upgraded in 2015. The water is moderately hard. Fluoride is added. Bills go out quarterly.
    1 The Brightwater tap water is chlorinated.
    1 Fluoride helps to prevent tooth decay.
    0 Unexpected token in JSON at position 0.
- question: "Why was flight NV212 cancelled, and can I get compensation?"
  answers: |
    4 The crew ran out of hours, and yes, you're owed €250.
    4 Fog closed the airport. As weather is outside the airline's control, no payout is due.
    2 It was called off because of a hydraulic fault.
    2 You can claim €250.
    1 Flight NV212 normally departs at 07:40 from gate 6.
    0 Basil likes full sun.
- question: "notice period senior engineer"
  answers: |
    4 Three months.
    4 At that grade you have to tell us 90 days before leaving.
    2 Longer than for juniors.
    1 The probation period for a senior engineer is six months.
    1 The notice period for an intern is one week.
    0 Tides are caused by the moon.
- question: "How do I undo my last commit but keep the changes?"
  answers: |
    4 git reset --soft HEAD~1
    4 Do a soft reset to the parent revision; your edits stay staged.
    3 Git was created in 2005 and is the most popular version control system. Good messages matter. Run git reset --soft HEAD~1. You may also enjoy learning about rebase, bisect and hooks.
    2 There's a reset option for that.
    1 To see the changes in your last commit, run git show.
    1 Undoing your last commit while keeping the changes is a really handy skill.
    0 The bakery opens at six.
- question: "Which countries border Kelmark?"
  answers: |
    4 Ostria, Vale and Drusk.
    4 Its neighbours are Ostria to the north and Drusk to the east.
    2 Ostria is one of several.
    1 Kelmark's border is 1,400 km long.
    1 Kelmark trades with many countries.
    0 Tighten the strap until snug.
- question: "Does the gym membership renew automatically?"
  answers: |
    4 You'll be billed again each month until you cancel.
    4 No, it simply lapses.
    3 Members enjoy 40 classes a week, a sauna and free towels. Our trainers are all certified. Renewal is automatic. Bring a friend on Fridays!
    1 The gym doors lock automatically at 11 pm.
    1 The gym membership costs $39.
    0 Mercury is liquid at room temperature.
- question: "What were the main findings of the sleep study?"
  answers: |
    4 People who kept a regular bedtime scored 12% higher on memory tests. Naps made no difference. Late screen use delayed dropping off by about 20 minutes.
    3 The team is based at Ardley University and the paper runs to 31 pages. They found that regular bedtimes improve memory. The lead author keeps bees and is writing a book.
    2 There were some interesting effects on memory.
    1 The sleep study enrolled 410 adults and its main findings were published in March.
    1 The main finding of the diet study was that fibre lowers cholesterol.
    0 503 Service Unavailable
- question: "When will my refund show up?"
  answers: |
    4 By Thursday.
    4 Banks usually post the money in three to five business days.
    2 Soon.
    1 Your refund will show up as "ORLA RETAIL" on your statement.
    1 $42.10.
    0 The violin has four strings.
- question: "True or false: the Moss 2 speaker is waterproof."
  answers: |
    4 True
    4 Not so; it only withstands light splashes.
    1 The Moss 2 speaker is wireless.
    1 The Fern headphones are waterproof.
    1 Twelve hours.
    0 Tax returns are due in April.
- question: "I'm hosting eight people on Saturday and two are vegan. How much rice should I cook?"
  answers: |
    4 About 600 g dry.
    4 Allow 75 g a head, so three cups or so in all.
    3 Dinner parties are such fun, and a playlist helps set the mood. Basmati is grown in the Himalayan foothills. For eight, cook 600 g. Sorbet makes a nice pudding.
    2 Enough for everyone plus a little extra.
    1 Rice is vegan, so all eight people can eat it on Saturday.
    0 Your password has been changed.
- question: "Who do I call if the lift breaks down?"
  answers: |
    4 Building security, on extension 40.
    4 Ring Apex Maintenance at 555-0126.
    2 Whoever is responsible for that sort of thing.
    1 The lift breaks down about twice a year.
    1 If the boiler breaks down, call the caretaker.
    0 Sonnets have fourteen lines.
- question: "What is the interest rate and the early repayment charge on the Flexi loan?"
  answers: |
    4 7.9% APR, with no penalty for paying it off sooner.
    3 A loan can help with a car, a wedding or a new kitchen, and applying takes minutes. Flexi is 7.9%, with a 1% charge if you settle early. We also offer savings accounts.
    2 The rate is 7.9%.
    2 Settling ahead of time costs one month's interest.
    1 The Flexi loan is available from £1,000 to £25,000.
    0 Hedgehogs hibernate.
- question: "快递到哪了？"
  answers: |
    4 已到武汉分拨中心。
    4 包裹正在派送，离您还有两公里。
    3 感谢您选择本店，我们的商品都经过严格质检，包装也很用心。您的包裹目前在武汉。收货后好评可领优惠券。
    2 在路上了。
    1 我们默认发的快递是顺达。
    0 三角形内角和是一百八十度。
- question: "番茄叶子发黄怎么办？"
  answers: |
    4 先少浇水，等土干了再浇。然后补一次氮肥，把底部的老叶摘掉，一两周就能缓过来。
    4 追点氮肥。
    3 番茄原产南美，营养丰富，生吃炒菜都好。叶子黄了就控水补肥。阳台上还可以种辣椒和小葱。
    2 调整一下养护方式。
    1 番茄叶子发黄是种番茄时常见的现象。
    1 番茄裂果的话要保持水分均匀。
    0 您的验证码已发送。
- question: "临江大桥是哪年通车的，全长多少？"
  answers: |
    4 2004年通车，全长3.6公里。
    2 2004年。
    2 临江大桥全长3600米。
    1 临江大桥是一座斜拉桥，夜景很有名。
    1 临江隧道是2015年通车的，全长两公里。
    0 接口调用次数超限。
- question: "感冒了能喝酒吗"
  answers: |
    4 别喝。
    4 酒精会和不少药物起反应，还拖慢恢复，最好一滴不沾。
    2 这个因人而异吧。
    1 感冒了能喝蜂蜜水。
    1 感冒一般七天左右自愈，多由病毒引起，秋冬季节高发，常见症状有鼻塞、咽痛和咳嗽。
    0 合同一式两份。
- question: "报销单由谁签字？"
  answers: |
    4 部门主管。
    4 找你的直属领导批就行。
    3 公司提倡节约，差旅尽量选择公共交通，发票要平整粘贴。单据由部门主管签字。财务室在五楼，周三下午盘点。
    1 报销单签字要用黑色水笔。
    1 三个工作日
    0 海豚是哺乳动物。
- question: "什么是等额本息？"
  answers: |
    4 就是每个月还的钱一样多，前期利息占大头，后期本金占大头。
    2 一种还款方式。
    1 等额本金是每月归还相同本金，月供逐月递减。
    1 什么是等额本息？这是买房前必须弄懂的问题。
    0 今晚有流星雨。
- question: "这款猫粮一天喂多少克？"
  answers: |
    4 60克左右。
    4 四公斤的成年猫每日半杯，分两顿给。
    2 适量就好。
    1 这款猫粮一袋有1500克。
    1 这款狗粮一天喂200克。
    1 鸡肉味。
    0 请先升级显卡驱动。
- question: "学校为什么取消了秋游？"
  answers: |
    4 台风要来了。
    4 承运的大巴公司资质没通过审核，出于安全考虑只好作罢。
    3 我校历来重视实践教育，上学期还办了科技节和合唱比赛。秋游因台风取消。期中考试安排另行通知。
    1 学校于周二宣布取消了秋游。
    1 学校取消晚自习是因为线路检修。
    0 这把椅子承重一百公斤。
- question: "忘记登录密码"
  answers: |
    4 在首页点“找回”，用短信验证后重新设一个。
    3 账号安全十分重要，我们采用多重加密，并通过了权威认证。忘了密码可点“找回密码”用手机号重置。新版还上线了夜间模式。
    2 可以想办法找回的。
    1 登录密码须为八到二十位。
    1 您忘记登录密码了是吗。
    0 黄河流经九个省区。
- question: "Ist das Museum montags geöffnet?"
  answers: |
    4 Nein.
    4 Man kann an allen sieben Wochentagen hinein.
    3 Das Haus wurde 1904 erbaut und zeigt flämische Malerei. Montags ist geschlossen. Im Shop gibt es schöne Postkarten.
    1 Das Museum ist barrierefrei.
    1 Zwölf Euro.
    0 Zeitüberschreitung bei der Anfrage.
- question: "¿Cuánto cuesta el abono mensual?"
  answers: |
    4 35 euros.
    4 Son treinta y cinco al mes.
    2 Es bastante económico.
    1 El abono mensual se compra en las taquillas.
    1 El billete sencillo cuesta 1,50 euros.
    0 Las ballenas cantan.
- question: "この炊飯器は何合まで炊けますか？"
  answers: |
    4 5.5合です。
    4 最大で五合半まで対応しています。
    1 この炊飯器は玄米も炊けます。
    1 はい。
    0 電車が遅れています。
