# Model-written and model-labelled. Invented names and facts.
- contexts:
    - "Wrenfield Pool opens at 6:30 on weekdays and at 8:00 on weekends. Children under 8 must be with an adult. Swim caps are optional. Lockers are free, and towels can be hired for $2."
  claims: |
    + When does it open on Saturday? => 8 am
    - When does it open on Saturday? => 6:30 am
    ? When does the café open? => 8 am
    + Do I have to wear a cap? => No.
    - Do I have to wear a cap? => Yes.
    + Can my six-year-old go alone? => No.
    - Can my six-year-old go alone? => Yes, that's fine.
    + Can I rent a towel? => Yes.
    - Can I rent a towel? => No, lockers are free.
    + What costs nothing? => Lockers.
    - What costs nothing? => Towel hire.
    ? Is the water heated? => Yes.
    ? Is there a sauna? => No, there isn't.
    ? How much are goggles to hire? => $2
    + Is a closing time given? => No, it isn't.
- contexts:
    - "迅禾快递：标准件三天送达，首重10元；特快件次日送达，首重22元。单件最重30公斤。不承运活体动物。寄件人须出示身份证。周末照常派送。"
  claims: |
    + 哪种第二天能到？ => 特快件
    - 哪种第二天能到？ => 标准件
    + 标准件首重多少钱？ => 10元
    - 标准件首重多少钱？ => 22元
    ? 国际件首重多少钱？ => 22元
    + 一件能寄多重？ => 30公斤以内
    - 一件能寄多重？ => 30公斤以上
    + 能寄活的仓鼠吗？ => 不能寄。
    - 能寄活的仓鼠吗？ => 能寄。
    + 周六送货吗？ => 送。
    - 周六送货吗？ => 不送。
    ? 能货到付款吗？ => 能。
    ? 纸箱收费吗？ => 不收费。
    - 寄件要带证件吗？ => 不用，周末照常派送。
    + 有没有提到身份证？ => 有。
- contexts:
    - "Fernlock release notes. Version 3.1 added SAML login. Version 3.2 removed the XML exporter and fixed bug FL-482, a memory leak. Bug FL-428, a crash on empty files, is still open. Version 3.2 needs Python 3.10 or newer."
  claims: |
    + Which version brought SAML? => 3.1
    - Which version brought SAML? => 3.2
    ? Which version brought dark mode? => 3.2
    + Which bug is the memory leak? => FL-482
    - Which bug is the memory leak? => FL-428
    + Has the empty-file crash been fixed? => Not yet.
    - Has the empty-file crash been fixed? => Yes.
    + Has the leak been fixed? => Yes.
    - Has the leak been fixed? => No, FL-428 is still open.
    - Does 3.2 still have the XML exporter? => Yes.
    + Will 3.2 run on Python 3.8? => No.
    - Which Python does 3.2 need? => 3.10 or older
    ? Is Fernlock open source? => Yes.
    ? Does 3.2 need a database migration? => No.
    - Do the notes give release dates? => Yes, they do.
- contexts:
    - "松陵大学图书馆：本科生可借10册，研究生可借20册，借期均为30天，可续借一次。期刊只能在馆内阅览。逾期每册每天罚0.2元。自习室无需预约，研讨室必须预约。"
  claims: |
    + 研究生能借几本？ => 20本
    - 研究生能借几本？ => 10本
    ? 教师能借几本？ => 20本
    + 杂志期刊能带回宿舍吗？ => 不能。
    - 杂志期刊能带回宿舍吗？ => 可以。
    + 书能续借吗？ => 可以，一次。
    - 书能续借吗？ => 不可以，借期为30天。
    + 哪里要预约？ => 研讨室
    - 哪里要预约？ => 自习室
    + 晚还一天一本罚多少？ => 两毛
    - 晚还一天一本罚多少？ => 两元
    ? 寒假开馆吗？ => 开。
    ? 校外人员能进吗？ => 不能。
    + 判断：自习室必须预约。 => 错
    - 文中说了开馆时间吗？ => 说了。
- contexts:
    - "The island of Teskara has two towns. Port Ulm, the capital, has 18,000 people; Varne has 31,000. The main export is olive oil, and the main import is fuel. There is no airport. Mount Ketta, at 1,420 m, is the highest point."
  claims: |
    + What is the capital? => Port Ulm
    - What is the capital? => Varne
    + How many people live in Varne? => 31,000
    - How many people live in Varne? => 18,000
    + What does it mainly sell abroad? => Olive oil.
    - What does it mainly sell abroad? => Fuel.
    ? How high is Mount Sarn? => 1,120 m
    ? Where is the hospital? => Varne
    + Is the capital the biggest town? => No.
    - Is the capital the biggest town? => Yes.
    + True or false: Teskara lacks an airport. => True
    - True or false: Teskara lacks an airport. => False
    ? Is Ketta a volcano? => Yes.
    ? Do visitors need a visa? => No.
- contexts:
    - "Orla Mobile's Mini plan has 5 GB for £8 a month; Maxi has 60 GB for £19. Unused data expires at the end of the month. Tethering is allowed on both. Roaming is free on Maxi only. Dial 150 for your balance and 155 for support."
  claims: |
    + What number is support? => 155
    - What number is support? => 150
    ? What number is voicemail? => 150
    + How much data is on Mini? => 5 GB
    - How much data is on Mini? => 60 GB
    + Does leftover data roll over? => No.
    - Does leftover data roll over? => Yes, it does.
    + Can I use my phone as a hotspot on Mini? => Yes, you can.
    - Can I use my phone as a hotspot on Mini? => No, only Maxi has free roaming.
    - Is roaming free on Mini? => Yes.
    ? Is 5G included? => Yes.
    ? Is there a credit check? => No.
    + Does it mention eSIMs? => No.
    - Does it mention tethering? => No, it does not.
- contexts:
    - "胃镜检查须知：检查前至少禁食8小时。普通胃镜280元，无需家属陪同；无痛胃镜760元，必须有家属陪同，且当天不可开车。病理报告5个工作日后在一楼服务台领取。"
  claims: |
    + 无痛胃镜多少钱？ => 760元
    - 无痛胃镜多少钱？ => 280元
    ? 无痛肠镜多少钱？ => 760元
    + 要禁食多久？ => 8小时以上
    - 要禁食多久？ => 不超过8小时
    + 做普通胃镜能一个人去吗？ => 能。
    - 做普通胃镜能一个人去吗？ => 不能。
    + 做无痛胃镜能一个人去吗？ => 不行。
    - 做无痛胃镜能一个人去吗？ => 可以的。
    - 病理报告当天能拿吗？ => 能，在一楼服务台领取。
    ? 周日能做吗？ => 能做。
    ? 要先验血吗？ => 不用。
    ? 在哪里缴费？ => 一楼服务台
    + 须知里提到医保了吗？ => 没有。
- contexts:
    - "锦汀银行白金卡年费600元，全年消费满12笔可免；金卡终身免年费。账单日为每月5日，还款日为每月25日。取现不享受免息期。积分永久有效。"
  claims: |
    + 还款日是几号？ => 25日
    - 还款日是几号？ => 5日
    + 金卡要年费吗？ => 不要。
    - 金卡要年费吗？ => 要，600元。
    ? 钻石卡年费多少？ => 600元
    + 白金卡年费能免吗？ => 能，一年刷满12笔就行。
    - 白金卡年费能免吗？ => 能，没有任何条件。
    - 白金卡年费能免吗？ => 不能，年费是600元。
    + 积分会过期吗？ => 不会。
    - 积分会过期吗？ => 会。
    + 判断：取现没有免息期。 => 正确
    - 判断：取现没有免息期。 => 错误
    ? 积分能换机票吗？ => 能。
    ? 挂失收费吗？ => 不收。
- contexts:
    - "Minutes, 4 March. Present: Nadia Korr (chair), Tom Averill (secretary). Absent: Lise Banner. The board approved the new warehouse and rejected the logo change. Tom will draft the budget by Friday."
  claims: |
    + Who chaired? => Korr
    - Who chaired? => Averill
    ? Who is the treasurer? => Lise Banner
    + What was turned down? => The logo change.
    - What was turned down? => The new warehouse.
    + Did Lise attend? => No, she didn't.
    - Did Lise attend? => Yes, she did.
    + Did the warehouse get the go-ahead? => Yes.
    - Did the warehouse get the go-ahead? => No, Lise Banner was absent.
    ? Was Lise ill? => Yes.
    ? Was the meeting held online? => No.
    ? When is the audit report due? => Friday
    + Do the minutes refer to a budget? => Yes.
