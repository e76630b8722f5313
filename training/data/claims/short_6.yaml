# Model-written and model-labelled. Invented names and facts.
- contexts:
    - "Parking at Selby Court is free for residents. Visitors pay $3 an hour and may stay no longer than four hours."
  claims: |
    + Do residents pay to park? => No.
    - Do residents pay to park? => Yes.
    + Do visitors pay to park? => Yes.
    - Do visitors pay to park? => No.
    ? Do staff pay to park? => No.
    ? Is the car park covered? => Yes.
    + Who parks for free? => Residents
    - Who parks for free? => Visitors
    + How long can a visitor stay? => Up to 4 hours.
    - How long can a visitor stay? => At least 4 hours.
    - Can a visitor stay for two hours? => No, the limit is four hours.
    ? What is the fine for overstaying? => $30
    + Are chargers mentioned? => No.
- contexts:
    - "柚白净水器的前置滤芯每6个月更换一次，反渗透滤芯每24个月更换一次。用户可自行更换滤芯。本机不带加热功能。"
  claims: |
    + 反渗透滤芯多久换？ => 两年
    - 反渗透滤芯多久换？ => 半年
    ? 后置滤芯多久换？ => 半年
    + 自己能换滤芯吗？ => 能换。
    - 自己能换滤芯吗？ => 不能换。
    + 能把水烧热吗？ => 不能。
    - 能把水烧热吗？ => 能。
    ? 包安装吗？ => 包。
    ? 能连手机吗？ => 不能。
    - 前置滤芯需要换吗？ => 不需要，反渗透滤芯每24个月换一次。
    + 说明里提到价格了吗？ => 没有。
    - 说明里提到加热了吗？ => 没有提到。
- contexts:
    - "Torvex cream is for external use only. Apply it twice a day for no more than 7 days. It is sold without a prescription. Torvex Forte requires a prescription and is applied once a day."
  claims: |
    + How often is Forte applied? => Once daily.
    - How often is Forte applied? => Twice daily.
    ? How often is Torvex spray used? => Twice daily.
    + Can I buy the ordinary cream over the counter? => Yes.
    - Can I buy the ordinary cream over the counter? => No, Forte requires a prescription.
    + Can I buy Forte over the counter? => No.
    - Can I buy Forte over the counter? => Yes.
    - Can I keep using the ordinary cream for a month? => Yes, twice a day.
    + True or false: the cream can be swallowed. => False
    ? Is it suitable for babies? => No.
    ? Is it fragrance-free? => Yes.
    - Does the leaflet list side effects? => Yes, it does.
- contexts:
    - "项目周报：支付模块由蒋原负责，已经上线；搜索模块由宋栩负责，因人手不足延期到8月。本周没有发生线上故障。"
  claims: |
    + 搜索模块谁负责？ => 宋栩
    - 搜索模块谁负责？ => 蒋原
    ? 推荐模块谁负责？ => 蒋原
    + 为什么延期？ => 人不够
    - 哪个模块延期了？ => 支付模块
    + 支付模块上线了吗？ => 上线了。
    - 支付模块上线了吗？ => 还没有，搜索模块延期到8月。
    + 这周线上出故障了吗？ => 没出。
    - 这周线上出故障了吗？ => 出了。
    ? 上周线上出故障了吗？ => 没有。
    ? 项目超预算了吗？ => 超了。
    + 周报提到延期原因了吗？ => 提到了。
