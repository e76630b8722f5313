# Model-written and model-labelled. Invented names and facts.
- question: "When does the Harrowgate pool close on Sundays?"
  answers: |
    4 6 pm.
    4 Swimmers have to be out by six that day.
    3 The pool was refurbished last spring and has eight lanes. Lockers take a coin. On Sundays it closes at 6 pm, and the café sells smoothies.
    2 Sometime in the evening, earlier than usual.
    1 The Harrowgate pool opens at 8 am on Sundays.
    1 The Harrowgate library closes at 4 pm on Sundays.
    0 Invoices are numbered sequentially.
- question: "Why does my sourdough come out dense?"
  answers: |
    4 Most likely the starter is too weak or the rise too short. Without enough gas the crumb never opens up. A cold kitchen makes both worse.
    4 Underproofing.
    3 Sourdough goes back thousands of years and is popular again. Many bakers name their starters. Dense loaves come from underproofing. Rye is a tasty variation.
    2 Something in the process is probably a bit off.
    1 Why sourdough comes out dense is a great question that many bakers ask.
    1 Sourdough comes out sour because of lactic acid bacteria.
    0 Request failed with status 500.
- question: "Can I take a dog on the Lindmere ferry?"
  answers: |
    4 Yes.
    4 Pets are welcome aboard if they stay on a lead.
    4 No, only assistance animals are allowed.
    3 The crossing takes 50 minutes and there is a bar on the upper deck. Bikes go free. Dogs are allowed too. Book early in August.
    1 You can take a bicycle on the Lindmere ferry.
    1 50 minutes.
    0 The quadratic has two real roots.
- question: "How much is the Team plan and how many seats does it include?"
  answers: |
    4 $60 a month for ten users.
    4 It costs $60 monthly, and ten seats come with it.
    2 The Team plan is $60 a month.
    2 Ten people can use it.
    1 The Solo plan is $9 and includes one seat.
    1 The Team plan includes priority support and a shared calendar.
    0 Tulips should be planted in autumn.
- question: "reset router password"
  answers: |
    4 Hold the recessed button for ten seconds, sign in with the details on the sticker, then choose a new one under Admin.
    4 Go to Settings > Security > Change credentials.
    3 Routers direct traffic between your devices and the internet, and ours have won several awards. To reset the password, hold the rear button for ten seconds. We also sell mesh extenders.
    2 It can be done somewhere in the settings.
    1 The router password protects your router from unauthorised access.
    1 To reset your email password, click "Forgot password".
    0 Lunch is served from noon.
- question: "True or false: the Orsk treaty was signed before the war ended."
  answers: |
    4 False.
    4 That's right, it was concluded three months ahead of the ceasefire.
    3 The war lasted six years and reshaped the region. Many poets wrote about it. The statement is true. The original is kept in a museum.
    1 The Orsk treaty was signed by four countries.
    1 You want to know whether the Orsk treaty was signed before the war ended.
    0 Use a 3 mm drill bit.
- question: "Who approves travel over $2,000?"
  answers: |
    4 Your department head.
    4 Anything above that amount needs sign-off from the finance director.
    2 Someone fairly senior.
    1 Travel over $2,000 must be booked at least 14 days ahead.
    1 Within three working days.
    1 Software purchases over $2,000 are approved by the IT manager.
    0 Penguins moult once a year.
- question: "How do I get candle wax out of a carpet?"
  answers: |
    4 Let it harden and scrape off what you can. Lay brown paper over the rest and press with a warm iron. Move to a clean patch of paper until nothing more lifts, then dab any stain with rubbing alcohol.
    4 Freeze it with ice, then chip it away.
    3 Candles make any room cosy, and soy ones burn longest. Accidents happen to us all! Iron the wax through a paper towel and it will lift. While you're at it, think about having the curtains cleaned.
    2 Heat tends to help.
    1 To get red wine out of a carpet, blot it and apply soda water.
    1 Candle wax in a carpet is a common problem, and getting it out is worth doing.
    0 Rate limit exceeded.
- question: "What is the maximum upload size in Dropwell?"
  answers: |
    4 5 GB
    4 Files can't be bigger than five gigabytes.
    3 Dropwell syncs across desktop and mobile, keeps 30 days of history and supports shared folders. Uploads are capped at 5 GB. Dark mode arrived last year.
    2 Fairly large files are fine.
    1 The maximum number of users in Dropwell is 200.
    1 Yes.
    0 The coach resigned on Monday.
- question: "Is ibuprofen safe to take with Veltrazine?"
  answers: |
    4 Combining them raises the risk of stomach bleeding, so avoid it.
    4 Yes, no interaction is known.
    2 Some painkillers might be an issue for some people.
    1 Veltrazine is safe to take with food.
    1 Ibuprofen is an anti-inflammatory sold in 200 mg tablets, and it is among the most widely used medicines in the world.
    0 Your table is booked for eight.
- question: "Where and when is the spring conference?"
  answers: |
    4 Porto, 12–14 April.
    3 This year's theme is resilience, and we have forty speakers lined up. It's held in Porto from 12 to 14 April. Sponsors can still apply, and last year's talks are online.
    2 It's in Porto.
    2 The spring conference starts on 12 April.
    1 The autumn conference is in Graz on 3 October.
    1 Tickets for the spring conference cost €240.
    0 Drain the pasta.
- question: "What did Calloway Foods earn in the second quarter?"
  answers: |
    4 $18.4 million.
    4 Net profit for April through June came to $18.4m.
    2 A bit more than before.
    1 Calloway Foods opened two plants in the second quarter.
    1 Brightside Foods earned $7 million in the second quarter.
    1 Chicago.
    0 Empty Response
- question: "my order arrived broken, what do i do"
  answers: |
    4 Send us a photo within seven days and we'll ship a replacement free.
    4 Sorry about that! Open Purchases, tap Report damage and pick a refund or an exchange.
    3 We pack every item by hand in recycled materials and ship to 30 countries. Our newsletter has weekly deals. For damaged goods, email a photo and we'll replace them. Follow us for updates!
    1 I understand your order arrived broken and you're wondering what to do.
    1 If your order arrives late, you get a $5 voucher.
    0 Saturn has the most moons.
- question: "Which port does the metrics exporter listen on?"
  answers: |
    4 9464
    4 It binds to TCP 9464 unless you override that.
    3 The exporter is written in Go and ships as one binary. It gathers CPU, disk and memory counters. The port is 9464. Logs go to stderr.
    1 The metrics exporter listens for scrape requests on a port.
    1 The admin console listens on port 8081.
    1 Every 15 seconds.
    0 She was born in a fishing village.
- question: "青禾电饭煲保修几年？"
  answers: |
    4 三年。
    4 自购买之日起三十六个月内坏了都免费修。
    3 青禾是老牌厨电厂商，这款内胆有五层涂层，还能做蛋糕。整机保修三年。现在下单送蒸笼。
    2 时间挺长的。
    1 青禾电饭煲的容量是四升。
    1 青禾电风扇保修两年。
    0 明天多云转小雨。
- question: "为什么我的信用卡被降额了？"
  answers: |
    4 您近半年有两次逾期，系统因此调低了可用金额。
    4 负债率过高。
    3 信用卡是常见的支付工具，我行卡种丰富，积分可换礼品。降额是由于您最近多次逾期。另外本月有观影优惠。
    2 可能跟某些情况有关。
    1 您想知道信用卡为什么被降额，这个问题很多人都关心。
    1 您的信用卡账单日是每月五号。
    0 服务繁忙，请稍后再试。
- question: "这件羽绒服能机洗吗"
  answers: |
    4 不能。
    4 只能手洗或送干洗店。
    4 可以的亲，选轻柔模式就行。
    3 这款是今年的爆款，含绒量九成，有黑白两色，版型显瘦。不可以机洗。喜欢的话记得收藏店铺哦。
    1 这件羽绒服能防小雨。
    1 399元
    0 唐朝定都长安。
- question: "办护照要带什么材料，多久能拿到？"
  answers: |
    4 带身份证和一张白底照片，七个工作日可取。
    3 出入境大厅去年搬了新址，环境很好，停车也方便。需带身份证和照片，七个工作日出证。出国旅游请注意安全。
    2 需要身份证和照片。
    2 一周左右就能拿到。
    1 办护照的工本费是一百二十元。
    1 办驾照要带体检表，当天能拿到。
    0 把土豆切成丝。
- question: "怎么把表格里的重复行删掉？"
  answers: |
    4 先选中整个区域，再点“数据”里的“删除重复项”。勾选要比较的列，确定即可。
    4 用去重功能：数据→去重→确定。
    2 菜单里有个功能可以处理。
    1 表格里的重复行会影响统计结果，删掉重复行很有必要。
    1 要把表格里的空白列删掉，右键选择删除即可。
    0 本次航班准点到达。
- question: "云栖山 门票 价格"
  answers: |
    4 80元
    4 成人每位八十，学生减半。
    3 云栖山海拔一千二百米，以云海和古寺闻名，春秋两季最宜游览。门票80元。山下有不少农家乐。
    2 不算贵。
    1 云栖山门票可以在公众号上预约。
    1 早上七点。
    0 该函数返回布尔值。
- question: "判断对错：试用期员工不用缴社保。"
  answers: |
    4 错。
    4 从入职第一个月起单位就得给你参保。
    3 社保包括养老、医疗等多个险种，各地基数不同，每年七月调整。题中说法是错误的。公积金则另有规定。
    1 试用期员工的试用期最长为六个月。
    1 这是一道关于试用期员工是否缴社保的判断题。
    0 熊猫主要吃竹子。
- question: "《雾港旧事》是谁写的？"
  answers: |
    4 陆闻笙
    4 出自作家陆闻笙之手。
    2 一位南方的小说家。
    1 《雾港旧事》写的是一个码头家族的兴衰。
    1 1987年。
    1 《雾港旧事》的电影版由何清导演。
    0 请求超时。
- question: "高铁票开车前多久可以退？"
  answers: |
    4 最晚提前三十分钟。
    4 只要还没发车都行。
    3 高铁速度快、准点率高，车上还能点外卖。退票须在开车前三十分钟办理。儿童票按年龄计算，别忘了带证件。
    1 高铁票开车前十五天可以买。
    1 二等座。
    0 这款口红很滋润。
- question: "Wie lange dauert die Lieferung nach Österreich?"
  answers: |
    4 Drei bis fünf Werktage.
    4 Ihr Paket ist in knapp einer Woche da.
    3 Wir sind ein Familienbetrieb und verpacken plastikfrei. Nach Österreich dauert es vier Tage. Kennen Sie schon unsere Gutscheine?
    2 Nicht sehr lange.
    1 Die Lieferung nach Österreich kostet 6,90 Euro.
    0 Der Luchs jagt nachts.
- question: "¿El hotel tiene piscina y aparcamiento?"
  answers: |
    4 Sí, ambos.
    4 Hay una piscina en la azotea, pero no hay dónde dejar el coche.
    2 Tiene una piscina climatizada.
    1 El hotel tiene 84 habitaciones y un restaurante.
    1 Me pregunta si el hotel tiene piscina y aparcamiento.
    0 Error interno del servidor.
- question: "解約するにはどうすればいいですか？"
  answers: |
    4 マイページの「契約内容」から「退会」を選び、確認ボタンを押してください。
    3 当サービスは十万本以上の作品を配信しており、毎週新作も追加されます。解約はマイページの「退会」からできます。家族プランもおすすめです。
    2 ネットで手続きできます。
    1 解約する方は年々減っています。
    1 月額980円です。
    0 富士山は静岡県と山梨県にまたがっています。
