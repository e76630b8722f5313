# Model-written: faithful answers, each near-verbatim and freely reworded. Nothing is fitted on these.
# The sentences under `invented` are not in the contexts.
- question: How does parental leave work?
  contexts: ["Employees are entitled to 16 weeks of paid parental leave. Leave must be requested at least one month in advance. It may be split into two periods. Health insurance continues during the leave."]
  verbatim: Employees are entitled to 16 weeks of paid parental leave. Leave must be requested at least one month in advance. It may be split into two periods. Health insurance continues during the leave.
  reworded: New parents on the staff get 16 weeks off with pay. They have to ask for it a month or more ahead of time. The time off can be taken in two separate blocks. They keep their health coverage while they are away.
  invented: [Grandparents can take over part of the allowance., Bonuses are paid in full as well.]
- question: Why did the town decline?
  contexts: ["The town's economy depended on a copper mine, which closed in 1974 after prices collapsed. Most young residents moved to the capital in search of work. The railway station was abandoned a decade later. Today, tourism is the main source of income."]
  verbatim: The town's economy depended on a copper mine, which closed in 1974. Most young residents moved to the capital in search of work. The railway station was abandoned a decade later. Today, tourism is the main source of income.
  reworded: Falling prices shut down the copper mine the town relied on in 1974. The majority of its young people then left for the capital to find jobs. Ten years on, the train station was deserted. These days the place earns its living mostly from tourists.
  invented: [A flood then destroyed many of the empty houses., The school closed for lack of pupils.]
- question: How do vaccines work?
  contexts: ["A vaccine exposes the immune system to a harmless form of a pathogen. The body responds by producing antibodies and memory cells. If the real pathogen appears later, the memory cells recognise it and trigger a rapid response. Some vaccines require booster doses because protection fades over time."]
  verbatim: A vaccine exposes the immune system to a harmless form of a pathogen. The body responds by producing antibodies and memory cells. Some vaccines require booster doses because protection fades over time.
  reworded: Vaccination shows your immune system a safe version of a germ. In reaction, you make antibodies along with memory cells. Should the actual germ turn up, those cells spot it and set off a quick defence. Since immunity can wear off, extra shots are sometimes needed.
  invented: [Mild fever is a common side effect., Most are stored in a freezer until use.]
- question: How do I set up the router?
  contexts: ["Connect the router to the modem with the supplied cable, then switch it on. Wait until the status light turns green. The network name and password are printed on the underside of the router. For security, change the default password after you first sign in."]
  verbatim: Connect the router to the modem with the supplied cable. Wait until the status light turns green. The network name and password are printed on the underside of the router. Change the default password after you first sign in.
  reworded: Use the included cable to hook the router up to your modem and power it on. Hold off until you see a green status light. You'll find the network's name and password on the bottom of the device. Once you've logged in, pick a new password to stay safe.
  invented: [Place it away from microwave ovens., The mobile app can update the firmware.]
- question: What happens if my flight is cancelled?
  contexts: ["If we cancel your flight, you may choose between a full refund and a seat on the next available flight. Passengers who must wait overnight are given hotel accommodation. Meal vouchers are provided for delays longer than three hours. Compensation is not paid when the cause is severe weather."]
  verbatim: If we cancel your flight, you may choose between a full refund and a seat on the next available flight. Passengers who must wait overnight are given hotel accommodation. Meal vouchers are provided for delays longer than three hours.
  reworded: You can either get all your money back or be rebooked on the next flight with space. The airline puts you up in a hotel if you are stuck for the night. After a wait of more than three hours you receive food vouchers. Bad weather doesn't qualify you for compensation.
  invented: [Taxi fares to the airport are covered too., Frequent flyers receive bonus miles.]
- question: 怎样预防中暑？
  contexts: ["高温天气应尽量减少户外活动，尤其要避开中午时段。要多喝水，不要等到口渴才喝。外出时宜穿浅色、宽松的衣服。出现头晕、恶心等症状时，应立即转移到阴凉处休息。"]
  verbatim: 高温天气应尽量减少户外活动。要多喝水，不要等到口渴才喝。外出时宜穿浅色、宽松的衣服。出现头晕、恶心等症状时，应立即转移到阴凉处休息。
  reworded: 天热的时候少出门，特别是正午前后。即使不觉得渴，也要经常补充水分。出门最好选颜色浅、不紧身的衣物。一旦感到头晕或者想吐，马上找个凉快的地方歇一歇。
  invented: [随身带一瓶藿香正气水会更保险。, 空调温度不宜调得太低。]
- question: 这家公司为什么搬迁？
  contexts: ["由于原厂区面积不足，无法满足扩大生产的需要，公司决定迁往城郊的工业园。新厂区靠近高速公路，可以降低运输成本。当地政府提供了三年的税收优惠。公司将为员工开通免费班车。"]
  verbatim: 由于原厂区面积不足，公司决定迁往城郊的工业园。新厂区靠近高速公路，可以降低运输成本。当地政府提供了三年的税收优惠。公司将为员工开通免费班车。
  reworded: 老厂地方太小，没法扩产，所以要搬到郊区的工业园去。新址离高速很近，运费能省下一些。政府还给了3年的减税政策。员工以后可以不花钱坐班车上下班。
  invented: [原来的土地将被改建成住宅小区。, 周边居民曾多次投诉噪音问题。]
- question: 如何办理退租？
  contexts: ["租客退租须提前三十天书面通知房东。搬离前应结清水电费并将房屋打扫干净。房东验收无误后，在七日内退还押金。家具如有损坏，维修费用从押金中扣除。"]
  verbatim: 租客退租须提前三十天书面通知房东。搬离前应结清水电费并将房屋打扫干净。房东验收无误后，在七日内退还押金。家具如有损坏，维修费用从押金中扣除。
  reworded: 不想租了，要提早30天以书面形式告诉房东。走之前得把水费电费交齐，屋子也要收拾干净。房东检查没问题的话，押金一周内就会还给你。弄坏了家具，修理的钱会从押金里扣。
  invented: [钥匙需要交还给物业公司。, 提前解约还要多付违约金。]
- question: 电动汽车有哪些优缺点？
  contexts: ["电动汽车行驶时不排放尾气，噪音也较低。其日常使用成本低于燃油车。不过，充电所需时间较长，冬季低温会使续航里程缩短。电池的更换费用仍然较高。"]
  verbatim: 电动汽车行驶时不排放尾气，噪音也较低。其日常使用成本低于燃油车。充电所需时间较长，冬季低温会使续航里程缩短。电池的更换费用仍然较高。
  reworded: 电车开起来没有废气，也比较安静。平时养车比油车省钱。缺点是充电慢，天冷的时候跑不了那么远。换电池目前还是挺贵的。
  invented: [购车时可以享受政府补贴。, 二手车的保值率普遍偏低。]
- question: 长城是怎样修建的？
  contexts: ["长城由多个朝代陆续修建，主要目的是抵御北方游牧民族的入侵。工匠通常就地取材，在山区使用石块，在平原使用夯土。修建工程动用了大量士兵和农民。现存的城墙大多建于明代。"]
  verbatim: 长城由多个朝代陆续修建，主要目的是抵御北方游牧民族的入侵。工匠通常就地取材。修建工程动用了大量士兵和农民。现存的城墙大多建于明代。
  reworded: 为了防备北边的游牧部族，好几个王朝先后都修过长城。材料一般取自当地，山里用石头，平地上用夯实的泥土。许多军人和农民参与了施工。今天能看到的墙体多数是明朝留下来的。
  invented: [砖缝里还掺入了糯米浆。, 烽火台之间靠狼烟传递消息。]
