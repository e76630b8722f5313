# Model-written and model-labelled. Invented names and facts.
- question: "How long should I quarantine a new fish?"
  answers: |
    4 Four weeks.
    4 Keep it in a separate tank for about a month before it joins the others.
    2 Until you feel it's been long enough.
    1 You should quarantine a new fish to stop parasites spreading.
    1 A 40-litre tank.
    0 The dividend was raised.
- question: "What does clause 9 of the lease say about repairs?"
  answers: |
    4 The landlord fixes the structure and plumbing; anything under £100 falls to the tenant.
    3 The lease runs for a year and has 22 clauses. Rent is due monthly and smoking is banned. Clause 9 makes the landlord responsible for repairs. It was signed in Bristol.
    2 It splits the responsibility in some way.
    1 Clause 9 of the lease is about repairs.
    1 Clause 12 of the lease says that pets need consent.
    0 Comets have two tails.
- question: "can u freeze cooked lentils"
  answers: |
    4 Yep.
    4 They keep for three months at -18°C in an airtight tub.
    3 Lentils are rich in protein and come in red, green and black. India grows a great many. They freeze well once cooked. Try them in a shepherd's pie.
    1 Cooked lentils have about 115 calories per 100 g.
    1 You can freeze cooked rice.
    0 Gateway timeout.
- question: "Who won the Tarn Valley marathon and in what time?"
  answers: |
    4 Edith Koros, 2:24:51.
    2 Edith Koros crossed the line first.
    2 The winning time was 2:24:51.
    1 The Tarn Valley marathon drew 6,000 runners and started on time.
    0 Use a semicolon between independent clauses.
- question: "Why is the index not being used by my query?"
  answers: |
    4 Wrapping the column in lower() hides it from the planner. Only an expression index would match that condition.
    4 Stale statistics.
    2 The planner has its reasons, usually cost related.
    1 An index speeds up a query by letting the database skip most rows, and indexes are used by nearly every production system.
    1 Your query is not using the index.
    0 The bride wore green.
- question: "扫地机器人噪音多少分贝？"
  answers: |
    4 58
    4 标准档约五十八分贝，跟正常说话差不多。
    3 这款机器人带激光导航，能自动集尘，还可以语音控制。噪音58分贝。今天下单赠送两块拖布。
    2 声音不大。
    1 扫地机器人的吸力是四千帕。
    0 端午节要吃粽子。
- question: "离职证明怎么开，找谁开？"
  answers: |
    4 交接完后在系统里提交申请，人事部的小赵会盖章给你。
    2 找人事部。
    1 离职证明是入职新公司时常用的材料。
    1 收入证明找财务开，填表即可。
    0 北极熊的皮肤是黑色的。
- question: "这趟列车有餐车吗"
  answers: |
    4 有，在九号车厢。
    4 车上不供应饭菜，得自己带。
    1 这趟列车有卧铺。
    1 七个小时。
    0 参数校验失败。
- question: "为什么海水是咸的？"
  answers: |
    4 雨水和河流不断把岩石里的矿物质冲进大洋。水分蒸发后盐分留下，经过亿万年越积越多。
    3 海洋占地球表面约七成，里面生活着无数生物，也是度假的好去处。咸味来自河流带入的盐分。我们都应该保护海洋环境。
    2 跟里面的成分有关。
    1 海水是咸的，所以不能直接喝。
    1 海水是蓝的，因为红光更容易被吸收。
    0 工资每月十号发放。
- question: "Warum blinkt die rote Lampe am Drucker?"
  answers: |
    4 Der Toner ist fast leer.
    2 Irgendetwas stimmt wohl nicht.
    1 Die rote Lampe am Drucker sitzt neben dem Display.
    1 Die grüne Lampe blinkt, wenn Daten empfangen werden.
    0 Spargel hat im Mai Saison.
