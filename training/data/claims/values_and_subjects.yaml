# Model-written and model-labelled. Invented names and facts.
- question: "When is the library open?"
  contexts:
    - "The Elm Street library is open 9:00-18:00 on weekdays and 10:00-14:00 on Saturdays. It is closed on Sundays."
    - "Printing costs 10 cents a page."
  claims: |
    + On weekdays the library is open from 9 am to 6 pm.
    + The library closes at 2 pm on Saturdays.
    + The library does not open on Sundays.
    + Printing is $0.10 per page.
    x On weekdays the library is open from 9 am to 8 pm.
    x The library closes at 18:00 on Saturdays.
    x The library is open on Sundays.
    x Printing costs 15 cents a page.
    x The library is closed on Sundays. It probably has a café.
- question: "How did Orvane do last year?"
  contexts:
    - "Orvane's revenue rose 12% to $4.37 billion in 2023, while operating costs fell 3%. The company employs 18,450 people in 14 countries."
    - "Its chief executive, Mara Tellin, joined from Baxel in June 2019."
  claims: |
    + Orvane had revenue of about $4.4 billion in 2023.
    + Orvane employs more than 18,000 people.
    + Revenue reached $4,370 million.
    + Operating costs went down by 3 percent.
    + Orvane has staff in fourteen countries.
    + Mara Tellin has been with Orvane since 2019.
    + Orvane在2023年的收入为43.7亿美元。
    + Orvane的运营成本下降了3%。
    x Orvane had revenue of $4.37 million in 2023.
    x Orvane's revenue fell 12% in 2023.
    x Operating costs increased by 3%.
    x Orvane's revenue rose 3% in 2023.
    x Orvane employs about 25,000 people.
    x Mara Tellin joined from Baxel in July 2019.
    x Its chief executive, Mara Tellin, joined from Corwin in June 2019.
    x Orvane在2023年的收入为4.37亿美元。
    x Orvane的运营成本上升了3%。
    x Orvane计划明年在巴西建设新工厂。
    x Orvane's revenue rose 12% thanks to strong demand for its new electric trucks.
- question: "What are the rules for baggage?"
  contexts:
    - "Economy passengers may check one bag of up to 23 kg. Business passengers may check two bags of up to 32 kg each."
    - "Lithium batteries are not allowed in checked bags. Pushchairs travel free of charge."
  claims: |
    + An economy bag can weigh up to about 50 pounds.
    + Business passengers may check 2 bags.
    + You can't put lithium batteries in a checked bag.
    + There is no fee for bringing a pushchair.
    + Lithium batteries are prohibited in checked bags.
    x Economy passengers may check one bag of up to 32 kg.
    x Economy passengers may check one bag of up to 23 pounds.
    x Business passengers may check three bags.
    x Lithium batteries are allowed in checked bags.
    x Pushchairs do not travel free of charge.
- question: "Which model should I buy?"
  contexts:
    - "| Model | Battery | Weight | Price |\n|---|---|---|---|\n| Lark 2 | 10 hours | 1.1 kg | $799 |\n| Lark Pro | 18 hours | 1.6 kg | $1,499 |\n| Wren | 7 hours | 0.9 kg | $549 |"
  claims: |
    + The Lark Pro has an 18-hour battery and costs $1,499.
    + The Wren weighs 900 grams.
    + At $799, the Lark 2 runs for ten hours.
    + The Wren costs $549.
    + Wren的价格是549美元。
    x The Wren has a battery life of 18 hours.
    x The Lark Pro costs $799.
    x The Lark 2 weighs 1.6 kg.
    x The Wren costs $449.
    x The Wren has a touch screen.
- question: "What happened between the two firms?"
  contexts:
    - "Tessaro sued Brightwell in January 2018 over a patent. Brightwell paid Tessaro 30 million euros to settle on 9 October 2020."
    - "Tessaro is larger than Brightwell."
  claims: |
    + Brightwell was sued by Tessaro in January 2018.
    + The settlement was paid on October 9, 2020.
    + Brightwell paid Tessaro €30 million on 2020-10-09.
    + Brightwell is smaller than Tessaro.
    + The dispute was about a patent.
    x Brightwell sued Tessaro in January 2018.
    x Tessaro was sued by Brightwell over a patent.
    x Tessaro paid Brightwell 30 million euros.
    x Brightwell is larger than Tessaro.
    x Tessaro is smaller than Brightwell.
    x Brightwell paid Tessaro to settle on 10 September 2020.
    x Tessaro sued Brightwell in 2020.
    x Brightwell paid Tessaro 30 million dollars.
    x Tessaro sued Brightwell in January 2018 over a trademark.
- question: "How do I take this medicine?"
  contexts:
    - "Adults take 500 mg every 8 hours, and children take 250 mg every 12 hours. Take the tablets after a meal. Do not drink alcohol during treatment. A course lasts two weeks."
  claims: |
    + Adults take 0.5 g every eight hours.
    + A course lasts 14 days.
    + Avoid alcohol while you are being treated.
    + The dose for children is 250 mg.
    + I think the tablets should be taken after eating.
    x Children take 500 mg every 8 hours.
    x Adults take 250 mg every 12 hours, and children take 500 mg every 8 hours.
    x Adults take 500 g every 8 hours.
    x A course lasts two months.
    x Take the tablets before a meal.
    x You may drink alcohol during treatment.
    x Take the tablets after a meal. They might perhaps make you drowsy.
- question: "What does the venue offer?"
  contexts:
    - "{\"name\": \"Harbor Hall\", \"city\": \"Tacoma\", \"capacity\": 350, \"amenities\": {\"parking\": true, \"wifi\": false, \"catering\": true, \"wheelchair_access\": null}, \"rating\": 4.5}"
  claims: |
    + Harbor Hall is in Tacoma and holds 350 people.
    + The venue offers parking and catering.
    + There is no wifi.
    + It is rated 4.5.
    x The venue offers wifi.
    x The venue does not offer parking.
    x The venue has wheelchair access.
    x Harbor Hall is in Seattle.
    x Harbor Hall has a capacity of 530.
- question: "How long is the Varn bridge?"
  contexts:
    - "The Varn bridge, opened in 1987, is 2,460 metres long. Its towers are 180 metres tall."
    - "The old ferry took 25 minutes."
  claims: |
    + 2,460 metres.
    + About 2.5 km
    + The bridge is roughly 2,500 metres long.
    + The Varn bridge is 2.46 kilometres long.
    + 2460米
    x 180 metres.
    x 2,640 metres
    x The Varn bridge is 2,460 feet long.
    x The Varn bridge opened in 1978.
    x The Varn bridge is 180 metres long.
- question: "Who designed the concert hall?"
  contexts:
    - "The concert hall was designed by Ilse Marrow and built by Denholm Works. It stands in Lyon, beside the river."
  claims: |
    + Ilse Marrow
    + Ilse Marrow designed the concert hall.
    + The architect was Ilse Marrow.
    + The hall is on the riverside in Lyon.
    x Peter Oakes
    x The concert hall stands in Paris, beside the river.
    x The concert hall was designed by Denholm Works and built by Ilse Marrow.
    x The concert hall was designed by Ilse Barrow.
    x Ilse Marrow designed the concert hall and won a national prize for it.
- question: "Who founded the Norland Museum?"
  contexts:
    - "The Norland Museum opened in 1902 beside the harbour. Its first curator was Ada Quill."
  claims: |
    x Henrik Norland
    x The Norland family
    x Ada Norland
- question: "How does the API limit requests?"
  contexts:
    - "Free accounts are limited to 60 requests per minute. Paid accounts are limited to 1,000 requests per minute. Tokens expire after 90 minutes. Version 3.11 removed support for XML. Webhooks are disabled by default."
  claims: |
    + Tokens expire after 1.5 hours.
    + Paid accounts get one thousand requests a minute.
    + Webhooks are not enabled by default.
    + Since version 3.11, XML is no longer supported.
    x Free accounts are limited to 1,000 requests per minute.
    x Tokens expire after 90 days.
    x Free accounts are limited to 60 requests per hour.
    x Version 3.1 removed support for XML.
    x Webhooks are enabled by default.
    x Version 3.11 added support for XML.
    x Tokens never expire.
    x Version 3.11 removed support for JSON.
- question: "图书馆什么时候开放？"
  contexts:
    - "市图书馆工作日8:30至17:30开放，周末9:00至21:00开放。法定节假日不开放。"
    - "每张借书证最多可借十二本书，借期为三十天。"
  claims: |
    + 图书馆工作日上午八点半开门，下午五点半关门。
    + 周末图书馆开放到晚上9点。
    + 一张借书证最多能借12本书。
    + 法定节假日图书馆闭馆。
    + 借期是30天。
    + You can borrow up to 12 books on one card.
    x 图书馆周末开放到晚上10点。
    x 图书馆工作日开放到21:00。
    x 每张借书证最多可借二十本书。
    x 法定节假日也开放。
    x 图书馆周末不开放。
    x 借期为三十周。
    x 图书馆周末9:00开放，听说还提供免费咖啡。
    x You can borrow up to 20 books on one card.
    x The library is open on public holidays.
- question: "云帆科技去年的业绩如何？"
  contexts:
    - "云帆科技2023年营业收入为35.6亿元，同比增长18%；净利润为4200万元，同比下降7%。公司现有员工5320人。"
    - "2021年5月18日，云帆科技收购了青禾软件。"
  claims: |
    + 云帆科技2023年营收约36亿元。
    + 净利润为0.42亿元。
    + 营业收入同比增长了百分之十八。
    + 公司有五千多名员工。
    + 青禾软件于2021年5月被云帆科技收购。
    + 净利润比上一年减少了7%。
    + Revenue in 2023 was 3.56 billion yuan.
    + Net profit was 42 million yuan, down 7%.
    + 收购发生在二〇二一年五月十八日。
    x 云帆科技2023年营业收入为35.6万元。
    x 净利润同比增长7%。
    x 云帆科技2023年营业收入同比下降18%。
    x 净利润同比下降18%。
    x 2021年5月18日，青禾软件收购了云帆科技。
    x 云帆科技被青禾软件收购了。
    x 云帆科技于2021年8月15日收购了青禾软件。
    x 公司现有员工5230人。
    x Revenue in 2023 was 35.6 billion yuan.
    x Net profit rose 7%.
    x The company plans to list in Hong Kong.
    x 云帆科技2023年营业收入为35.6亿元，主要得益于海外市场的快速扩张。
- question: "退货有什么规定？"
  contexts:
    - "普通商品签收后七天内可以退货，生鲜商品不支持退货。退货运费由买家承担。退款将在48小时内到账。定制商品需要支付30%的定金。"
  claims: |
    + 普通商品签收后一周内可以退货。
    + 退款两天内到账。
    + 生鲜是不能退的。
    + 买家需要自己出退货的运费。
    + 定制商品要付三成定金。
    x 生鲜商品支持退货。
    x 普通商品签收后七天内不可以退货。
    x 退货运费由卖家承担。
    x 退款将在48天内到账。
    x 普通商品签收后十五天内可以退货。
    x 定制商品不需要支付定金。
- question: "各套餐有什么区别？"
  contexts:
    - "| 套餐 | 月费 | 流量 | 通话 |\n|---|---|---|---|\n| 轻享 | 39元 | 10GB | 100分钟 |\n| 畅享 | 99元 | 60GB | 500分钟 |"
  claims: |
    + 畅享套餐每月99元，包含60GB流量。
    + 轻享套餐有一百分钟通话。
    + 轻享套餐的月费是39元。
    + 畅享套餐比轻享套餐贵60元。
    x 轻享套餐包含60GB流量。
    x 畅享套餐的月费是39元。
    x 畅享套餐有800分钟通话。
    x 畅享套餐赠送视频会员。
- question: "青岚山有多高？"
  contexts:
    - "青岚山位于云南省，海拔4126.5米，比白鹭山高。山脚下的湖泊深87米。登山步道全长12公里。"
  claims: |
    + 4126.5米
    + 约4100米。
    + 青岚山的海拔大约是4127米。
    + 登山步道长12000米。
    + 白鹭山比青岚山低。
    x 87米。
    x 5126.5米
    x 青岚山位于四川省。
    x 白鹭山比青岚山高。
    x 青岚山比白鹭山低。
    x 登山步道全长12米。
    x 山脚下的湖泊深4126.5米。
- question: "员工的假期怎么算？"
  contexts:
    - "工作满一年的员工每年有5天年假，满十年的有10天。年假不能跨年使用。请假须提前三个工作日向部门经理申请。试用期为六个月。"
  claims: |
    + 工作满10年的员工有十天年假。
    + 试用期是半年。
    + 年假不可以留到第二年。
    + 请假要提前3个工作日找部门经理申请。
    + 试用期可能是6个月。
    x 工作满一年的员工每年有10天年假。
    x 年假可以跨年使用。
    x 试用期为六周。
    x 请假须提前三个工作日向人事总监申请。
    x 请假须提前一个工作日向部门经理申请。
    x 试用期为六个月，也许还可以申请提前转正。
- question: "How do I return a product?"
  contexts:
    - "Customers may return unused items within 30 days of delivery. A receipt is required for all returns. Refunds are issued to the original payment method within five business days. Shipping fees are not refundable."
    - "Our stores are open every day except public holidays."
  claims: |
    + If you haven't used it, you have 30 days from when it arrives to send it back.
    + You'll need to show your receipt.
    + The money goes back the same way you paid, in five business days at most.
    + You won't get back what you paid for shipping.
    ? Store credit comes with a 10% bonus.
    ? Items bought on sale can be swapped at any branch.
- question: "Why do leaves change colour in autumn?"
  contexts:
    - "As days shorten, trees stop producing chlorophyll, the pigment that makes leaves green. When the chlorophyll breaks down, yellow and orange carotenoids that were present all summer become visible. Some species also manufacture red anthocyanins. Cool nights and sunny days produce the brightest colours."
  claims: |
    + With less daylight, a tree quits making its green pigment.
    + Once that fades, the yellows and oranges that were there all along show through.
    + Certain kinds of tree make red pigments as well.
    + The display is most vivid when the weather is bright by day and chilly after dark.
    ? Evergreens avoid this by coating their needles in wax.
    ? Drought makes the leaves drop earlier.
- question: "How is my data protected?"
  contexts:
    - "All customer data is encrypted at rest and in transit. Backups are taken every night and retained for 35 days. Only on-call engineers can access production systems, and every access is logged. An external firm audits our controls annually."
  claims: |
    + Your information is encrypted both while stored and while being sent.
    + A nightly backup is made and kept for five weeks.
    + Production is off limits to everyone but the engineers on call.
    + Once a year, an outside company reviews the safeguards.
    ? You can choose which country hosts your files.
    ? Staff must pass a background check before they are hired.
- question: "What caused the outage?"
  contexts:
    - "The outage began when an expired certificate prevented the load balancer from reaching the application servers. Monitoring did not alert the team because the health check used plain HTTP. Engineers restored service after 47 minutes by renewing the certificate. Renewal has since been automated."
  claims: |
    + A certificate had run out, so the load balancer could no longer talk to the app servers.
    + Nobody was warned, since the health check ran over plain HTTP.
    + It took 47 minutes to get things working again.
    + Certificates now get renewed automatically.
    ? Affected customers will be given a credit on their next bill.
    ? The database also lost some recent orders.
- question: "How should I care for a cast iron pan?"
  contexts:
    - "Wash the pan by hand with warm water and dry it immediately, as moisture causes rust. Apply a thin layer of oil after each use. Never put the pan in a dishwasher. Acidic foods such as tomatoes can damage the seasoning."
  claims: |
    + Hand-wash it in warm water, then towel it off right away so it doesn't rust.
    + Every time you cook with it, rub in a little oil afterwards.
    + Keep it out of the dishwasher.
    + Tomatoes and other acidic ingredients may harm its seasoned coating.
    ? Scrub off burnt bits with coarse salt.
    ? Store it with the lid off so that air can circulate.
- question: "Who can apply for the grant?"
  contexts:
    - "The grant is open to small businesses with fewer than 50 employees. Applicants must have traded for at least two years. Charities are not eligible. Applications close on 31 March, and successful applicants are notified by e-mail."
  claims: |
    + Small companies qualify if their staff numbers under 50.
    + They need to have been in business for two years or longer.
    + Charitable organisations can't apply.
    + The deadline is March 31.
    + Winners hear back by e-mail.
    ? A business plan has to be attached to the form.
    ? The money can be spent on equipment or training.
- question: "为什么要定期更换密码？"
  contexts:
    - "长期使用同一个密码会增加账号被盗的风险。公司要求员工每九十天更换一次密码。新密码必须包含字母、数字和符号。连续输错五次后，账号将被锁定。忘记密码的员工应联系信息部门。"
  claims: |
    + 密码一直不改，账号就更容易被别人盗走。
    + 按公司规定，大家每隔90天就得换一回。
    + 设置新密码时，字母、数字、符号三样都要有。
    + 要是接连错了5次，账户就会锁住。
    + 想不起密码的话可以找信息部门。
    ? 管理员还会不定期抽查大家的密码强度。
    ? 开启指纹登录以后就不用再改了。
- question: "绿茶应该怎么保存？"
  contexts:
    - "绿茶容易氧化，应当密封保存并避免阳光直射。低温可以延缓茶叶变质，因此建议放入冰箱冷藏。茶叶容易吸收异味，不要与气味强烈的食物放在一起。开封后最好在两个月内饮用完毕。"
  claims: |
    + 存放绿茶时要把口封严，别让太阳晒到。
    + 温度低茶叶坏得慢，所以搁在冰箱里比较好。
    + 它很会串味，得远离味道重的食品。
    + 打开包装以后，尽量两个月之内喝完。
    ? 用陶瓷罐来装效果是最好的。
    ? 泡的时候水温不宜太高。
- question: "这条地铁线有什么特点？"
  contexts:
    - "地铁八号线全长32公里，共设24座车站，连接机场和市中心。列车采用无人驾驶技术。高峰时段发车间隔为三分钟。所有车站均配备无障碍电梯。线路开通后，沿线道路的拥堵明显缓解。"
  claims: |
    + 八号线把机场与市中心连在了一起，总长度有32公里。
    + 车上不需要司机。
    + 最忙的时候每3分钟就来一趟车。
    + 每一站都装了无障碍电梯。
    + 自从通车以来，周边马路没那么堵了。
    ? 车厢里还提供免费的无线网络。
    ? 老人和学生坐车可以打折。
- question: "怎样申请报销？"
  contexts:
    - "员工应在费用发生后三十日内提交报销申请。申请须附上正规发票。金额超过五千元的，需要总经理审批。财务部门每周五统一付款。个人消费不予报销。"
  claims: |
    + 花了钱以后，要在30天之内把报销单交上去。
    + 记得一并提供正规的发票。
    + 5000元以上的款项得由总经理批准。
    + 钱由财务在每个星期五集中发放。
    + 私人的开销是报不了的。
    ? 出差的住宿费另有单独的标准。
    ? 也可以在手机上拍照提交。
- question: "蜜蜂为什么重要？"
  contexts:
    - "蜜蜂在采集花蜜时为植物传播花粉，许多农作物依赖蜜蜂授粉。近年来，农药的使用和栖息地的丧失导致蜜蜂数量减少。蜜蜂减少会使水果和蔬菜的产量下降。种植本地野花有助于保护蜜蜂。"
  claims: |
    + 很多庄稼都要靠蜜蜂来传粉。
    + 由于打农药、生存环境消失，这些年蜜蜂越来越少。
    + 它们一少，果蔬的收成也会跟着变差。
    + 多种些当地的野花，对蜜蜂是一种保护。
    ? 它们酿的蜂蜜还有很高的营养价值。
    ? 气候变暖也打乱了它们的活动规律。
- question: "这款净水器怎么维护？"
  contexts:
    - "滤芯的使用寿命为六个月，到期后指示灯会变为红色。更换滤芯前请先关闭水源并切断电源。长时间未使用时，应先放水五分钟再饮用。请勿自行拆卸主机，否则保修将失效。"
  claims: |
    + 一个滤芯能用半年，该换的时候会亮红灯。
    + 动手换之前，要把水和电都关掉。
    + 如果很久没用过，先让水流5分钟再喝。
    + 自己拆开机器的话，就不能再保修了。
    ? 外壳脏了可以用湿布擦一擦。
    ? 新滤芯可以在官方商城里买到。
- contexts:
    - "Our branch in Harlow shuts at 6 pm."
  claims: |
    + When does the Harlow branch close? => 6 pm
- contexts:
    - "The Tenby branch closes at 6 pm."
  claims: |
    ? When does the Harlow branch close? => 6 pm
- contexts:
    - "Studio is priced at $45 a month."
  claims: |
    + How much is the Studio tier? => $45
- contexts:
    - "The Starter tier is $45 a month."
  claims: |
    ? How much is the Studio tier? => $45
- contexts:
    - "The kettle is made of steel. It weighs 1.2 kg."
  claims: |
    + How heavy is the kettle? => 1.2 kg
- contexts:
    - "The toaster weighs 1.2 kg."
  claims: |
    ? How heavy is the kettle? => 1.2 kg
- contexts:
    - "Ilse Varga runs the warehouse at Dorran."
  claims: |
    + Who manages the Dorran warehouse? => Ilse Varga
- contexts:
    - "The Kelby warehouse is managed by Ilse Varga."
  claims: |
    ? Who manages the Dorran warehouse? => Ilse Varga
- contexts:
    - "The notebook has a battery life of 14 hours."
  claims: |
    + What is the laptop's battery life? => 14 hours
- contexts:
    - "The speaker has a battery life of 14 hours."
  claims: |
    ? What is the laptop's battery life? => 14 hours
- contexts:
    - "Norvex makes pumps. The company was founded in 1987."
  claims: |
    + When was Norvex founded? => 1987
- contexts:
    - "Altrim was founded in 1987."
  claims: |
    ? When was Norvex founded? => 1987
- contexts:
    - "A passport costs 85 euros and takes three weeks."
  claims: |
    + What is the fee for a passport? => 85 euros
- contexts:
    - "The fee for a fishing licence is 85 euros."
  claims: |
    ? What is the fee for a passport? => 85 euros
- contexts:
    - "The couch comes with a warranty of 5 years."
  claims: |
    + How long is the sofa's warranty? => 5 years
- contexts:
    - "The mattress comes with a warranty of 5 years."
  claims: |
    ? How long is the sofa's warranty? => 5 years
- contexts:
    - "Corvin opened its office in Lisbon last spring."
  claims: |
    + Where is the Corvin office? => Lisbon
- contexts:
    - "The Maddox office is in Lisbon."
  claims: |
    ? Where is the Corvin office? => Lisbon
- contexts:
    - "By default Atlas listens on port 8443."
  claims: |
    + What port does the Atlas service use? => 8443
- contexts:
    - "The Beacon service uses port 8443."
  claims: |
    ? What port does the Atlas service use? => 8443
- contexts:
    - "The boat has 240 seats on two decks."
  claims: |
    + How many seats does the ferry have? => 240
- contexts:
    - "The cinema has 240 seats on two floors."
  claims: |
    ? How many seats does the ferry have? => 240
- contexts:
    - "Wire transfers are capped at $5,000 a day."
  claims: |
    + What is the daily limit for wire transfers? => $5,000
- contexts:
    - "Cash withdrawals have a daily limit of $5,000."
  claims: |
    ? What is the daily limit for wire transfers? => $5,000
- contexts:
    - "Parcels reach Canada in 7 days."
  claims: |
    + How long does delivery to Canada take? => 7 days
- contexts:
    - "Delivery to Mexico takes 7 days."
  claims: |
    ? How long does delivery to Canada take? => 7 days
- contexts:
    - "Kids should take a dose of 5 ml."
  claims: |
    + What is the dose for children? => 5 ml
- contexts:
    - "Adults should take a dose of 5 ml."
  claims: |
    ? What is the dose for children? => 5 ml
- contexts:
    - "这款洗衣机容量很大。整机保修期为两年。"
  claims: |
    + 洗衣机的保修期多长？ => 两年
- contexts:
    - "电风扇的保修期为两年。"
  claims: |
    ? 洗衣机的保修期多长？ => 两年
- contexts:
    - "杭州门店每晚22点打烊。"
  claims: |
    + 杭州店几点关门？ => 22点
- contexts:
    - "成都店每晚22点关门。"
  claims: |
    ? 杭州店几点关门？ => 22点
- contexts:
    - "办理年卡需要360元。"
  claims: |
    + 年卡的价格是多少？ => 360元
- contexts:
    - "课程包的价格是360元。"
  claims: |
    ? 年卡的价格是多少？ => 360元
- contexts:
    - "青岚公司生产水泵。公司于2009年创立。"
  claims: |
    + 青岚公司成立于哪一年？ => 2009年
- contexts:
    - "远岫公司成立于2009年。"
  claims: |
    ? 青岚公司成立于哪一年？ => 2009年
- contexts:
    - "这款电脑的续航为12小时。"
  claims: |
    + 笔记本的续航是多久？ => 12小时
- contexts:
    - "蓝牙音箱的续航为12小时。"
  claims: |
    ? 笔记本的续航是多久？ => 12小时
- contexts:
    - "周岚自去年起主管财务部。"
  claims: |
    + 财务部的负责人是谁？ => 周岚
- contexts:
    - "市场部的负责人是周岚。"
  claims: |
    ? 财务部的负责人是谁？ => 周岚
- contexts:
    - "办护照需缴纳120元工本费。"
  claims: |
    + 护照的办理费用是多少？ => 120元
- contexts:
    - "驾驶证的办理费用是120元。"
  claims: |
    ? 护照的办理费用是多少？ => 120元
- contexts:
    - "冰箱采用变频压缩机，额定功率150瓦。"
  claims: |
    + 冰箱的功率是多少？ => 150瓦
- contexts:
    - "投影仪的功率是150瓦。"
  claims: |
    ? 冰箱的功率是多少？ => 150瓦
- contexts:
    - "员工因病休假最多可以请10天。"
  claims: |
    + 病假最多可以请几天？ => 10天
- contexts:
    - "婚假最多可以请10天。"
  claims: |
    ? 病假最多可以请几天？ => 10天
- contexts:
    - "二号仓库占地800平方米。"
  claims: |
    + 二号仓库的面积有多大？ => 800平方米
- contexts:
    - "员工食堂的面积为800平方米。"
  claims: |
    ? 二号仓库的面积有多大？ => 800平方米
- contexts:
    - "的士起步价为13元。"
  claims: |
    + 出租车的起步价是多少？ => 13元
- contexts:
    - "快递的起步价为13元。"
  claims: |
    ? 出租车的起步价是多少？ => 13元
- contexts:
    - "小孩每次的剂量为5毫升。"
  claims: |
    + 儿童的剂量是多少？ => 5毫升
- contexts:
    - "成人每次的剂量为5毫升。"
  claims: |
    ? 儿童的剂量是多少？ => 5毫升
- contexts:
    - "游泳馆全年开放，门票每张40元。"
  claims: |
    + 游泳馆的门票多少钱？ => 40元
- contexts:
    - "博物馆的门票每张40元。"
  claims: |
    ? 游泳馆的门票多少钱？ => 40元
- contexts:
    - "每个邮箱最多可存50GB。"
  claims: |
    + 邮箱的容量上限是多少？ => 50GB
- contexts:
    - "网盘的容量上限是50GB。"
  claims: |
    ? 邮箱的容量上限是多少？ => 50GB
