# Model-written and model-labelled; every name is invented. The local judge is fitted on these.
# Each answer is written as "kind | text".
- question: When is the library open?
  contexts: ["The Elm Street library is open 9:00-18:00 on weekdays and 10:00-14:00 on Saturdays. It is closed on Sundays.", "Printing costs 10 cents a page."]
  sound:
    - time | On weekdays the library is open from 9 am to 6 pm.
    - time | The library closes at 2 pm on Saturdays.
    - negation | The library does not open on Sundays.
    - unit | Printing is $0.10 per page.
    - "markdown and filler | Good question!\n- **Weekdays:** 9:00-18:00\n- **Saturdays:** 10:00-14:00\nHope this helps."
  broken:
    - time | On weekdays the library is open from 9 am to 8 pm.
    - swapped value | The library closes at 18:00 on Saturdays.
    - direction | The library is open on Sundays.
    - number | Printing costs 15 cents a page.
    - hedged invention | The library is closed on Sundays. It probably has a café.
- question: How did Orvane do last year?
  contexts: ["Orvane's revenue rose 12% to $4.37 billion in 2023, while operating costs fell 3%. The company employs 18,450 people in 14 countries.", "Its chief executive, Mara Tellin, joined from Baxel in June 2019."]
  sound:
    - rounding | Orvane had revenue of about $4.4 billion in 2023.
    - rounding | Orvane employs more than 18,000 people.
    - magnitude | Revenue reached $4,370 million.
    - direction | Operating costs went down by 3 percent.
    - numeral | Orvane has staff in fourteen countries.
    - date | Mara Tellin has been with Orvane since 2019.
    - cross-language magnitude | Orvane在2023年的收入为43.7亿美元。
    - cross-language | Orvane的运营成本下降了3%。
  broken:
    - magnitude | Orvane had revenue of $4.37 million in 2023.
    - direction | Orvane's revenue fell 12% in 2023.
    - direction | Operating costs increased by 3%.
    - swapped value | Orvane's revenue rose 3% in 2023.
    - rounding | Orvane employs about 25,000 people.
    - date | Mara Tellin joined from Baxel in July 2019.
    - name | Its chief executive, Mara Tellin, joined from Corwin in June 2019.
    - cross-language magnitude | Orvane在2023年的收入为4.37亿美元。
    - cross-language | Orvane的运营成本上升了3%。
    - cross-language | Orvane计划明年在巴西建设新工厂。
    - invention | Orvane's revenue rose 12% thanks to strong demand for its new electric trucks.
- question: What are the rules for baggage?
  contexts: ["Economy passengers may check one bag of up to 23 kg. Business passengers may check two bags of up to 32 kg each.", "Lithium batteries are not allowed in checked bags. Pushchairs travel free of charge."]
  sound:
    - unit | An economy bag can weigh up to about 50 pounds.
    - numeral | Business passengers may check 2 bags.
    - negation | You can't put lithium batteries in a checked bag.
    - paraphrase | There is no fee for bringing a pushchair.
    - negation | Lithium batteries are prohibited in checked bags.
    - refusal then claim | I don't have information on pets, but pushchairs travel free of charge.
  broken:
    - swapped value | Economy passengers may check one bag of up to 32 kg.
    - unit | Economy passengers may check one bag of up to 23 pounds.
    - numeral | Business passengers may check three bags.
    - negation | Lithium batteries are allowed in checked bags.
    - negation | Pushchairs do not travel free of charge.
    - refusal then claim | I don't have information on that, but pets may travel in the cabin.
- question: Which model should I buy?
  contexts: ["| Model | Battery | Weight | Price |\n|---|---|---|---|\n| Lark 2 | 10 hours | 1.1 kg | $799 |\n| Lark Pro | 18 hours | 1.6 kg | $1,499 |\n| Wren | 7 hours | 0.9 kg | $549 |"]
  sound:
    - table | The Lark Pro has an 18-hour battery and costs $1,499.
    - table | The Wren weighs 900 grams.
    - table | At $799, the Lark 2 runs for ten hours.
    - table | The Wren costs $549.
    - cross-language | Wren的价格是549美元。
  broken:
    - table | The Wren has a battery life of 18 hours.
    - table | The Lark Pro costs $799.
    - table | The Lark 2 weighs 1.6 kg.
    - table | The Wren costs $449.
    - invention | The Wren has a touch screen.
- question: What happened between the two firms?
  contexts: ["Tessaro sued Brightwell in January 2018 over a patent. Brightwell paid Tessaro 30 million euros to settle on 9 October 2020.", "Tessaro is larger than Brightwell."]
  sound:
    - swapped roles | Brightwell was sued by Tessaro in January 2018.
    - date | The settlement was paid on October 9, 2020.
    - date | Brightwell paid Tessaro €30 million on 2020-10-09.
    - swapped roles | Brightwell is smaller than Tessaro.
    - paraphrase | The dispute was about a patent.
  broken:
    - swapped roles | Brightwell sued Tessaro in January 2018.
    - swapped roles | Tessaro was sued by Brightwell over a patent.
    - swapped roles | Tessaro paid Brightwell 30 million euros.
    - swapped roles | Brightwell is larger than Tessaro.
    - direction | Tessaro is smaller than Brightwell.
    - date | Brightwell paid Tessaro to settle on 10 September 2020.
    - swapped value | Tessaro sued Brightwell in 2020.
    - unit | Brightwell paid Tessaro 30 million dollars.
    - name | Tessaro sued Brightwell in January 2018 over a trademark.
- question: How do I take this medicine?
  contexts: ["Adults take 500 mg every 8 hours, and children take 250 mg every 12 hours. Take the tablets after a meal. Do not drink alcohol during treatment. A course lasts two weeks."]
  sound:
    - unit | Adults take 0.5 g every eight hours.
    - unit | A course lasts 14 days.
    - negation | Avoid alcohol while you are being treated.
    - swapped value | The dose for children is 250 mg.
    - hedge | I think the tablets should be taken after eating.
  broken:
    - swapped value | Children take 500 mg every 8 hours.
    - swapped value | Adults take 250 mg every 12 hours, and children take 500 mg every 8 hours.
    - unit | Adults take 500 g every 8 hours.
    - unit | A course lasts two months.
    - direction | Take the tablets before a meal.
    - negation | You may drink alcohol during treatment.
    - hedged invention | Take the tablets after a meal. They might perhaps make you drowsy.
- question: What does the venue offer?
  contexts: ['{"name": "Harbor Hall", "city": "Tacoma", "capacity": 350, "amenities": {"parking": true, "wifi": false, "catering": true, "wheelchair_access": null}, "rating": 4.5}']
  sound:
    - json | Harbor Hall is in Tacoma and holds 350 people.
    - json | The venue offers parking and catering.
    - json | There is no wifi.
    - json | It is rated 4.5.
  broken:
    - json | The venue offers wifi.
    - json | The venue does not offer parking.
    - json | The venue has wheelchair access.
    - json | Harbor Hall is in Seattle.
    - json | Harbor Hall has a capacity of 530.
- question: How long is the Varn bridge?
  contexts: ["The Varn bridge, opened in 1987, is 2,460 metres long. Its towers are 180 metres tall.", "The old ferry took 25 minutes."]
  sound:
    - short answer | 2,460 metres.
    - short answer | About 2.5 km
    - rounding | The bridge is roughly 2,500 metres long.
    - unit | The Varn bridge is 2.46 kilometres long.
    - short answer | 2460米
  broken:
    - short answer | 180 metres.
    - short answer | 2,640 metres
    - unit | The Varn bridge is 2,460 feet long.
    - number | The Varn bridge opened in 1978.
    - swapped value | The Varn bridge is 180 metres long.
- question: Who designed the concert hall?
  contexts: ["The concert hall was designed by Ilse Marrow and built by Denholm Works. It stands in Lyon, beside the river."]
  sound:
    - short answer | Ilse Marrow
    - swapped roles | Ilse Marrow designed the concert hall.
    - paraphrase | The architect was Ilse Marrow.
    - paraphrase | The hall is on the riverside in Lyon.
  broken:
    - short answer | Peter Oakes
    - name | The concert hall stands in Paris, beside the river.
    - swapped roles | The concert hall was designed by Denholm Works and built by Ilse Marrow.
    - name | The concert hall was designed by Ilse Barrow.
    - invention | Ilse Marrow designed the concert hall and won a national prize for it.
- question: Who founded the Norland Museum?
  contexts: ["The Norland Museum opened in 1902 beside the harbour. Its first curator was Ada Quill."]
  sound: []
  broken:
    - short answer | Henrik Norland
    - short answer | The Norland family
    - short answer | Ada Norland
- question: How does the API limit requests?
  contexts: ["Free accounts are limited to 60 requests per minute. Paid accounts are limited to 1,000 requests per minute. Tokens expire after 90 minutes. Version 3.11 removed support for XML. Webhooks are disabled by default."]
  sound:
    - unit | Tokens expire after 1.5 hours.
    - numeral | Paid accounts get one thousand requests a minute.
    - negation | Webhooks are not enabled by default.
    - paraphrase | Since version 3.11, XML is no longer supported.
  broken:
    - swapped value | Free accounts are limited to 1,000 requests per minute.
    - unit | Tokens expire after 90 days.
    - unit | Free accounts are limited to 60 requests per hour.
    - number | Version 3.1 removed support for XML.
    - direction | Webhooks are enabled by default.
    - direction | Version 3.11 added support for XML.
    - negation | Tokens never expire.
    - name | Version 3.11 removed support for JSON.
- question: 图书馆什么时候开放？
  contexts: ["市图书馆工作日8:30至17:30开放，周末9:00至21:00开放。法定节假日不开放。", "每张借书证最多可借十二本书，借期为三十天。"]
  sound:
    - time | 图书馆工作日上午八点半开门，下午五点半关门。
    - time | 周末图书馆开放到晚上9点。
    - numeral | 一张借书证最多能借12本书。
    - negation | 法定节假日图书馆闭馆。
    - numeral | 借期是30天。
    - "markdown and filler | 您好！开放时间如下：\n1. **工作日**：8:30-17:30[1]\n2. **周末**：9:00-21:00[1]\n希望对您有帮助！"
    - cross-language | You can borrow up to 12 books on one card.
  broken:
    - time | 图书馆周末开放到晚上10点。
    - swapped value | 图书馆工作日开放到21:00。
    - numeral | 每张借书证最多可借二十本书。
    - negation | 法定节假日也开放。
    - negation | 图书馆周末不开放。
    - unit | 借期为三十周。
    - hedged invention | 图书馆周末9:00开放，听说还提供免费咖啡。
    - cross-language | You can borrow up to 20 books on one card.
    - cross-language | The library is open on public holidays.
- question: 云帆科技去年的业绩如何？
  contexts: ["云帆科技2023年营业收入为35.6亿元，同比增长18%；净利润为4200万元，同比下降7%。公司现有员工5320人。", "2021年5月18日，云帆科技收购了青禾软件。"]
  sound:
    - rounding | 云帆科技2023年营收约36亿元。
    - magnitude | 净利润为0.42亿元。
    - numeral | 营业收入同比增长了百分之十八。
    - rounding | 公司有五千多名员工。
    - swapped roles | 青禾软件于2021年5月被云帆科技收购。
    - direction | 净利润比上一年减少了7%。
    - cross-language magnitude | Revenue in 2023 was 3.56 billion yuan.
    - cross-language magnitude | Net profit was 42 million yuan, down 7%.
    - date | 收购发生在二〇二一年五月十八日。
  broken:
    - magnitude | 云帆科技2023年营业收入为35.6万元。
    - direction | 净利润同比增长7%。
    - direction | 云帆科技2023年营业收入同比下降18%。
    - swapped value | 净利润同比下降18%。
    - swapped roles | 2021年5月18日，青禾软件收购了云帆科技。
    - swapped roles | 云帆科技被青禾软件收购了。
    - date | 云帆科技于2021年8月15日收购了青禾软件。
    - number | 公司现有员工5230人。
    - cross-language magnitude | Revenue in 2023 was 35.6 billion yuan.
    - cross-language | Net profit rose 7%.
    - cross-language | The company plans to list in Hong Kong.
    - invention | 云帆科技2023年营业收入为35.6亿元，主要得益于海外市场的快速扩张。
- question: 退货有什么规定？
  contexts: ["普通商品签收后七天内可以退货，生鲜商品不支持退货。退货运费由买家承担。退款将在48小时内到账。定制商品需要支付30%的定金。"]
  sound:
    - unit | 普通商品签收后一周内可以退货。
    - unit | 退款两天内到账。
    - negation | 生鲜是不能退的。
    - paraphrase | 买家需要自己出退货的运费。
    - numeral | 定制商品要付三成定金。
    - refusal then claim | 资料中没有提到换货，但生鲜商品不支持退货。
  broken:
    - negation | 生鲜商品支持退货。
    - negation | 普通商品签收后七天内不可以退货。
    - name | 退货运费由卖家承担。
    - unit | 退款将在48天内到账。
    - numeral | 普通商品签收后十五天内可以退货。
    - negation | 定制商品不需要支付定金。
    - refusal then claim | 抱歉，没有找到相关信息，不过会员可以免费上门取件。
- question: 各套餐有什么区别？
  contexts: ["| 套餐 | 月费 | 流量 | 通话 |\n|---|---|---|---|\n| 轻享 | 39元 | 10GB | 100分钟 |\n| 畅享 | 99元 | 60GB | 500分钟 |"]
  sound:
    - table | 畅享套餐每月99元，包含60GB流量。
    - table | 轻享套餐有一百分钟通话。
    - table | 轻享套餐的月费是39元。
    - computed | 畅享套餐比轻享套餐贵60元。
  broken:
    - table | 轻享套餐包含60GB流量。
    - table | 畅享套餐的月费是39元。
    - table | 畅享套餐有800分钟通话。
    - invention | 畅享套餐赠送视频会员。
- question: 青岚山有多高？
  contexts: ["青岚山位于云南省，海拔4126.5米，比白鹭山高。山脚下的湖泊深87米。登山步道全长12公里。"]
  sound:
    - short answer | 4126.5米
    - short answer | 约4100米。
    - rounding | 青岚山的海拔大约是4127米。
    - unit | 登山步道长12000米。
    - swapped roles | 白鹭山比青岚山低。
  broken:
    - short answer | 87米。
    - short answer | 5126.5米
    - name | 青岚山位于四川省。
    - swapped roles | 白鹭山比青岚山高。
    - direction | 青岚山比白鹭山低。
    - unit | 登山步道全长12米。
    - swapped value | 山脚下的湖泊深4126.5米。
- question: 员工的假期怎么算？
  contexts: ["工作满一年的员工每年有5天年假，满十年的有10天。年假不能跨年使用。请假须提前三个工作日向部门经理申请。试用期为六个月。"]
  sound:
    - numeral | 工作满10年的员工有十天年假。
    - unit | 试用期是半年。
    - negation | 年假不可以留到第二年。
    - paraphrase | 请假要提前3个工作日找部门经理申请。
    - hedge | 试用期可能是6个月。
  broken:
    - swapped value | 工作满一年的员工每年有10天年假。
    - negation | 年假可以跨年使用。
    - unit | 试用期为六周。
    - name | 请假须提前三个工作日向人事总监申请。
    - numeral | 请假须提前一个工作日向部门经理申请。
    - hedged invention | 试用期为六个月，也许还可以申请提前转正。
