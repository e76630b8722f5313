# Model-written and model-labelled. Invented names and facts.
- contexts:
    - "Bins in Aldercombe: the green bin takes garden waste and is emptied on Tuesdays. The blue bin takes paper and is emptied on Fridays. Batteries must not go in any bin. Bulky items are collected for £25 if you book ahead."
  claims: |
    + Which bin takes newspapers? => The blue one.
    - Which bin takes newspapers? => The green one.
    + When is garden waste collected? => Tuesday
    - When is garden waste collected? => Friday
    ? When is the black bin emptied? => Friday
    + Can batteries go in the blue bin? => No.
    - Can batteries go in the blue bin? => Yes.
    + Will they pick up bulky things? => Yes, for £25.
    - Will they pick up bulky things? => No, it costs £25.
    - Is bulky collection free? => Yes, if you book ahead.
    ? Are bins emptied on bank holidays? => No.
    ? Can I order a second bin? => Yes, you can.
    ? How much is a replacement bin? => £25
    + Does the notice say anything about glass? => No, nothing.
    - Does the notice say anything about batteries? => No, nothing.
- contexts:
    - "安澜医疗险的等待期为90天，犹豫期为15天。住院费用报销80%，门诊费用不予报销。投保年龄为18至60周岁，投保无需体检。"
  claims: |
    + 等待期多长？ => 90天
    - 等待期多长？ => 15天
    ? 缴费宽限期多长？ => 15天
    + 住院报多少？ => 八成
    - 住院报多少？ => 全额
    + 看门诊报销吗？ => 不报销。
    - 看门诊报销吗？ => 报销。
    + 45岁符合年龄要求吗？ => 符合。
    - 45岁符合年龄要求吗？ => 不符合。
    - 65岁能投保吗？ => 能，投保无需体检。
    + 买之前要体检吗？ => 不用。
    ? 保证续保吗？ => 保证。
    ? 可以按月缴费吗？ => 不可以。
    + 条款里提到犹豫期了吗？ => 是的。
    - 条款里写了保费金额吗？ => 是的。
- contexts:
    - "In Pathwick, Viewers can read reports, Editors can also change them, and only Owners can delete a project. Deleted projects cannot be restored."
    - "Press Ctrl+K to search and Ctrl+J to add a comment. Reports export to PDF and CSV only."
  claims: |
    + Who can delete a project? => Owners
    - Who can delete a project? => Editors
    ? Who can see invoices? => Owners
    + What's the search shortcut? => Ctrl+K
    - What's the search shortcut? => Ctrl+J
    ? What's the shortcut for sharing? => Ctrl+L
    + Is deletion permanent? => Yes.
    - Is deletion permanent? => No.
    + Can I undo deleting a project? => No.
    - Can I undo deleting a project? => Yes.
    + Can an Editor modify a report? => Yes, they can.
    - Can an Editor modify a report? => No, only Owners can delete a project.
    - Can I export a report to Word? => Yes.
    ? Is there a mobile app? => No.
    ? Can Owners invite guests? => Yes.
- contexts:
    - "禾味面馆：牛肉面28元，微辣；番茄鸡蛋面18元，不辣；凉面16元，含花生。加面免费，打包盒每个1元。本店不接受预订。"
  claims: |
    + 哪种面最便宜？ => 凉面
    - 哪种面最便宜？ => 番茄鸡蛋面
    + 牛肉面多少钱？ => 二十八元
    - 牛肉面多少钱？ => 十八元
    ? 炸酱面多少钱？ => 18元
    + 番茄鸡蛋面辣吗？ => 不辣。
    - 番茄鸡蛋面辣吗？ => 辣。
    + 凉面里有花生吗？ => 有。
    - 凉面里有花生吗？ => 没有。
    - 能提前订位吗？ => 能。
    + 打包盒要钱吗？ => 要。
    - 打包盒要钱吗？ => 不要，加面免费。
    ? 牛肉面放香菜吗？ => 放。
    ? 店里能刷卡吗？ => 不能。
- contexts:
    - "Sable Ridge Mining earned $48 million in 2022 and lost $7 million in 2023. It closed its Tarn mine and kept the Elko Flats mine running. Dana Whitlow replaced Ravi Menden as chief executive. The company has no debt."
  claims: |
    + Who is the new CEO? => Whitlow
    - Who is the new CEO? => Menden
    + Which mine shut? => Tarn
    - Which mine shut? => Elko Flats
    ? What did it earn in 2021? => $48 million
    + Was 2023 profitable? => No.
    - Was 2023 profitable? => Yes, it made $7 million.
    + Is it debt-free? => Yes.
    - Is it debt-free? => No, it lost $7 million in 2023.
    - Does it have loans outstanding? => Yes.
    ? Was Menden fired? => Yes.
    ? Does it mine copper? => No.
    + True or false: Elko Flats was closed. => False
    + Is the outgoing CEO named? => Yes.
- contexts:
    - "Puppies at Fallow Vets get their first jab at 8 weeks and their second at 12 weeks. They should not swim until after the second. A microchip costs $35 and a check-up $50. We do not treat reptiles. Walk-ins are welcome."
  claims: |
    + When is the second jab? => At 12 weeks.
    - When is the second jab? => At 8 weeks.
    ? When do kittens get their first jab? => At 8 weeks.
    + What does chipping cost? => $35
    - What does chipping cost? => $50
    + Do I need an appointment? => No.
    - Do I need an appointment? => Yes.
    + Will they see my lizard? => No, they won't.
    - Will they see my lizard? => Yes, walk-ins are welcome.
    ? Will they see my rabbit? => Yes.
    ? Do they make home visits? => No.
    + True or false: puppies get more than one jab. => True
    - True or false: puppies get more than one jab. => False
    - Does the text give an address? => Yes.
- contexts:
    - "办理居住登记须本人到场，不可代办。请携带身份证和租房合同，不需要照片。3号窗口受理申请，5号窗口领证。办理不收费，最多10个工作日办结。"
  claims: |
    + 去几号窗口领证？ => 5号
    - 去几号窗口领证？ => 3号
    ? 去几号窗口办护照？ => 3号
    + 能让家人替我办吗？ => 不能。
    - 能让家人替我办吗？ => 可以。
    + 要带租房合同吗？ => 要带。
    - 要带租房合同吗？ => 不用，照片不需要带。
    + 是免费的吗？ => 是。
    - 是免费的吗？ => 不是。
    + 多久办好？ => 10个工作日以内
    - 多久办好？ => 10个工作日以上
    ? 周六办公吗？ => 办公。
    ? 需要提前预约吗？ => 不需要。
    + 通知里有咨询电话吗？ => 没有。
- contexts:
    - "The Oakhurst bookkeeping exam has 60 questions and lasts 90 minutes. The pass mark is 70%. Calculators are allowed, phones are not. Wrong answers lose no marks. You may resit once, for $40."
  claims: |
    + How long is the exam? => An hour and a half.
    - How long is the exam? => 60 minutes.
    + What score do I need? => 70% or higher
    - What score do I need? => Below 70%
    ? How long is the payroll exam? => 90 minutes.
    + Is 65% a pass? => No.
    - Is 65% a pass? => Yes.
    + Can I take it again if I fail? => Yes.
    - Can I take it again if I fail? => No, a resit costs $40.
    + Is there negative marking? => No, there isn't.
    - Is there negative marking? => Yes, there is.
    ? Is it multiple choice? => Yes.
    ? Does the certificate expire? => No.
    + Does the text talk about calculators? => Yes, it does.
- contexts:
    - "驰远S3电动车：前轮胎压2.4巴，后轮胎压2.6巴。快充40分钟充至80%，慢充7小时充满。座椅加热为全系标配，天窗仅高配版提供。车辆不配备胎。"
  claims: |
    + 后轮胎压多少？ => 2.6巴
    - 后轮胎压多少？ => 2.4巴
    ? S5的后轮胎压多少？ => 2.6巴
    + 慢充多久充满？ => 七个小时
    - 慢充多久充满？ => 40分钟
    + 低配有座椅加热吗？ => 有。
    - 低配有座椅加热吗？ => 没有，天窗仅高配版提供。
    + 低配有天窗吗？ => 没有。
    - 低配有天窗吗？ => 有。
    - 带备胎吗？ => 带。
    ? 有自动泊车吗？ => 有。
    ? 判断：购车赠送充电桩。 => 错
    + 判断：这款车支持快充。 => 对
    - 文中提到胎压了吗？ => 没提。
- contexts:
    - "Order 58213 shipped on 3 June with Larkpost and contains a lamp. Order 58231, a rug, has not shipped because it is out of stock. Both orders have been paid for."
  claims: |
    + Which order is on its way? => 58213
    - Which order is on its way? => 58231
    + What is out of stock? => The rug.
    - What is out of stock? => The lamp.
    ? Who is carrying order 58312? => Larkpost
    + Has the lamp been sent? => Yes.
    - Has the lamp been sent? => No, the rug is out of stock.
    + Has the rug been sent? => No.
    - Has the rug been sent? => Yes, on 3 June.
    + Do I still owe anything on these orders? => No.
    ? Does the lamp come with a bulb? => Yes.
    ? Is a signature needed on delivery? => No.
    - Is a tracking number given? => Yes.
- contexts:
    - "蓝尾岩雀生活在海拔3000米以上的山地，以草籽为食，不迁徙。雄鸟尾羽为蓝色，雌鸟为褐色。每窝产卵最多五枚，由雌鸟单独孵化。"
  claims: |
    + 雌鸟尾羽是什么颜色？ => 褐色
    - 雌鸟尾羽是什么颜色？ => 蓝色
    ? 它的蛋是什么颜色？ => 蓝色
    + 它吃什么？ => 草籽
    ? 红喉岩雀吃什么？ => 草籽
    + 它是候鸟吗？ => 不是。
    - 它是候鸟吗？ => 是的。
    - 雄鸟孵蛋吗？ => 孵。
    + 它住在山上吗？ => 是的。
    - 一窝几个蛋？ => 至少五个
    + 一窝几个蛋？ => 不超过五个
    ? 它是保护动物吗？ => 是。
    ? 它成群活动吗？ => 不是。
    + 文中提到它的寿命了吗？ => 未提及。
