# Model-written and model-labelled. Invented names and facts.
- contexts:
    - "Pellam Air's Light fare includes one cabin bag and is non-refundable. The Flex fare adds a checked bag of up to 23 kg and can be refunded until departure."
    - "Check-in closes 45 minutes before departure. Boarding closes 20 minutes before."
  claims: |
    + Which fare is refundable? => Flex
    - Which fare is refundable? => Light
    + When does check-in close? => 45 minutes before departure.
    - When does check-in close? => 20 minutes before departure.
    ? When does the lounge close? => 20 minutes before departure.
    + Can I get my money back on a Light ticket? => No.
    - Can I get my money back on a Light ticket? => Yes.
    + Does Flex cover a 20 kg suitcase in the hold? => Yes, it does.
    - Does Flex cover a 20 kg suitcase in the hold? => No, the limit is 23 kg.
    ? Does Flex include a meal? => Yes.
    ? Can I bring a dog? => No, you can't.
    - How heavy can the checked bag be? => 23 kg or more
    + Does the passage say anything about pets? => No.
    - Does the passage say anything about refunds? => No.
- contexts:
    - "星渡网盘免费版容量10GB，单个文件不超过2GB。专业版容量2TB，每月25元，支持离线下载；免费版不支持离线下载。回收站内的文件保留30天。"
  claims: |
    + 免费版有多大空间？ => 10GB
    - 免费版有多大空间？ => 2TB
    ? 企业版有多大空间？ => 2TB
    + 哪个版本能离线下载？ => 专业版
    - 哪个版本能离线下载？ => 免费版
    + 免费版能传一个5GB的文件吗？ => 不能。
    - 免费版能传一个5GB的文件吗？ => 能。
    + 专业版收费吗？ => 收费。
    - 专业版收费吗？ => 不收费。
    ? 专业版能开发票吗？ => 可以。
    ? 有Linux客户端吗？ => 没有。
    + 回收站保留多久？ => 三十天
    ? 分享链接有效期多久？ => 30天
    - 专业版支持离线下载吗？ => 不支持，专业版每月25元。
    + 判断：免费版支持离线下载。 => 错
- contexts:
    - "Discharge note: Mrs Tolvane is allergic to penicillin. She does not smoke. She takes metformin 500 mg twice daily and atorvastatin 20 mg at night. The X-ray showed a fracture of the left wrist. Follow-up with Dr Essary on 9 May."
  claims: |
    + What is she allergic to? => Penicillin.
    - Which drug does she take twice a day? => Atorvastatin.
    + Which drug does she take twice a day? => Metformin.
    + What is the atorvastatin dose? => 20 mg
    - What is the atorvastatin dose? => 500 mg
    ? What is her husband allergic to? => Penicillin.
    + Which wrist is broken? => The left.
    - Which wrist is broken? => The right.
    + Is she a smoker? => No.
    - Is she a smoker? => Yes.
    ? Does she drink alcohol? => No.
    ? Does she live alone? => Yes.
    + Did the X-ray find a broken bone? => Yes.
    - Did the X-ray find a broken bone? => No.
    ? When was she admitted? => 9 May
- contexts:
    - "岚桥集团考勤规定：上班时间8:30，下班时间17:30。病假超过两天须提交医院证明，两天及以内无需证明。加班可以调休，不发加班补贴。工资每月10日发放，报销款每月25日发放。"
  claims: |
    + 几号发工资？ => 10号
    - 几号发工资？ => 25号
    ? 几号发季度奖金？ => 25号
    + 请一天病假要证明吗？ => 不要。
    - 请一天病假要证明吗？ => 要。
    + 请四天病假要证明吗？ => 需要。
    - 请四天病假要证明吗？ => 不需要。
    + 加班能换休息吗？ => 能。
    - 加班能换休息吗？ => 不能，公司不发加班补贴。
    - 加班有补贴吗？ => 有。
    ? 公司有班车吗？ => 有。
    ? 可以居家办公吗？ => 不可以。
    + 几点下班？ => 下午五点半
    + 规定里写了婚假吗？ => 没写。
    - 规定里写了婚假吗？ => 写了。
- contexts:
    - "Under the Ambrey supply agreement, Koss Ltd supplies valves to Fenwright plc. Invoices are due in 45 days. Either party may terminate on at least 90 days' written notice. The agreement does not renew automatically. Disputes go to arbitration in Geneva."
  claims: |
    + Who is the buyer? => Fenwright
    - Who is the buyer? => Koss Ltd
    + What is the payment term? => 45 days
    - What is the payment term? => 90 days
    ? How long is the warranty on the valves? => 90 days
    + How much notice ends the contract? => A minimum of 90 days.
    - How much notice ends the contract? => Up to 90 days.
    + May the supplier end the contract? => Yes, with written notice.
    - May the supplier end the contract? => No, notice must be in writing.
    + Does it roll over by itself? => No.
    - Does it roll over by itself? => Yes.
    ? Is the deal exclusive? => Yes.
    ? Is interest charged on late invoices? => No.
    ? Where is Koss based? => Geneva
    + Is arbitration mentioned? => Yes, it is.
- contexts:
    - "拓川K5路由器：红灯常亮表示未联网，蓝灯闪烁表示正在升级，升级时切勿断电。长按复位键8秒可恢复出厂设置，原有配置将全部清除。K5支持双频，K3仅支持2.4GHz。"
  claims: |
    + 红灯常亮是什么意思？ => 没连上网
    - 红灯常亮是什么意思？ => 正在升级
    ? 黄灯闪烁是什么意思？ => 正在升级
    + 哪款支持双频？ => K5
    - 哪款支持双频？ => K3
    + 升级时能拔电源吗？ => 不能。
    - 升级时能拔电源吗？ => 可以。
    + 复位后设置会丢吗？ => 会。
    - 复位后设置会丢吗？ => 不会。
    ? K7支持双频吗？ => 支持。
    ? K5有USB接口吗？ => 没有。
    + 复位键按多久？ => 八秒
    - 复位键按多久？ => 3秒
    - 判断：K3只支持2.4GHz。 => 错
- contexts:
    - "The Sorrel 2 tent sleeps two and weighs 1.8 kg. The Sorrel 4 sleeps four and weighs 3.5 kg. Both come with pegs. A groundsheet is sold separately for £30. Never machine-wash the fabric."
  claims: |
    + What does the Sorrel 2 weigh? => 1,800 g
    - What does the Sorrel 2 weigh? => 3.5 kg
    ? What does the Sorrel 6 weigh? => 3.5 kg
    + Which is lighter? => Sorrel 2
    - Which is lighter? => Sorrel 4
    + Are pegs in the box? => Yes.
    - Are pegs in the box? => No, the groundsheet is sold separately.
    + Is a groundsheet included? => No, it costs £30 extra.
    - Is a groundsheet included? => Yes.
    - Can it go in the washing machine? => Yes, it can.
    ? Is it available in green? => Yes.
    ? True or false: the poles are aluminium. => False
    ? How much is the repair kit? => £30
    - Does the text list the colours? => Yes.
- contexts:
    - "Marlith Home Cover pays for fire and theft but excludes flooding. The excess is €250 per claim. Jewellery is covered up to €2,000. Bicycles are covered only if they were locked. Claims must be filed within 14 days."
  claims: |
    + What is excluded? => Floods.
    - What is excluded? => Theft.
    + What is the excess? => €250
    - What is the excess? => €2,000
    ? What is the annual premium? => €250
    + How much cover is there for jewellery? => At most €2,000.
    - How much cover is there for jewellery? => At least €2,000.
    + Is an unlocked bike covered? => No.
    - Is an unlocked bike covered? => Yes, the policy pays for theft.
    + Is there a deadline for claims? => Yes, two weeks.
    - Is there a deadline for claims? => No.
    ? Can I pay monthly? => Yes, you can.
    ? Is there a no-claims discount? => No.
    + True or false: fire damage is covered. => True
- contexts:
    - "榆川食品2023年营收12亿元，同比增长8%；净利润9000万元，同比下降5%。公司当年未分红。董事长为邵文茵，总经理为韩柏。"
  claims: |
    + 2023年营收多少？ => 12亿元
    - 2023年营收多少？ => 9000万元
    ? 2023年研发投入多少？ => 9000万元
    + 总经理是谁？ => 韩柏
    - 总经理是谁？ => 邵文茵
    ? 财务总监是谁？ => 韩柏
    + 净利润涨了吗？ => 没涨。
    - 净利润涨了吗？ => 涨了。
    + 公司2023年盈利吗？ => 是的。
    - 公司2023年盈利吗？ => 不是，净利润同比下降5%。
    - 当年分红了吗？ => 分了。
    ? 公司有海外业务吗？ => 有。
    ? 判断：公司当年裁过员。 => 错
    + 判断：营收比上一年高。 => 对
