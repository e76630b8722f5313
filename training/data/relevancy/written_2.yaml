# Model-written and model-labelled. Invented names and facts.
- question: "How many days of parental leave do fathers get?"
  answers: |
    4 Twenty.
    4 New dads can take four weeks off on full pay.
    3 We pride ourselves on being family friendly, with a crèche and flexible hours. Fathers get 20 days. There is also a cycle-to-work scheme and a summer picnic.
    2 A few weeks or so, depending.
    1 Fathers must request parental leave 30 days in advance.
    1 Employees get 25 days of annual leave.
    0 The kiln reaches 1,200 degrees.
- question: "What's the difference between the Kestrel S and the Kestrel X?"
  answers: |
    4 The X has a bigger motor and hydraulic brakes, while the S is 3 kg lighter and folds.
    4 Mostly range: 40 km against 75.
    3 Scooters are a green way to commute, and Kestrel has made them since 2016. The X goes further and the S folds. Always wear a helmet and check local rules.
    2 They differ in a few specs.
    1 The Kestrel S and the Kestrel X are both available in our shop.
    1 The difference between the Merlin 2 and Merlin 3 is the display.
    0 Add two teaspoons of cumin.
- question: "Did the board approve the merger?"
  answers: |
    4 It was voted down, five to four.
    4 Yes, unanimously.
    3 The meeting began at nine with a review of last month's minutes. Catering costs were discussed. The merger was approved. The next meeting is in June.
    1 The board approved the new parking policy.
    1 The merger would create the region's largest dairy.
    1 Nine members.
    0 Upstream connect error.
- question: "Why do leaves change colour in autumn?"
  answers: |
    4 As days shorten, trees stop making chlorophyll. The green fades and reveals yellow and orange pigments that were there all along. Some species also produce red ones from trapped sugar.
    4 Chlorophyll breaks down, unmasking other pigments.
    2 It has to do with chemistry.
    1 In autumn, leaves change colour to red, orange and gold.
    1 Leaves fall in autumn because a layer of cells cuts them off from the branch.
    0 Your subscription renews on the 9th.
- question: "error E14 dishwasher meaning"
  answers: |
    4 No water is getting in.
    4 E14 signals a faulty flow meter.
    3 Modern dishwashers use less water than washing by hand. Ours show codes on the front panel. E14 means the inlet is blocked. Remember to top up the salt and rinse aid regularly.
    1 Error E22 on the dishwasher means the filter is blocked.
    1 E14 is an error shown on the dishwasher display.
    0 The senator was re-elected.
- question: "Who founded Tessaly Labs, and in what year?"
  answers: |
    4 Ruth Amadi, in 2009.
    3 Tessaly Labs makes soil sensors and has offices in three countries. Ruth Amadi started it in 2009. It sponsors a local football side and recently changed its logo.
    2 It was set up by Ruth Amadi.
    2 2009.
    1 Tessaly Labs was bought by Norcrest in 2021.
    0 Keep the wound dry.
- question: "Do I need a visa for a ten-day stay in Maravia?"
  answers: |
    4 No.
    4 Visits under a month only require a valid passport.
    2 Some travellers do and some don't.
    1 A ten-day stay in Maravia is enough to see the coast and the capital.
    1 A Maravian work permit takes eight weeks to process.
    0 The stack overflowed on line 40.
- question: "How should I store fresh ginger?"
  answers: |
    4 Unpeeled, in a sealed bag in the fridge. For longer than three weeks, freeze it.
    4 Pop it in the freezer.
    3 Ginger is a rhizome grown across the tropics and is lovely in tea, curries and biscuits. Keep it bagged in the fridge. It's also said to ease nausea.
    1 You should peel fresh ginger with a spoon.
    1 You can buy fresh ginger at any grocery store.
    0 The match ended in a draw.
- question: "What temperature should the vaccine fridge be kept at?"
  answers: |
    4 2–8°C
    4 Aim for five degrees, and never let it drift more than three either side.
    2 Nice and cold.
    1 The vaccine fridge temperature should be logged twice a day.
    1 Twice a day.
    0 Jazz grew out of ragtime and blues.
- question: "Summarise the complaint in ticket 8812."
  answers: |
    4 The customer was billed twice in May, has phoned three times without result and wants the money back.
    3 Tickets are sorted by priority and handled by our Leeds team. In 8812, the customer says she was charged twice and wants a refund. Our average response time is four hours.
    2 Someone is unhappy about something to do with money.
    1 Ticket 8812 contains a complaint.
    1 The complaint in ticket 8790 is about a rude courier.
    0 Granite is an igneous rock.
- question: "Which of these is a prime: A) 21 B) 27 C) 29 D) 33?"
  answers: |
    4 C
    4 Twenty-nine, since nothing but one and itself divides it.
    3 Primes have fascinated people since antiquity and now underpin cryptography. There are infinitely many. Here the answer is C. Maths is fun!
    1 21, 27, 29 and 33 are all odd numbers.
    1 True.
    0 The shop is closed for stocktaking.
- question: "Can I change my delivery address after ordering, and is there a fee?"
  answers: |
    4 Yes, until it's dispatched, and it's free.
    4 You can redirect the parcel for £3.
    2 You can change it until the order ships.
    1 You can change your billing address in your profile.
    1 Changing your delivery address after ordering and whether there's a fee are both good things to ask about.
    0 Moths navigate by moonlight.
- question: "where do i find my policy number"
  answers: |
    4 Top right of your welcome letter.
    4 Open the app and tap Profile; it's under your name.
    3 Thanks for insuring with Alder Mutual, trusted since 1921. We offer home, car and travel cover. The number is printed on your certificate. Ask about our multi-policy discount.
    2 It's on one of the things we sent.
    1 You'll need your policy number whenever you make a claim.
    0 Model not loaded.
- question: "What does idempotent mean?"
  answers: |
    4 Doing it twice has the same effect as doing it once.
    4 An idempotent operation can be repeated without changing the result beyond the first time.
    2 It's a property to do with repeating things.
    1 Idempotent is a word you will often see in API documentation, and knowing what it means is useful for any developer.
    1 Atomic means that an operation happens entirely or not at all.
    0 Flights to Oslo leave from Terminal 2.
- question: "How tall does a Redfern maple grow?"
  answers: |
    4 Up to 12 metres.
    4 Expect about forty feet at maturity.
    2 It gets pretty big.
    1 A Redfern maple grows best in moist, acidic soil.
    1 A Silverton birch grows 18 metres tall.
    1 In October.
    0 Press Ctrl+P to print.
- question: "公司的年假有几天？"
  answers: |
    4 十天
    4 入职满一年可带薪休息两周。
    3 公司福利丰厚，有免费三餐、健身房和节日礼包。年假为十天。每年还组织一次团建。
    2 有一些，看情况。
    1 公司的年假需要提前三天在系统里申请。
    1 公司的婚假有十五天。
    0 鲈鱼适合清蒸。
- question: "打印机为什么总卡纸？"
  answers: |
    4 多半是搓纸轮老化，摩擦力不够。纸张受潮或一次放得太多也会这样。
    4 纸受潮了。
    2 估计是哪个部件有点问题。
    1 打印机总卡纸确实很影响工作。
    1 打印机打出来有条纹是因为硒鼓脏了。
    0 这部电影下周上映。
- question: "星澜X3支持无线充电吗？"
  answers: |
    4 支持。
    4 只能插线充。
    3 星澜X3采用曲面屏，后置三摄，有四种配色，拍夜景很出色。它支持无线充电。目前可享十二期免息。
    1 星澜X3支持无线投屏。
    1 星澜平板支持无线充电。
    1 5000毫安时。
    0 请于周五前交作业。
- question: "会议几点开始，在哪个房间？"
  answers: |
    4 下午两点，302。
    4 14:00在三楼东侧的小厅。
    2 会议下午两点开始。
    2 在302室。
    1 会议由王经理主持，预计有二十人参加。
    0 模型返回为空。
- question: "宝宝几个月可以加辅食"
  answers: |
    4 满六个月。
    4 半岁左右就能开始吃米粉了。
    3 每个宝宝都是独一无二的，爸爸妈妈要多陪伴，按时打疫苗。辅食六个月起添加。平时也要多晒太阳。
    2 等大一点就可以。
    1 宝宝四个月可以翻身。
    1 宝宝加辅食可以用硅胶勺。
    0 股指今日小幅收跌。
- question: "如何申请退还押金？"
  answers: |
    4 打开“我的钱包”，点右下角的退款按钮，填好银行卡后提交。
    3 我们的单车已覆盖六十多个城市，绿色出行从我做起。押金在“我的钱包”里点退还即可。月卡正在打折，欢迎选购。
    2 走线上流程就行。
    1 押金为199元，注册时缴纳。
    1 如何申请退还押金是用户常问的问题之一。
    0 蜜蜂靠舞蹈传递信息。
- question: "恒岳科技去年的营收是多少？"
  answers: |
    4 42.6亿元。
    4 全年共进账四十二亿多。
    2 比前年有所增长。
    1 恒岳科技去年的员工人数是三千人。
    1 恒川医药去年的营收是18亿元。
    1 深圳
    0 睡前不要喝咖啡。
- question: "定金和订金有什么区别？"
  answers: |
    4 前者有担保效力，反悔了拿不回来；后者只算预付款，一般可以退。
    3 买房买车都是人生大事，签合同前一定要多看多比较。定金违约不退，订金通常可退。另外记得保管好发票，留意交付日期。
    2 法律效果不太一样。
    1 定金和订金读音相同，很多人分不清它们的区别。
    1 定金可以通过转账支付。
    0 地铁二号线今日正常运营。
- question: "redis 默认端口"
  answers: |
    4 6379
    4 不改配置的话监听的是6379。
    1 redis 默认有十六个数据库。
    1 MySQL 默认端口是3306。
    1 是的。
    0 桂花在秋天开放。
- question: "晚上十点以后还能办入住吗？"
  answers: |
    4 前台全天有人，几点到都行。
    4 不能了。
    3 酒店紧邻江边，步行五分钟到夜市，早餐有六十多个品种。十点后也能入住。健身房在五楼。
    1 晚上十点以后泳池不开放。
    1 退房时间是中午十二点。
    0 错误：数据库连接失败。
- question: "Pourquoi ma facture a-t-elle augmenté ?"
  answers: |
    4 Votre remise de bienvenue a pris fin en mars.
    3 Nous accompagnons deux millions de foyers et notre application a fait peau neuve. La hausse vient de la fin de votre promotion. Pensez au parrainage !
    2 Plusieurs facteurs peuvent jouer.
    1 Votre facture a augmenté, et vous souhaitez savoir pourquoi.
    1 Votre facture est disponible dans l'espace client.
    0 Les cigognes migrent en août.
- question: "Qual é o prazo para trocar um produto?"
  answers: |
    4 30 dias.
    4 Você tem um mês a partir da entrega.
    2 Há um tempo razoável para isso.
    1 Para trocar um produto, leve a nota fiscal.
    1 Na loja do centro.
    0 O vulcão está adormecido.
- question: "Можно ли оплатить заказ наличными?"
  answers: |
    4 Да.
    4 Мы принимаем только карты.
    3 Наш магазин работает с 2012 года, в каталоге более тысячи товаров. Наличными заплатить можно. Подпишитесь на рассылку, чтобы узнавать о скидках.
    1 Заказ можно отменить в личном кабинете.
    1 Завтра.
    0 Превышено время ожидания.
- question: "도서관은 몇 시에 열고 책은 몇 권까지 빌릴 수 있나요?"
  answers: |
    4 오전 9시에 열고, 다섯 권까지 가능합니다.
    2 아침 9시부터 이용할 수 있습니다.
    2 최대 다섯 권입니다.
    1 도서관은 시청 옆에 있고 책이 많습니다.
    0 김치는 냉장 보관하세요.
