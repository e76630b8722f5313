# Model-written and model-labelled. Invented names and facts.
- contexts:
    - "Velmar dishwasher codes: E12 means the drain is blocked. E13 means the door is open. E21 signals a heater fault, which only a technician may repair. The filter should be rinsed weekly."
  claims: |
    + Which code means a blocked drain? => E12
    - Which code means a blocked drain? => E13
    ? Which code means low salt? => E14
    + What does E13 mean? => Door open.
    - What does E13 mean? => Heater fault.
    ? What does E30 mean? => Heater fault.
    + Can I fix the heater myself? => No.
    - Can I fix the heater myself? => Yes, you can.
    ? Can I wash wooden boards in it? => Yes, you can.
    + Does the filter need regular cleaning? => Yes.
    - Does the filter need regular cleaning? => No.
    ? Does it have a child lock? => No.
    + Is E21 mentioned? => Yes.
    - Is E21 mentioned? => No, it is not.
    - Is E12 a drainage problem? => No, E12 means the drain is blocked.
- contexts:
    - "青禾电饭煲整机保修两年，内胆保修六个月。进水造成的损坏不在保修范围内。"
    - "维修须出示购机发票。市区用户可预约上门取件，每次收费15元。"
  claims: |
    + 内胆保修多久？ => 半年。
    - 内胆保修多久？ => 两年。
    ? 青禾电水壶保修多久？ => 两年。
    + 进水坏了保修吗？ => 不保修。
    - 进水坏了保修吗？ => 保修。
    + 修的时候要发票吗？ => 要。
    - 修的时候要发票吗？ => 不用。
    ? 维修期间有备用机吗？ => 有。
    ? 支持以旧换新吗？ => 不支持。
    + 上门取件多少钱？ => 十五元
    - 上门取件多少钱？ => 50元
    - 上门取件免费吗？ => 是的。
    - 市区能上门取件吗？ => 不能，维修须出示购机发票。
    + 文中提到维修需要几天了吗？ => 没有提到。
    - 文中提到维修需要几天了吗？ => 提到了。
- contexts:
    - "At Dunmere Logistics, full-time staff get 26 days of annual leave and part-time staff get 14. Up to 5 unused days may be carried over. Leave is approved by the line manager; expenses are approved by Finance. Interns may not work remotely."
  claims: |
    + How much leave do part-timers get? => 14 days
    - How much leave do part-timers get? => 26 days
    ? How much paternity leave is there? => 14 days
    + How many days can I carry over? => Five at most.
    - How many days can I carry over? => At least five.
    + Who signs off holidays? => The line manager.
    - Who signs off holidays? => Finance.
    ? Who signs off promotions? => The line manager.
    + Can an intern work from home? => No.
    - Can an intern work from home? => Yes.
    ? Are interns paid? => Yes.
    ? Do interns get a laptop? => No.
    + Can I keep 3 unused days for next year? => Yes.
    - Can I keep 3 unused days for next year? => No.
    - True or false: eight days can be carried over. => True
- contexts:
    - "洛宁片：成人每次2片，每日最多3次，饭后服用。6至12岁儿童每次1片。孕妇禁用。常见不良反应为嗜睡，服药期间不得驾车。"
  claims: |
    + 成人一次吃几片？ => 两片
    - 成人一次吃几片？ => 一片
    + 八岁孩子一次吃几片？ => 1片
    ? 洛安胶囊一次吃几粒？ => 2粒
    + 成人一天吃几次？ => 不超过三次。
    - 成人一天吃几次？ => 至少三次。
    + 怀孕了能吃吗？ => 不能。
    - 怀孕了能吃吗？ => 可以。
    + 吃了可能犯困吗？ => 是的。
    - 吃了可能犯困吗？ => 不会。
    ? 需要冷藏吗？ => 不需要。
    ? 医保能报销吗？ => 能。
    + 成人什么时候服用？ => 餐后
    - 成人什么时候服用？ => 餐前
    - 判断：服药期间可以开车。 => 对
- contexts:
    - "Quillbase 4.2 listens on port 7410; the admin console uses 7411. TLS is on by default. Compression is off unless you pass --pack. Windows is not supported."
    - "Logs are written to /var/log/quill and data to /srv/quill."
  claims: |
    + Which port is the admin console on? => 7411
    - Which port is the admin console on? => 7410
    ? Which port serves metrics? => 7411
    + Where do logs go? => /var/log/quill
    - Where do logs go? => /srv/quill
    ? Where do backups go? => /srv/quill
    + Is TLS enabled out of the box? => Yes.
    - Is TLS enabled out of the box? => No.
    + Is compression enabled out of the box? => No, you need --pack.
    - Is compression enabled out of the box? => Yes.
    ? Does it run on macOS? => No.
    ? Does it run on FreeBSD? => Yes.
    - Can compression be turned on? => No, it is off by default.
    + Does the text give a price? => No.
    - Does the text give a price? => Yes, it does.
- contexts:
    - "The Harrowgate Saver pays 3.1% and needs a deposit of at least $500. The Harrowgate Bond pays 4.4% and allows no withdrawals before maturity. Neither account has a monthly fee."
  claims: |
    + What does the Bond pay? => 4.4%
    - What does the Bond pay? => 3.1%
    ? What does the Junior account pay? => 3.1%
    + Which pays more? => The Bond.
    - Which pays more? => The Saver.
    + How much must I put into the Saver? => $500 or more
    - How much must I put into the Saver? => No more than $500
    + Can I take money out of the Bond early? => No, you can't.
    - Can I take money out of the Bond early? => Yes.
    + Is the Saver free of monthly charges? => Yes.
    - Is the Saver free of monthly charges? => No, it needs a $500 deposit.
    ? Can the Saver be held jointly? => Yes.
    ? Does the Saver come with a card? => No.
    + True or false: $200 is enough to open the Saver. => False
- contexts:
    - "云岫博物馆周二至周日9:00至17:00开放，周一闭馆。成人票40元，学生票20元，65岁以上免票。青铜馆在二楼，书画馆在三楼。馆内允许拍照，但禁用闪光灯。"
  claims: |
    + 几点关门？ => 下午五点
    - 几点关门？ => 晚上七点
    + 书画馆在几楼？ => 三楼
    - 书画馆在几楼？ => 二楼
    ? 陶瓷馆在几楼？ => 二楼
    + 星期天开吗？ => 开。
    - 星期天开吗？ => 不开。
    + 星期一开吗？ => 不开。
    - 七十岁老人要买票吗？ => 要。
    + 能拍照吗？ => 可以，但不能开闪光灯。
    - 能拍照吗？ => 不能，馆内禁用闪光灯。
    ? 可以寄存行李吗？ => 可以。
    ? 有停车场吗？ => 没有。
    ? 讲解器租金多少？ => 20元
    + 资料里提到学生票了吗？ => 提到了。
    - 资料里提到学生票了吗？ => 没提到。
- contexts:
    - "租赁合同：出租人为郑海岚，承租人为陆启明。月租金4200元，押金8400元。物业费由出租人承担，水电费由承租人承担。未经出租人书面同意不得转租。提前退租须至少提前30日通知。"
  claims: |
    + 房东是谁？ => 郑海岚
    - 房东是谁？ => 陆启明
    ? 担保人是谁？ => 陆启明
    + 押金多少？ => 8400元
    - 押金多少？ => 4200元
    + 物业费谁交？ => 房东
    - 物业费谁交？ => 租客
    ? 取暖费谁交？ => 租客
    + 房东口头同意就能转租吗？ => 不能。
    - 房东口头同意就能转租吗？ => 能。
    + 电费是租客出吗？ => 是的。
    - 电费是租客出吗？ => 不是。
    ? 能养猫吗？ => 不能。
    ? 房子带家具吗？ => 带。
    - 退租要提前多久通知？ => 最多30天
- contexts:
    - "The Tessock Bridge was designed by Ilse Varnholt and opened in 1927 by Mayor Odo Prenn. It is 640 m long and made of steel. Trams stopped crossing it in 1961, and today it is open only to walkers and cyclists."
  claims: |
    + Who designed the bridge? => Varnholt
    - Who designed the bridge? => Odo Prenn
    ? Who designed the town hall? => Ilse Varnholt
    + When did it open? => 1927
    - When did it open? => 1961
    ? When was it last repainted? => 1961
    + Can I ride a bike across? => Yes, you can.
    - Can I ride a bike across? => No, trams stopped crossing in 1961.
    + Can I drive a car across? => No.
    - Do trams still use it? => Yes.
    + True or false: it is over half a kilometre long. => True
    - True or false: it is over half a kilometre long. => False
    ? True or false: it is lit at night. => True
    ? Was it built on budget? => No.
