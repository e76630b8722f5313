# Model-written and model-labelled. Invented names and facts.
- question: "Is breakfast included at the Lindow Inn?"
  reference: "No"
  answers: |
    + Breakfast costs an extra $14.
    + It isn't. You can add it at check-in.
    - Breakfast comes with every room at no charge.
    - Yes.
    ? Breakfast is served from 7 to 10.
    ? You want to know whether breakfast is included.
- question: "Can I cancel online?"
  reference: "Subscriptions can be cancelled online."
  answers: |
    + Yes
    + Sure. Open the account page on our website and click Cancel.
    + 可以在网上取消。
    - No.
    - Cancellation is by phone only. Our lines open at eight.
    ? You can upgrade online at any time.
- question: "Who founded Merrow Optics?"
  reference: "Helena Draskov"
  answers: |
    + Draskov.
    + It was started by Helena Draskov, a lens grinder. She ran it for twenty years.
    - Helena Marskell.
    - Not Helena Draskov but Piet Aumann.
    - Piet Aumann founded it. Helena Draskov only joined ten years later.
    ? Merrow Optics was founded in 1974.
- question: "健身房几点营业？"
  reference: "9:00 到 22:00"
  answers: |
    + 上午九点开门，晚上十点关门。
    + 您好！营业时间是早9点至晚10点，节假日照常。
    + From 9 am to 10 pm.
    - 上午十点开门，晚上九点关门。
    - 9:00 到 20:00
    ? 健身房在商场四楼，欢迎光临。
- question: "屏幕摔碎了保修吗？"
  reference: "不保修"
  answers: |
    + 不保。
    + 摔碎属于人为损坏，需要自费维修。
    - 保修。
    - 别担心，碎屏在保修范围内。带上发票就能免费换。
    ? 屏幕是6.5英寸的。
    ? 您问的是屏幕摔碎了是否保修。
- question: "报销单由谁审批？"
  reference: "报销单由部门经理审批。"
  answers: |
    + 部门经理
    + 提交后由你所在部门的经理签批。一般两天内完成。
    - 财务总监
    - 部门经理只审批请假，报销单由财务总监审批。
    ? 报销单需要审批后才能付款。
    ? 请假单由部门经理审批。
- question: "How heavy can my cabin bag be?"
  reference: "up to 8 kg"
  answers: |
    + 8,000 g max.
    + The limit is eight kilos. Heavier bags go in the hold.
    - At least 8 kg.
    - Up to 8 lb.
    - Cabin bags may weigh as much as 18 kg. Enjoy your flight!
    ? Your cabin bag must fit under the seat.
- question: "Which drug was Mr Okell given?"
  reference: "He was given hydroxyzine."
  answers: |
    + Hydroxyzine
    + The doctor gave him hydroxyzine for the itching. He went home that evening.
    - Hydralazine
    - Hydroxyzine was considered but not given; he received cetirizine.
    ? He was given a tablet at noon.
- question: "When is delivery free?"
  reference: "Delivery is free only on orders over $60."
  answers: |
    + Above $60.
    + Spend more than sixty dollars and we ship at no cost. Otherwise it's $5.
    - Always.
    - On orders under $60.
    - Delivery is free on every order, with no minimum.
    ? Delivery takes three working days.
- question: "申请贷款需要工作满多久？"
  reference: "至少一年"
  answers: |
    + 12个月及以上。
    + 工作须满一年。另外还要提供收入证明。
    - 最多一年。
    - 至少一个月。
    - 对工作年限没有要求，随时都能申请。
    ? 贷款期限至少一年。
- question: "试用期员工有餐补吗？"
  reference: "试用期员工同样享有餐补。"
  answers: |
    + 有。
    + 是的
    + 入职第一天起就发餐补，不用等转正。
    - 没有。
    - 餐补要转正以后才发。请耐心等待。
    ? 试用期为三个月。
- question: "True or false: the Norvik cache survives a restart."
  reference: "False"
  answers: |
    + The cache is wiped on every restart.
    + No, it doesn't.
    - True
    - The cache is saved to disk and is still there after a restart.
    ? The cache holds 512 MB. You can resize it in the settings.
- question: "What status does the API return when I hit the rate limit?"
  reference: "429"
  answers: |
    + HTTP 429 Too Many Requests.
    + You'll get a 429. Wait a minute and retry.
    - 409
    - It returns 503, not 429.
    ? It returns an error status when you hit the limit.
- question: "这起案件谁起诉了谁？"
  reference: "恒屿公司起诉了柏川公司。"
  answers: |
    + 原告是恒屿，被告是柏川。
    + 柏川公司被恒屿公司告上了法庭。起因是拖欠货款。
    - 柏川公司起诉了恒屿公司。
    - 恒屿是被告，柏川是原告。
    ? 案件涉及恒屿和柏川两家公司。
- question: "澜石科技总部在哪里？"
  reference: "苏州"
  answers: |
    + 江苏苏州。
    + 总部不在杭州，而在苏州。
    + Suzhou.
    - 宿州。
    - 总部不在苏州，而在杭州。
    ? 澜石科技在苏州参加过一次展会。
- question: "Who pays for roof repairs?"
  reference: "the landlord"
  answers: |
    + The property's owner does.
    + Under clause 9 the landlord bears that cost. The tenant just reports the damage.
    - The tenant.
    - The landlord pays for plumbing, but roof repairs fall to the tenant.
    ? Roof repairs must be done within a month.
- question: "Do I need to fast before the scan?"
  reference: "Yes"
  answers: |
    + Eat nothing for six hours beforehand.
    + You do.
    + 需要空腹。
    - You can eat and drink as normal.
    - No need. Just arrive ten minutes early.
    ? The scan takes half an hour.
- question: "会员打几折？"
  reference: "八折"
  answers: |
    + 优惠20%。
    + 会员按原价的80%结算。结账时报手机号即可。
    - 八五折
    - 会员可以减免80%。
    ? 会员购物可以打折。
- question: "How often should the Corvel filter be changed?"
  reference: "The filter should be changed every six months."
  answers: |
    + Twice a year.
    + Swap it every half year. A light will remind you.
    - Every six weeks.
    - Wipe the casing every six months and change the filter once every two years.
    ? Change the filter regularly for best results.
- question: "判断对错：该基金保本。"
  reference: "错"
  answers: |
    + 不对。
    + 这只基金不保证本金，可能出现亏损。
    - 对
    - 该基金承诺本金不受损失，可以放心持有。
    ? 该基金成立于2019年，主要投资债券。
- question: "What happened to Ostrel's profit in Q3?"
  reference: "It fell by 12%."
  answers: |
    + Down 12%.
    + Profit dropped twelve percent, mostly because of freight costs.
    - Up 12%.
    - Revenue fell by 12%, while profit rose 3%.
    ? Ostrel reported its Q3 profit in October.
- question: "什么情况下可以退货？"
  reference: "只有未拆封的商品可以在七天内退货。"
  answers: |
    + 一周内且没拆封。
    + 包装没打开的话，七天内都能退。拆了就不能退了。
    - 七天内不管拆没拆封都能退。
    - 未拆封的商品三十天内可退。
    ? 退货请联系在线客服。
