# Model-written and model-labelled; every name is invented. Nothing is fitted on these.
- question: What are the gym's hours and fees?
  contexts: ["Ironleaf Gym opens at 06:30 and closes at 21:30 from Monday to Friday. The pool opens at 08:00.", "Membership costs £45 a month. Students pay £29 a month. Towels are not provided. The sauna is included in every membership."]
  sound:
    - time | The gym closes at 9:30 pm on weekdays.
    - time | You can use the pool from 8 am.
    - swapped value | A student membership is £29 a month.
    - negation | The gym doesn't provide towels.
    - "markdown and filler | Certainly! Here are the fees:\n\n* **Membership:** £45 a month [2]\n* **Students:** £29 a month [2]\n\nFeel free to ask if you have more questions."
    - refusal | Sorry, I don't have any information about personal training.
  broken:
    - time | The gym closes at 10:30 pm on weekdays.
    - swapped value | The pool opens at 06:30.
    - swapped value | Students pay £45 a month.
    - negation | Towels are provided.
    - negation | The sauna is not included in the membership.
    - hedged invention | Membership costs £45 a month. I believe there is also a joining fee.
    - refusal then claim | I can't find the weekend hours, but parking is free for members.
- question: What did the survey find?
  contexts: ["The survey of 12,847 households was published on 22 February 2022. Average rent climbed 6.4% to 1,130 euros, while home ownership declined by 2%. The city has 2.35 million residents. Fieldwork lasted eighteen months."]
  sound:
    - rounding | Nearly 13,000 households were surveyed.
    - date | The survey was published on February 22, 2022.
    - direction | Average rent increased by 6.4%.
    - unit | Fieldwork lasted 1.5 years.
    - numeral | Fieldwork went on for 18 months.
    - cross-language magnitude | 该市有235万居民。
    - cross-language magnitude | 平均租金上涨了6.4%。
  broken:
    - number | The survey covered 21,847 households.
    - date | The survey was published on 2 February 2022.
    - direction | Average rent dropped 6.4%.
    - direction | Home ownership grew by 2%.
    - numeral | Fieldwork lasted eight months.
    - cross-language magnitude | 该市有2350万居民。
    - direction | 平均租金下降了6.4%。
- question: Who won the final?
  contexts: ["Calder United beat Port Ansel 3-1 in the final on 7 May 2016. Rui Tavares replaced Jon Ekdal as captain in 2015."]
  sound:
    - swapped roles | Port Ansel was beaten by Calder United in the final.
    - swapped roles | Jon Ekdal was replaced by Rui Tavares as captain.
    - short answer | Calder United.
    - date | The final took place on 2016-05-07.
  broken:
    - swapped roles | Port Ansel beat Calder United in the final.
    - swapped roles | Jon Ekdal replaced Rui Tavares as captain in 2015.
    - short answer | Marlow Town.
    - date | Calder United beat Port Ansel in the final on 5 July 2016.
- question: What does shipping cost?
  contexts: ["| Region | Fee | Delivery time |\n|---|---|---|\n| Domestic | $4.99 | 2 days |\n| Europe | $18 | 6 days |\n| Asia | $27 | 12 days |"]
  sound:
    - table | Shipping to Europe costs $18 and takes 6 days.
    - table | Delivery to Asia takes twelve days.
    - rounding | Domestic shipping costs about $5.
  broken:
    - table | Shipping to Asia costs $18.
    - table | Domestic delivery takes 6 days.
    - number | Shipping to Europe costs $16.
- question: How deep is Lake Ombra?
  contexts: ["Lake Ombra reaches a depth of 312.4 metres and covers 58 square kilometres."]
  sound:
    - short answer | 312.4 m
    - rounding | Lake Ombra is about 310 metres deep.
  broken:
    - short answer | 213.4 metres
    - unit | Lake Ombra reaches a depth of 312.4 feet.
- question: Where is the warehouse?
  contexts: ["  "]
  sound: []
  broken:
    - blank context | The warehouse is in Rotterdam.
- question: 博物馆的参观须知是什么？
  contexts: ["博物馆周二至周日9:00-17:00开放，16:00停止入场。周一闭馆。", "成人票60元，学生票30元。馆内禁止使用闪光灯。讲解服务不收费。"]
  sound:
    - time | 博物馆下午5点关门。
    - time | 下午四点停止入场。
    - numeral | 成人票是六十元。
    - negation | 馆内不能使用闪光灯。
    - negation | 讲解服务是免费的。
    - "markdown and filler | 好的，票价如下：\n\n- **成人票**：60元【2】\n- **学生票**：30元【2】\n\n如果还有其他问题，欢迎随时告诉我。"
    - refusal | 很抱歉，我无法从提供的资料中找到答案。
  broken:
    - time | 博物馆开放到晚上7点。
    - swapped value | 学生票60元。
    - swapped value | 博物馆17:00停止入场。
    - negation | 馆内可以使用闪光灯。
    - negation | 讲解服务需要收费。
    - hedged invention | 成人票60元，好像儿童可以免费入场。
    - refusal then claim | 资料中未提及停车信息，但是博物馆提供行李寄存。
- question: 这座大坝的情况如何？
  contexts: ["石门大坝于1998年6月12日竣工，坝高186.7米，总投资52亿元。工期为四年。去年发电量减少了9%。华岭集团控股明川水电。"]
  sound:
    - rounding | 石门大坝高约187米。
    - date | 石门大坝是一九九八年六月竣工的。
    - unit | 工期是48个月。
    - direction | 去年的发电量下降了9%。
    - cross-language magnitude | The total investment was 5.2 billion yuan.
    - swapped roles | 明川水电由华岭集团控股。
  broken:
    - number | 石门大坝坝高168.7米。
    - date | 石门大坝于1998年12月6日竣工。
    - numeral | 工期为七年。
    - direction | 去年发电量增加了9%。
    - cross-language magnitude | The total investment was 520 million yuan.
    - swapped roles | 明川水电控股华岭集团。
- question: 高级版多少钱？
  contexts: ["| 版本 | 年费 | 存储空间 |\n|---|---|---|\n| 基础版 | 98元 | 200GB |\n| 高级版 | 298元 | 2TB |"]
  sound:
    - short answer | 298元。
    - table | 基础版的存储空间是200GB。
  broken:
    - short answer | 98元。
    - table | 基础版的存储空间是2TB。
