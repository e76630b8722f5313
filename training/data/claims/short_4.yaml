# Model-written and model-labelled. Invented names and facts.
- contexts:
    - "The Garrow M40 mower takes unleaded petrol and SAE 30 oil. Change the oil every 50 hours and the spark plug every 100 hours. Do not use it on slopes over 15 degrees. The blade is part BL-207; the belt is BL-270."
  claims: |
    + What is the blade's part number? => BL-207
    - What is the blade's part number? => BL-270
    ? What is the air filter's part number? => BL-207
    + How often is the plug changed? => Every 100 hours.
    - How often is the plug changed? => Every 50 hours.
    ? How often is the M60's oil changed? => Every 50 hours.
    + Is it a diesel? => No.
    - Is it a diesel? => Yes.
    + May I mow a 25-degree bank? => No.
    - May I mow a 25-degree bank? => Yes, you may.
    + Does it need oil changes? => Yes.
    - Does it need oil changes? => No, it takes unleaded petrol.
    ? Does the handle fold? => Yes.
    ? Is it self-propelled? => No.
- contexts:
    - "Refunds at Bexley & Moor go back to the original card within 5 working days. Sale items can be exchanged but not refunded."
    - "You need a receipt for any return. The original box is not required. Return postage is paid by the customer."
  claims: |
    + Who pays to send it back? => The customer.
    - Who pays to send it back? => The shop.
    + How long does a refund take? => Up to five working days.
    - How long does a refund take? => More than five working days.
    ? How long does delivery take? => 5 working days
    + Can I swap a sale item? => Yes.
    - Can I swap a sale item? => No, sale items aren't refunded.
    + I threw the box away. Is that a problem? => No.
    - Must I keep the box? => Yes.
    - Can I return something without a receipt? => Yes, you can.
    ? Do they sell gift cards? => Yes, they do.
    ? Is the shop open on Sundays? => No.
    + Are opening hours covered in the text? => No.
    - Are opening hours covered in the text? => Yes.
- contexts:
    - "听澜酒店14:00起入住，12:00前退房。标准间每晚380元，不含早餐；套房每晚880元，含双早。酒店全面禁烟。泳池在五楼，住客免费使用；餐厅在二楼。"
  claims: |
    + 最晚几点退房？ => 中午12点
    - 最晚几点退房？ => 下午2点
    + 标准间含早吗？ => 不含。
    - 标准间含早吗？ => 含。
    + 套房含早吗？ => 含。
    - 套房含早吗？ => 不含，套房每晚880元。
    ? 亲子房多少钱？ => 880元
    + 泳池在几楼？ => 五楼
    - 泳池在几楼？ => 二楼
    ? 健身房在几楼？ => 五楼
    - 房间里能抽烟吗？ => 可以。
    + 住客游泳要另外付钱吗？ => 不用。
    ? 有接机服务吗？ => 有的。
    ? 能带宠物吗？ => 不能。
    - 介绍里提到泳池了吗？ => 没有提到。
- contexts:
    - "墨舟开放平台：错误码4011表示令牌过期，4012表示签名错误。访问令牌有效期2小时，刷新令牌有效期14天。接口只接受POST请求。测试环境不计费，生产环境按调用次数计费。"
  claims: |
    + 签名错误是哪个码？ => 4012
    - 签名错误是哪个码？ => 4011
    ? 余额不足是哪个码？ => 4013
    ? 4021是什么意思？ => 签名错误
    + 访问令牌多久过期？ => 120分钟
    - 访问令牌多久过期？ => 14天
    + 能用GET调用吗？ => 不能。
    - 能用GET调用吗？ => 能。
    + 测试环境是免费的吗？ => 是的。
    - 测试环境是免费的吗？ => 不是。
    - 生产环境是免费的吗？ => 是的。
    ? 有Java SDK吗？ => 有。
    ? 需要配置IP白名单吗？ => 不需要。
    + 文档提到刷新令牌了吗？ => 提到了。
- contexts:
    - "In the Corvane trial, 420 adults took either zelotrin or a placebo for 12 weeks. Zelotrin lowered blood pressure but had no effect on cholesterol. The commonest side effect was headache. No one died. The Aldous Trust paid for the study, and Marwick University ran it."
  claims: |
    + Who funded the trial? => The Aldous Trust
    - Who funded the trial? => Marwick University
    ? Who makes zelotrin? => The Aldous Trust
    + What did the drug reduce? => Blood pressure.
    - What did the drug reduce? => Cholesterol.
    + Were there any deaths? => No.
    - Were there any deaths? => Yes.
    + Was there a placebo group? => Yes, there was.
    - Was there a placebo group? => No, there wasn't.
    - Did the drug lower blood pressure? => No, it had no effect on cholesterol.
    ? Did the drug cause weight gain? => No.
    ? True or false: most participants were women. => True
    - What was the top side effect? => Nausea.
    + True or false: the participants were children. => False
- contexts:
    - "法院查明，周立衡于2021年6月向许曼借款15万元，已归还4万元。法院判决周立衡偿还剩余11万元，驳回了许曼关于利息的请求。周立衡未出庭。双方均未上诉。"
  claims: |
    + 出借人是谁？ => 许曼
    - 出借人是谁？ => 周立衡
    + 还欠多少？ => 11万元
    - 还欠多少？ => 4万元
    ? 律师费是多少？ => 4万元
    + 利息请求得到支持了吗？ => 没有。
    - 利息请求得到支持了吗？ => 支持了。
    + 周立衡还过一部分钱吗？ => 还过。
    - 周立衡还过一部分钱吗？ => 没还过。
    - 有人上诉吗？ => 有。
    ? 两人是亲戚吗？ => 不是。
    ? 借款时写了借条吗？ => 写了。
    + 判断：周立衡缺席了庭审。 => 对
    - 文中写了法官的姓名吗？ => 写了。
- contexts:
    - "Staff of Ivell Systems fly economy unless the flight is longer than 8 hours, when business class is allowed. Hotels are capped at $180 a night and meals at $60 a day. Alcohol is never reimbursed. Airport taxis are."
  claims: |
    + What's the daily meal cap? => $60
    - What's the daily meal cap? => $180
    ? What's the daily car hire cap? => $60
    + Can I fly business on an 11-hour flight? => Yes.
    - Can I fly business on an 11-hour flight? => No.
    + Can I fly business on a 3-hour flight? => No.
    - Can I fly business on a 3-hour flight? => Yes.
    - When is business class allowed? => On any flight.
    + Can I expense a cab to the airport? => Yes, you can.
    - Can I expense wine with dinner? => Yes, meals are capped at $60 a day.
    ? Can I expense laundry? => No.
    ? May I keep my air miles? => Yes.
    + Does the policy mention trains? => No, it doesn't.
- contexts:
    - "The Nimbrel Go e-bike has a range of 60 km and a removable battery. The Nimbrel Tour has a range of 110 km, and its battery is fixed in the frame. Both charge in four hours and carry riders of up to 120 kg."
  claims: |
    + Which goes further? => The Tour.
    - Which goes further? => The Go.
    + What's the Go's range? => 60 km
    - What's the Go's range? => 110 km
    ? What's the Cargo's range? => 60 km
    + Can I take the Go's battery out? => Yes.
    - Can I take the Tour's battery out? => Yes.
    + Can I take the Tour's battery out? => No.
    - Can I take the Go's battery out? => No.
    ? Can I take the Cargo's battery out? => Yes.
    ? Does the Tour have lights? => No.
    + What rider weight is allowed? => 120 kg or less
    - What rider weight is allowed? => 120 kg minimum
    - Is charging time mentioned? => No.
- contexts:
    - "栖霞塔始建于1086年，1732年重修，共七层，高42米，为砖结构。塔名由书法家裴远题写。现在游客可以进入塔院，但不能登塔。"
  claims: |
    + 哪年始建？ => 1086年
    - 哪年始建？ => 1732年
    ? 旁边的石桥哪年建的？ => 1732年
    + 塔名是谁写的？ => 裴远
    ? 塔是谁设计的？ => 裴远
    + 是木结构的吗？ => 不是。
    - 是木结构的吗？ => 是。
    + 重修过吗？ => 重修过。
    - 重修过吗？ => 没有，它始建于1086年。
    - 游客能爬上去吗？ => 能。
    ? 塔院收门票吗？ => 收。
    ? 塔下有地宫吗？ => 没有。
    + 判断：塔高超过40米。 => 对
    - 判断：塔高超过40米。 => 错
