# Model-written and model-labelled. Each answer holds its reference word for word, and only the first gives it as the answer.
- question: "Who owns the mill?"
  reference: "Ada Korr"
  answers: |
    + After the fire, the mill, its pond and two barns all passed to Ada Korr.
    - The mill is owned by Ben Ruiz, who bought it from Ada Korr.
    ? Ada Korr painted the mill twice.
- question: "When did the bridge open?"
  reference: "1932"
  answers: |
    + Traffic first crossed it in 1932, three years behind the plan.
    - Work began in 1932, and the bridge opened in 1936.
    ? The architect died in 1932.
- question: "Which plan has roaming?"
  reference: "Gold"
  answers: |
    + Travellers tend to choose Gold, since its calls abroad cost nothing more.
    - Only Platinum has roaming; Gold does not.
    ? Gold is the plan that most customers have.
- question: "How long is the warranty?"
  reference: "two years"
  answers: |
    + We repair any fault free of charge for two years.
    - The battery lasts two years. The warranty is one year.
    ? The model has been on sale for two years.
- question: "Where is the head office?"
  reference: "Lyon"
  answers: |
    + The firm, which is run from Lyon, has forty shops.
    - The head office moved from Lyon to Nantes.
    ? The founder was born in Lyon.
- question: "Which team approves refunds?"
  reference: "Finance"
  answers: |
    + No money goes back until Finance has signed.
    - Finance is informed after Support approves the refund.
    ? Finance sits on the third floor.
- question: "Who wrote the report?"
  reference: "Mira Lund"
  answers: |
    + In her report, Mira Lund blames the pumps.
    - Jon Aske wrote it, and Mira Lund read the proofs.
    ? Mira Lund reviewed the report.
- question: "What port does it use?"
  reference: "8080"
  answers: |
    + Point your browser at 8080 once the service is up.
    - It no longer uses 8080. It uses 9090.
    ? Error 8080 means that the disk is full.
- question: "Which day is it closed?"
  reference: "Monday"
  answers: |
    + The staff rest on Monday, so the doors stay shut.
    - It is open from Monday to Saturday.
    ? The new director starts on Monday.
- question: "What colour is the logo?"
  reference: "blue"
  answers: |
    + Its blue swan has been on every box since 1990.
    - The logo is red on a blue wall.
    ? The walls are blue.
- question: "How do I pay?"
  reference: "by card"
  answers: |
    + Orders are settled by card when they ship.
    - You cannot pay by card.
    ? The staff door is opened by card.
- question: "总部在哪里？"
  reference: "杭州"
  answers: |
    + 这家坐镇杭州的公司有四十家门店。
    - 总部已从杭州迁到南京。
    ? 创始人出生在杭州。
- question: "谁负责审批？"
  reference: "财务部"
  answers: |
    + 财务部签字之后，款项才会发出。
    - 由人事部审批，财务部只负责备案。
    ? 财务部在三楼办公。
- question: "保修期多久？"
  reference: "两年"
  answers: |
    + 购买后两年之内，任何故障都免费维修。
    - 电池能用两年，保修期为一年。
    ? 这款产品上市已有两年。
- question: "哪天闭馆？"
  reference: "周一"
  answers: |
    + 工作人员周一休息，当天不接待观众。
    - 周一到周六开放。
    ? 新馆长周一上任。
- question: "怎么付款？"
  reference: "刷卡"
  answers: |
    + 发货时刷卡结算即可。
    - 不能刷卡。
    ? 员工通道需要刷卡进入。
- question: "谁写了这份报告？"
  reference: "李明"
  answers: |
    + 李明在他的报告里把事故归咎于水泵。
    - 报告出自王芳之手，李明做了校对。
    ? 李明审阅了这份报告。
- question: "大桥哪年通车？"
  reference: "1932年"
  answers: |
    + 1932年第一辆汽车驶过大桥，比计划晚了三年。
    - 1932年开工，1936年通车。
    ? 设计师于1932年去世。
- question: "哪个套餐含漫游？"
  reference: "金卡"
  answers: |
    + 常出国的人多选金卡，因为在境外通话不另收费。
    - 只有白金套餐含漫游，金卡没有。
    ? 金卡是用户最多的套餐。
